# shellcheck shell=bash
# Source this in bash or zsh, to build and run ACL programs against this install of acl-shim.

# In zsh, $0 is the file that is being sourced.
ASCEND_TOOLKIT_HOME=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]:-$0}")" >/dev/null && pwd)
export ASCEND_TOOLKIT_HOME
export ASCEND_HOME_PATH="$ASCEND_TOOLKIT_HOME"
export ASCEND_HOME="$ASCEND_TOOLKIT_HOME"
export ASCEND_HOME_DIR="$ASCEND_TOOLKIT_HOME"
export ASCEND_INSTALL_PATH="$ASCEND_TOOLKIT_HOME"
export DDK_PATH="$ASCEND_TOOLKIT_HOME"
export NPU_HOST_LIB="$ASCEND_TOOLKIT_HOME/lib64"

# _acl_shim_prepend VARIABLE LIST DIRECTORY: puts the directory first, unless it is first already.
_acl_shim_prepend() {
  case "$2:" in
    "$3":*) ;;
    *) export "$1=$3${2:+:$2}" ;;
  esac
}
_acl_shim_prepend PATH "${PATH:-}" "$ASCEND_TOOLKIT_HOME/bin"
_acl_shim_prepend LD_LIBRARY_PATH "${LD_LIBRARY_PATH:-}" "$ASCEND_TOOLKIT_HOME/lib64"
_acl_shim_prepend CMAKE_PREFIX_PATH "${CMAKE_PREFIX_PATH:-}" "$ASCEND_TOOLKIT_HOME"
unset -f _acl_shim_prepend
