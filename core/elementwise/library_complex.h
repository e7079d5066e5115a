// The library that computes functions of complex numbers. Thrust is slow to parse, so only the
// loops that are compiled for complex types include this.
#pragma once

#ifdef __CUDACC__
#include <thrust/complex.h>
#else
#include <complex>
#endif

#include "core/elementwise/elementary.h"

namespace acl_shim::math {

template <>
struct LibraryComplex<Complex128> {
#ifdef __CUDACC__
  using Type = thrust::complex<double>;
#else
  using Type = std::complex<double>;
#endif
};

}  // namespace acl_shim::math
