#!/usr/bin/env bash
# Prints the path of an nvcc of the given version, such as 12.4. If the one on PATH is another, that
# toolkit is installed from conda-forge into the user's cache, with micromamba, mamba or conda.
# Usage: scripts/cuda-toolkit.sh VERSION
set -euo pipefail
version=${1:?usage: cuda-toolkit.sh VERSION}

if [[ $(nvcc --version 2>/dev/null) == *"release $version,"* ]]; then
  realpath "$(command -v nvcc)"
  exit
fi

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/cuda-$version
packages=(cuda-nvcc cuda-cudart-dev libcublas-dev libcurand-dev cuda-cuobjdump cuda-nvdisasm)
# The marker lists what was installed, so a prefix with other packages is made again.
if [[ $(cat "$prefix/.complete" 2>/dev/null) != "${packages[*]}" ]]; then
  if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "CUDA $version comes from conda-forge: install micromamba, mamba or conda first" >&2
    exit 1
  fi
  rm -rf "$prefix"
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "cuda-version=$version" "${packages[@]}" >&2
  echo "${packages[*]}" >"$prefix/.complete"
fi
echo "$prefix/bin/nvcc"
