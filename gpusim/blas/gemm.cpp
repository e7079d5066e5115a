#include "gpusim/blas/gemm.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <vector>

#include "gpusim/fault.h"
#include "gpusim/text.h"

namespace gpusim::blas {
namespace {

constexpr uint64_t kScribbledBytesAtEachEnd = 4096;
constexpr uint32_t kBitsBelowTf32 = 0x1FFF;

float rounded(float value, InputRounding rounding) {
  if (rounding == InputRounding::kHalf) {
    return ptx::half_table(ptx::kF16)[ptx::encode_float(value, ptx::kF16)];
  }
  if (rounding == InputRounding::kNone || std::isnan(value)) {
    return value;
  }
  return std::bit_cast<float>((std::bit_cast<uint32_t>(value) + kBitsBelowTf32 / 2 + 1) &
                              ~kBitsBelowTf32);
}

// One matrix of a batch, checked for bounds and alignment.
class MatrixView {
 public:
  MatrixView(Memory& memory, int device, const Matrices& matrices, int64_t batch, int64_t rows,
             int64_t columns)
      : type_(matrices.type),
        halves_(ptx::half_table(type_)),
        row_step_((matrices.transposed ? matrices.leading : 1) * type_.bytes()),
        column_step_((matrices.transposed ? 1 : matrices.leading) * type_.bytes()) {
    const uint64_t width = type_.bytes();
    const uint64_t address = matrices.address + width * batch * matrices.batch_stride;
    if (address % width != 0) {
      throw Fault{Fault::kMisaligned, concat(hex(address), " is not a multiple of ", width)};
    }
    const uint64_t bytes = (rows - 1) * row_step_ + (columns - 1) * column_step_ + width;
    data_ = memory.require(address, bytes, device).at(address);
  }

  double get(int64_t row, int64_t column) const {
    if (type_.bits == 16) {
      return halves_[read_as<uint16_t>(at(row, column))];
    }
    return type_.bits == 32 ? read_as<float>(at(row, column)) : read_as<double>(at(row, column));
  }

  void set(int64_t row, int64_t column, double value) const {
    const uint64_t bits = ptx::encode_float(value, type_);
    std::memcpy(at(row, column), &bits, type_.bytes());
  }

 private:
  std::byte* at(int64_t row, int64_t column) const {
    return data_ + row * row_step_ + column * column_step_;
  }

  ptx::Type type_;
  const ptx::HalfTable& halves_;
  uint64_t row_step_;
  uint64_t column_step_;
  std::byte* data_ = nullptr;
};

// Separate partial sums let the loop vectorise.
template <class Real>
Real dot(const Real* left, const Real* right, int64_t length) {
  constexpr int64_t kPartials = 16;
  std::array<Real, kPartials> partials{};
  int64_t index = 0;
  for (; index + kPartials <= length; index += kPartials) {
    for (int64_t part = 0; part < kPartials; ++part) {
      partials[part] += left[index + part] * right[index + part];
    }
  }
  Real sum = 0;
  for (; index < length; ++index) {
    sum += left[index] * right[index];
  }
  for (const Real partial : partials) {
    sum += partial;
  }
  return sum;
}

class GemmKernel final : public ptx::ModelledKernel {
 public:
  GemmKernel(const Gemm& gemm, int device) : gemm_(gemm), device_(device) {}

  const char* name() const override { return "a cuBLAS matrix product"; }

  void begin(Memory& memory, uint64_t run) const override {
    for_each_scribbled_byte(memory, run, [](std::byte& byte, std::byte mark) { byte = mark; });
  }

  void finish(Memory& memory, uint64_t run) const override {
    for_each_scribbled_byte(memory, run, [](std::byte& byte, std::byte mark) {
      if (byte != mark) {
        throw Fault{Fault::kWorkspaceRace, "other work wrote to the workspace"};
      }
    });
    for (int64_t batch = 0; batch < gemm_.batches; ++batch) {
      if (gemm_.c.type == ptx::kF64) {
        multiply<double>(memory, batch);
      } else {
        multiply<float>(memory, batch);
      }
    }
  }

 private:
  template <class Visit>
  void for_each_scribbled_byte(Memory& memory, uint64_t run, Visit visit) const {
    const auto [address, bytes] = gemm_.workspace;
    if (bytes == 0) {
      return;
    }
    std::byte* data = memory.require(address, bytes, device_).at(address);
    const uint64_t length = std::min(bytes, kScribbledBytesAtEachEnd);
    for (const uint64_t start : {uint64_t{0}, bytes - length}) {
      for (uint64_t index = start; index < start + length; ++index) {
        visit(data[index], static_cast<std::byte>(~run >> (index % sizeof(run) * 8)));
      }
    }
  }

  // `element(line, index)` for each line, with the k elements of a line adjacent.
  template <class Real, class Element>
  std::vector<Real> pack(int64_t lines, Element element) const {
    std::vector<Real> packed(lines * gemm_.k);
    for (int64_t line = 0; line < lines; ++line) {
      for (int64_t index = 0; index < gemm_.k; ++index) {
        packed[line * gemm_.k + index] = static_cast<Real>(element(line, index));
      }
    }
    if constexpr (std::is_same_v<Real, float>) {
      for (float& value : packed) {
        value = rounded(value, gemm_.rounding);
      }
    }
    return packed;
  }

  template <class Real>
  void multiply(Memory& memory, int64_t batch) const {
    const int64_t depth = gemm_.alpha == 0 ? 0 : gemm_.k;
    std::vector<Real> rows;
    std::vector<Real> columns;
    if (depth > 0) {
      const MatrixView a(memory, device_, gemm_.a, batch, gemm_.m, depth);
      const MatrixView b(memory, device_, gemm_.b, batch, depth, gemm_.n);
      rows = pack<Real>(gemm_.m, [&](int64_t row, int64_t k) { return a.get(row, k); });
      columns = pack<Real>(gemm_.n, [&](int64_t column, int64_t k) { return b.get(k, column); });
    }
    const MatrixView c(memory, device_, gemm_.c, batch, gemm_.m, gemm_.n);
    for (int64_t column = 0; column < gemm_.n; ++column) {
      for (int64_t row = 0; row < gemm_.m; ++row) {
        const double product =
            gemm_.alpha * dot(rows.data() + row * depth, columns.data() + column * depth, depth);
        c.set(row, column, gemm_.beta == 0 ? product : product + gemm_.beta * c.get(row, column));
      }
    }
  }

  Gemm gemm_;
  int device_;
};

}  // namespace

ptx::Launch make_launch(const Gemm& gemm, int device) {
  ptx::Launch launch;
  launch.device = device;
  launch.modelled = std::make_shared<GemmKernel>(gemm, device);
  return launch;
}

}  // namespace gpusim::blas
