#include "tools/recorder/state/padding.h"

#include <array>
#include <map>
#include <nlohmann/json.hpp>

namespace aclshim::recorder {
namespace {

// With more, the padding is compared like any other data.
constexpr std::size_t kMostGroups = 1024;
// Pastes that lie side by side leave several gaps in each row.
constexpr int kMostGapsInRow = 128;

using GapSizes = std::map<Address, Address>;  // By their starts.
using GapGroup = std::array<Address, 4>;      // A start, a size, a pitch and a count.

// Takes out the most gaps that repeat the first at one pitch.
GapGroup take_group(GapSizes& gaps) {
  const auto [start, size] = *gaps.begin();
  Address best_pitch = 0;
  Address best_count = 1;
  auto second = std::next(gaps.begin());
  for (int tried = 0; tried < kMostGapsInRow && second != gaps.end(); ++tried, ++second) {
    const Address pitch = second->first - start;
    Address count = 1;
    for (auto gap = second; gap != gaps.end() && gap->second == size;) {
      gap = gaps.find(start + ++count * pitch);
    }
    if (count > best_count) {
      best_pitch = pitch;
      best_count = count;
    }
  }
  for (Address i = 0; i < best_count; ++i) {
    gaps.erase(start + i * best_pitch);
  }
  return {start, size, best_pitch, best_count};
}

}  // namespace

void describe_padding(format::Json& tensor, const MemoryTags& tags,
                      const std::vector<Range>& rows) {
  GapSizes gaps;
  Address before = 0;
  for (const Range row : rows) {
    for (const Range gap : tags.padding_in(row)) {
      gaps.emplace_hint(gaps.end(), before + gap.begin - row.begin, gap.end - gap.begin);
    }
    before += row.end - row.begin;
  }
  std::vector<GapGroup> groups;
  while (!gaps.empty() && groups.size() < kMostGroups) {
    groups.push_back(take_group(gaps));
  }
  if (!groups.empty() && gaps.empty()) {
    tensor["padding"] = groups;
  }
}

void describe_padding(format::Json& tensor, const MemoryTags& tags, const format::View& view) {
  if (!tags.padding_in(view.range()).empty()) {
    describe_padding(tensor, tags, view.rows());
  }
}

}  // namespace aclshim::recorder
