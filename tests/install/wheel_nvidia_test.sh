#!/usr/bin/env bash
# Installs a wheel with its extras, which download about 600 MB, and sees which files are loaded.
# Usage: wheel_nvidia_test.sh DIRECTORY_OF_THE_WHEEL
set -euo pipefail
wheel=$(realpath "$1"/acl_shim-*.whl)
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

python3 -m venv venv
quietly venv/bin/pip install "${wheel}[cuda,atc]"
export XDG_CACHE_HOME=$work/cache
runtime=$(dirname "$(find "$work/venv/lib" -path '*/nvidia/*' -name 'libcudart.so.*')")
blas=$(dirname "$(find "$work/venv/lib" -path '*/nvidia/*' -name 'libcublas.so.*')")
simulator=$(find "$work/venv/lib" -path '*/lib64/gpusim')
copy_project project
(eval "$(venv/bin/aclshim env)" && classifies project/sample/run.sh)
program=project/sample/build/classify

echo "== NVIDIA's libcudart, from C++ and from Python"
export ACL_SHIM_DEVICE=auto CUDA_VISIBLE_DEVICES=
expect "$runtime" cuda_folders classifies "$program"
expect "$runtime" cuda_folders quietly venv/bin/python -c \
  'import acl; assert acl.init() == 0 and acl.rt.set_device(0) == 0'
unset CUDA_VISIBLE_DEVICES

echo "== NVIDIA's cuBLAS loads, and has each function that we call"
# It is opened only where there is a GPU, so the simulator's runtime claims one. No product can run.
LD_PRELOAD=$(echo "$simulator"/libcudart.so.*) venv/bin/aclshim doctor >doctor.log || true
ends 0 "$blas/libcublas.so" grep -E '^ *ok +cublas' doctor.log

echo "== the simulated GPU takes the place of both"
export ACL_SHIM_DEVICE=cuda
expect "$simulator $simulator" cuda_folders classifies venv/bin/gpusim "$program"

echo "== atc has onnx"
venv/bin/python -c 'import onnx, onnx.parser
onnx.save(onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 17]>
  net (float[4] x) => (float[4] y) { y = Relu(x) }"""), "model.onnx")'
ends 0 "ATC run success" venv/bin/atc --framework=5 --model=model.onnx --output=model \
  --soc_version=Ascend910B3
