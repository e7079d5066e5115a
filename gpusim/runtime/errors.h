// How a runtime call ends early.
#pragma once

#include <cuda_runtime_api.h>

#include <string>
#include <string_view>

#include "gpusim/fault.h"

namespace gpusim {

struct Failure {
  cudaError_t code;
};

// The runtime call that this thread is in.
extern thread_local const char* current_call;

// An error that a correct program may meet, such as running out of memory.
[[noreturn]] inline void fail(cudaError_t code) { throw Failure{code}; }

inline void require(bool condition) {
  if (!condition) {
    fail(cudaErrorInvalidValue);
  }
}

// Writes a result through a pointer that the caller must supply.
template <class T, class Value>
void deliver(T* out, const Value& value) {
  require(out != nullptr);
  *out = static_cast<T>(value);
}

template <class T, class Value>
void deliver_if_asked(T* out, const Value& value) {
  if (out != nullptr) {
    *out = static_cast<T>(value);
  }
}

// A broken rule: reports the violation, then fails the call.
[[noreturn]] void refuse(std::string_view rule, cudaError_t code, const std::string& message);

std::string_view rule_of(const Fault& fault);
// The error that the device keeps after such a fault.
cudaError_t code_of(const Fault& fault);

}  // namespace gpusim
