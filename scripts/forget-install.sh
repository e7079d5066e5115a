# shellcheck shell=bash
# Undoes what an install's set_env.sh did. Its libraries come before a build's own, so without this
# a build would run, and test, the installed ones. Scripts source it, and so does CTest.

# drop_entries VARIABLE TEST: removes from a search path the entries that TEST accepts.
drop_entries() {
  local entries entry kept=()
  IFS=: read -ra entries <<<"${!1:-}"
  for entry in "${entries[@]}"; do
    "$2" "$entry" || kept+=("$entry")
  done
  if ((${#kept[@]} == ${#entries[@]})); then
    return
  elif ((${#kept[@]} == 0)); then
    unset "$1"
  else
    local IFS=:
    export "$1=${kept[*]}"
  fi
}

holds_acl() { [[ -e $1/libascendcl.so ]]; }

# A prefix that is shared, as /usr/local is, may also hold tools that the build needs.
is_install() {
  local program
  holds_acl "$1/lib64" || return
  for program in "$1"/bin/*; do
    [[ ! -e $program || ${program##*/} =~ ^(aclshim|atc|gpusim|npu-smi|setenv[.]bash)$ ]] || return
  done
}

is_bin_of_install() { is_install "$1/.."; }
is_pkgconfig_of_install() { is_install "$1/../.."; }
is_python_of_install() { [[ -d $1/aclshim_atc ]] && holds_acl "$1/../../lib64"; }
is_module_of_aclshim() { [[ ${1##*/} == libaclshim_*.so ]]; }

forget_install() {
  if [[ ${INSTALL_DIR:-} == "${ASCEND_TOOLKIT_HOME:-}" ]]; then
    unset INSTALL_DIR
  fi
  unset ASCEND_{CUSTOM,HOME,INSTALL,OPP}_PATH ASCEND_{TOOLKIT_HOME,HOME,HOME_DIR} ASCENDC_CMAKE_DIR
  unset DDK_PATH NPU_HOST_LIB CPU_ARCH SOC_VERSION
  drop_entries LD_LIBRARY_PATH holds_acl
  drop_entries PATH is_bin_of_install
  drop_entries CMAKE_PREFIX_PATH is_install
  drop_entries PKG_CONFIG_PATH is_pkgconfig_of_install
  drop_entries PYTHONPATH is_python_of_install
  drop_entries LD_AUDIT is_module_of_aclshim
  drop_entries LD_PRELOAD is_module_of_aclshim
}

# Tests run with the defaults, and set what else they need.
forget_settings() { unset "${!ACL_SHIM_@}" "${!ASCEND_@}"; }
