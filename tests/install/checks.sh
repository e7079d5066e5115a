# shellcheck shell=bash
# What the install tests share. Sourcing it moves to a new directory, away from the checkout, and
# forgets any other install.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
: "${CMAKE:=cmake}" "${CTEST:=ctest}" "${CC:=cc}" "${CXX:=c++}"
unset "${!ASCEND_@}" "${!ACL_SHIM_@}" DDK_PATH NPU_HOST_LIB INSTALL_DIR CPU_ARCH SOC_VERSION
unset LD_LIBRARY_PATH CMAKE_PREFIX_PATH PKG_CONFIG_PATH PYTHONPATH
export ACL_SHIM_DEVICE=cpu

# expect OUTPUT COMMAND...
expect() {
  local actual
  actual=$("${@:2}")
  if [[ $actual != "$1" ]]; then
    printf '%s\n  printed:  %s\n  expected: %s\n' "${*:2}" "$actual" "$1" >&2
    exit 1
  fi
}

# ends STATUS TEXT COMMAND...: it ends with that status, and prints that text on either stream.
ends() {
  local output status=0
  output=$("${@:3}" 2>&1) || status=$?
  if [[ $status != "$1" || $output != *"$2"* ]]; then
    printf '%s\n  ended with %s, and printed:\n%s\n  expected %s, and: %s\n' \
      "${*:3}" "$status" "$output" "$1" "$2" >&2
    exit 1
  fi
}

quietly() { ends 0 "" "$@"; }

# converts ATC: it writes a single operator, which takes the library but no Python package.
converts() {
  local tensor='{"format": "ND", "shape": [4], "type": "float"}'
  echo "[{\"op\": \"Add\", \"input_desc\": [$tensor, $tensor], \"output_desc\": [$tensor]}]" >add.json
  ends 0 "ATC run success" "$1" --singleop=add.json --output=operators
  rm operators/0_Add_0_2_4_0_2_4_0_2_4.om
}

# Copies the stand-alone project to a directory.
copy_project() {
  cp -r "$checkout/examples/ported_project" "$1"
  rm -rf "$1/build" "$1/sample/build"
}

# build_project DIRECTORY CMAKE_OPTION...
build_project() {
  quietly "$CMAKE" -S "$1" -B "$1/build" "${@:2}"
  quietly "$CMAKE" --build "$1/build" --parallel "$(nproc)"
}

# project_passes DIRECTORY [LAUNCHER...]
project_passes() {
  ends 0 "0 tests failed out of 3" "${@:2}" "$CTEST" --test-dir "$1/build" --output-on-failure
}

# classifies COMMAND...: it prints what the stand-alone project's program should.
classifies() {
  ends 0 "$(cat "$checkout/examples/ported_project/expected/output.log")" "$@"
}
