// Compiled once per public library, with a macro for each export list that the library carries.

#include "acl_shim/api/core_symbols.h"
#include "ascendc/include/ascendc/argument.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_FUNCTION(returns, name, parameters, arguments) \
  ACL_SHIM_EXPORT returns ACL_SHIM_CORE(name) parameters;       \
  ACL_SHIM_EXPORT returns name parameters { return ACL_SHIM_CORE(name) arguments; }
#define ACL_SHIM_UNSUPPORTED ACL_SHIM_FUNCTION
#define ACL_SHIM_OPERATOR(name, parameters, arguments)                          \
  ACL_SHIM_FUNCTION(aclnnStatus, name##GetWorkspaceSize, parameters, arguments) \
  ACL_SHIM_FUNCTION(aclnnStatus, name, ACL_SHIM_LAUNCH_PARAMETERS,              \
                    (workspace, workspaceSize, executor, stream))
// NOLINTEND(bugprone-macro-parentheses)

#ifdef ACL_SHIM_EXPORT_RUNTIME
#include "generated/exports/runtime.def"

ACL_SHIM_EXPORT void aclAppLog(aclLogLevel logLevel, const char* func, const char* file,
                               uint32_t line, const char* fmt, ...) {
  va_list arguments;
  va_start(arguments, fmt);
  ACL_SHIM_CORE(aclAppLog)(logLevel, func, file, line, fmt, arguments);
  va_end(arguments);
}

void aclshimRegisterGpuCode(const acl_shim::ascendc::GpuCode* code) {
  ACL_SHIM_CORE(aclshimRegisterGpuCode)(code);
}

void aclshimConfigureLaunch(std::int64_t blocks, void* stream) {
  ACL_SHIM_CORE(aclshimConfigureLaunch)(blocks, stream);
}

// The recorder stands in front of this.
void aclshimDescribeLaunch(const acl_shim::ascendc::KernelArgument* /*arguments*/,
                           std::size_t /*count*/) {}

int aclshimLaunchKernel(acl_shim::ascendc::Kernel* kernel, const void* arguments,
                        const void* const* pointers, std::size_t pointer_count) {
  return ACL_SHIM_CORE(aclshimLaunchKernel)(kernel, arguments, pointers, pointer_count);
}
#endif

#ifdef ACL_SHIM_EXPORT_ARGUMENTS
#include "generated/exports/arguments.def"
#endif

#ifdef ACL_SHIM_EXPORT_OPERATORS
#include "generated/exports/operators.def"
#endif

#ifdef ACL_SHIM_EXPORT_COMPILER
#include "generated/exports/compiler.def"
#endif

#ifdef ACL_SHIM_EXPORT_CBLAS
#include "generated/exports/cblas.def"
#endif

#ifdef ACL_SHIM_EXPORT_DVPP
#include "generated/exports/dvpp.def"
#endif
