#pragma once

#include <cuda.h>

#include <map>
#include <string_view>

#include "gpusim/runtime/runtime.h"

namespace gpusim {

using DriverCalls = std::map<std::string_view, void*>;

DriverCalls virtual_memory_calls();
DriverCalls module_calls();
DriverCalls context_calls();

// The driver numbers its errors as the runtime does. It never opens a context by itself.
template <class Body>
CUresult driver_api(const char* name, Body body, AfterFault after_fault = AfterFault::kFails) {
  return static_cast<CUresult>(
      keeping_last_error([&] { return api_without_context(body, after_fault, name); }));
}

// Compiles only if the stand-in has the driver's signature.
#define GPUSIM_DRIVER_CALL(name, stand_in) \
  { #name, reinterpret_cast < void*>(static_cast <decltype(&(name))>(stand_in)) }

}  // namespace gpusim
