// Other views of a tensor's memory. The names are PyTorch's, and none checks its arguments.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>

#include "acl_shim/ops/operands.h"

namespace acl_shim::ops {

// A shape, strides or a list of dimensions. It has room for the shapes of two tensors.
class Dims {
 public:
  Dims() = default;
  Dims(std::initializer_list<std::int64_t> values) : Dims(values.begin(), values.end()) {}
  Dims(const std::int64_t* first, const std::int64_t* last) {
    std::for_each(first, last, [&](std::int64_t value) { push_back(value); });
  }
  // first, first + 1, ... up to but not including `last`.
  static Dims range(int first, int last);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const std::int64_t* begin() const { return values_.data(); }
  const std::int64_t* end() const { return begin() + size_; }
  std::int64_t& operator[](int index) { return values_[index]; }
  std::int64_t operator[](int index) const { return values_[index]; }
  bool contains(std::int64_t value) const { return std::find(begin(), end(), value) != end(); }
  Dims slice(int first, int last) const { return {begin() + first, begin() + last}; }

  void push_back(std::int64_t value) { values_.at(size_++) = value; }
  Dims operator+(const Dims& other) const;
  bool operator==(const Dims& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::array<std::int64_t, 2 * kMaxRank> values_{};
  int size_ = 0;
};

// These refuse a result that overflows.
std::int64_t checked_sum(std::int64_t a, std::int64_t b);
std::int64_t product(const Dims& factors);

Dims shape_of(const Tensor& tensor);
Dims strides_of(const Tensor& tensor);
Dims extents_of(const Tensor& tensor, const Dims& dims);

// Broadcasting aligns shapes at their ends, so `back` counts dimensions from the last, which is 0.
inline std::int64_t extent_at(const Tensor& tensor, int back) {
  return back < tensor.rank ? tensor.shape[tensor.rank - 1 - back] : 1;
}

inline std::int64_t stride_at(const Tensor& tensor, int back) {
  return extent_at(tensor, back) == 1 ? 0 : tensor.strides[tensor.rank - 1 - back];
}

// `offset` counts elements. The elements are at least a byte wide.
Tensor as_strided(Tensor tensor, const Dims& shape, const Dims& strides, std::int64_t offset = 0);
// Whatever strides it had, its elements now follow each other.
Tensor as_dense(const Tensor& tensor, const Dims& shape);

Tensor narrow(const Tensor& tensor, int dim, std::int64_t start, std::int64_t length,
              std::int64_t step = 1);
Tensor unsqueeze(const Tensor& tensor, int dim);
// Dimensions that are left out are taken at 0.
Tensor permute(const Tensor& tensor, const Dims& dims);
Tensor transpose(const Tensor& tensor, int a, int b);
Tensor move_last(const Tensor& tensor, int dim);
Tensor expand(const Tensor& tensor, const Dims& shape);
// None if no strides give its elements in that shape, which has as many.
std::optional<Tensor> view(const Tensor& tensor, const Dims& shape);
// A 0-D tensor becomes one of shape [1].
Tensor at_least_1d(const Tensor& tensor);
// Part 0 of a complex tensor is the real one, and 1 the imaginary.
Tensor complex_part(const Tensor& tensor, int part);

// The stride at which the dimensions, outermost first, run on as one. `fallback` serves if they
// hold one element.
std::optional<std::int64_t> joint_stride(const Tensor& tensor, const Dims& dims,
                                         std::int64_t fallback = 1);
bool is_dense(const Tensor& tensor);

}  // namespace acl_shim::ops
