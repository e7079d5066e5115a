# shellcheck shell=bash
# The name under which run scripts look for set_env.sh.

# shellcheck source=cmake/install/set_env.sh disable=SC2296
. "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]:-${(%):-%x}}")")/../set_env.sh"
