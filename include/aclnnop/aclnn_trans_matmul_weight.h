/* aclnnTransMatmulWeight.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_TRANS_MATMUL_WEIGHT_H
#define ACL_SHIM_ACLNNOP_ACLNN_TRANS_MATMUL_WEIGHT_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* readies a weight for matrix products, which here leaves it as it is */
aclnnStatus aclnnTransMatmulWeightGetWorkspaceSize(aclTensor* weightRef, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnTransMatmulWeight(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

aclnnStatus aclnnCalculateMatmulWeightSizeV2(const aclIntArray* shape, aclDataType dataType,
                                             uint64_t* size);

#ifdef __cplusplus
}
#endif

#endif
