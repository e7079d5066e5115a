#!/usr/bin/env bash
# Runs the Python that has that release of torch_npu, as a user of the install in ROOT would.
# Usage: python.sh ROOT VERSION ARGUMENT...
set -euo pipefail
python=$("$(dirname "$0")/../../scripts/torch-npu-python.sh" "$2")
# shellcheck source=/dev/null
source "$1/set_env.sh"
# Compiling PyTorch's modules at each start would take longer than most tests.
unset PYTHONDONTWRITEBYTECODE
export PYTHONPYCACHEPREFIX=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/torch-npu-bytecode
# gpusim preloads libraries, which would bring the system's libstdc++. PyTorch needs its newer one.
if [[ -n ${LD_PRELOAD:-} ]]; then
  LD_PRELOAD+=:$(dirname "$(realpath "$python")")/../lib/libstdc++.so.6
fi
exec "$python" "${@:3}"
