#!/usr/bin/env bash
# Installs a build, moves the install, and builds and runs programs against it outside the checkout.
# Usage: moved_install_test.sh BUILD_DIRECTORY [GPUSIM], where the last only says that it has CUDA
set -euo pipefail
build=$1
has_cuda=${2:+yes}
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

"$CMAKE" --install "$build" --prefix "$work/first" >/dev/null
root="$work/moved here"
mv "$work/first" "$root"
gpusim=${has_cuda:+$root/bin/gpusim}
cp -r "$checkout"/tests/install/*.c "$checkout/examples" "$work"

echo "== npu-smi"
npu_smi=$root/bin/npu-smi
# The chip's name, as ggml's build reads it.
chip() { "$@" info | awk 'NR == 7 { print $3 }'; }
# refused TEXT COMMAND...: it exits with 2, with that text on stderr and nothing on stdout.
refused() {
  local status=0
  "${@:2}" >stdout 2>stderr || status=$?
  expect "2 0 1" echo "$status" "$(wc -c <stdout)" "$(grep -c -F "$1" stderr)"
}
expect 910B3 chip "$npu_smi"
expect 310P3 chip env ACL_SHIM_SOC_NAME=Ascend310P3 "$npu_smi"
ACL_SHIM_CPU_DEVICES=2 "$npu_smi" info >devices
expect 1 grep -c 'from acl-shim' devices
expect 2 grep -c '910B3 *| CPU device' devices
refused usage: "$npu_smi"
refused "'set' is not supported" "$npu_smi" set
refused "'-l' is not supported" "$npu_smi" info -l
if [[ -n $gpusim ]]; then
  ACL_SHIM_DEVICE=cuda "$gpusim" --devices=3 "$npu_smi" info >devices
  expect 3 grep -c '910B3 *| CUDA.*| 81920 ' devices
  refused "has no device" env ACL_SHIM_DEVICE=cuda "$gpusim" --devices=0 "$npu_smi" info
fi

echo "== the set-up scripts"
# shellcheck disable=SC1091
source "$root/bin/setenv.bash"
# shellcheck disable=SC1091
source "$root/set_env.sh"
expect "$root $root $root/lib64" echo "$ASCEND_TOOLKIT_HOME" "$ASCEND_HOME_PATH" "$LD_LIBRARY_PATH"
expect "$npu_smi" command -v npu-smi

echo "== each header stands alone, in C and in C++"
strict=(-Wall -Wextra -Werror -I "$root/include")
diff -r "$checkout/include/aclnnop" "$root/include/aclnnop"
mapfile -t headers < <(find "$root/include" -name '*.h' -not -path '*/detail/*' -not -path '*/error_codes/*' \
  -not -path '*/gpusim/*')
"$CC" -std=c11 -pedantic "${strict[@]}" -fsyntax-only -x c "${headers[@]}"
"$CXX" -std=c++11 -pedantic "${strict[@]}" -fsyntax-only -x c++ "${headers[@]}"
echo '#include "acl.h"' | "$CC" -I "$root/include/acl" -fsyntax-only -x c -

echo "== only C symbols are exported"
nm -D --defined-only --format=just-symbols "$root"/lib64/*.so >symbols
expect aclrtMalloc grep -m 1 -x aclrtMalloc symbols
expect "" sed -E '/^([aA]cl|Hccl|Msprof|(rt|drv|hal)[A-Z])[A-Za-z0-9_]+$/d' symbols

# check_consumer COMPILER FLAG...
check_consumer() {
  echo "== $*"
  "$@" "${strict[@]}" -DRUNTIME_ONLY consumer.c -o runtime_only -L "$root/lib64" -lacl_rt
  expect "1 2 3 4" ./runtime_only
  "$@" "${strict[@]}" consumer.c -o consumer -L "$root/lib64" -lascendcl -lnnopbase -lopapi
  expect "3 6 9 12" ./consumer
}
check_consumer "$CC" -std=c11
for standard in c++11 c++17; do
  for abi in 0 1; do
    check_consumer "$CXX" -x c++ "-std=$standard" "-D_GLIBCXX_USE_CXX11_ABI=$abi"
  done
done

if [[ -n $gpusim ]]; then
  echo "== the moved CUDA module, on the simulated GPU"
  expect "3 6 9 12" env ACL_SHIM_DEVICE=cuda "$gpusim" ./consumer
  expect "3 6 9 12" env ACL_SHIM_DEVICE=cuda "$gpusim" --runtime-version=12.2 ./consumer

  echo "== a program that controls the simulator loads nothing of the build or the toolkit"
  mkdir simulated
  cp "$checkout/tests/install/simulated.cpp" simulated
  cat >simulated/CMakeLists.txt <<'TEXT'
cmake_minimum_required(VERSION 3.16)
project(simulated CXX)
find_package(acl-shim REQUIRED)
add_executable(simulated simulated.cpp)
target_link_libraries(simulated acl_shim::ascendcl acl_shim::nnopbase acl_shim::opapi
  acl_shim::gpusim_control)
enable_testing()
add_test(NAME simulated COMMAND acl_shim::gpusim $<TARGET_FILE:simulated>)
TEXT
  build_project simulated
  ends 0 "11 from 1 launch" env ACL_SHIM_DEVICE=cuda LD_DEBUG=libs "LD_DEBUG_OUTPUT=$work/loader" \
    "$CTEST" --test-dir simulated/build --verbose
  sed -nE 's/.*calling init: (.*(libcu[db]|libacl_).*)/\1/p' loader.* >loaded
  quietly grep -F "$root/lib64/libacl_shim_cuda.so" loaded
  expect "" sed "\#^$root/#d" loaded
fi

echo "== every library links, and all share one state"
"$CC" "${strict[@]}" consumer.c -o consumer -L "$root/lib64" -Wl,--no-as-needed \
  -lascendcl -lacl_rt -lnnopbase -lopapi -lacl_op_compiler -lacl_cblas -lacl_dvpp \
  -lruntime -lascend_hal -lhccl -lge_runner -lgraph -lacl_tdt_channel -lmsprofiler
expect "3 6 9 12" ./consumer
"$CC" "${strict[@]}" one_state.c -o one_state -ldl
expect "107002 0 0 0" ./one_state

echo "== find_package"
unset LD_LIBRARY_PATH
"$CMAKE" -S examples -B examples-build -DCMAKE_CXX_FLAGS="-Wall -Werror -D_GLIBCXX_USE_CXX11_ABI=0" >/dev/null
"$CMAKE" --build examples-build >/dev/null
for example in conditional_model stream_switch select random_numbers; do
  "examples-build/$example" >/dev/null
done
