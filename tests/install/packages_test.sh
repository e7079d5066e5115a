#!/usr/bin/env bash
# Installs the .tar.gz and the .deb, and builds and runs the stand-alone project against each.
# Usage: packages_test.sh PACKAGE_DIRECTORY [GPUSIM], where the last only says that they have CUDA
# shellcheck disable=SC1091,SC2016
set -euo pipefail
packages=$(realpath "$1")
has_cuda=${2:+yes}
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

builds_with_pkg_config() {
  # Make's shell reads the escapes that pkg-config puts before spaces.
  echo 'classify: ; $(CXX) "$(SOURCE)" -o $@ $(shell pkg-config --cflags --libs acl-shim)' >Makefile
  quietly make -B "CXX=$CXX" "SOURCE=$checkout/examples/ported_project/sample/main.cpp"
}

# Of NVIDIA's libraries, a machine with only a driver has none.
check_cuda_runtime() {
  local module=$1/lib64/libacl_shim_cuda.so loaded
  ends 0 'path: [$ORIGIN]' readelf -d "$module"
  expect "" find "$1/lib64/" -maxdepth 1 -name 'libcudart*'
  ends 0 "using the CPU device, because" env ACL_SHIM_DEVICE=auto CUDA_VISIBLE_DEVICES= \
    LD_DEBUG=libs "LD_DEBUG_OUTPUT=$work/loader" ./classify
  loaded=$(sed -nE 's/.*calling init: (.*libcu(dart|blas).*)/\1/p' loader.*)
  expect "$(dirname "$(realpath "$module")")" dirname "$loaded"
  rm loader.*
  ends 1 "ACL_SHIM_DEVICE is cuda, but" env ACL_SHIM_DEVICE=cuda CUDA_VISIBLE_DEVICES= ./classify
}

# A machine may have another libjpeg, and no FFmpeg.
check_media_libraries() {
  local module
  module=$(realpath "$1/lib64/libacl_shim_codecs.so")
  expect 2 grep -cF "=> $(dirname "$module")/lib" <(ldd "$module")
  expect "" find "$1/" -name 'libav*' -o -path '*/lib64/libjpeg*' -o -path '*/lib64/libpng*'
}

imports_acl() {
  expect Ascend910B3 env -u PYTHONDONTWRITEBYTECODE bash -c \
    'source "$0"; python3 -c "import acl; print(acl.get_soc_name())"' "$1/set_env.sh"
}

echo "== the .tar.gz"
tar -xzf "$packages"/acl-shim-*.tar.gz
mv acl-shim-* "moved here"
(
  source "moved here/set_env.sh"
  expect "$work/moved here" echo "$ASCEND_CUSTOM_PATH"
  quietly aclshim doctor
  converts atc
  imports_acl "$ASCEND_HOME"
  check_media_libraries "$ASCEND_HOME"
  copy_project "first project"
  classifies "first project/sample/run.sh"
  build_project "first project"
  project_passes "first project"
  builds_with_pkg_config
  classifies ./classify
  if [[ -n $has_cuda ]]; then
    check_cuda_runtime "$ASCEND_HOME"
    project_passes "first project" env ACL_SHIM_DEVICE=cuda gpusim
  fi
)
rm -r "moved here"

if ! command -v dpkg >/dev/null; then
  echo "There is no dpkg here, so no .deb was made"
  exit
fi

echo "== the .deb, with no set-up script"
system=$work/system
mkdir -p "$system"/{usr/local,var/lib/dpkg}
package_tool() {
  PATH=$PATH:/usr/sbin:/sbin quietly dpkg "--root=$system" "--log=$work/dpkg.log" \
    --force-not-root,script-chrootless,depends "$@"
}
package_tool --install "$packages"/acl-shim_*.deb
expect /opt/acl-shim readlink "$system/usr/local/Ascend"
quietly "$system/usr/bin/aclshim" doctor
converts "$system/usr/bin/atc"
imports_acl "$system/opt/acl-shim"
check_media_libraries "$system/opt/acl-shim/cann"
expect 0 awk '{ print gsub(/libav|libjpeg/, "") }' <(dpkg-deb --field "$packages"/acl-shim_*.deb Depends)
[[ ! -e $system/debian ]]
copy_project second
# CMake searches /opt.
build_project second "-DCMAKE_PREFIX_PATH=$system/opt"
project_passes second
PKG_CONFIG_LIBDIR=$system/usr/share/pkgconfig PKG_CONFIG_SYSROOT_DIR=$system builds_with_pkg_config
ends 0 "/opt/acl-shim/lib64]" readelf -d classify
classifies "$system/usr/bin/aclshim" run -- ./classify
classifies env "ASCEND_INSTALL_PATH=$system/opt/acl-shim/cann" second/sample/run.sh
if [[ -n $has_cuda ]]; then
  project_passes second env ACL_SHIM_DEVICE=cuda "$system/opt/acl-shim/bin/gpusim"
fi

echo "== the Dockerfile's variables are those of set_env.sh, and find the driver that GKE mounts"
variables_after() {
  env -i PATH=/usr/bin:/bin LD_LIBRARY_PATH=/cuda bash -c 'source "$0"; env' "$1" |
    grep -v -e ^CPU_ARCH= -e ^ACL_SHIM_DEVICE= | sort
}
sed -n "s|/opt/|$system/opt/|; s/^ENV /export /p" "$checkout/Dockerfile" >docker_env.sh
cat >expected_env.sh <<EOF
source "$system/opt/acl-shim/set_env.sh"
PATH+=:/usr/local/nvidia/bin
LD_LIBRARY_PATH+=:/usr/local/nvidia/lib64
EOF
expect "$(variables_after ./expected_env.sh)" variables_after docker_env.sh

echo "== removing it leaves nothing, and a real CANN is left alone"
package_tool --remove acl-shim
expect "" find "$system" -path "$system/var" -prune -o -not -type d -print
mkdir -p "$system/usr/local/Ascend/driver"
package_tool --install "$packages"/acl-shim_*.deb
expect driver ls "$system/usr/local/Ascend"
package_tool --remove acl-shim
expect driver ls "$system/usr/local/Ascend"
