// Machines with several GPUs, busy ones, WSL2 or an old runtime. Each test needs a process of its
// own, and the options that check_launcher.sh gives it.
#include <cuda.h>

#include <array>
#include <thread>

#include "gpusim/tests/support.cuh"

#define DRIVER(name, ...) reinterpret_cast<decltype(&name)>(entry_point(#name))(__VA_ARGS__)

namespace gpusim::test {
namespace {

using Devices = std::vector<int>;

void* entry_point(const char* name) {
  void* function = nullptr;
#if CUDART_VERSION >= 13000
  EXPECT_CUDA(cudaGetDriverEntryPointByVersion(name, &function, 12000, cudaEnableDefault));
#else
  EXPECT_CUDA(cudaGetDriverEntryPoint(name, &function, cudaEnableDefault));
#endif
  return function;
}

CUcontext current_context() {
  CUcontext context = nullptr;
  EXPECT_EQ(DRIVER(cuCtxGetCurrent, &context), CUDA_SUCCESS);
  return context;
}

int current_device() {
  int device = -1;
  EXPECT_CUDA(cudaGetDevice(&device));
  return device;
}

bool exports(const char* name) { return dlsym(RTLD_DEFAULT, name) != nullptr; }

__global__ void add_one(int* word) { ++*word; }

TEST(Machine, QuestionsOpenNoContext) {
  int value = 0;
  cudaDeviceProp properties{};
  EXPECT_CUDA(cudaGetDeviceCount(&value));
  EXPECT_CUDA(cudaGetDeviceProperties(&properties, 1));
  EXPECT_CUDA(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 1));
  EXPECT_CUDA(cudaDeviceCanAccessPeer(&value, 0, 1));
  EXPECT_EQ(current_device(), 0);
  EXPECT_EQ(current_context(), nullptr);
  EXPECT_EQ(DRIVER(cuCtxGetDevice, &value), CUDA_ERROR_INVALID_CONTEXT);
  CUmodule module = nullptr;
  EXPECT_EQ(DRIVER(cuModuleLoadData, &module, &value), CUDA_ERROR_INVALID_CONTEXT);
  EXPECT_EQ(devices_with_context(), Devices{});
}

TEST(Machine, ANewThreadOpensDeviceZero) {
  cudaEvent_t event = nullptr;
  ASSERT_CUDA(cudaSetDevice(2));
  ASSERT_CUDA(cudaEventCreate(&event));
  EXPECT_EQ(devices_with_context(), Devices{2});
  std::thread([&] {
    EXPECT_EQ(current_context(), nullptr);
    EXPECT_CUDA(cudaEventQuery(event));
    EXPECT_NE(current_context(), nullptr);
  }).join();
  EXPECT_EQ(devices_with_context(), (Devices{0, 2}));
  ASSERT_CUDA(cudaDeviceEnablePeerAccess(1, 0));
  ASSERT_CUDA(cudaDeviceReset());
  EXPECT_EQ(devices_with_context(), (Devices{0, 1}));
}

TEST(Machine, TheRuntimeFollowsTheCurrentContext) {
  CUcontext second = nullptr;
  CUcontext popped = nullptr;
  ASSERT_EQ(DRIVER(cuDevicePrimaryCtxRetain, &second, 2), CUDA_SUCCESS);
  EXPECT_EQ(current_context(), nullptr);
  ASSERT_EQ(DRIVER(cuCtxPushCurrent, second), CUDA_SUCCESS);
  EXPECT_EQ(current_device(), 2);
  EXPECT_CUDA(cudaDeviceSynchronize());
  ASSERT_EQ(DRIVER(cuCtxPopCurrent, &popped), CUDA_SUCCESS);
  EXPECT_EQ(popped, second);
  EXPECT_EQ(current_device(), 0);
  EXPECT_EQ(DRIVER(cuCtxPopCurrent, &popped), CUDA_ERROR_INVALID_CONTEXT);

  ASSERT_CUDA(cudaSetDevice(1));
  ASSERT_EQ(DRIVER(cuCtxPushCurrent, second), CUDA_SUCCESS);
  ASSERT_EQ(DRIVER(cuCtxSetCurrent, nullptr), CUDA_SUCCESS);
  CUdevice device = -1;
  EXPECT_EQ(DRIVER(cuCtxGetDevice, &device), CUDA_SUCCESS);
  EXPECT_EQ(device, 1);
  ASSERT_EQ(DRIVER(cuCtxSetCurrent, second), CUDA_SUCCESS);
  EXPECT_EQ(current_device(), 2);
  ASSERT_EQ(DRIVER(cuCtxSetCurrent, nullptr), CUDA_SUCCESS);
  EXPECT_EQ(current_context(), nullptr);
  EXPECT_EQ(current_device(), 1);
  EXPECT_EQ(devices_with_context(), (Devices{1, 2}));
}

TEST(Machine, TheLastReleaseClosesAContext) {
  ASSERT_CUDA(cudaSetDevice(2));
  for (const int device : {1, 2}) {
    CUcontext context = nullptr;
    unsigned flags = 0;
    int is_active = 0;
    ASSERT_EQ(DRIVER(cuDevicePrimaryCtxRetain, &context, device), CUDA_SUCCESS);
    EXPECT_EQ(devices_with_context().front(), device);
    ASSERT_EQ(DRIVER(cuDevicePrimaryCtxRelease, device), CUDA_SUCCESS);
    ASSERT_EQ(DRIVER(cuDevicePrimaryCtxGetState, device, &flags, &is_active), CUDA_SUCCESS);
    EXPECT_EQ(is_active, device == 2 ? 1 : 0);
  }
}

TEST(Machine, BusyDevicesRefuseAContext) {
  CUcontext context = nullptr;
  ASSERT_CUDA(cudaSetDevice(1));
  EXPECT_EQ(cudaSetDevice(2), cudaErrorDevicesUnavailable);
  EXPECT_EQ(DRIVER(cuDevicePrimaryCtxRetain, &context, 0), CUDA_ERROR_DEVICE_UNAVAILABLE);
  EXPECT_EQ(current_device(), 1);
  std::thread([] { EXPECT_EQ(cudaStreamQuery(nullptr), cudaErrorDevicesUnavailable); }).join();
  EXPECT_EQ(devices_with_context(), Devices{1});
}

TEST(Machine, WslHasTwoAddressesForRegisteredMemory) {
  int can_use = 1;
  ASSERT_CUDA(cudaDeviceGetAttribute(&can_use, cudaDevAttrCanUseHostPointerForRegisteredMem, 0));
  EXPECT_EQ(can_use, 0);

  std::array<int, 2> host = {0, 41};
  int* mapped = nullptr;
  ASSERT_CUDA(cudaHostRegister(host.data(), sizeof(host), cudaHostRegisterMapped));
  ASSERT_CUDA(cudaHostGetDevicePointer(&mapped, &host[1], 0));
  EXPECT_NE(mapped, &host[1]);
  EXPECT_EQ(counters().pinned_bytes, sizeof(host));
  for (const int* pointer : {mapped, &host[1]}) {
    cudaPointerAttributes attributes{};
    ASSERT_CUDA(cudaPointerGetAttributes(&attributes, pointer));
    EXPECT_EQ(attributes.type, cudaMemoryTypeHost);
    EXPECT_EQ(attributes.hostPointer, &host[1]);
    EXPECT_EQ(attributes.devicePointer, mapped);
  }
  const DeviceArray<int> copy(1);
  add_one<<<1, 1>>>(mapped);
  ASSERT_CUDA(cudaMemcpyAsync(copy.get(), &host[1], sizeof(int), cudaMemcpyDefault));
  EXPECT_EQ(copy.read(), std::vector{42});
  ASSERT_CUDA(cudaHostUnregister(host.data()));
  EXPECT_EQ(counters().pinned_bytes, 0U);
}

TEST(Machine, AnOldRuntimeLacksLaterCalls) {
  int version = 0;
  ASSERT_CUDA(cudaRuntimeGetVersion(&version));
  std::cout << "runtime " << version << '\n';
  EXPECT_EQ(exports("cudaGraphAddNode"), version >= 12020);
  EXPECT_EQ(exports("cudaGraphConditionalHandleCreate"), version >= 12030);
  EXPECT_EQ(exports("cudaStreamBeginCaptureToGraph"), version >= 12030);
  const DeviceArray<int> word(1);
  add_one<<<1, 1>>>(word.get());
  EXPECT_EQ(word.read(), std::vector{1});
}

}  // namespace
}  // namespace gpusim::test
