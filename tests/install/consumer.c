/* A user's program, in the part of C that is also C++. With RUNTIME_ONLY it needs only acl_rt. */
#include <stdio.h>
#include <string.h>

#include "acl/acl.h"
#ifndef RUNTIME_ONLY
#include "aclnnop/aclnn_add.h"
#endif

#define CHECK(call)                                                    \
  do {                                                                 \
    if ((call) != ACL_SUCCESS) {                                       \
      fprintf(stderr, "%s failed: %s\n", #call, aclGetRecentErrMsg()); \
      return 1;                                                        \
    }                                                                  \
  } while (0)

enum { kCount = 4 };

#ifndef RUNTIME_ONLY
/* values += 2 * values */
static int triple(void* values, aclrtStream stream) {
  const int64_t shape[] = {kCount};
  const int64_t strides[] = {1};
  float two = 2;
  aclTensor* tensor =
      aclCreateTensor(shape, 1, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 1, values);
  aclScalar* alpha = aclCreateScalar(&two, ACL_FLOAT);
  uint64_t workspace_size;
  aclOpExecutor* executor;
  CHECK(aclnnAddGetWorkspaceSize(tensor, tensor, alpha, tensor, &workspace_size, &executor));
  CHECK(aclnnAdd(NULL, workspace_size, executor, stream));
  CHECK(aclDestroyScalar(alpha));
  CHECK(aclDestroyTensor(tensor));
  return 0;
}
#endif

int main(void) {
  float values[kCount] = {1, 2, 3, 4};
  aclrtStream stream;
  void* device;
  CHECK(aclInit(""));
  CHECK(aclrtSetDevice(0));
  CHECK(aclrtCreateStream(&stream));
  CHECK(aclrtMalloc(&device, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST));
  CHECK(aclrtMemcpy(device, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE));
  memset(values, 0, sizeof values);
#ifndef RUNTIME_ONLY
  CHECK(triple(device, stream));
#endif
  CHECK(aclrtSynchronizeStream(stream));
  CHECK(aclrtMemcpy(values, sizeof values, device, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST));
  CHECK(aclrtFree(device));
  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
  printf("%g %g %g %g\n", values[0], values[1], values[2], values[3]);
  return 0;
}
