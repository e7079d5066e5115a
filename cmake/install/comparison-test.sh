#!/usr/bin/env bash
# The test that acl_shim_add_comparison_test() adds.
# Usage: comparison-test.sh ACLSHIM RECORDING|LOG EXPECTED RESULTS [COMPARE_OPTION...] -- PROGRAM...
set -euo pipefail
aclshim=$1 kind=$2 expected=$3 results=$4
shift 4
options=()
while [[ $1 != -- ]]; do
  options+=("$1")
  shift
done
shift

# An earlier run's report must not pass for this one's.
rm -rf "$results"
mkdir -p "$results"
status=0
if [[ $kind == RECORDING ]]; then
  actual=$results/recording
  "$aclshim" run -- "$aclshim" record -o "$actual" -- "$@" || status=$?
else
  actual=$results/output.log
  "$aclshim" run -- "$@" >"$actual" || status=$?
  ((status == 0)) || cat "$actual"
fi
if ((status != 0)); then
  echo "$1 ended with status $status, so nothing was compared" >&2
  exit "$status"
fi
if [[ ! -e $expected ]]; then
  printf 'There is no %s to compare with. To accept this run as right:\n  mkdir -p %q && cp -r %q %q\n' \
    "$expected" "$(dirname "$expected")" "$actual" "$expected" >&2
  exit 2
fi

"$aclshim" compare "$expected" "$actual" --html "$results/report.html" "${options[@]}" || status=$?
((status == 0)) || echo "This run and its report are in $results" >&2
exit "$status"
