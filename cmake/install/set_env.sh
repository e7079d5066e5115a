# shellcheck shell=bash
# Source this in bash or zsh, to build and run ACL programs against this install of acl-shim.

# `aclshim env` says where this script is, and so serves dash and BusyBox too.
if [ -z "${_acl_shim_script:-}${BASH_VERSION:-}${ZSH_VERSION:-}" ]; then
  echo "acl-shim: only bash and zsh can source set_env.sh, as no other shell says where it is." \
    "Here, run: eval \"\$(aclshim env)\"" >&2
  return 1
fi

# _acl_shim_root SCRIPT: prints the toolkit. The script has links one and two levels above it, and
# users may add their own.
_acl_shim_root() {
  local beside candidate
  beside=$(dirname -- "$1")
  for candidate in "$beside" "$beside/latest" "$beside/ascend-toolkit/latest"; do
    if [ -e "$candidate/lib64/libacl_shim_core.so" ] && [ ! -d "$candidate/ascend-toolkit" ]; then
      readlink -f -- "$candidate"
      return
    fi
  done
  dirname -- "$(readlink -f -- "$1")"
}

# _acl_shim_prepend VARIABLE LIST DIRECTORY: puts the directory first, and nowhere else.
_acl_shim_prepend() {
  local rest=":$2:"
  while [ "${rest#*":$3:"}" != "$rest" ]; do
    rest=${rest%%":$3:"*}:${rest#*":$3:"}
  done
  rest=${rest#:}
  rest=${rest%:}
  export "$1=$3${rest:+:$rest}"
}

_acl_shim_set_up() {
  local root before="${ASCEND_TOOLKIT_HOME:-}"
  unset _acl_shim_script
  root=$(_acl_shim_root "$1")
  case $root in
    *[:\;]*)
      echo "acl-shim: a search path cannot hold $root; move it to a path with no : or ;" >&2
      return 1
      ;;
    */ascend-toolkit/latest) export ASCEND_CUSTOM_PATH="${root%/ascend-toolkit/latest}" ;;
    *) export ASCEND_CUSTOM_PATH="$root/Ascend" ;;
  esac
  export ASCEND_TOOLKIT_HOME="$root" ASCEND_HOME_PATH="$root" ASCEND_HOME="$root"
  export ASCEND_HOME_DIR="$root" ASCEND_INSTALL_PATH="$root" DDK_PATH="$root"
  export NPU_HOST_LIB="$root/lib64" ASCEND_OPP_PATH="$root/opp"
  export ASCENDC_CMAKE_DIR="$root/tools/tikcpp/ascendc_kernel_cmake"

  # Other software uses these names too, so the user's own values stay.
  if [ "${INSTALL_DIR:-$before}" = "$before" ]; then
    export INSTALL_DIR="$root"
  fi
  export CPU_ARCH="${CPU_ARCH:-$(uname -m)}"
  export SOC_VERSION="${SOC_VERSION:-${ACL_SHIM_SOC_NAME:-Ascend910B3}}"

  _acl_shim_prepend PATH "${PATH:-}" "$root/bin"
  _acl_shim_prepend LD_LIBRARY_PATH "${LD_LIBRARY_PATH:-}" "$root/lib64"
  _acl_shim_prepend CMAKE_PREFIX_PATH "${CMAKE_PREFIX_PATH:-}" "$root"
  _acl_shim_prepend PKG_CONFIG_PATH "${PKG_CONFIG_PATH:-}" "$root/lib64/pkgconfig"
  _acl_shim_prepend PYTHONPATH "${PYTHONPATH:-}" "$root/python/site-packages"
}

# The last form is zsh's, whose $0 depends on its options.
# shellcheck disable=SC2296
_acl_shim_set_up "${_acl_shim_script:-${BASH_SOURCE[0]:-${(%):-%x}}}" || return
unset -f _acl_shim_root _acl_shim_prepend _acl_shim_set_up
