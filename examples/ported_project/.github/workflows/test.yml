name: Test on NVIDIA

# Not on pull requests: those from forks would run their code on your GPU machine.
on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  gpu:
    runs-on: [self-hosted, gpu]
    steps:
      - uses: actions/checkout@v4
      # OWNER is the account that hosts your copy of acl-shim.
      - uses: OWNER/acl-shim@v0.1.0
      - run: cmake -S . -B build && cmake --build build
      - run: ctest --test-dir build --output-on-failure
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: differences
          path: build/acl-shim-results
