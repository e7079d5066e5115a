// How a runtime call ends early.
#pragma once

#include <cuda_runtime_api.h>

#include <string>
#include <string_view>

#include "gpusim/text.h"
#include "gpusim/violation.h"

namespace gpusim {

struct Failure {
  cudaError_t code;
};

// The runtime call that this thread is in.
inline thread_local const char* current_call = "";

// An error that a correct program may meet, such as running out of memory.
[[noreturn]] inline void fail(cudaError_t code) { throw Failure{code}; }

inline void require(bool condition, cudaError_t otherwise = cudaErrorInvalidValue) {
  if (!condition) {
    fail(otherwise);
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
[[noreturn]] inline void refuse(std::string_view rule, cudaError_t code,
                                const std::string& message) {
  report_violation(rule, concat(current_call, ": ", message));
  fail(code);
}

// For a value of one of CUDA's enumerations.
[[noreturn]] inline void refuse_unknown(const char* what, int value,
                                        cudaError_t code = cudaErrorNotSupported) {
  refuse("unknown-call", code, concat(what, " ", value, " is not simulated"));
}

}  // namespace gpusim
