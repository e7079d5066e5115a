// Preloaded behind the recorder, this lets a test play the device: it calls a hook after each
// operator and each execution, before the recorder reads the results.

#include <dlfcn.h>

#include <cstdint>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"

namespace {

// It gives the status for the call to return.
int (*hook)() = nullptr;

template <typename... Arguments>
int forward(const char* name, Arguments... arguments) {
  const int status = reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
  return status == 0 && hook != nullptr ? hook() : status;
}

}  // namespace

#define STAND_IN(name)                                                                    \
  aclnnStatus name(void* space, uint64_t size, aclOpExecutor* executor, aclrtStream on) { \
    return forward(#name, space, size, executor, on);                                     \
  }

extern "C" {

void set_stand_in_hook(int (*function)()) { hook = function; }

aclError aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream) {
  return forward("aclmdlRIExecuteAsync", modelRI, stream);
}

STAND_IN(aclnnAdd)
STAND_IN(aclnnArgMax)
STAND_IN(aclnnCast)
STAND_IN(aclnnConvolution)
STAND_IN(aclnnCumsum)
STAND_IN(aclnnDiv)
STAND_IN(aclnnGelu)
STAND_IN(aclnnIndexSelect)
STAND_IN(aclnnInplaceAdd)
STAND_IN(aclnnInplaceNormal)
STAND_IN(aclnnInplaceUniform)
STAND_IN(aclnnLayerNorm)
STAND_IN(aclnnMatmul)
STAND_IN(aclnnMean)
STAND_IN(aclnnMul)
STAND_IN(aclnnMuls)
STAND_IN(aclnnRandperm)
STAND_IN(aclnnReduceSum)
STAND_IN(aclnnRelu)
STAND_IN(aclnnRmsNorm)
STAND_IN(aclnnSilu)
STAND_IN(aclnnSoftmax)
STAND_IN(aclnnSort)
STAND_IN(aclnnSub)
STAND_IN(aclnnTanh)
STAND_IN(aclnnTopk)

}  // extern "C"
