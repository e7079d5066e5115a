// All that the library named libcublas holds. The calls with state are found in its dependency,
// the stand-in for libcudart.
#include <cublas_v2.h>

const char* cublasGetStatusString(cublasStatus_t status) {
  switch (status) {
    case CUBLAS_STATUS_SUCCESS: return "success";
    case CUBLAS_STATUS_NOT_INITIALIZED: return "cuBLAS is not initialised";
    case CUBLAS_STATUS_ALLOC_FAILED: return "an allocation failed";
    case CUBLAS_STATUS_INVALID_VALUE: return "an argument is invalid";
    case CUBLAS_STATUS_EXECUTION_FAILED: return "a launch failed";
    case CUBLAS_STATUS_NOT_SUPPORTED: return "the request is not supported";
    default: return "an internal error";
  }
}
