#!/usr/bin/env bash
# Prints the path of a Python that can export pretrained models and run them in ONNX Runtime.
# It adds to the CPU PyTorch of pytorch-python.sh, once.
set -euo pipefail

# Newer releases of transformers trace differently, or need a newer PyTorch.
packages=('onnx==1.24.*' onnxruntime 'transformers==4.46.*' scikit-image)
pytorch=$("$(dirname "$0")/pytorch-python.sh")
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/models-python
# The marker lists what was installed, so a prefix with other packages is made again.
if [[ ! -x $prefix/bin/python || $(cat "$prefix/.complete" 2>/dev/null) != "${packages[*]}" ]]; then
  "$pytorch" -m venv --clear --system-site-packages "$prefix" >&2
  "$prefix/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile \
    "${packages[@]}" >&2
  echo "${packages[*]}" >"$prefix/.complete"
fi
echo "$prefix/bin/python"
