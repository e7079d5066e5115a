# shellcheck shell=bash
# Plays a GitHub runner for scripts/action.sh.
# shellcheck source=tests/install/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"

export RUNNER_TEMP="$work/runner temp" GITHUB_SERVER_URL=file://$work/server
export GITHUB_ENV=$work/env GITHUB_PATH=$work/path GITHUB_OUTPUT=$work/output
export ACTION_REPOSITORY=owner/acl-shim
mkdir "$RUNNER_TEMP"

# action [VARIABLE=VALUE...] [LAUNCHER...]
action() {
  truncate --size=0 "$GITHUB_ENV" "$GITHUB_PATH" "$GITHUB_OUTPUT"
  env "$@" bash "${checkout:?}/scripts/action.sh"
}

# later_step COMMAND...: runs it with what the action exported.
later_step() (
  while IFS= read -r assignment; do
    export "${assignment?}"
  done <"$GITHUB_ENV"
  PATH=$(cat "$GITHUB_PATH"):$PATH
  "$@"
)
