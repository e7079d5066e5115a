#!/usr/bin/env bash
# The checks that are too slow for .ci/run. They need no GPU.
# Usage: scripts/full-check.sh [cuda-13.0] [cuda-12.4] [differential] [models] [faults] [fuzz]
#   [parsers] [pretrained] [recorder] [release] [sanitizers] [torch_npu] [trust] [wheel]
# With no argument, it runs them all.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/forget-install.sh
forget_install
forget_settings

# test_with_cuda VERSION PRESET: builds with that toolkit, and runs the suite on every device.
test_with_cuda() {
  build=build-cuda-$1
  nvcc=$(scripts/cuda-toolkit.sh "$1")
  cmake --preset "$2" -B "$build" "-DCMAKE_CUDA_COMPILER=$nvcc" -DACL_SHIM_WERROR=ON
  cmake --build "$build"
  ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error
}

# The bundle must pass away from its build, here on the simulated GPU.
# The differential test has a check of its own.
rehearse_gpu_check() {
  local work results=$PWD/$build/gpu-check-results
  work=$(mktemp -d)
  rm -rf "$results"
  scripts/gpu-check.sh --build "$build" --bundle "$work/bundle.tar.gz"
  tar -xzf "$work/bundle.tar.gz" -C "$work"
  # The rule programs break rules on purpose, so the simulator's own status says nothing here.
  # shellcheck disable=SC2016
  "$build/bin/gpusim" sh -c '"$@" && touch "$0"' "$work/passed" \
    "$work/acl-shim-gpu-check/scripts/gpu-check.sh" --side 64 --budget 7200 --results "$results" \
    --skip differential || true
  [[ -e $work/passed ]]
  rm -rf "$work"
}

# 200 cases for each operator on the CPU device, and 20 others on the simulated GPU.
compare_with_pytorch() {
  cmake --preset ci
  cmake --build --preset ci
  scripts/differential.sh
  scripts/differential.sh --gpusim --seed 1 --cases 20
}

# Six pretrained models through atc, on the CPU device. The first run downloads and exports them.
compare_with_onnx_runtime() {
  local python
  cmake --preset ci
  cmake --build --preset ci
  python=$(scripts/models-python.sh)
  ACL_SHIM_DEVICE=cpu "$python" -B tests/atc/check_pretrained.py
}

# The tiny models, and then six pretrained ones on the CPU device, which the first run downloads.
run_torch_npu() {
  cmake --preset ci
  cmake --build --preset ci
  ctest --test-dir build --tests-regex '^torch_npu' --parallel "$(nproc)" --output-on-failure
  ACL_SHIM_DEVICE=cpu tests/torch_npu/python.sh build/tests/torch_npu/root 2.10.0 \
    tests/torch_npu/check_pretrained.py
}

# 50,000 models, in ten shares, each as a graph and by the scheduler against the interpreter.
test_random_models() {
  cmake --preset ci
  cmake --build --preset ci --target acl_tests gpusim
  seq 1 5000 50000 | xargs -P "$(nproc)" -I SEED_HERE \
    env ACL_SHIM_DEVICE=cuda ACL_TEST_MODELS=5000 ACL_TEST_FIRST_SEED=SEED_HERE \
    build/bin/gpusim --unconfirmed pedantic --seed SEED_HERE build/bin/acl_tests --gtest_brief=1 \
    --gtest_filter='ModelDifferential.*'
}

# Each CUDA call of each example, in three ways; those with models also by the scheduler.
fail_each_call() {
  local plain=(which_device select random_numbers) with_models=(stream_switch conditional_model ascend_c)
  cmake --preset ci
  cmake --build --preset ci --target gpusim acl_shim_cuda \
    "${plain[@]/#/faulty_}" "${with_models[@]/#/faulty_}"
  {
    printf 'build/bin/faulty_%s --models auto scheduler\n' "${with_models[@]}"
    printf 'build/bin/faulty_%s\n' "${plain[@]}"
  } | xargs -L 1 -P "$(nproc)" tests/reliability/fail_each_call.py build/bin/gpusim
}

# A million fuzzed calls on each device, and a million operators on the simulated GPU.
fuzz() {
  local -x ACL_TEST_CALLS=1000000
  cmake --preset ci
  cmake --build --preset ci --target fuzz_test stress_test gpusim acl_shim_cuda hide_cublas
  ACL_SHIM_DEVICE=cpu ACL_SHIM_CPU_DEVICES=2 timeout 1800 build/bin/fuzz_test
  local simulate=(timeout 1800 build/bin/gpusim --decode-all --unconfirmed pedantic --devices 2)
  # tests/reliability/CMakeLists.txt says why the fuzzer has no cuBLAS.
  LD_PRELOAD=$PWD/build/lib64/libhide_cublas.so ACL_SHIM_DEVICE=cuda "${simulate[@]}" build/bin/fuzz_test
  ACL_SHIM_DEVICE=cuda "${simulate[@]}" build/bin/stress_test
}

# 200,000 mutated files for the readers of aclshim compare, under the sanitizers.
fuzz_parsers() {
  cmake --preset asan
  cmake --build --preset asan --target compare_fuzz
  seq 2 5 | xargs -n 1 -P "$(nproc)" timeout 1800 build-asan/bin/compare_fuzz 50000
}

build_recorder() {
  cmake -S tools/recorder -G Ninja -DACL_SHIM_WERROR=ON -B "$@"
  cmake --build "$1"
}

# As on an Ascend host, which has none of the rest of the build, and is often aarch64.
build_recorder_alone() {
  local cross=aarch64-linux-gnu-g++
  build_recorder build-recorder
  scripts/install-deps.sh cross || true
  if command -v "$cross" >/dev/null; then
    build_recorder build-recorder-aarch64 -DCMAKE_SYSTEM_NAME=Linux \
      -DCMAKE_SYSTEM_PROCESSOR=aarch64 "-DCMAKE_CXX_COMPILER=$cross"
    readelf -h build-recorder-aarch64/libaclshim_recorder.so | grep AArch64
  else
    echo "Skipped the aarch64 build, as $cross cannot be installed here" >&2
  fi
}

# With NVIDIA's own wheels, and as pip compiles it from a git URL, without nvcc and with it.
test_wheels() {
  cmake --preset ci
  cmake --build --preset ci
  rm -rf build/wheels
  scripts/wheel.sh build build/wheels
  tests/install/wheel_nvidia_test.sh build/wheels
  tests/install/wheel_git_url_test.sh
  tests/install/wheel_git_url_test.sh cuda
}

check() {
  printf '\n==== %s\n' "$1"
  case $1 in
    cuda-13.0) test_with_cuda 13.0 ci ;;
    cuda-12.4)
      test_with_cuda 12.4 gpu
      scripts/check-sass.py "$(dirname "$nvcc")/cuobjdump" "$build/lib64/libacl_shim_cuda.so"
      rehearse_gpu_check
      ;;
    differential) compare_with_pytorch ;;
    models) test_random_models ;;
    faults) fail_each_call ;;
    fuzz) fuzz ;;
    parsers) fuzz_parsers ;;
    pretrained) compare_with_onnx_runtime ;;
    recorder) build_recorder_alone ;;
    release)
      scripts/release.sh
      tests/install/action_test.sh build-release/packages build-release/bin/gpusim
      tests/install/action_source_test.sh
      tests/install/wheel_nvidia_test.sh build-release/packages
      ;;
    sanitizers)
      ACL_TEST_CALLS=1000000 ACL_TEST_MODEL_FILES=200000 scripts/test.sh asan
      ACL_TEST_CALLS=1000000 scripts/test.sh tsan
      ;;
    torch_npu) run_torch_npu ;;
    trust)
      cmake --preset ci
      cmake --build --preset ci
      scripts/trust.sh
      ;;
    wheel) test_wheels ;;
    *)
      echo "full-check.sh: unknown check '$1'" >&2
      exit 2
      ;;
  esac
}

scripts/install-deps.sh build test
(($# > 0)) || set -- cuda-13.0 cuda-12.4 differential models faults fuzz parsers pretrained \
  recorder release sanitizers torch_npu trust wheel
for name in "$@"; do
  check "$name"
done
echo "Passed: $*"
