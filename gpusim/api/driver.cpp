// A program gets the driver's calls from cudaGetDriverEntryPoint.
#include "gpusim/api/driver.h"

#include "gpusim/text.h"

using namespace gpusim;

namespace {

void find_entry_point(const char* name, void** function, cudaDriverEntryPointQueryResult* status) {
  DriverCalls calls = virtual_memory_calls();
  calls.merge(module_calls());
  calls.merge(context_calls());
  require(name != nullptr);
  const auto found = calls.find(name);
  if (found == calls.end()) {
    refuse("unknown-call", cudaErrorNotSupported, concat(name, " is not simulated"));
  }
  deliver(function, found->second);
  deliver_if_asked(status, cudaDriverEntryPointSuccess);
}

}  // namespace

extern "C" {

cudaError_t cudaGetDriverEntryPoint(const char* name, void** function, unsigned long long /*flags*/,
                                    cudaDriverEntryPointQueryResult* status) {
  return api_without_context([&](Runtime&) { find_entry_point(name, function, status); });
}

#if CUDART_VERSION >= 12050
cudaError_t cudaGetDriverEntryPointByVersion(const char* name, void** function, unsigned version,
                                             unsigned long long /*flags*/,
                                             cudaDriverEntryPointQueryResult* status) {
  return api_without_context([&](Runtime& runtime) {
    runtime.require_driver(static_cast<int>(version), "that version of a driver call");
    find_entry_point(name, function, status);
  });
}
#endif

}  // extern "C"
