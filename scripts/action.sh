#!/usr/bin/env bash
# All that the GitHub Action does. action.yml lists its inputs.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
: "${RUNNER_TEMP:?}" "${GITHUB_ENV:?}" "${GITHUB_PATH:?}" "${GITHUB_OUTPUT:?}"
device=${INPUT_DEVICE:-cuda} version=${INPUT_VERSION:-} package=${INPUT_PACKAGE:-}
doctor=${INPUT_DOCTOR:-true}

refuse() {
  # On one line, so that an input cannot start a workflow command of its own.
  local text=${*//%/%25}
  text=${text//$'\r'/%0D}
  echo "::error title=acl-shim::${text//$'\n'/%0A}"
  exit 2
}

# download URL FILE
download() {
  command -v curl >/dev/null || refuse "curl is needed to download $1"
  curl --fail --silent --show-error --location --retry 3 --connect-timeout 30 --output "$2" \
    --url "$1" || refuse "cannot download $1"
}

unpack() {
  if ! tar -xzf - --no-same-owner --strip-components=1 -C "$base" <"$1" ||
    [[ ! -f $base/ascend-toolkit/set_env.sh ]]; then
    refuse "${package:-$1} is not a .tar.gz package of acl-shim"
  fi
}

install_release() {
  local name release listed actual
  name=acl-shim-$1-linux-$(uname -m).tar.gz
  release=${GITHUB_SERVER_URL:?}/${ACTION_REPOSITORY:?}/releases/download/v$1
  download "$release/$name" "$work/$name"
  download "$release/SHA256SUMS" "$work/SHA256SUMS"
  listed=$(awk -v name="$name" '$2 == name { print $1 }' "$work/SHA256SUMS")
  actual=$(sha256sum <"$work/$name")
  [[ $listed == "${actual%% *}" ]] || refuse "$name does not match the release's SHA256SUMS"
  unpack "$work/$name"
}

install_from_source() {
  local options=(-DBUILD_TESTING=OFF -DACL_SHIM_REQUIRE_COMMAND=ON) option
  [[ $device != cuda ]] || options+=(-DACL_SHIM_CUDA=ON)
  while read -r option; do
    [[ -z $option ]] || options+=("$option")
  done <<<"${INPUT_CMAKE_OPTIONS:-}"
  "$checkout/scripts/install-deps.sh" build
  cmake -S "$checkout" -B "$work/build" -G Ninja "${options[@]}"
  cmake --build "$work/build"
  cmake --install "$work/build" --prefix "$base/ascend-toolkit/latest" >/dev/null
}

# Hands the later steps whatever set_env.sh sets. The runner puts PATH together itself.
export_environment() {
  local name names
  # shellcheck disable=SC2016
  names=$(env -i "PATH=$PATH" bash -c '. "$0" && compgen -e' "$base/ascend-toolkit/set_env.sh")
  # shellcheck source=cmake/install/set_env.sh
  source "$base/ascend-toolkit/set_env.sh"
  export ACL_SHIM_DEVICE=$device
  for name in $names ACL_SHIM_DEVICE; do
    case $name in
      PATH | PWD | OLDPWD | SHLVL | _) ;;
      *) [[ ${!name} == *$'\n'* ]] || echo "$name=${!name}" ;;
    esac
  done >>"$GITHUB_ENV"
  echo "$ASCEND_TOOLKIT_HOME/bin" >>"$GITHUB_PATH"
  echo "root=$ASCEND_TOOLKIT_HOME" >>"$GITHUB_OUTPUT"
}

release_pattern='^v?[0-9]+\.[0-9]+\.[0-9]+$'
[[ $(uname -s) == Linux ]] || refuse "acl-shim runs only on Linux"
[[ $device =~ ^(auto|cuda|cpu)$ ]] || refuse "device is '$device'; expected cuda, auto or cpu"
[[ $doctor =~ ^(true|false)$ ]] || refuse "doctor is '$doctor'; expected true or false"
[[ -z $package || -z $version ]] || refuse "version and package are both set; expected one"
if [[ -z $version && ${ACTION_REF:-} =~ $release_pattern ]]; then
  version=$ACTION_REF
fi
[[ ${version:=source} == source || $version =~ $release_pattern ]] ||
  refuse "version is '$version'; expected a release, such as 0.1.0, or source"

# A self-hosted runner's paths stay the same from job to job, so cached builds still find this.
base=$RUNNER_TEMP/acl-shim
work=$(mktemp -d "$RUNNER_TEMP/acl-shim-XXXXXX")
trap 'rm -rf "$work"' EXIT
rm -rf "$base"
mkdir "$base"
if [[ $package == *://* ]]; then
  download "$package" "$work/package.tar.gz"
  unpack "$work/package.tar.gz"
elif [[ -n $package ]]; then
  [[ -f $package ]] || refuse "package is '$package', which is not a file"
  unpack "$package"
elif [[ $version == source ]]; then
  install_from_source
else
  install_release "${version#v}"
fi

export_environment
if [[ $doctor == true ]] && ! aclshim doctor; then
  echo "::error title=acl-shim::aclshim doctor found a problem on this runner; its fix is in the log"
  exit 1
fi
