#include "tests/recording/vendor_operator.h"

#include "aclnnop/aclnn_neg.h"

aclnnStatus aclnnVendorNegateGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor) {
  return aclnnNegGetWorkspaceSize(self, out, workspaceSize, executor);
}

aclnnStatus aclnnVendorNegate(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream) {
  return aclnnNeg(workspace, workspaceSize, executor, stream);
}
