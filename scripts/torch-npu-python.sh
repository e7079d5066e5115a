#!/usr/bin/env bash
# Prints the path of a Python that has torch_npu and Transformers, which it installs once.
# Usage: scripts/torch-npu-python.sh [2.10.0|2.10.0.post7|2.13.0]
set -euo pipefail
version=${1:-2.10.0}
torch=${version%.post*}

# torch_npu rejects a PyTorch that has another accelerator, as PyPI's has.
base=$("$(dirname "$0")/conda-install.sh" "pytorch-${torch%.*}" python=3.11 "pytorch=$torch=cpu*" numpy)
packages=(expecttest pyyaml 'transformers==4.57.*')
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/torch-npu-$version
# The marker lists what was installed, so a prefix with other packages is made again.
if [[ ! -x $prefix/bin/python || $(cat "$prefix/.complete" 2>/dev/null) != "${packages[*]}" ]]; then
  "$base/bin/python" -m venv --clear --system-site-packages "$prefix" >&2
  install=("$prefix/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile)
  "${install[@]}" "${packages[@]}" >&2
  # 2.10.0 asks for torch==2.10.0+cpu, and conda-forge's has no such suffix.
  "${install[@]}" --no-deps "torch_npu==$version" >&2
  echo "${packages[*]}" >"$prefix/.complete"
fi
echo "$prefix/bin/python"
