// Arithmetic on plain arrays of float or double, by Eigen. It is compiled once for each instruction
// set, and runs on the calling thread.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "acl_shim/device/cpu/matrix_block.h"

namespace acl_shim::cpu {

// A product with at most this many rows may run a row at a time.
inline constexpr std::int64_t kFewRows = 8;

// Sums depend on the alignment of `values`, so those are the start of a WorkArray.
template <typename C>
struct DenseMath {
  // c += alpha * a @ b, where the lines of c are rows.
  void (*add_product)(MatrixBlock<C> a, MatrixBlock<C> b, C alpha, C* c, std::int64_t c_stride);
  C (*maximum)(const C* values, std::int64_t count);
  double (*sum)(const C* values, std::int64_t count);
  // Replaces each value by exp(value - shift).
  void (*exponentiate)(C* values, std::int64_t count, C shift);
};

// The activations of transformers. `to` may be `from`, and neither needs to be aligned.
struct Activations {
  using Loop = void (*)(std::byte* to, const std::byte* from, std::int64_t count);

  Loop gelu;
  Loop gelu_by_tanh;
  Loop silu;
};

struct InstructionSet {
  DenseMath<float> floats;
  DenseMath<double> doubles;
  Activations activations;  // Of floats.
  // Of floats too: "sigmoid", "cube", or a name of <cmath>. Null if there is no vector loop.
  Activations::Loop (*function)(std::string_view name);
};

namespace baseline {
InstructionSet instruction_set();
}

namespace avx2 {
InstructionSet instruction_set();
}

namespace avx512 {
InstructionSet instruction_set();
}

}  // namespace acl_shim::cpu
