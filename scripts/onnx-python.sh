#!/usr/bin/env bash
# Prints the path of a Python that has what the tests of atc need, which it installs once.
# Usage: scripts/onnx-python.sh [tensorflow]
set -euo pipefail

name=${1:-onnx}
packages=('onnx==1.24.*')
case $name in
  # OpenCV 5 has no reader for Caffe.
  onnx) packages+=('opencv-python-headless==4.*') ;;
  tensorflow) packages+=(tensorflow-cpu tf2onnx) ;;
  *)
    echo "onnx-python.sh: unknown argument '$name'; expected tensorflow, or none" >&2
    exit 2
    ;;
esac

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/acl-shim/$name
mkdir -p "$(dirname "$prefix")"
# Tests that run side by side all come here.
exec 9>"$prefix.lock"
flock 9
# The marker lists what was installed, so a prefix with other packages is made again.
if [[ ! -x $prefix/bin/python || $(cat "$prefix/.complete" 2>/dev/null) != "${packages[*]}" ]]; then
  python3 -m venv --clear "$prefix" >&2
  "$prefix/bin/python" -m pip install --quiet --disable-pip-version-check "${packages[@]}" >&2
  echo "${packages[*]}" >"$prefix/.complete"
fi
echo "$prefix/bin/python"
