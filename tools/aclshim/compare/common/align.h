#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// Pairs the items of two long sequences as diff would, but in bounded memory. An item has a key,
// `alignment_key(item)`, and a size in bytes, `held_size(item)`.
namespace aclshim {

template <typename Item>
class Lookahead {
 public:
  explicit Lookahead(std::function<std::optional<Item>()> next) : next_(std::move(next)) {}

  // Null at the end.
  const Item* front() {
    fill(1);
    return items_.empty() ? nullptr : &items_.front();
  }

  void pop() {
    bytes_ -= held_size(items_.front());
    items_.pop_front();
  }

  // Hashes of the keys of as many items as it may hold.
  std::vector<size_t> keys_ahead() {
    fill(kMostItems);
    std::vector<size_t> keys;
    keys.reserve(items_.size());
    for (const Item& item : items_) {
      keys.push_back(std::hash<std::string>{}(alignment_key(item)));
    }
    return keys;
  }

  bool holds_the_end() const { return ended_; }

 private:
  static constexpr size_t kMostItems = 1024;
  static constexpr size_t kMostBytes = size_t{2} << 20;

  void fill(size_t count) {
    while (!ended_ && items_.size() < count && bytes_ < kMostBytes) {
      std::optional<Item> item = next_();
      ended_ = !item;
      if (item) {
        bytes_ += held_size(*item);
        items_.push_back(std::move(*item));
      }
    }
  }

  std::function<std::optional<Item>()> next_;
  std::deque<Item> items_;
  size_t bytes_ = 0;
  bool ended_ = false;
};

enum class Take { kBoth, kOnlyA, kOnlyB };

// The steps of a longest common subsequence, until `far_a` keys of a or `far_b` of b are taken.
// Keys that differ are taken together where that loses no match.
inline std::vector<Take> plan_alignment(const std::vector<size_t>& a, const std::vector<size_t>& b,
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

template <typename Item, typename Visit>
void take(Take which, Lookahead<Item>& a, Lookahead<Item>& b, Visit& visit) {
  visit(which == Take::kOnlyB ? nullptr : a.front(), which == Take::kOnlyA ? nullptr : b.front());
  if (which != Take::kOnlyB) {
    a.pop();
  }
  if (which != Take::kOnlyA) {
    b.pop();
  }
}

// Calls visit(a, b) in order, with null for the side that lacks the item. The keys may differ.
template <typename Item, typename Visit>
void align(Lookahead<Item>& a, Lookahead<Item>& b, Visit visit) {
  while (a.front() || b.front()) {
    if (!a.front() || !b.front()) {
      take(a.front() ? Take::kOnlyA : Take::kOnlyB, a, b, visit);
    } else if (alignment_key(*a.front()) == alignment_key(*b.front())) {
      take(Take::kBoth, a, b, visit);
    } else {
      const std::vector<size_t> keys_a = a.keys_ahead();
      const std::vector<size_t> keys_b = b.keys_ahead();
      // The second half of a window is planned again, with what follows it in view.
      const size_t far_a = a.holds_the_end() ? keys_a.size() : (keys_a.size() + 1) / 2;
      const size_t far_b = b.holds_the_end() ? keys_b.size() : (keys_b.size() + 1) / 2;
      for (const Take step : plan_alignment(keys_a, keys_b, far_a, far_b)) {
        take(step, a, b, visit);
      }
    }
  }
}

}  // namespace aclshim
