// What a cuBLAS matrix product does to device memory, computed on the host.
#pragma once

#include <cstdint>

#include "gpusim/ptx/block.h"

namespace gpusim::blas {

// A batch of column-major matrices. Distances count elements.
struct Matrices {
  uint64_t address = 0;
  ptx::Type type;
  int64_t leading = 0;
  int64_t batch_stride = 0;
  bool transposed = false;
};

struct Workspace {
  uint64_t address = 0;
  uint64_t bytes = 0;
};

enum class InputRounding { kNone, kTf32, kHalf };

// C = alpha A B + beta C, where A is m by k once transposed, and B is k by n.
struct Gemm {
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
  int64_t batches = 0;
  double alpha = 0;
  double beta = 0;
  Matrices a;
  Matrices b;
  Matrices c;
  InputRounding rounding = InputRounding::kNone;
  Workspace workspace;
};

ptx::Launch make_launch(const Gemm& gemm, int device);

}  // namespace gpusim::blas
