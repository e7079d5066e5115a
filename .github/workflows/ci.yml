name: CPU and simulated GPU

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install the CUDA toolkit
        run: |
          nvcc=$(scripts/cuda-toolkit.sh 12.8)
          echo "CUDACXX=$nvcc" >>"$GITHUB_ENV"
      - run: .ci/run
