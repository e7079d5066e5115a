#!/usr/bin/env bash
# Builds Ascend C projects against an install, through ascendc.cmake.
# Usage: ascendc_test.sh BUILD_DIRECTORY [GPUSIM NVCC]
# shellcheck disable=SC1091,SC2016
set -euo pipefail
build=$1 gpusim=${2:-}
export CUDACXX=${3:-}
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"

quietly "$CMAKE" --install "$build" --prefix "$work/first"
root="$work/moved here"
mv first "$root"
source "$root/set_env.sh"
expect "Ascend910B3 $root/tools/tikcpp/ascendc_kernel_cmake" echo "$SOC_VERSION" "$ASCENDC_CMAKE_DIR"

# on_both_devices TEXT COMMAND...
on_both_devices() {
  ends 0 "$@"
  if [[ -n $gpusim ]]; then
    ends 0 "$1" env ACL_SHIM_DEVICE=cuda ACL_SHIM_MODELS=graph "$gpusim" --unconfirmed pedantic "${@:2}"
  fi
}

echo "== the example"
cp -r "$checkout/examples" 'my examples, 1'
example='my examples, 1/ascend_c'
rm -rf "$example/build"
printed=$(sed -n '/^live/,/word 0/p' "$example/README.md")
CMAKE_GENERATOR="Unix Makefiles" build_project "$example"
on_both_devices "$printed" "$example/build/ascend_c"

echo "== its archive needs only the host compiler and our runtime"
archive=$example/build/lib/libkernels.a
expect "" sed -n '/ U _*cu[A-Zd]/p' <(nm "$archive")
"$CXX" "$example/main.cpp" -I "$root/include" "$archive" -L "$root/lib64" -lacl_rt -o by_hand
on_both_devices "$printed" ./by_hand
ends 0 'aclshimLaunchKernel(kernel="add_tiles<float>", blocks=8' env ACL_SHIM_TRACE=1 ./by_hand
quietly aclshim scan "$example" "$archive"

echo "== ordinary target commands, in a shared library"
mkdir -p p/include
cat >p/CMakeLists.txt <<'TEXT'
cmake_minimum_required(VERSION 3.16)
project(p CXX)
set(CMAKE_CXX_STANDARD 11)
foreach(place tools/tikcpp/ascendc_kernel_cmake compiler/tikcpp/ascendc_kernel_cmake
    Ascend/cann/ascendc_devkit/tikcpp/samples/cmake)
  include("$ENV{ASCEND_HOME}/${place}/ascendc.cmake")
endforeach()
ascendc_library(kernels SHARED kernel.cpp)
target_sources(kernels PRIVATE host.asc)
target_include_directories(kernels PRIVATE include)
target_compile_options(kernels PRIVATE -Wall -Wextra -Werror -fno-rtti)
target_link_libraries(kernels m)
ascendc_compile_definitions(kernels PRIVATE "SUM=add(1, 2)" [[TEXT="a, 'b' $c"]])
add_executable(main main.cpp)
target_link_libraries(main kernels)
TEXT
echo 'constexpr int add(int a, int b) { return a + b; }' >p/include/add.h
cat >p/kernel.cpp <<'TEXT'
#include "add.h"
#include "kernel_operator.h"
__global__ __aicore__ void say() { AscendC::printf("%d %s\n", SUM, TEXT); }
__global__ __aicore__ void say_through_cuda() { (::printf)("unseen"); }
TEXT
cat >p/host.asc <<'TEXT'
__global__ __aicore__ void say();
void launch() { say<<<1, nullptr, nullptr>>>(); }
TEXT
cat >p/main.cpp <<'TEXT'
#include <cstdio>
#include "acl/acl.h"
void launch();
int main() {
  aclrtSetDevice(0);
  launch();
  return aclrtSynchronizeStream(nullptr) == 0 ? 0 : std::puts(aclGetRecentErrMsg()) > 0;
}
TEXT
build_project p
on_both_devices "3 a, 'b' \$c" p/build/main
sed -i 's/a + b/a + 10 * b/' p/include/add.h
build_project p
on_both_devices "21 a" p/build/main

echo "== plugins keep their own kernels, even once they are closed"
mkdir plugins
cat >plugins/CMakeLists.txt <<'TEXT'
cmake_minimum_required(VERSION 3.16)
project(plugins CXX)
include("$ENV{ASCENDC_CMAKE_DIR}/ascendc.cmake")
foreach(digit 1 2)
  ascendc_library(plugin${digit} SHARED plugin.cpp)
  target_compile_definitions(plugin${digit} PRIVATE DIGIT=${digit})
  target_compile_options(plugin${digit} PRIVATE -O0)
endforeach()
add_executable(main main.cpp)
target_include_directories(main PRIVATE "$ENV{ASCEND_HOME_PATH}/include")
target_link_libraries(main "$ENV{ASCEND_HOME_PATH}/lib64/libascendcl.so" dl)
TEXT
cat >plugins/plugin.cpp <<'TEXT'
struct Kernel {
  __aicore__ int digit() { return DIGIT; }
};
__aicore__ int digit() { return Kernel().digit(); }
template <typename T>
__global__ __aicore__ void append(__gm__ T* word) { *word = 10 * *word + digit(); }
extern "C" void launch(void* word) { append<int><<<1, nullptr, nullptr>>>(word); }
TEXT
cat >plugins/main.cpp <<'TEXT'
#include <dlfcn.h>
#include <cstdio>
#include "acl/acl.h"
int main(int argc, char** argv) {
  aclrtSetDevice(0);
  void* word = nullptr;
  aclrtMalloc(&word, 4, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemset(word, 4, 0, 4);
  for (int i = 1; i < argc; ++i) {
    void* plugin = dlopen(argv[i], RTLD_NOW | RTLD_GLOBAL);
    reinterpret_cast<void (*)(void*)>(dlsym(plugin, "launch"))(word);
    dlclose(plugin);
  }
  int digits = 0;
  aclrtSynchronizeStream(nullptr);
  aclrtMemcpy(&digits, 4, word, 4, ACL_MEMCPY_DEVICE_TO_HOST);
  std::printf("digits %d\n", digits);
}
TEXT
build_project plugins -DACL_SHIM_ASCENDC_CUDA=OFF
ends 0 "digits 121" plugins/build/main plugins/build/lib/libplugin{1,2,1}.so

build_fails() { ! "$CMAKE" --build p/build; }
# refused TEXT SOURCE: the source's first line is line 3 of kernel.cpp.
refused() {
  printf '#include "kernel_operator.h"\nusing namespace AscendC;\n%s\n' "$2" >p/kernel.cpp
  ends 0 "p/kernel.cpp:$1" build_fails
}

if [[ -n $gpusim ]]; then
  ends 0 "kernel say calls CUDA's printf" env ACL_SHIM_DEVICE=cuda "$gpusim" p/build/main

  echo "== without nvcc, kernels run only on the CPU device"
  ends 0 "will run only on the CPU device" "$CMAKE" -B p/build -S p -DACL_SHIM_ASCENDC_NVCC=/bin/true
  build_project p
  ends 0 "21 a" p/build/main
  ends 1 "say has no GPU code" env ACL_SHIM_DEVICE=cuda "$gpusim" p/build/main
  ends 1 "is not that of CUDA 12.4" "$CMAKE" -B p/build -S p -DACL_SHIM_ASCENDC_CUDA=ON
  quietly "$CMAKE" -B p/build -S p "-DACL_SHIM_ASCENDC_NVCC=$CUDACXX"
  ends 1 "has '70'" "$CMAKE" -B p/build -S p -DACL_SHIM_ASCENDC_GPUS=70
  quietly "$CMAKE" -B p/build -S p -DACL_SHIM_ASCENDC_GPUS=90
  refused '4: error: calling a __host__ function' 'int on_host();
    __global__ __aicore__ void say() { on_host(); }'
  quietly "$CMAKE" -B p/build -S p -DACL_SHIM_ASCENDC_CUDA=OFF
fi

echo "== errors name the user's line, and the feature"
refused '6:' '__global__ __aicore__ void k(GM_ADDR /*a*/,
                                            int /*b*/ = 1)
  {
    mistake();
  }'
refused '3:34: error: acl-shim does not provide Mmad: the cube unit' '__aicore__ void f() { int c = 0; Mmad(c); }'
refused '3:23: error: acl-shim does not provide SyncAll: waits across cores' '__aicore__ void f() { SyncAll(); }'
refused '3:10: error: acl-shim does not provide lib/matmul_intf.h: the cube' '#include "lib/matmul_intf.h"'
refused '3: error: acl-shim does not provide __cube__' '__global__ __cube__ void k() {}'
refused '3:46: note: acl-shim has no such form of Add' \
  '__aicore__ void f(LocalTensor<float> t) { Add(t, t, t, 64, 1, {1, 1, 1, 8, 8, 8}); }'
refused '3: error: a kernel takes values' '__global__ __aicore__ void k(int& a) {}'
refused '4: error: expected kernel<<<blocks, nullptr, stream>>>' '__global__ __aicore__ void k() {}
  void f() { k<<<1, nullptr, nullptr>>(); }'

echo "== a kernel of the tests uses each name that is listed as provided"
while read -r name; do
  quietly grep -qw -e "$name" "$checkout"/tests/ascendc/{*.asc,calls.h}
done < <(awk -F '\t' '$1 == "yes" { print $3 }' "$checkout/api/ascendc.tsv" | tr ' ' '\n')
