/* aclnnScatterPaKvCache.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_SCATTER_PA_KV_CACHE_H
#define ACL_SHIM_ACLNNOP_ACLNN_SCATTER_PA_KV_CACHE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* writes key and value into the slots of a paged cache */
aclnnStatus aclnnScatterPaKvCacheGetWorkspaceSize(const aclTensor* key, aclTensor* keyCacheRef,
                                                const aclTensor* slotMapping,
                                                const aclTensor* value, aclTensor* valueCacheRef,
                                                const aclTensor* compressLens,
                                                const aclTensor* compressSeqOffsets,
                                                const aclTensor* seqLens, char* cacheMode,
                                                char* scatterMode, const aclIntArray* strides,
                                                const aclIntArray* offsets, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnScatterPaKvCache(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
