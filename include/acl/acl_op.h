/* Programs include this for the runtime; the aclop calls themselves are not provided. */
#ifndef ACL_SHIM_ACL_ACL_OP_H
#define ACL_SHIM_ACL_ACL_OP_H

#include "acl_rt.h"

#endif
