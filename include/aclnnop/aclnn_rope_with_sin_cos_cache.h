/* aclnnRopeWithSinCosCache.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ROPE_WITH_SIN_COS_CACHE_H
#define ACL_SHIM_ACLNNOP_ACLNN_ROPE_WITH_SIN_COS_CACHE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the rotary embedding of query and key, by cosSinCache[positions] */
aclnnStatus aclnnRopeWithSinCosCacheGetWorkspaceSize(const aclTensor* positions,
                                                const aclTensor* query, const aclTensor* key,
                                                const aclTensor* cosSinCache,
                                                const aclIntArray* mropeSection, int64_t headSize,
                                                bool isNeoxStyle, aclTensor* queryOut,
                                                aclTensor* keyOut, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnRopeWithSinCosCache(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
