#include "acl_shim/ops/overlap.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/types/data_type.h"

namespace acl_shim::ops {
namespace {

// The sums of step * n over some terms, where each n runs from 0 to its term's limit.
class Sums {
 public:
  void add(std::uint64_t step, std::uint64_t limit) {
    if (step == 0 || limit == 0) {
      return;
    }
    largest_ += step * limit;
    Term* const end = terms_.data() + count_;
    Term* const place =
        std::find_if(terms_.data(), end, [&](const Term& term) { return term.step <= step; });
    if (place != end && place->step == step) {
      place->limit += limit;
      return;
    }
    std::copy_backward(place, end, end + 1);
    *place = {step, limit};
    ++count_;
  }

  bool include(std::uint64_t target) {
    return target <= largest_ && search(terms_.data(), target, largest_);
  }

 private:
  struct Term {
    std::uint64_t step;
    std::uint64_t limit;
  };

  // `largest` is the largest sum of `term` and those after it, and is at least `target`.
  bool search(const Term* term, std::uint64_t target, std::uint64_t largest) {
    if (target == 0) {
      return true;
    }
    const std::uint64_t rest = largest - term->step * term->limit;
    const std::uint64_t first = target > rest ? (target - rest - 1) / term->step + 1 : 0;
    const std::uint64_t last = std::min(term->limit, target / term->step);
    for (std::uint64_t n = first; n <= last && steps_left_ > 0; ++n) {
      --steps_left_;
      if (search(term + 1, target - n * term->step, rest)) {
        return true;
      }
    }
    return false;
  }

  std::array<Term, 2 * kMaxRank + 1> terms_{};  // By falling step.
  int count_ = 0;
  std::uint64_t largest_ = 0;
  int steps_left_ = 4096;
};

std::uint64_t last_index(const Tensor& view, int dim) { return view.shape[dim] - 1; }

// In elements. The stride of a dimension of 1 means nothing, and may be any number.
std::uint64_t step(const Tensor& view, int dim) {
  return view.shape[dim] > 1 ? std::abs(view.strides[dim]) : 0;
}

// True if one or more steps along `dim` can be undone by steps, either way, along later dimensions.
bool collides_along(const Tensor& view, int dim, std::uint64_t later_span) {
  Sums sums;
  sums.add(step(view, dim), last_index(view, dim) - 1);
  for (int later = dim + 1; later < view.rank; ++later) {
    sums.add(step(view, later), 2 * last_index(view, later));
  }
  return sums.include(later_span - step(view, dim));
}

}  // namespace

bool overlaps_itself(const Tensor& view) {
  std::uint64_t span = 0;
  for (int dim = view.rank - 1; dim >= 0; --dim) {
    if (view.shape[dim] > 1 && step(view, dim) <= span && collides_along(view, dim, span)) {
      return true;
    }
    span += step(view, dim) * last_index(view, dim);
  }
  return static_cast<std::uint64_t>(view.element_count - 1) > span;
}

bool overlap(const Tensor& a, const Tensor& b) {
  if (a.end() <= b.begin() || b.end() <= a.begin()) {
    return false;
  }
  // Elements narrower than a byte are taken to fill their span.
  if (element_size(a.type) == 0 || element_size(b.type) == 0) {
    return true;
  }
  // Walk up from the first byte of `a` and down from the last byte of `b`, until the two meet.
  Sums sums;
  for (const Tensor* view : {&a, &b}) {
    const std::size_t size = element_size(view->type);
    sums.add(1, size - 1);
    for (int dim = 0; dim < view->rank; ++dim) {
      sums.add(step(*view, dim) * size, last_index(*view, dim));
    }
  }
  return sums.include(b.end() - 1 - a.begin());
}

}  // namespace acl_shim::ops
