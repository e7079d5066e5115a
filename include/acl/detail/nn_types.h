/* Handles and result codes of the aclnn operators. */
#ifndef ACL_SHIM_ACL_DETAIL_NN_TYPES_H
#define ACL_SHIM_ACL_DETAIL_NN_TYPES_H

#include <stdbool.h>
#include <stdint.h>

#define ACLNN_SUCCESS 0
#define ACLNN_ERR_PARAM_NULLPTR 161001
#define ACLNN_ERR_PARAM_INVALID 161002

typedef int32_t aclnnStatus;

typedef struct aclOpExecutor aclOpExecutor;
typedef struct aclTensor aclTensor;
typedef struct aclScalar aclScalar;
typedef struct aclIntArray aclIntArray;
typedef struct aclFloatArray aclFloatArray;
typedef struct aclBoolArray aclBoolArray;
typedef struct aclTensorList aclTensorList;
typedef struct aclScalarList aclScalarList;

#endif
