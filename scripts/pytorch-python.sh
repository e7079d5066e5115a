#!/usr/bin/env bash
# Prints the path of a Python that has PyTorch and NumPy, which it installs once.
set -euo pipefail

# PyPI's wheel brings gigabytes of CUDA libraries, and Debian's PyTorch is too old.
prefix=$("$(dirname "$0")/conda-install.sh" pytorch 'pytorch=2.5.1=cpu_generic_py311*' numpy)
echo "$prefix/bin/python"
