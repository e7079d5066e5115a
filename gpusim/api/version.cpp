// Compiled once for each version of the stand-in.
#include <cuda_runtime_api.h>

extern "C" cudaError_t cudaRuntimeGetVersion(int* version) {
  if (version == nullptr) {
    return cudaErrorInvalidValue;
  }
  *version = GPUSIM_RUNTIME_VERSION;
  return cudaSuccess;
}
