#!/usr/bin/env bash
# Builds a release's packages into build-release/packages, and checks them. It needs no GPU.
# Usage: scripts/release.sh [TAG]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install
forget_settings
packages=build-release/packages

version=$(sed -nE 's/^project\(acl-shim VERSION ([0-9.]+) .*/\1/p' CMakeLists.txt)
if [[ ${1:-v$version} != "v$version" ]]; then
  echo "release.sh: the tag is $1, but CMakeLists.txt says $version; expected v$version" >&2
  exit 2
fi

# The oldest toolkit that knows sm_100 and sm_120. Its runtime works with every CUDA 12 driver.
nvcc=$(scripts/cuda-toolkit.sh 12.8)
scripts/install-deps.sh build package
cmake --preset release "-DCMAKE_CUDA_COMPILER=$nvcc"
cmake --build --preset release
rm -rf "$packages"
cpack --config build-release/CPackConfig.cmake -B "$packages"
rm -rf "$packages/_CPack_Packages"
scripts/wheel.sh --manylinux build-release "$packages"
(cd "$packages" && sha256sum acl[-_]shim* >SHA256SUMS)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$packages"/*.tar.gz --strip-components=1 -C "$work"
code=$("$(dirname "$nvcc")/cuobjdump" --list-elf --list-ptx "$work/lib64/libacl_shim_cuda.so")
for wanted in sm_{75,80,86,89,90,100,120}.cubin sm_90.ptx; do
  if [[ $code != *".$wanted"* ]]; then
    echo "release.sh: the package has no $wanted" >&2
    exit 1
  fi
done
tests/install/packages_test.sh "$packages" build-release/bin/gpusim
tests/install/wheel_test.sh "$packages" build-release/bin/gpusim
ls -lh "$packages"
