/* Arguments and executors of the aclnn operators.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNN_ACLNN_BASE_H
#define ACL_SHIM_ACLNN_ACLNN_BASE_H

#include "../acl/acl_base.h"
#include "../acl/detail/nn_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Executors and time limits */
aclError aclDestroyAclOpExecutor(aclOpExecutor* executor);
aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor* executor);
aclnnStatus AclSetTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr);

/* Tensors and scalars */
aclBoolArray* aclCreateBoolArray(const bool* value, uint64_t size);
aclFloatArray* aclCreateFloatArray(const float* value, uint64_t size);
aclIntArray* aclCreateIntArray(const int64_t* value, uint64_t size);
aclScalar* aclCreateScalar(void* value, aclDataType dataType);
aclScalarList* aclCreateScalarList(const aclScalar* const* value, uint64_t size);
aclTensor* aclCreateTensor(const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType,
                           const int64_t* stride, int64_t offset, aclFormat format,
                           const int64_t* storageDims, uint64_t storageDimsNum, void* tensorData);
aclTensorList* aclCreateTensorList(const aclTensor* const* value, uint64_t size);
int aclDestroyBoolArray(const aclBoolArray* array);
int aclDestroyFloatArray(const aclFloatArray* array);
int aclDestroyIntArray(const aclIntArray* array);
int aclDestroyScalar(const aclScalar* scalar);
int aclDestroyScalarList(const aclScalarList* array);
int aclDestroyTensor(const aclTensor* tensor);
int aclDestroyTensorList(const aclTensorList* array);
aclnnStatus aclGetRawTensorAddr(const aclTensor* tensor, void** addr);
int aclGetViewShape(const aclTensor* tensor, int64_t** viewDims, uint64_t* viewDimsNum);

#ifdef __cplusplus
}
#endif

#endif
