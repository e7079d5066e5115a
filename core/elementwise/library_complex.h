// Functions of complex numbers that a library computes. Thrust is slow to parse, so only the
// families that need it include this.
#pragma once

#ifdef __CUDACC__
#include <thrust/complex.h>
#else
#include <complex>
#endif

#include "core/types/types.h"

namespace acl_shim::math {

#ifdef __CUDACC__
using LibraryComplex = thrust::complex<double>;
#else
using LibraryComplex = std::complex<double>;
#endif

// Both complex classes share one copy of each function, in double precision.
template <typename Function, typename... T>
ACL_SHIM_HOST_DEVICE_CALL Complex128 by_library(T... arguments) {
  const auto result = Function::of(LibraryComplex(arguments.real, arguments.imag)...);
  return {result.real(), result.imag()};
}

}  // namespace acl_shim::math
