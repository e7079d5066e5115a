#!/usr/bin/env bash
# Has pip build acl-shim from a git URL, and tests the result as any wheel.
# Usage: wheel_git_url_test.sh [cuda]. Without that word, the build finds no nvcc.
set -euo pipefail
has_cuda=${1:-}
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
make_repository origin
url=git+file://$work/origin
[[ -n $has_cuda ]] || export CUDACXX=$work/no-nvcc

echo "== every missing system package is named"
if command -v apt-get >/dev/null; then
  mkdir lacking
  # shellcheck disable=SC2016
  printf '%s\n' '#!/bin/sh' 'case $3 in libeigen3-dev | libfmt-dev) ;; *) echo installed ;; esac' \
    >lacking/dpkg-query
  chmod +x lacking/dpkg-query
  python3 -m venv venv
  ends 1 "apt-get install libeigen3-dev libfmt-dev" env "PATH=$work/lacking:$PATH" \
    "CMAKE_ARGS=-DCMAKE_DISABLE_FIND_PACKAGE_Eigen3=ON" venv/bin/pip install "$url"
fi

# Without optimisation, as it compiles the whole library again.
CMAKE_ARGS="'-DCMAKE_CXX_FLAGS_RELEASE=-O0 -DNDEBUG' ${CMAKE_ARGS:-}" \
  "$checkout/tests/install/wheel_test.sh" "$url" "$has_cuda"
