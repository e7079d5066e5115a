// What `aclshim doctor` learns of CUDA, as this module sees it. No GPU is opened.
#include <dlfcn.h>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/cuda/conditionals.h"
#include "acl_shim/device/cuda/nvidia_library.h"
#include "acl_shim/device/facts.h"

namespace acl_shim::cuda {
namespace {

const char* library_holding(const void* function) {
  Dl_info library{};
  return dladdr(function, &library) != 0 ? library.dli_fname : "";
}

void describe_versions(FactSink* sink) {
  sink(fact::kRuntimePath, library_holding(reinterpret_cast<const void*>(&cudaGetDeviceCount)));
  int runtime = 0;
  // Some runtimes do not answer without a driver.
  if (!succeeded(cudaRuntimeGetVersion(&runtime))) {
    runtime = CUDART_VERSION;
  }
  sink(fact::kRuntimeVersion, concat(runtime).c_str());
  sink(fact::kToolkitVersion, concat(CUDART_VERSION).c_str());
  int driver = 0;
  if (const cudaError_t status = cudaDriverGetVersion(&driver);
      !succeeded(status) && status != cudaErrorStubLibrary) {
    fail_call(status, "cudaDriverGetVersion");
  }
  sink(fact::kDriverVersion, concat(driver).c_str());
}

// Says whether any is new enough.
bool describe_gpus(FactSink* sink) {
  int count = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&count); !succeeded(status)) {
    if (status == cudaErrorNoDevice || status == cudaErrorInsufficientDriver ||
        status == cudaErrorStubLibrary) {
      return false;
    }
    fail_call(status, "cudaGetDeviceCount");
  }
  bool has_usable = false;
  for (int ordinal = 0; ordinal < count; ++ordinal) {
    cudaDeviceProp gpu{};
    check(cudaGetDeviceProperties(&gpu, ordinal), "cudaGetDeviceProperties");
    const bool is_usable = capability_of(gpu) >= kOldestCapability;
    has_usable |= is_usable;
    const std::string text = concat(ordinal, ": ", gpu.name, ", sm_", capability_of(gpu), ", ",
                                    gpu.totalGlobalMem >> 20, " MiB");
    if (is_usable) {
      sink(fact::kGpu, text.c_str());
    } else {
      sink(fact::kOldGpu, concat(text, ", is older than sm_", kOldestCapability).c_str());
    }
  }
  return has_usable;
}

void describe_features(FactSink* sink) {
  try {
    conditionals();
    sink(fact::kConditionalNodes, "");
  } catch (const Error& error) {
    if (error.code() != ACL_ERROR_RT_FEATURE_NOT_SUPPORT) {
      throw;
    }
    sink(fact::kNoConditionalNodes, error.what());
  }
  for (const auto open : all_libraries()) {
    open().describe(sink);
  }
}

}  // namespace

extern "C" __attribute__((visibility("default"))) void aclshim_describe_cuda_module(
    FactSink* sink) {
  try {
    describe_versions(sink);
    if (describe_gpus(sink)) {
      describe_features(sink);
    }
  } catch (const Error& error) {
    sink(fact::kCudaError, error.what());
  }
}

}  // namespace acl_shim::cuda
