// Diagonals are views. A subscript of just one tensor is summed first, and then the tensors are
// joined two at a time, by batched products.

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/products/composed_product.h"
#include "acl_shim/ops/products/equation.h"
#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "generated/ops/products/planners.h"

namespace acl_shim::ops {
namespace einsum {
namespace {

// Choosing among every pair of many tensors would take too long.
constexpr std::size_t kMostCandidates = 8;

// A tensor whose dimensions have different labels, and more than one element each.
struct Term {
  Tensor tensor;
  Dims labels;

  int dim_of(std::int64_t label) const {
    return static_cast<int>(std::find(labels.begin(), labels.end(), label) - labels.begin());
  }

  Dims dims_of(const Dims& some) const {
    Dims dims;
    for (const std::int64_t label : some) {
      dims.push_back(dim_of(label));
    }
    return dims;
  }
};

// The dimensions are put in the order of memory, in which they are likeliest to run on.
Term term_of(const Tensor& tensor, const Dims& labels) {
  std::array<std::int64_t, Equation::kLabels> extents{};
  std::array<std::int64_t, Equation::kLabels> strides{};
  Dims kept;
  for (int dim = 0; dim < tensor.rank; ++dim) {
    if (tensor.shape[dim] > 1) {
      strides[labels[dim]] += tensor.strides[dim];
      if (std::exchange(extents[labels[dim]], tensor.shape[dim]) == 0) {
        kept.push_back(labels[dim]);
      }
    }
  }
  std::sort(&kept[0], &kept[0] + kept.size(), [&](std::int64_t a, std::int64_t b) {
    return std::pair(std::abs(strides[a]), b) > std::pair(std::abs(strides[b]), a);
  });
  Dims shape;
  Dims steps;
  for (const std::int64_t label : kept) {
    shape.push_back(extents[label]);
    steps.push_back(strides[label]);
  }
  return {as_strided(tensor, shape, steps), kept};
}

template <typename Predicate>
Dims those_of(const Dims& labels, Predicate predicate) {
  Dims chosen;
  for (const std::int64_t label : labels) {
    if (predicate(label)) {
      chosen.push_back(label);
    }
  }
  return chosen;
}

Dims both(const Dims& a, const Dims& b) {
  return those_of(a, [&](std::int64_t label) { return b.contains(label); });
}

Dims without(const Dims& a, const Dims& b) {
  return those_of(a, [&](std::int64_t label) { return !b.contains(label); });
}

// The batch has two groups, so that the heads of [batch, tokens, heads, size] need no copy.
using Groups = std::array<Dims, 4>;

Groups groups_of(const Dims& batch, const Dims& rows, const Dims& columns) {
  const int outer = std::min(batch.size(), 1);
  return {batch.slice(0, outer), batch.slice(outer, batch.size()), rows, columns};
}

// A view with a dimension for each group, if the labels of each run on.
std::optional<Tensor> grouped(const Term& term, const Groups& groups) {
  Dims shape;
  Dims strides;
  for (const Dims& group : groups) {
    const Dims dims = term.dims_of(group);
    const std::optional<std::int64_t> stride = joint_stride(term.tensor, dims);
    if (!stride) {
      return std::nullopt;
    }
    shape.push_back(product(extents_of(term.tensor, dims)));
    strides.push_back(*stride);
  }
  return as_strided(term.tensor, shape, strides);
}

class Contraction {
 public:
  // `type` is the promoted one. Nothing is empty.
  Contraction(OperatorPlan& plan, const Equation& equation, aclDataType type, const Tensor& out)
      : plan_(plan), equation_(equation), type_(type), out_(term_of(out, equation.output)) {}

  void append(TensorList tensors) {
    count_uses(out_, 1);
    for (std::size_t i = 0; i < tensors.size(); ++i) {
      count_uses(terms_.emplace_back(term_of(tensors[i], equation_.inputs[i])), 1);
    }
    if (terms_.size() == 1) {
      append_sum(terms_[0], out_);
      return;
    }
    for (Term& term : terms_) {
      const Dims shared = those_of(term.labels, [&](auto label) { return uses_[label] > 1; });
      if (shared != term.labels) {
        const Term sums = new_term(shared, math::compute_class(type_));
        append_sum(std::exchange(term, sums), sums);
      }
    }
    while (terms_.size() > 2) {
      join_cheapest_pair();
    }
    append_product(terms_[0], terms_[1], out_);
  }

 private:
  void count_uses(const Term& term, int change) {
    for (const std::int64_t label : term.labels) {
      uses_[label] += change;
    }
  }

  Term new_term(const Dims& labels, aclDataType type) const {
    return {scratch(plan_, type, equation_.extents_of(labels)), labels};
  }

  // A view with these dimensions, which include the term's own.
  Tensor spread(const Term& term, const Dims& labels) const {
    Dims strides;
    for (const std::int64_t label : labels) {
      strides.push_back(term.labels.contains(label) ? term.tensor.strides[term.dim_of(label)] : 0);
    }
    return as_strided(term.tensor, equation_.extents_of(labels), strides);
  }

  // The labels that other terms, or the output, still need from a pair.
  Dims result_labels(const Term& a, const Term& b) const {
    return those_of(both(a.labels, b.labels), [&](auto label) { return uses_[label] > 2; }) +
           without(a.labels, b.labels) + without(b.labels, a.labels);
  }

  void join_cheapest_pair() {
    // Whether the result has too many dimensions, the multiplications, and the two terms.
    std::optional<std::tuple<bool, double, std::size_t, std::size_t>> best;
    for (std::size_t j = 1; j < std::min(terms_.size(), kMostCandidates); ++j) {
      for (std::size_t i = 0; i < j; ++i) {
        auto cost = static_cast<double>(terms_[i].tensor.element_count);
        for (const std::int64_t label : without(terms_[j].labels, terms_[i].labels)) {
          cost *= static_cast<double>(equation_.extents[label]);
        }
        const std::tuple pair(result_labels(terms_[i], terms_[j]).size() > kMaxRank, cost, i, j);
        best = best ? std::min(*best, pair) : pair;
      }
    }
    const auto [is_too_wide, cost, i, j] = *best;
    if (is_too_wide) {
      refuse("equation needs a partial result of more than ", kMaxRank,
             " dimensions; expected fewer different subscripts");
    }
    const Term result = new_term(result_labels(terms_[i], terms_[j]), math::compute_class(type_));
    append_product(terms_[i], terms_[j], result);
    count_uses(terms_[i], -1);
    count_uses(terms_[j], -1);
    count_uses(result, 1);
    terms_[i] = result;
    terms_.erase(terms_.begin() + static_cast<std::ptrdiff_t>(j));
  }

  void append_sum(const Term& term, const Term& result) const {
    const Tensor sums = spread(result, both(term.labels, result.labels));
    const Dims summed = term.dims_of(without(term.labels, result.labels));
    if (summed.empty()) {
      append_copy(plan_, sums, term.tensor);
      return;
    }
    const Tensor terms =
        stage_input(plan_, term.tensor, summand_type(term.tensor.type, type_), true);
    if (kind_of(terms.type) != TypeKind::kComplex) {
      append_reduction(plan_, ReduceOp::kSum, 1, kernel_type(terms.type), terms, summed, sums);
      return;
    }
    for (const int part : {0, 1}) {
      append_reduction(plan_, ReduceOp::kSum, 1, real_type(terms.type), complex_part(terms, part),
                       summed, complex_part(sums, part));
    }
  }

  Tensor as_factor(const Term& term, const Groups& groups, aclDataType type) const {
    if (const std::optional<Tensor> view = grouped(term, groups)) {
      return *view;
    }
    const Term copy = new_term(groups[0] + groups[1] + groups[2] + groups[3], type);
    append_copy(plan_, copy.tensor, spread(term, copy.labels));
    return *grouped(copy, groups);
  }

  void append_product(const Term& a, const Term& b, const Term& result) const {
    const bool is_uniform = a.tensor.type == type_ && b.tensor.type == type_;
    const aclDataType wide = math::compute_class(type_);
    const aclDataType type = is_uniform ? type_ : wide;
    const aclDataType result_type = result.tensor.type == type ? type : wide;
    const Dims inner = without(a.labels, result.labels);
    if (inner.empty()) {
      const Tensor left = spread(a, result.labels);
      const Tensor right = spread(b, result.labels);
      append_elementwise<math::Mul>(plan_, result_type, result.tensor, {&left, &right});
      return;
    }
    const Dims batch = both(both(result.labels, a.labels), b.labels);
    const Dims rows = without(a.labels, b.labels);
    const Dims columns = without(b.labels, a.labels);
    const Tensor left = as_factor(a, groups_of(batch, rows, inner), type);
    const Tensor right = as_factor(b, groups_of(batch, inner, columns), type);
    const Groups groups = groups_of(batch, rows, columns);
    const bool is_direct = grouped(result, groups).has_value();
    const Term target = is_direct ? result : new_term(batch + rows + columns, result_type);
    append_matrix_product(plan_, {type, Precision::kFull}, left, right, *grouped(target, groups));
    if (!is_direct) {
      append_copy(plan_, result.tensor, spread(target, result.labels));
    }
  }

  OperatorPlan& plan_;
  const Equation& equation_;
  aclDataType type_;
  Term out_;
  std::vector<Term> terms_;
  std::array<int, Equation::kLabels> uses_{};  // By the terms and the output.
};

}  // namespace
}  // namespace einsum

void plan_einsum(OperatorPlan& plan, TensorList tensors, Text equation, const Tensor& out) {
  for (const Tensor& tensor : tensors) {
    check_type(tensor, Types::kNumbers);
  }
  const Equation parsed = parse_equation(equation, tensors);
  const aclDataType type = promote_members(tensors);
  plan.output(out, allowing_shape_1(parsed.extents_of(parsed.output), out), able_to_hold(type));
  for (const Tensor& tensor : tensors) {
    check_overlap(out, {&tensor});
  }
  if (std::find(parsed.extents.begin(), parsed.extents.end(), 0) != parsed.extents.end()) {
    append_zero(plan, out);
  } else {
    einsum::Contraction(plan, parsed, type, out).append(tensors);
  }
}

}  // namespace acl_shim::ops
