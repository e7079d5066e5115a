#!/usr/bin/env bash
# Runs the GitHub Action's script as for a branch, which it builds from source.
set -euo pipefail
# shellcheck source=tests/install/runner.sh
source "$(dirname "$0")/runner.sh"

quietly action ACTION_REF=main INPUT_DEVICE=cpu \
  INPUT_CMAKE_OPTIONS=$'-DACL_SHIM_CUDA=OFF\n-DCMAKE_CXX_FLAGS_RELEASE=-O0 -DNDEBUG\n'
expect "" find "$RUNNER_TEMP" -name libacl_shim_cuda.so
copy_project project
later_step build_project project
later_step project_passes project
