// Padding that reflects an image or repeats its edges, and the gradient of that.

#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/images/real_parts.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/windows.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {
namespace {

enum class Edges : std::uint8_t { kReflected, kReplicated };

struct Padding {
  Edges edges;
  int first_dim;  // That is padded.
  Dims before;    // These two have a number for every dimension.
  Dims result;
};

// `padding` has a pair for each of the last `count` dimensions, and starts with the last.
Padding check_padding(const Tensor& self, Edges edges, int count, IntArray padding) {
  check_rank(self, count, kMaxRank);
  if (count > 1) {
    check_channels_first(self);
  }
  if (std::ssize(padding) != 2 * std::int64_t{count}) {
    refuse("padding is ", list_text(padding), "; expected ", 2 * count, " numbers");
  }
  Padding how{edges, self.rank - count, shape_of(self), shape_of(self)};
  for (int dim = 0; dim < self.rank; ++dim) {
    how.before[dim] = 0;
    if (dim < how.first_dim) {
      continue;
    }
    const auto pair = padding.subspan(2 * static_cast<std::size_t>(self.rank - 1 - dim), 2);
    const std::int64_t size = self.shape[dim];
    const auto [least, most] = std::minmax(pair[0], pair[1]);
    if (size == 0) {
      refuse("self has shape ", text_of(shape_of(self)), "; expected elements to pad with");
    }
    if (edges == Edges::kReflected && most >= size) {
      refuse("padding is ", list_text(padding), "; expected less than ", size,
             " on each side of dimension ", dim, " of self");
    }
    how.before[dim] = pair[0];
    how.result[dim] = checked_sum(checked_sum(size, least), most);
    if (how.result[dim] < 0 || least + size < -kMaxWindowNumber) {
      refuse("padding is ", list_text(padding), "; expected it to crop at most the ", size,
             " elements along dimension ", dim, " of self");
    }
  }
  return how;
}

// Cuts each dimension from `dim` on into its middle and two margins, and copies each piece.
void append_pieces(OperatorPlan& plan, const Padding& how, int dim, const Tensor& from,
                   const Tensor& to) {
  if (dim == to.rank) {
    append_copy(plan, to, from);
    return;
  }
  const std::int64_t before = how.before[dim];
  const std::int64_t last = from.shape[dim] - 1;
  const std::int64_t length = to.shape[dim];
  const std::int64_t start = std::clamp<std::int64_t>(before, 0, length);
  const std::int64_t end = std::clamp<std::int64_t>(before + last + 1, 0, length);
  const auto piece = [&](std::int64_t first, std::int64_t count, std::int64_t source,
                         std::int64_t step) {
    append_pieces(plan, how, dim + 1, narrow(from, dim, source, count, step),
                  narrow(to, dim, first, count));
  };
  const bool reflects = how.edges == Edges::kReflected;
  if (start > 0) {
    piece(0, start, reflects ? before : 0, reflects ? -1 : 0);
  }
  if (end > start) {
    piece(start, end - start, start - before, 1);
  }
  if (length > end) {
    piece(end, length - end, reflects ? last - (end - (before + last)) : last, reflects ? -1 : 0);
  }
}

void plan_padding(OperatorPlan& plan, Edges edges, int count, const Tensor& self, IntArray padding,
                  const Tensor& out) {
  if (self.rank == count + 2) {
    plan.put_channels_first();
  }
  check_type(self, Types::kAll);
  const Padding how = check_padding(self, edges, count, padding);
  plan.output(out, how.result, like(self));
  if (count > 1) {
    check_channels_first(out);
  }
  check_overlap(out, {&self});
  if (out.element_count > 0) {
    append_pieces(plan, how, how.first_dim, self, out);
  }
}

void plan_padding_gradient(OperatorPlan& plan, Edges edges, int count, const Tensor& gradient,
                           const Tensor& self, IntArray padding, const Tensor& out) {
  if (self.rank == count + 2) {
    plan.put_channels_first();
  }
  check_type(self, Types::kInexact);
  const Padding how = check_padding(self, edges, count, padding);
  check_type(gradient, self.type, self.name);
  check_shape(gradient, how.result, ", that of the padded tensor");
  plan.output(out, shape_of(self), like(self));
  if (count > 1) {
    check_channels_first(gradient);
    check_channels_first(out);
  }
  check_overlap(out, {&gradient, &self});
  if (gradient.element_count == 0) {
    append_zero(plan, out);
    return;
  }
  const auto padded = [&](const Dims& all) { return all.slice(how.first_dim, self.rank); };
  const Dims ones = Dims{1, 1, 1}.slice(0, count);
  const WindowShape shape{ones, ones, padded(how.before), ones};
  PaddingGradient work{shape.window(padded(shape_of(self)), padded(how.result)),
                       edges == Edges::kReflected};
  for_real_parts(plan, gradient, out, [&](const Tensor& from, const Tensor& to) {
    work.in = dense_input(plan, from, from.type).data;
    const StagedOutput result(plan, to, to.type);
    work.out = result->data;
    plan.append(PositionalTask{to.type, to.element_count, work});
    result.finish();
  });
}

}  // namespace

void plan_reflection_pad1d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out) {
  plan_padding(plan, Edges::kReflected, 1, self, padding, out);
}

void plan_reflection_pad1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, IntArray padding, const Tensor& gradInput) {
  plan_padding_gradient(plan, Edges::kReflected, 1, gradOutput, self, padding, gradInput);
}

void plan_reflection_pad2d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out) {
  plan_padding(plan, Edges::kReflected, 2, self, padding, out);
}

void plan_reflection_pad2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, IntArray padding, const Tensor& gradInput) {
  plan_padding_gradient(plan, Edges::kReflected, 2, gradOutput, self, padding, gradInput);
}

void plan_reflection_pad3d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                           const Tensor& out) {
  plan_padding(plan, Edges::kReflected, 3, self, padding, out);
}

void plan_reflection_pad3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                    const Tensor& self, IntArray padding, const Tensor& gradInput) {
  plan_padding_gradient(plan, Edges::kReflected, 3, gradOutput, self, padding, gradInput);
}

void plan_replication_pad1d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                            const Tensor& out) {
  plan_padding(plan, Edges::kReplicated, 1, self, padding, out);
}

void plan_replication_pad1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     const Tensor& self, IntArray padding,
                                     const Tensor& gradInput) {
  plan_padding_gradient(plan, Edges::kReplicated, 1, gradOutput, self, padding, gradInput);
}

void plan_replication_pad2d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                            const Tensor& out) {
  plan_padding(plan, Edges::kReplicated, 2, self, padding, out);
}

void plan_replication_pad2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     const Tensor& self, IntArray padding,
                                     const Tensor& gradInput) {
  plan_padding_gradient(plan, Edges::kReplicated, 2, gradOutput, self, padding, gradInput);
}

void plan_replication_pad3d(OperatorPlan& plan, const Tensor& self, IntArray padding,
                            const Tensor& out) {
  plan_padding(plan, Edges::kReplicated, 3, self, padding, out);
}

void plan_replication_pad3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     const Tensor& self, IntArray padding,
                                     const Tensor& gradInput) {
  plan_padding_gradient(plan, Edges::kReplicated, 3, gradOutput, self, padding, gradInput);
}

}  // namespace acl_shim::ops
