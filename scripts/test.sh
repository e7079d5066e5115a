#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test on each device that this machine has.
# Usage: scripts/test.sh [PRESET]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install
forget_settings
preset=${1:-default}

scripts/install-deps.sh build test
# The tests of atc need this Python. Only ci may not skip them, and the sanitizers leave them out.
case $preset in
  asan | memory | tsan | threads) ;;
  *) scripts/onnx-python.sh >/dev/null || [[ $preset != ci ]] ;;
esac
cmake --preset "$preset"
cmake --build --preset "$preset"
ctest --preset "$preset" --parallel "$(nproc)"
