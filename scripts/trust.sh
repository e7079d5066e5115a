#!/usr/bin/env bash
# Checks that aclshim compare passes no planted fault and fails no honest pair. It needs build/.
# Usage: scripts/trust.sh [--seed N] [--programs NAME...]
# PYTHON names an interpreter that has PyTorch and NumPy; by default conda-forge's is fetched.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install
forget_settings

"${PYTHON:-$(scripts/pytorch-python.sh)}" -B tests/tools/trust/trust.py build "$@"
