#!/usr/bin/env bash
# Checks acl-shim on a real GPU, offline, in under 8 minutes, and writes one report.
set -euo pipefail

usage() {
  cat <<'USAGE'
usage: gpu-check.sh [--build DIRECTORY] [--report FILE] [--side N]
       gpu-check.sh [--build DIRECTORY] --bundle FILE.tar.gz

  --build DIRECTORY  a finished build with the tests; by default the "gpu" preset is built first
  --report FILE      where the report goes (gpu-check-DATE.txt)
  --side N           benchmark operands have N * N elements (8192)
  --bundle FILE      run nothing, and pack the check for a machine with a driver, cuBLAS and cuRAND
Exit status: 0 if all passed, 1 if something failed, 2 if the check could not run.
USAGE
}

refuse() {
  echo "gpu-check.sh: $*" >&2
  exit 2
}

here=$(cd "$(dirname "$0")" && pwd)
build="" bundle="" side=8192
report=gpu-check-$(date +%Y%m%d-%H%M%S).txt
while (($# > 0)); do
  [[ $1 != --help ]] || { usage && exit; }
  (($# > 1)) || refuse "$1: expected an option and its value; see --help"
  case $1 in
    --build) build=$2 ;;
    --bundle) bundle=$2 ;;
    --report) report=$2 ;;
    --side) side=$2 ;;
    *) refuse "$1: unknown option; see --help" ;;
  esac
  shift 2
done

examples=(conditional_model stream_switch select random_numbers)
programs=("${examples[@]}" ascend_c which_device acl_tests ascendc_tests operator_tests fresh_process
  launch_path_test stress_test cuda_rules acl_benchmarks acl_launch_overhead aclshim)

# A bundle has the checkout's layout, with the build's bin and lib64 at its top.
if [[ -z $build && -d $here/../bin ]]; then
  build=$here/..
elif [[ -z $build ]]; then
  (cd "$here/.." && cmake --preset gpu && cmake --build --preset gpu) || refuse "the build failed"
  build=$here/../build-gpu
fi
for program in "${programs[@]}"; do
  [[ -x $build/bin/$program ]] || refuse "$build/bin/$program is missing; build with CUDA and the tests"
done
build=$(cd "$build" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [[ -n $bundle ]]; then
  top=$work/acl-shim-gpu-check
  mkdir -p "$top/bin"
  (cd "$build/bin" && cp "${programs[@]}" "$top/bin")
  (cd "$build" && cp --parents -t "$top" lib64/*.so lib64/aclshim/*.so)
  (cd "$here/.." && cp --parents -t "$top" scripts/gpu-check.sh benchmarks/*.py \
    api/operators.tsv tests/operators/cases/*.jsonl)
  strip --strip-unneeded "$top"/bin/* "$top"/lib64/*.so "$top"/lib64/aclshim/*.so
  ldd "$build/bin/acl_benchmarks" "$build/bin/acl_tests" |
    sed -nE 's/^\slib(cudart|benchmark|gtest|gmock)\S* => (.*) \(0x.*/\2/p' | sort -u |
    xargs -d '\n' cp -L -t "$top/lib64"
  tar -czf "$bundle" -C "$work" acl-shim-gpu-check
  echo "Wrote $bundle ($(du -h "$bundle" | cut -f1)). Unpack it, and run acl-shim-gpu-check/scripts/gpu-check.sh"
  exit
fi

export ACL_SHIM_DEVICE=cuda LD_LIBRARY_PATH=$build/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
# Tests hold one stream back while others work, so streams must not share a hardware queue.
export CUDA_DEVICE_MAX_CONNECTIONS=32
# Where operator_tests finds its data.
export ACL_TEST_SOURCE_DIR=$here/..
unset ACL_SHIM_MODELS ACL_SHIM_TRACE
PATH=$build/bin:$PATH
device=$(which_device) || refuse "there is no usable GPU"
: >"$report" || refuse "cannot write $report"
ulimit -c 0
deadline=$((SECONDS + 450))
failures=0

# limited SECONDS COMMAND...: stops the command after that time, or when the check's time is up.
limited() {
  local left=$((deadline - SECONDS))
  ((left > 0)) || return 124
  timeout --kill-after=5 $((left < $1 ? left : $1)) "${@:2}" </dev/null
}

summarise() { printf '%-8s %s\n' "$1" "$2" | tee -a "$work/summary"; }

# step TITLE COMMAND...
step() {
  local began=$SECONDS status=0 verdict=passed
  printf '\n== %s\n' "$1" >>"$work/details"
  "${@:2}" >>"$work/details" 2>&1 || status=$?
  if ((status != 0)); then
    verdict=FAILED
    ((status != 124 && status != 137)) || verdict=TIMEOUT
    failures=$((failures + 1))
  fi
  summarise "$verdict" "$1 ($((SECONDS - began)) s)"
}

cross_validate() {
  limited 15 env ACL_SHIM_MODELS=graph aclshim record -o "$work/$1.cuda" -- "$1" &&
    limited 15 env ACL_SHIM_DEVICE=cpu aclshim record -o "$work/$1.cpu" -- "$1" >/dev/null &&
    limited 15 aclshim compare "$work/$1.cpu" "$work/$1.cuda"
}

# What CUDA does with a broken rule is a finding, never a failure. Its legal twin must work, unless
# it needs a newer driver too, or a second GPU that is not there.
try_rules() {
  local table name rule needs answer status=0
  table=$(cuda_rules --table) || return
  while read -r name rule needs; do
    ((SECONDS < deadline)) || return 124
    answer=$(limited 10 cuda_rules "$name" 2>&1) || answer="ended with status $? (124 is a hang)"
    printf '%-36s %s\n' "$name" "${answer##*$'\n'}"
    if ! answer=$(limited 10 cuda_rules "$name" --legal 2>&1); then
      printf '  its legal twin failed: %s\n' "$answer"
      [[ $rule == driver-version || ($needs == --devices=2 && $answer == *InvalidDevice) ]] || status=1
    fi
  done <<<"$table"
  return "$status"
}

# cuBLAS is too large for the bundle. Only the library knows all the places that it may come from.
selection=() peer_selection=()
answer=$(limited 30 acl_benchmarks --side=2 --benchmark_filter=^matmul/square/float32 2>&1) || true
if [[ $answer == *"need cuBLAS"* ]]; then
  summarise FAILED "cuBLAS is missing, so tests of products will fail: ${answer##*need cuBLAS }"
  failures=$((failures + 1))
  selection=(--benchmark_filter=-^matmul/)
  peer_selection=(--operators add where softmax rms_norm layer_norm reduce_sum attention)
fi

for example in "${examples[@]}"; do
  step "example $example, against the CPU device" cross_validate "$example"
done
step "runtime, operators and random numbers" limited 120 acl_tests --gtest_brief=1 \
  --gtest_filter='-Model*:*/Model*'
step "each operator" limited 90 env ACL_SHIM_MODELS=graph operator_tests --gtest_brief=1
step "Ascend C" limited 20 env ACL_SHIM_MODELS=graph ascendc_tests --gtest_brief=1
step "Ascend C example" limited 10 env ACL_SHIM_MODELS=graph ascend_c
step "models" limited 60 acl_tests --gtest_brief=1 --gtest_filter='Model*:*/Model*'
step "models, by the scheduler" limited 30 env ACL_SHIM_MODELS=scheduler acl_tests --gtest_brief=1 \
  --gtest_filter='Model*:*/Model*-ModelDifferential.*'
step "launch path" limited 10 launch_path_test --gtest_brief=1
step "stress" limited 45 env ACL_TEST_OPERATORS=100000 stress_test --gtest_brief=1
step "benchmarks" limited 90 acl_benchmarks "--side=$side" "${selection[@]}"
step "launch overhead" limited 15 acl_launch_overhead

if limited 30 python3 -c 'import sys, torch; sys.exit(torch.__version__ < "2.5" or not torch.cuda.is_available())' \
  2>/dev/null; then
  step "benchmarks beside PyTorch" limited 90 python3 "$here/../benchmarks/pytorch_peer.py" \
    "$build/bin/acl_benchmarks" "--side=$side" "${peer_selection[@]}"
  step "operators at the sizes of real models, beside PyTorch" limited 90 python3 \
    "$here/../benchmarks/operator_survey.py" "$build/lib64"
else
  summarise skipped "benchmarks beside PyTorch: there is no PyTorch 2.5 or newer that can use the GPU"
fi

if command -v compute-sanitizer >/dev/null; then
  sanitize=(compute-sanitizer --error-exitcode 1 --report-api-errors no)
  step "compute-sanitizer memcheck" limited 45 "${sanitize[@]}" --tool memcheck \
    acl_benchmarks --side=67 --benchmark_filter='^(add|where|random|attention|ascend_c)/|/rows_of_'
  step "compute-sanitizer racecheck" limited 30 "${sanitize[@]}" --tool racecheck \
    acl_benchmarks --side=128 --benchmark_filter='/transposed/|/rows_of_|^attention/|^ascend_c/'
else
  summarise skipped "compute-sanitizer: it is not on PATH"
fi

# Last, because breaking a rule can hang or crash a driver.
step "CUDA's answers to broken rules" try_rules

{
  echo "acl-shim on $device, $(date -u '+%F %T UTC'): $failures failed, in $((SECONDS - deadline + 450)) s"
  nvidia-smi --query-gpu=name,driver_version,memory.total --format=csv 2>/dev/null || true
  echo
  cat "$work/summary" "$work/details"
} >"$report"
echo "The report is $report"
((failures == 0))
