#!/usr/bin/env bash
# Checks acl-shim on a real GPU, offline. See --help and docs/internals/gpu-check.md.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)

# shellcheck source=scripts/forget-install.sh
source "$scripts/forget-install.sh"
forget_install
forget_settings
# A broken rule may crash, and the core of a CUDA program is huge.
ulimit -c 0
PYTHONPATH=$scripts${PYTHONPATH:+:$PYTHONPATH} exec python3 -B -m gpu_check "$@"
