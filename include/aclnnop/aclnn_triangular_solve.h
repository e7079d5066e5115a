/* aclnnTriangularSolve.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_TRIANGULAR_SOLVE_H
#define ACL_SHIM_ACLNNOP_ACLNN_TRIANGULAR_SOLVE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* solves a @ xOut = b for a triangular a; mOut = a */
aclnnStatus aclnnTriangularSolveGetWorkspaceSize(const aclTensor* b, const aclTensor* a, bool upper,
                                                bool transpose, bool unitriangular, aclTensor* xOut,
                                                aclTensor* mOut, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnTriangularSolve(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
