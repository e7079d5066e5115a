#!/usr/bin/env bash
# Installs a build into a temporary prefix, and compares its operators with PyTorch.
# Usage: scripts/differential.sh [--build DIRECTORY] [--gpusim] [ARGUMENT...]
# The arguments are those of tests/ops/differential/differential.py, such as --quick or operators.
# With --quick it first checks that the stored cases are those that the references give.
# PYTHON names an interpreter that has PyTorch and NumPy; by default conda-forge's is fetched.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install
forget_settings

build=build
if [[ ${1:-} == --build ]]; then
  build=${2:?--build needs a directory}
  shift 2
fi
launcher=()
if [[ ${1:-} == --gpusim ]]; then
  launcher=(env ACL_SHIM_DEVICE=cuda "$build/bin/gpusim")
  shift
fi

PYTHON=${PYTHON:-$(scripts/pytorch-python.sh)}

if [[ " $* " == *" --quick "* ]]; then
  "$PYTHON" -B tests/ops/make_cases.py --check
fi

prefix=$(mktemp -d)
cmake --install "$build" --prefix "$prefix" >/dev/null
# A failure keeps the prefix, as the commands that rerun its cases name it.
"${launcher[@]}" "$PYTHON" -B tests/ops/differential/differential.py "$prefix" "$@"
rm -rf "$prefix"
