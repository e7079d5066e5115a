/* Another name for aclnn_base.h. */
#ifndef ACL_SHIM_ACLNN_ACL_META_H
#define ACL_SHIM_ACLNN_ACL_META_H

#include "aclnn_base.h"

#endif
