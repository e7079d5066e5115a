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

prefix=$("$(dirname "$0")/conda-install.sh" "cuda-$version" "cuda-version=$version" cuda-nvcc \
  cuda-cudart-dev libcublas-dev libcurand-dev cuda-cuobjdump cuda-nvdisasm)
echo "$prefix/bin/nvcc"
