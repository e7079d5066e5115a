name: Real GPU

# Not on pull requests: those from forks would run their code on the GPU machine.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    # Without a runner, a job would wait for a day and then fail.
    if: vars.HAS_GPU_RUNNER == 'true'
    runs-on: [self-hosted, gpu]
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: scripts/install-deps.sh build test
      - run: scripts/gpu-check.sh --budget 3600
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: gpu-check
          path: gpu-check-results
