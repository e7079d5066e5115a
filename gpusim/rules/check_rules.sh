#!/usr/bin/env bash
# check_rules.sh GPUSIM CUDA_RULES: each case is refused by its rule, and its legal twin is not.
set -uo pipefail
gpusim=$1
cuda_rules=$2
ulimit -c 0
table=$("$cuda_rules" --table) && [[ -n $table ]] || exit 1
switches=$("$gpusim" --help | sed '1,/^Unconfirmed rules/d')
status=0

complain() {
  printf '%s\n%s\n\n' "$1" "$output"
  status=1
}

while read -r name rule options; do
  run() {
    output=$("$gpusim" ${options:+"$options"} --unconfirmed="$1" "$cuda_rules" "$name" "${@:2}" 2>&1)
  }
  if [[ $rule == waits ]]; then
    run pedantic
    [[ $output == *"the call waited"* ]] || complain "$name: does not wait"
    run pedantic --legal || complain "$name: its legal twin fails"
    continue
  fi
  if run pedantic || [[ $output != *"violation [$rule]"* ]]; then
    complain "$name: not refused by $rule"
  fi
  run pedantic --legal || complain "$name: its legal twin fails"

  if grep -qx "  $rule" <<<"$switches"; then
    run "pedantic,-$rule"
    [[ $output != *"violation [$rule]"* ]] || complain "$name: refused with its switch off"
    # An invalidated capture stays a violation, whatever it does to the body.
    if [[ $rule != invalidated-body ]] &&
      ! { run permissive && [[ $output == *"accepted every call"* ]]; }; then
      complain "$name: fails when permissive"
    fi
  elif run permissive; then
    complain "$name: accepted when permissive"
  fi
done <<<"$table"
echo "$(wc -l <<<"$table") cases"
exit "$status"
