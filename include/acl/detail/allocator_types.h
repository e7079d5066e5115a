/* Callbacks of a user-supplied allocator. */
#ifndef ACL_SHIM_ACL_DETAIL_ALLOCATOR_TYPES_H
#define ACL_SHIM_ACL_DETAIL_ALLOCATOR_TYPES_H

#include "base_types.h"

typedef void* (*aclrtAllocatorAllocFunc)(aclrtAllocator allocator, size_t size);
typedef void (*aclrtAllocatorFreeFunc)(aclrtAllocator allocator, aclrtAllocatorBlock block);
typedef void* (*aclrtAllocatorAllocAdviseFunc)(aclrtAllocator allocator, size_t size,
                                               aclrtAllocatorAddr addr);
typedef void* (*aclrtAllocatorGetAddrFromBlockFunc)(aclrtAllocatorBlock block);

#endif
