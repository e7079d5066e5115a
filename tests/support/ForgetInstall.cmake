# CTest runs this as it reads the list of tests. Every test then inherits an environment with no
# install of acl-shim in it, and none of the user's settings.
include_guard(GLOBAL)
execute_process(COMMAND bash -c [=[
  source "$0" || exit
  declare -A before
  for name in $(compgen -e); do
    before[$name]=${!name}
  done
  forget_install
  forget_settings
  for name in "${!before[@]}"; do
    if [ ! -v "$name" ]; then
      echo "unset(ENV{$name})"
    elif [ "${!name}" != "${before[$name]}" ]; then
      echo "set(ENV{$name} [==[${!name}]==])"
    fi
  done
  ]=] "${CMAKE_CURRENT_LIST_DIR}/../../scripts/forget-install.sh"
  OUTPUT_VARIABLE changes COMMAND_ERROR_IS_FATAL ANY)
cmake_language(EVAL CODE "${changes}")
