#!/usr/bin/env bash
# sourced_install_test.sh BUILD: the build's tests pass in a shell that has sourced a stale install,
# and that has settings of its own.
set -euo pipefail
build=$1
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

quietly "$CMAKE" --install "$build" --prefix "$work/stale"
export LD_LIBRARY_PATH=$work/mine
path=$PATH
# shellcheck source=/dev/null
source stale/set_env.sh
for library in stale/lib64/*.so; do
  echo stale >"$library"
done
export ACL_SHIM_DEVICE=tpu ACL_SHIM_MODELS=fast ACL_SHIM_TRACE=$work/trace
export ASCEND_RT_VISIBLE_DEVICES=7
ends 127 "$work/stale/lib64" "$build/bin/select"

# CTest writes its logs where it starts, and an outer one may be running in the build.
for directory in "$build" "$build/tests/examples"; do
  echo "subdirs([[$directory]])" >CTestTestfile.cmake
  ends 0 "0 tests failed out of 1" "$CTEST" --output-on-failure -R '^example[.]select[.]cpu$'
done
[[ ! -e trace ]]

cat >>CTestTestfile.cmake <<'TEST'
add_test(environment bash -c "env >environment")
TEST
quietly "$CTEST" -R '^environment$'
ends 1 "" grep -E "^ACL_SHIM_|^ASCEND|$work/stale" environment
expect "LD_LIBRARY_PATH=$work/mine" grep ^LD_LIBRARY_PATH= environment
expect "PATH=$path" grep ^PATH= environment
