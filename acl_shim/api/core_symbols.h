#pragma once

#include <cstdarg>

#include "acl/acl_op_compiler.h"
#include "acl/acl_prof.h"
#include "acl/acl_rt_allocator.h"
#include "acl/ops/acl_cblas.h"
#include "acl/ops/acl_dvpp.h"
#include "aclnn/aclnn_base.h"
#include "ascendc/include/ascendc/abi.h"

// The core exports each ACL function under a private name, and the libraries that programs link
// forward to it. So a process has one state, however many of those libraries it loads.
#define ACL_SHIM_CORE(name) aclshim_core_##name
#define ACL_SHIM_EXPORT extern "C" __attribute__((visibility("default")))

#define ACL_SHIM_LAUNCH_PARAMETERS \
  (void* workspace, uint64_t workspaceSize, aclOpExecutor* executor, aclrtStream stream)

ACL_SHIM_EXPORT void ACL_SHIM_CORE(aclAppLog)(aclLogLevel logLevel, const char* func,
                                              const char* file, uint32_t line, const char* fmt,
                                              va_list arguments);

ACL_SHIM_EXPORT decltype(aclshimRegisterGpuCode) ACL_SHIM_CORE(aclshimRegisterGpuCode);
ACL_SHIM_EXPORT decltype(aclshimConfigureLaunch) ACL_SHIM_CORE(aclshimConfigureLaunch);
ACL_SHIM_EXPORT decltype(aclshimLaunchKernel) ACL_SHIM_CORE(aclshimLaunchKernel);
