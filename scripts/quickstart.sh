#!/usr/bin/env bash
# Installs what is missing, builds acl-shim and runs the four examples.
# Usage: scripts/quickstart.sh [CMAKE_OPTION...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install

scripts/install-deps.sh build
cmake --preset quickstart "$@"
cmake --build --preset quickstart

for example in conditional_model stream_switch select random_numbers; do
  printf '\n== %s\n' "$example"
  "build/bin/$example"
done

printf '\nAll four examples passed on the %s.\n' "$(build/bin/which_device 2>/dev/null)"
if [[ ! -e build/lib64/libacl_shim_cuda.so ]]; then
  echo "This build is CPU only. To use a GPU, install the CUDA toolkit (12.4 or newer) and run this again."
fi
