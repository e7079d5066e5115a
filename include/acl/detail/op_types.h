/* Types and constants of single operators. */
#ifndef ACL_SHIM_ACL_DETAIL_OP_TYPES_H
#define ACL_SHIM_ACL_DETAIL_OP_TYPES_H

#include "base_types.h"

#define ACL_OP_DUMP_OP_AICORE_ARGS 0x00000001U
#define ACL_COMPILE_FLAG_BIN_SELECTOR 1

typedef enum aclopEngineType {
  ACL_ENGINE_SYS = 0,
  ACL_ENGINE_AICORE = 1,
  ACL_ENGINE_VECTOR = 2,
} aclopEngineType;

typedef struct aclopHandle aclopHandle;
typedef struct aclopAttr aclopAttr;
typedef struct aclopKernelDesc aclopKernelDesc;

typedef void (*aclDataDeallocator)(void* data, size_t length);

typedef aclError (*aclopCompileFunc)(int numInputs, const aclTensorDesc* const inputDesc[],
                                     int numOutputs, const aclTensorDesc* const outputDesc[],
                                     const aclopAttr* opAttr, aclopKernelDesc* aclopKernelDesc);

#endif
