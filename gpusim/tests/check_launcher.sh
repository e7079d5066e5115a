#!/usr/bin/env bash
# check_launcher.sh GPUSIM GPUSIM_TESTS CUDA_RULES MACHINE_TESTS
# Checks arguments, exit status, signals and options.
# shellcheck disable=SC2016  # the quoted scripts expand their own variables
set -uo pipefail
gpusim=$1
tests=$2
cuda_rules=$3
machine_tests=$4
status=0

# expect STATUS TEXT ARGUMENT...
expect() {
  local output actual
  output=$("$gpusim" "${@:3}" 2>&1)
  actual=$?
  if [[ $actual != "$1" || $output != *"$2"* ]]; then
    printf 'gpusim %s: expected status %s and "%s", got %s and:\n%s\n' "${*:3}" "$1" "$2" "$actual" "$output"
    status=1
  fi
}

expect 0 '[a b][--seed]' printf '[%s]' 'a b' --seed
expect 7 '' sh -c 'exit 7'
expect 143 '' sh -c 'kill $$'
expect 9 '' sh -c 'trap "exit 9" TERM; kill $PPID; while :; do sleep 0.05; done'
expect 127 'cannot run /no/such/program' /no/such/program
expect 125 "--devices (GPUSIM_DEVICES) is '17'" --devices=17 true
expect 125 "'+no-such-rule'" --unconfirmed=+no-such-rule true
expect 125 'error, memory or lost' --fail-with=sometimes true
expect 1 'violation [invalid-free]' sh -c '"$0" double-free; exit 0' "$cuda_rules"
expect 1 "unknown instruction 'pmevent 1'" --decode-all "$cuda_rules" --list
expect 1 'violation [no-ptx]' --compute-capability=7.0 "$cuda_rules" trap --legal
expect 1 'violation [top-level-host-node]' "$cuda_rules" host-node-beside-conditional
expect 1 'violation [empty-body]' --unconfirmed=permissive --driver-version=12.4 "$cuda_rules" empty-body
expect 0 'graph_launches=1 kernel_launches=1 ' --stats "$cuda_rules" second-instance --legal
expect 0 '1 test.' --driver-version=0 "$tests" --gtest_filter=Absent.NoDriver
expect 0 '1 test.' --devices=0 "$tests" --gtest_filter=Absent.NoDevice

# machine CASE OPTION...
machine() {
  expect 0 'PASSED  ] 1 test.' --devices=3 "${@:2}" "$machine_tests" --gtest_filter="Machine.$1"
}
machine QuestionsOpenNoContext
machine ANewThreadOpensDeviceZero
machine TheRuntimeFollowsTheCurrentContext
machine TheLastReleaseClosesAContext
machine BusyDevicesRefuseAContext --busy-devices=0,2
machine WslHasTwoAddressesForRegisteredMemory --wsl
machine AnOldRuntimeLacksLaterCalls
old_runtime=("$machine_tests" --gtest_filter=Machine.AnOldRuntimeLacksLaterCalls)
expect 0 'runtime 12000' --runtime-version=12.0 "${old_runtime[@]}"
expect 0 'runtime 12020' --runtime-version=12.2 --driver-version=12.2 "${old_runtime[@]}"
expect 125 'expected 12.0, 12.2 or' --runtime-version=11.8 true
expect 125 "(GPUSIM_BUSY_DEVICES) is '0,x'" --busy-devices=0,x true
expect 1 ': cudaErrorSymbolNotFound' --driver-version=12.2 "$cuda_rules" conditional-module-on-12.2

expect 0 'PASSED  ] 4 tests.' "$machine_tests" --gtest_filter='Printf.*'
expect 1 'PASSED  ] 1 test.' "$machine_tests" --gtest_filter='PrintfFault.*'

unset CUDA_DEVICE_MAX_CONNECTIONS
expect 0 'PASSED  ] 4 tests.' --delay-ms=3600000 "$tests" --gtest_filter='Queues.*'
queues=(--delay-ms=3600000 "$tests" --gtest_filter=Queues.NothingIsHeldBackOnceTheLoopEnds)
CUDA_DEVICE_MAX_CONNECTIONS=5 expect 0 'held: { 5, 10, 15 }' "${queues[@]}"
CUDA_DEVICE_MAX_CONNECTIONS=32 expect 0 'held: {}' "${queues[@]}"
CUDA_DEVICE_MAX_CONNECTIONS=33 expect 1 'violation [environment]' "${queues[@]}"
held() {
  "$gpusim" --random-queues --seed="$1" "${queues[@]}" | grep held:
}
if [[ $(held 1) != "$(held 1)" || $(held 1) == "$(held 2)" ]]; then
  echo 'random queues do not follow the seed'
  status=1
fi

expect 0 'PASSED  ] 1 test.' --delay-ms=3600000 "$tests" --gtest_filter='BlasLoad.*'

# breach RULE CASE
breach() {
  expect 1 "violation [$1]" --devices=2 --delay-ms=3600000 "$tests" --gtest_filter="BlasBreach.$2"
}
breach blas-argument ShortLeadingDimension
breach out-of-bounds Overrun
breach blas-workspace MisalignedWorkspace
breach blas-workspace CaptureAfterSetStream
breach blas-workspace SharedWorkspace
breach unsafe-call CreateInCapture
breach wrong-device OtherDevice

order() {
  "$gpusim" --seed="$1" "$tests" --gtest_filter=Ordering.EveryBlockRunsOnce | grep order:
}
if [[ $(order 1) != "$(order 1)" || $(order 1) == "$(order 2)" ]]; then
  echo 'the order of blocks does not follow the seed'
  status=1
fi
exit "$status"
