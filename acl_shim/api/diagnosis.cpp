// What `aclshim doctor` asks the core. Each answer comes from the code that programs go through.
#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/trace.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/choice/backend_choice.h"
#include "acl_shim/device/facts.h"
#include "acl_shim/graph/executable.h"
#include "acl_shim/profiler/session.h"
#include "acl_shim/runtime/context/devices.h"
#include "acl_shim/runtime/pool/memory_pool.h"

namespace acl_shim {
namespace {

template <typename Step>
void report_failure_as(const char* name, FactSink* sink, Step step) {
  try {
    step();
  } catch (const std::exception& error) {
    sink(name, error.what());
  }
}

}  // namespace

ACL_SHIM_EXPORT void aclshim_describe_settings(FactSink* sink) {
  report_failure_as("ACL_SHIM_DEVICE", sink, wanted_backend);
  report_failure_as("ACL_SHIM_CPU_DEVICES", sink, wanted_cpu_devices);
  report_failure_as("ACL_SHIM_MEMORY_POOL", sink, wants_memory_pool);
  report_failure_as("ACL_SHIM_MODELS", sink, model::wanted_model_runner);
  report_failure_as("ACL_SHIM_PROFILE", sink, profiler::is_wanted);
  report_failure_as("ACL_SHIM_TRACE", sink, trace::open_wanted_output);
}

ACL_SHIM_EXPORT void aclshim_describe_cuda(FactSink* sink) {
  report_failure_as(fact::kCudaError, sink, [sink] { describe_cuda_module(sink); });
}

ACL_SHIM_EXPORT void aclshim_describe_choice(FactSink* sink) {
  report_failure_as(fact::kNoDevice, sink, [sink] {
    const BackendChoice& choice = backend_choice();
    sink(fact::kBackend, choice.kind);
    sink(fact::kReason, choice.reason.c_str());
    if (!visibility_complaint().empty()) {
      sink(fact::kBadVisibility, visibility_complaint().c_str());
    }
    for (int id = 0; id < device_count(); ++id) {
      sink(fact::kDevice, device_name(id).c_str());
    }
  });
}

}  // namespace acl_shim
