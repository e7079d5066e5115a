#!/usr/bin/env bash
# Written for CANN. It builds and runs the program against acl-shim with no edit.
set -e
cd "$(dirname "$0")"
toolkit=${ASCEND_INSTALL_PATH:-/usr/local/Ascend/cann}

# shellcheck source=/dev/null
source "$toolkit/bin/setenv.bash"
cmake -S . -B build "-DASCEND_CANN_PACKAGE_PATH=$toolkit"
cmake --build build
build/classify
