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

# after SCRIPT SHELL_TEXT: runs the text after sourcing the script.
after() { bash -euc "source \"\$0\"; $2" "$1"; }

# check_base BASE ROOT: what scripts expect of /usr/local/Ascend.
# shellcheck disable=SC2016 # Other shells expand the quoted text.
check_base() {
  local script
  for script in ascend-toolkit/{,latest/}set_env.sh cann/set_env.sh; do
    expect "$1/ascend-toolkit/latest $1" after "$1/$script" 'echo "$ASCEND_HOME $ASCEND_CUSTOM_PATH"'
  done
  expect "$2" after "$1/cann/bin/setenv.bash" 'echo "$ASCEND_HOME"'
  quietly after "$1/cann/set_env.sh" 'source "$ASCEND_HOME_DIR/../set_env.sh"
    test -f "$ASCEND_HOME/../../driver/lib64/driver/libascend_hal.so"'
  quietly grep -xE 'Version=[0-9]+\.[0-9]+\.[0-9]+' "$1/driver/version.info"
  quietly grep -xE 'version=[0-9]+\.[0-9]+\.[0-9]+' \
    "$1/ascend-toolkit/latest/$(uname -m)-linux/ascend_toolkit_install.info"
}

# make_repository DIRECTORY: a repository of the sources as they are now, committed or not.
make_repository() {
  git init --quiet --initial-branch=main "$1"
  tar -c -C "$checkout" --anchored --exclude='./build*' --exclude=./.git --exclude-caches-all \
    --exclude-tag-all=CMakeCache.txt . | tar -x --no-same-owner -C "$1"
  git -C "$1" add --all
  git -C "$1" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false \
    commit --quiet --message Sources
}

# cuda_folders COMMAND...: prints the folders that it loads libcudart and libcublas from.
cuda_folders() {
  local library files=()
  LD_DEBUG=libs LD_DEBUG_OUTPUT=$work/loader "$@" >&2
  for library in cudart cublas; do
    mapfile -t -O "${#files[@]}" files < <(sed -nE "s|.*calling init: (.*/lib${library}[.]so.*)|\1|p" \
      "$work"/loader.* | sort -u)
  done
  rm "$work"/loader.*
  realpath -- "${files[@]}" | sed 's|/[^/]*$||' | paste -s -d ' '
}
