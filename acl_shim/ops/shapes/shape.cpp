// Operators that rearrange elements. Each is a few copies between views.

#include <algorithm>
#include <cstdlib>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/shapes/planners.h"

namespace acl_shim::ops {
namespace {

// States `out`, and says whether there is anything to write.
bool output_like(OperatorPlan& plan, const Tensor& self, const Dims& shape, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output(out, shape, like(self));
  check_overlap(out, {&self});
  return out.element_count > 0;
}

// A copy in which each dimension of `out` is cut in two, so it may have more than a view can.
class RepeatingCopy {
 public:
  void add(std::int64_t extent, std::int64_t out_stride, std::int64_t in_stride) {
    if (extent > 1) {
      shape_.push_back(extent);
      out_strides_.push_back(out_stride);
      in_strides_.push_back(in_stride);
    }
  }

  // Takes the shortest dimensions one index at a time, until the rest fit.
  void append(OperatorPlan& plan, const Tensor& out, const Tensor& self,
              std::int64_t out_offset = 0, std::int64_t in_offset = 0) const {
    if (shape_.size() <= kMaxRank) {
      if (plan.tasks.size() == kMaxCopies) {
        refuse("out has shape ", text_of(shape_of(out)), ", which takes more than ", kMaxCopies,
               " copies; expected fewer repeated dimensions");
      }
      append_copy(plan, as_strided(out, shape_, out_strides_, out_offset),
                  as_strided(self, shape_, in_strides_, in_offset));
      return;
    }
    const auto shortest =
        static_cast<int>(std::min_element(shape_.begin(), shape_.end()) - shape_.begin());
    RepeatingCopy rest;
    for (int dim = 0; dim < shape_.size(); ++dim) {
      rest.add(dim == shortest ? 1 : shape_[dim], out_strides_[dim], in_strides_[dim]);
    }
    for (std::int64_t i = 0; i < shape_[shortest]; ++i) {
      rest.append(plan, out, self, out_offset + i * out_strides_[shortest],
                  in_offset + i * in_strides_[shortest]);
    }
  }

 private:
  static constexpr std::size_t kMaxCopies = 1 << 16;

  Dims shape_;
  Dims out_strides_;
  Dims in_strides_;
};

void append_roll(OperatorPlan& plan, const Tensor& out, const Tensor& self, const Dims& shifts,
                 int dim) {
  if (dim == self.rank) {
    append_copy(plan, out, self);
    return;
  }
  const std::int64_t shift = shifts[dim];
  const std::int64_t rest = self.shape[dim] - shift;
  append_roll(plan, narrow(out, dim, shift, rest), narrow(self, dim, 0, rest), shifts, dim + 1);
  if (shift > 0) {
    append_roll(plan, narrow(out, dim, 0, shift), narrow(self, dim, rest, shift), shifts, dim + 1);
  }
}

std::int64_t modulo(__int128_t value, std::int64_t size) {
  return static_cast<std::int64_t>((value % size + size) % size);
}

// The part of `self` that padding keeps, which is less than all where the padding is negative.
Tensor crop(const Tensor& self, int dim, std::int64_t before, std::int64_t after, IntArray pad) {
  const std::int64_t size = self.shape[dim];
  if (before < -size || after < -size - std::min<std::int64_t>(before, 0)) {
    refuse(pad.name, " is ", list_text(pad), "; expected it to remove no more than ", self.name,
           " has, with shape ", text_of(shape_of(self)));
  }
  const std::int64_t start = std::max<std::int64_t>(-before, 0);
  return narrow(self, dim, start, size - start + std::min<std::int64_t>(after, 0));
}

}  // namespace

void plan_permute(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out) {
  if (std::ssize(dims) != self.rank) {
    refuse("dims is ", list_text(dims), "; expected one for each of the ", self.rank,
           " dimensions of self");
  }
  check_type(self, Types::kAll);
  const Tensor source = permute(self, wrap_dims(dims, self.rank));
  plan.output(out, shape_of(source), like(self));
  check_overlap(out, {}, {&source});
  append_copy(plan, out, source);
}

void plan_slice(OperatorPlan& plan, const Tensor& self, int64_t dim, int64_t start, int64_t end,
                int64_t step, const Tensor& out) {
  check_type(self, Types::kAll);
  check_rank(self, 1, kMaxRank);
  check_range("step", step, 1);
  const int along = wrap_dim("dim", dim, self.rank);
  const auto place = [size = self.shape[along]](std::int64_t index) {
    return std::clamp<std::int64_t>(index < 0 ? index + size : index, 0, size);
  };
  const std::int64_t length = std::max<std::int64_t>(place(end) - place(start), 0);
  const Tensor source = narrow(self, along, place(start), divide_up(length, step), step);
  plan.output(out, shape_of(source), like(self));
  check_overlap(out, {}, {&source});
  append_copy(plan, out, source);
}

void plan_expand(OperatorPlan& plan, const Tensor& self, IntArray size, const Tensor& out) {
  const int added = static_cast<int>(size.size()) - self.rank;
  bool fits = added >= 0 && size.size() <= kMaxRank;
  Dims shape;
  for (int dim = 0; fits && dim < std::ssize(size); ++dim) {
    const std::int64_t own = dim < added ? 1 : self.shape[dim - added];
    shape.push_back(size[dim] == -1 && dim >= added ? own : size[dim]);
    fits = shape[dim] >= 0 && (own == 1 || own == shape[dim]);
  }
  if (!fits) {
    refuse("size is ", list_text(size), "; expected up to ", kMaxRank, " sizes that ",
           text_of(shape_of(self)), ", the shape of self, broadcasts to, or -1 to keep one");
  }
  if (output_like(plan, self, shape, out)) {
    append_copy(plan, out, self);
  }
}

void plan_flatten(OperatorPlan& plan, const Tensor& self, int64_t axis, const Tensor& out) {
  check_range("axis", axis, -self.rank, self.rank);
  const auto cut = static_cast<int>(axis < 0 ? axis + self.rank : axis);
  const Dims shape = shape_of(self);
  if (!output_like(plan, self, {product(shape.slice(0, cut)), product(shape.slice(cut, self.rank))},
                   out)) {
    return;
  }
  Dims strides = shape;
  std::int64_t inner = 1;
  for (int dim = self.rank - 1; dim >= 0; --dim) {
    inner = dim == cut - 1 ? 1 : inner;
    strides[dim] = shape[dim] > 1 ? inner * out.strides[dim < cut ? 0 : 1] : 0;
    inner *= shape[dim];
  }
  append_copy(plan, as_strided(out, shape, strides), self);
}

void plan_flip(OperatorPlan& plan, const Tensor& self, IntArray dims, const Tensor& out) {
  const Dims flipped = wrap_dims(dims, self.rank);
  if (!output_like(plan, self, shape_of(self), out)) {
    return;
  }
  Tensor source = self;
  for (int dim = 0; dim < self.rank; ++dim) {
    if (flipped.contains(dim)) {
      source = narrow(source, dim, self.shape[dim] - 1, self.shape[dim], -1);
    }
  }
  append_copy(plan, out, source);
}

void plan_repeat(OperatorPlan& plan, const Tensor& self, IntArray repeats, const Tensor& out) {
  const auto is_negative = [](std::int64_t count) { return count < 0; };
  if (std::ssize(repeats) < self.rank || repeats.size() > kMaxRank ||
      std::any_of(repeats.begin(), repeats.end(), is_negative)) {
    refuse("repeats is ", list_text(repeats), "; expected ", self.rank, " to ", kMaxRank,
           " counts that are not negative");
  }
  check_type(self, Types::kAll);
  Tensor source = self;
  while (source.rank < std::ssize(repeats)) {
    source = unsqueeze(source, 0);
  }
  Dims shape;
  for (int dim = 0; dim < source.rank; ++dim) {
    shape.push_back(product({repeats[dim], source.shape[dim]}));
  }
  if (!output_like(plan, self, shape, out)) {
    return;
  }
  RepeatingCopy copy;
  for (int dim = 0; dim < source.rank; ++dim) {
    copy.add(repeats[dim], repeats[dim] > 1 ? source.shape[dim] * out.strides[dim] : 0, 0);
    copy.add(source.shape[dim], out.strides[dim], source.strides[dim]);
  }
  copy.append(plan, out, source);
}

void plan_repeat_interleave(OperatorPlan& plan, const Tensor& self, int64_t repeats, int64_t dim,
                            int64_t outputSize, const Tensor& out) {
  check_rank(self, 1, kMaxRank);
  check_range("repeats", repeats, 0);
  const int along = wrap_dim("dim", dim, self.rank);
  Dims shape = shape_of(self);
  shape[along] = product({shape[along], repeats});
  check_range("outputSize", outputSize, shape[along], shape[along]);
  if (!output_like(plan, self, shape, out)) {
    return;
  }
  RepeatingCopy copy;
  for (int each = 0; each < self.rank; ++each) {
    const std::int64_t count = each == along ? repeats : 1;
    copy.add(self.shape[each], self.shape[each] > 1 ? count * out.strides[each] : 0,
             self.strides[each]);
    copy.add(count, out.strides[each], 0);
  }
  copy.append(plan, out, self);
}

void plan_repeat_interleave_int(OperatorPlan& plan, const Tensor& self, int64_t repeats,
                                int64_t outputSize, const Tensor& out) {
  check_range("repeats", repeats, 0);
  const std::int64_t count = product({self.element_count, repeats});
  check_range("outputSize", outputSize, count, count);
  if (!output_like(plan, self, {count}, out)) {
    return;
  }
  RepeatingCopy copy;
  std::int64_t rest = count;
  for (int dim = 0; dim < self.rank; ++dim) {
    rest /= self.shape[dim];
    copy.add(self.shape[dim], self.shape[dim] > 1 ? rest * out.strides[0] : 0, self.strides[dim]);
  }
  copy.add(repeats, out.strides[0], 0);
  copy.append(plan, out, self);
}

void plan_roll(OperatorPlan& plan, const Tensor& self, IntArray shifts, IntArray dims,
               const Tensor& out) {
  if (shifts.size() != std::max<std::size_t>(dims.size(), 1)) {
    refuse("shifts is ", list_text(shifts), " and dims is ", list_text(dims),
           "; expected a shift for each dimension, or one shift and no dimensions");
  }
  for (const std::int64_t dim : dims) {
    wrap_dim("a member of dims", dim, self.rank);
  }
  if (!output_like(plan, self, shape_of(self), out)) {
    return;
  }
  if (dims.empty() || self.rank == 0) {
    const Dims flat = {self.element_count};
    const Tensor source = as_dense(dense_input(plan, self, self.type), flat);
    const StagedOutput result(plan, out, out.type);
    append_roll(plan, as_dense(*result, flat), source, {modulo(shifts[0], flat[0])}, 0);
    result.finish();
    return;
  }
  Dims totals = {0, 0, 0, 0, 0, 0, 0, 0};
  for (std::size_t i = 0; i < dims.size(); ++i) {
    const int dim = wrap_dim("dims", dims[i], self.rank);
    totals[dim] = modulo(__int128_t{totals[dim]} + shifts[i], self.shape[dim]);
  }
  append_roll(plan, out, self, totals, 0);
}

void plan_constant_pad_nd(OperatorPlan& plan, const Tensor& self, IntArray pad, const Scalar& value,
                          const Tensor& out) {
  if (pad.size() % 2 != 0 || std::ssize(pad) > 2 * self.rank) {
    refuse("pad is ", list_text(pad), "; expected up to ", self.rank, " pairs");
  }
  check_type(self, Types::kAll);
  const Scalar element = element_of(value, self.type);
  const int first_padded = self.rank - static_cast<int>(pad.size() / 2);
  const auto pair_of = [&](int dim) { return pad.subspan(2 * (self.rank - 1 - dim), 2); };
  Dims shape = shape_of(self);
  Tensor kept = self;
  for (int dim = first_padded; dim < self.rank; ++dim) {
    kept = crop(kept, dim, pair_of(dim)[0], pair_of(dim)[1], pad);
    shape[dim] = checked_sum(checked_sum(shape[dim], pair_of(dim)[0]), pair_of(dim)[1]);
  }
  if (!output_like(plan, self, shape, out)) {
    return;
  }
  Tensor middle = out;
  for (int dim = first_padded; dim < self.rank; ++dim) {
    const std::int64_t start = std::max<std::int64_t>(pair_of(dim)[0], 0);
    const std::int64_t end = start + kept.shape[dim];
    append_fill(plan, narrow(middle, dim, 0, start), element);
    append_fill(plan, narrow(middle, dim, end, shape[dim] - end), element);
    middle = narrow(middle, dim, start, kept.shape[dim]);
  }
  append_copy(plan, middle, kept);
}

}  // namespace acl_shim::ops
