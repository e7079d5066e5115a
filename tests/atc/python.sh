#!/usr/bin/env bash
# Runs the Python of scripts/onnx-python.sh, which is then also the python3 that atc finds.
# Ends with 77 if it cannot be installed.
# Usage: python.sh onnx|tensorflow ARGUMENT...
set -euo pipefail
python=$("$(dirname "$0")/../../scripts/onnx-python.sh" "$1") || exit 77
PATH=$(dirname "$python"):$PATH exec "$python" -B "${@:2}"
