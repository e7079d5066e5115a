# shellcheck shell=bash
# The name under which run scripts look for set_env.sh.

# shellcheck source=cmake/install/set_env.sh
. "$(dirname -- "${BASH_SOURCE[0]:-$0}")/../set_env.sh"
