#include "acl_shim/ops/views.h"

#include <utility>

#include "acl_shim/base/error.h"
#include "aclnn/aclnn_base.h"

namespace acl_shim::ops {
namespace {

[[noreturn]] void refuse_overflow() {
  fail(ACLNN_ERR_PARAM_INVALID,
       "the arguments call for a size of 2^63 or more; expected smaller ones");
}

}  // namespace

Dims Dims::range(int first, int last) {
  Dims dims;
  for (int dim = first; dim < last; ++dim) {
    dims.push_back(dim);
  }
  return dims;
}

Dims Dims::operator+(const Dims& other) const {
  Dims both = *this;
  for (const std::int64_t value : other) {
    both.push_back(value);
  }
  return both;
}

std::int64_t checked_sum(std::int64_t a, std::int64_t b) {
  if (__builtin_add_overflow(a, b, &a)) {
    refuse_overflow();
  }
  return a;
}

std::int64_t product(const Dims& factors) {
  std::int64_t result = 1;
  for (const std::int64_t factor : factors) {
    if (__builtin_mul_overflow(result, factor, &result)) {
      refuse_overflow();
    }
  }
  return result;
}

Dims shape_of(const Tensor& tensor) {
  return {tensor.shape.data(), tensor.shape.data() + tensor.rank};
}

// The stride of a dimension of 1 means nothing, and may be large enough to overflow arithmetic.
Dims strides_of(const Tensor& tensor) {
  Dims strides;
  for (int dim = 0; dim < tensor.rank; ++dim) {
    strides.push_back(tensor.shape[dim] > 1 && tensor.element_count > 0 ? tensor.strides[dim] : 0);
  }
  return strides;
}

Dims extents_of(const Tensor& tensor, const Dims& dims) {
  Dims extents;
  for (const std::int64_t dim : dims) {
    extents.push_back(tensor.shape[dim]);
  }
  return extents;
}

Tensor as_strided(Tensor tensor, const Dims& shape, const Dims& strides, std::int64_t offset) {
  const auto size = static_cast<std::int64_t>(element_size(tensor.type));
  tensor.rank = shape.size();
  tensor.element_count = product(shape);
  // As an integer, because a tensor may have no address yet.
  tensor.data = reinterpret_cast<std::byte*>(reinterpret_cast<std::uintptr_t>(tensor.data) +
                                             static_cast<std::uint64_t>(offset) * size);
  const bool is_empty = tensor.element_count == 0;
  tensor.span_begin = 0;
  tensor.span_end = is_empty ? 0 : size;
  for (int dim = 0; dim < tensor.rank; ++dim) {
    tensor.shape.at(dim) = shape[dim];
    tensor.strides[dim] = shape[dim] > 1 && !is_empty ? strides[dim] : 0;
    std::int64_t& edge = tensor.strides[dim] < 0 ? tensor.span_begin : tensor.span_end;
    edge = checked_sum(edge, product({tensor.strides[dim], shape[dim] - 1, size}));
  }
  return tensor;
}

Tensor as_dense(const Tensor& tensor, const Dims& shape) {
  Dims strides = shape;
  std::int64_t stride = 1;
  for (int dim = shape.size() - 1; dim >= 0; --dim) {
    strides[dim] = stride;
    stride = product({stride, shape[dim]});
  }
  return as_strided(tensor, shape, strides);
}

Tensor narrow(const Tensor& tensor, int dim, std::int64_t start, std::int64_t length,
              std::int64_t step) {
  Dims shape = shape_of(tensor);
  Dims strides = strides_of(tensor);
  const std::int64_t offset = length > 0 ? start * strides[dim] : 0;
  shape[dim] = length;
  strides[dim] *= length > 1 ? step : 0;
  return as_strided(tensor, shape, strides, offset);
}

Tensor unsqueeze(const Tensor& tensor, int dim) {
  const auto with = [&](const Dims& values, std::int64_t value) {
    return values.slice(0, dim) + Dims{value} + values.slice(dim, tensor.rank);
  };
  return as_strided(tensor, with(shape_of(tensor), 1), with(strides_of(tensor), 0));
}

Tensor permute(const Tensor& tensor, const Dims& dims) {
  Dims strides;
  for (const std::int64_t dim : dims) {
    strides.push_back(tensor.strides[dim]);
  }
  return as_strided(tensor, extents_of(tensor, dims), strides);
}

Tensor transpose(const Tensor& tensor, int a, int b) {
  Dims dims = Dims::range(0, tensor.rank);
  std::swap(dims[a], dims[b]);
  return permute(tensor, dims);
}

Tensor move_last(const Tensor& tensor, int dim) {
  return permute(tensor, Dims::range(0, dim) + Dims::range(dim + 1, tensor.rank) + Dims{dim});
}

Tensor expand(const Tensor& tensor, const Dims& shape) {
  Dims leading;
  while (leading.size() + tensor.rank < shape.size()) {
    leading.push_back(0);
  }
  return as_strided(tensor, shape, leading + strides_of(tensor));
}

std::optional<Tensor> view(const Tensor& tensor, const Dims& shape) {
  if (is_dense(tensor)) {
    return as_dense(tensor, shape);
  }
  // From the inside out, each new dimension takes its share of a run of evenly spaced elements.
  Dims strides = shape;
  int next = tensor.rank - 1;
  std::int64_t run = 1;
  std::int64_t stride = 0;
  for (int dim = shape.size() - 1; dim >= 0; --dim) {
    for (; run % shape[dim] != 0; run *= tensor.shape[next--]) {
      if (run == 1) {
        stride = tensor.strides[next];
      } else if (tensor.shape[next] > 1 && tensor.strides[next] != run * stride) {
        return std::nullopt;
      }
    }
    strides[dim] = stride;
    stride *= shape[dim];
    run /= shape[dim];
  }
  return as_strided(tensor, shape, strides);
}

Tensor at_least_1d(const Tensor& tensor) {
  return tensor.rank == 0 ? unsqueeze(tensor, 0) : tensor;
}

Tensor complex_part(const Tensor& tensor, int part) {
  Tensor real = tensor;
  real.type = tensor.type == ACL_COMPLEX64 ? ACL_FLOAT : ACL_DOUBLE;
  Dims strides = strides_of(tensor);
  for (int dim = 0; dim < tensor.rank; ++dim) {
    strides[dim] *= 2;
  }
  return as_strided(real, shape_of(tensor), strides, part);
}

std::optional<std::int64_t> joint_stride(const Tensor& tensor, const Dims& dims,
                                         std::int64_t fallback) {
  std::optional<std::int64_t> stride;
  std::uint64_t next = 0;
  for (int i = dims.size() - 1; i >= 0; --i) {
    const std::int64_t dim = dims[i];
    if (tensor.shape[dim] == 1) {
      continue;
    }
    if (stride && static_cast<std::uint64_t>(tensor.strides[dim]) != next) {
      return std::nullopt;
    }
    stride = stride.value_or(tensor.strides[dim]);
    next = static_cast<std::uint64_t>(tensor.strides[dim]) * tensor.shape[dim];
  }
  return stride.value_or(fallback);
}

bool is_dense(const Tensor& tensor) {
  return tensor.element_count == 0 || joint_stride(tensor, Dims::range(0, tensor.rank)) == 1;
}

}  // namespace acl_shim::ops
