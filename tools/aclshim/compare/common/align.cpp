#include "tools/aclshim/compare/common/align.h"

#include <algorithm>
#include <cstdint>

namespace aclshim {

std::vector<Take> plan_alignment(const std::vector<size_t>& a, const std::vector<size_t>& b,
                                 size_t far_a, size_t far_b) {
  // How many matches the keys from a[i] and b[j] on can still give
  std::vector<uint16_t> table((a.size() + 1) * (b.size() + 1));
  const auto matches = [&](size_t i, size_t j) -> uint16_t& {
    return table[i * (b.size() + 1) + j];
  };
  for (size_t i = a.size(); i-- > 0;) {
    for (size_t j = b.size(); j-- > 0;) {
      matches(i, j) =
          a[i] == b[j] ? matches(i + 1, j + 1) + 1 : std::max(matches(i + 1, j), matches(i, j + 1));
    }
  }
  std::vector<Take> steps;
  for (size_t i = 0, j = 0; i < far_a && j < far_b;) {
    Take step = Take::kBoth;
    if (a[i] != b[j] && matches(i + 1, j + 1) < matches(i, j)) {
      step = matches(i + 1, j) >= matches(i, j + 1) ? Take::kOnlyA : Take::kOnlyB;
    }
    steps.push_back(step);
    i += step == Take::kOnlyB ? 0 : 1;
    j += step == Take::kOnlyA ? 0 : 1;
  }
  return steps;
}

}  // namespace aclshim
