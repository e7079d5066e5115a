#!/usr/bin/env bash
# Tests that acl_shim_add_comparison_test() adds must fail when they should.
# Usage: comparison_helper_test.sh BUILD_DIRECTORY
set -euo pipefail
build=$1
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

quietly "$CMAKE" --install "$build" --prefix "$work/root"
export CMAKE_PREFIX_PATH=$work/root
run_test() { "$CTEST" --test-dir "$1/build" --output-on-failure --no-tests=error -R "^$2\$"; }

echo "== a wrong answer"
copy_project wrong
sed -i 's/0.125, 0, -0.125/0.25, 0, -0.125/' wrong/sample/main.cpp
build_project wrong
ends 8 "First divergence: call 2: aclnnAdd" run_test wrong same_calls
ends 8 "0.9691" run_test wrong same_output
quietly test -s wrong/build/acl-shim-results/same_calls/report.html

# configure TEXT: a project that makes those calls.
configure() {
  printf '%s\n' 'cmake_minimum_required(VERSION 3.10)' 'project(p NONE)' 'enable_testing()' \
    'find_package(acl-shim REQUIRED)' "$1" >p/CMakeLists.txt
  "$CMAKE" -S p -B p/build -Wno-deprecated
}
mkdir p
printf '%s\n' '<>' '<a;b>' '<c d>' '<-->' >p/words.log
printf '%s\n' '<[>' '<a\>' '<]==]>' '<[took 1>' '<1.00>' >p/brackets.log
echo 'loss 1.00' >p/loss.log
echo 'cuda' >p/device.log
quietly configure '
  acl_shim_add_comparison_test(NAME words COMMAND printf "<%s>\\n" "" "a;b" "c d" -- LOG words.log)
  acl_shim_add_comparison_test(NAME strict COMMAND echo loss 1.05 LOG loss.log)
  acl_shim_add_comparison_test(NAME loose COMMAND echo loss 1.05 LOG loss.log COMPARE_OPTIONS --atol 0.1)
  acl_shim_add_comparison_test(NAME fails COMMAND sh -c "echo loss 1.00; exit 3" LOG loss.log)
  acl_shim_add_comparison_test(NAME new COMMAND echo loss 1.00 LOG "new folder/new.log")
  acl_shim_add_comparison_test(NAME .. COMMAND cat loss.log LOG loss.log WORKING_DIRECTORY ../)
  acl_shim_add_comparison_test(NAME device COMMAND printenv ACL_SHIM_DEVICE LOG device.log DEVICE cuda)
  set_tests_properties(device PROPERTIES ENVIRONMENT OTHER=1)
  acl_shim_add_comparison_test(NAME brackets COMMAND printf "<%s>\\n" "[" "a\\" "]==]" "[took 2" 1.05
    LOG brackets.log COMPARE_OPTIONS --ignore "\\[took .*" --atol 0.1)
  acl_shim_add_comparison_test(NAME silent COMMAND true LOG loss.log COMPARE_OPTIONS)'

echo "== arguments and options"
for test in words loose '[.][.]' device brackets; do
  quietly run_test p "$test"
done
ends 8 "1.05" run_test p strict
ends 8 "ended with status 3" run_test p fails
ends 8 "To accept this run" run_test p new
quietly bash -c "$(run_test p new 2>&1 | grep -m1 'cp -r')"
quietly run_test p new
ends 8 "the log is empty" run_test p silent

echo "== bad calls"
ends 1 "one of RECORDING" configure 'acl_shim_add_comparison_test(NAME a COMMAND b)'
ends 1 "one of RECORDING" configure 'acl_shim_add_comparison_test(NAME a COMMAND b LOG c RECORDING d)'
ends 1 "NAME and COMMAND" configure 'acl_shim_add_comparison_test(NAME a LOG c)'
ends 1 "DEVICE is 'gpu'" configure 'acl_shim_add_comparison_test(NAME a COMMAND b LOG c DEVICE gpu)'
ends 1 "no value follows DEVICE" configure 'acl_shim_add_comparison_test(NAME a COMMAND b DEVICE LOG c)'
ends 1 "unknown arguments: x" configure 'acl_shim_add_comparison_test(NAME a x COMMAND b LOG c)'
