#!/usr/bin/env bash
# Packs a finished build as a wheel, and compiles nothing. The first run installs its tools.
# Usage: scripts/wheel.sh [--manylinux] BUILD_DIRECTORY OUTPUT_DIRECTORY
set -euo pipefail
manylinux=false
if [[ ${1:-} == --manylinux ]]; then
  manylinux=true
  shift
fi
if (($# != 2)); then
  echo "Usage: wheel.sh [--manylinux] BUILD_DIRECTORY OUTPUT_DIRECTORY" >&2
  exit 2
fi
build=$(realpath "$1") output=$(realpath -m "$2")
cd "$(dirname "$0")/.."

packages=('hatchling>=1.27' patchelf 'auditwheel>=6.4')
tools=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/wheel-tools
mkdir -p "$(dirname "$tools")"
(
  flock 9
  if [[ ! -x $tools/bin/python || $(cat "$tools/.complete" 2>/dev/null) != "${packages[*]}" ]]; then
    python3 -m venv --clear "$tools"
    "$tools/bin/python" -m pip install --quiet --disable-pip-version-check "${packages[@]}"
    echo "${packages[*]}" >"$tools/.complete"
  fi
) 9>"$tools.lock"
PATH=$tools/bin:$PATH

pack() { ACL_SHIM_WHEEL_FROM=$build python -B -m hatchling build --target wheel --directory "$1"; }
if ! $manylinux; then
  pack "$output"
  exit
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
pack "$work"
# It finds the oldest glibc that will do. NVIDIA's libraries and FFmpeg are never bundled.
auditwheel repair --only-plat --wheel-dir "$output" --exclude 'libcudart.so.*' \
  --exclude 'libav*.so.*' --exclude 'libsw*.so.*' "$work"/*.whl
