#include "tools/aclshim/compare/recordings/element_search.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "tools/aclshim/compare/measure/distribution.h"

namespace aclshim {
namespace {

constexpr uint64_t kOddFactor = 0x9E3779B97F4A7C15;
constexpr size_t kMostDecoys = 4096;

uint64_t key_of(const std::byte* a, const std::byte* b, size_t width) {
  uint64_t key = 0;
  for (const std::byte* element : {a, b}) {
    for (size_t at = 0; at < width; at += sizeof key) {
      uint64_t word = 0;
      std::memcpy(&word, element + at, std::min(sizeof word, width - at));
      key = splitmix(key + kOddFactor + word);
    }
  }
  return key;
}

std::vector<uint64_t> keys_of(const BytePair& bytes, size_t width) {
  std::vector<uint64_t> keys(std::min(bytes.a.size(), bytes.b.size()) / width);
  for (size_t i = 0; i < keys.size(); ++i) {
    keys[i] = key_of(&bytes.a[i * width], &bytes.b[i * width], width);
  }
  return keys;
}

bool differ(const BytePair& bytes, size_t in_a, size_t in_b, size_t width) {
  return std::memcmp(&bytes.a[in_a * width], &bytes.b[in_b * width], width) != 0;
}

// A rolling hash of each `length` keys that lie `step` apart, by the place of the first.
std::vector<uint64_t> window_hashes(std::vector<uint64_t> keys, size_t length, uint64_t step) {
  const size_t count = keys.size();
  if (length < 2 || step >= count || (length - 1) * step >= count) {
    return {};
  }
  uint64_t power = 1;
  for (size_t i = 0; i < length; ++i) {
    power *= kOddFactor;
  }
  for (size_t i = count - step; i-- > 0;) {
    keys[i] += kOddFactor * keys[i + step];
  }
  for (size_t i = 0; i + length * step < count; ++i) {
    keys[i] -= power * keys[i + length * step];
  }
  keys.resize(count - (length - 1) * step);
  return keys;
}

// Short rows make windows that prove little, unless one window is the whole tensor.
size_t window_length(size_t count, size_t width, uint64_t run) {
  const size_t length = width == 1 ? 32 : 16;
  return run >= length / 2 || run == count ? std::min<uint64_t>(length, run) : 0;
}

}  // namespace

uint64_t anchor_of(const BytePair& bytes, size_t width) {
  const std::vector<uint64_t> keys = keys_of(bytes, width);
  uint64_t least = ~uint64_t{0};
  for (size_t i = 0; i < keys.size(); ++i) {
    if (keys[i] < least && differ(bytes, i, i, width)) {
      least = keys[i];
    }
  }
  return least;
}

ElementSearch::Wanted::Wanted(size_t capacity)
    : hashes_(std::bit_ceil(capacity + capacity / 2 + 1)), seen_(hashes_.size()) {}

// 0 marks a free slot, so a hash is kept with its lowest bit set.
size_t ElementSearch::Wanted::slot(uint64_t hash) const {
  const size_t mask = hashes_.size() - 1;
  size_t at = (hash >> 1) & mask;
  while (hashes_[at] != 0 && hashes_[at] != (hash | 1)) {
    at = (at + 1) & mask;
  }
  return at;
}

bool ElementSearch::Wanted::add(uint64_t hash) {
  return std::exchange(hashes_[slot(hash)], hash | 1) == 0;
}

bool ElementSearch::Wanted::see(uint64_t hash) {
  const size_t at = slot(hash);
  if (hashes_[at] == 0 || seen_[at]) {
    return false;
  }
  seen_[at] = true;
  return true;
}

ElementSearch::ElementSearch(const BytePair& sought, size_t width, uint64_t run, uint64_t step)
    : width_(width),
      step_(step),
      window_(window_length(sought.a.size() / width, width, run)),
      keys_(keys_of(sought, width)),
      windows_(window_hashes(keys_, window_, 1)),
      settled_(keys_.size()),
      wanted_(keys_.size() + windows_.size() + std::min(kMostDecoys, keys_.size() * keys_.size())) {
  size_t next_window = 0;
  for (size_t i = 0; i < keys_.size(); ++i) {
    settled_[i] = !differ(sought, i, i, width);
    if (!settled_[i]) {
      wanted_.add(keys_[i]);
      next_window = std::max(next_window, i + 1 - std::min(i + 1, window_));
      for (; next_window <= i && next_window < windows_.size(); ++next_window) {
        wanted_.add(windows_[next_window]);
      }
    }
  }
  add_decoys(sought);
  count_found();
}

void ElementSearch::add_decoys(const BytePair& sought) {
  const size_t count = keys_.size();
  size_t tried = 0;
  for (size_t n = 0; n < std::min(kMostDecoys, count * count); ++n) {
    const size_t i = splitmix(2 * n + 1) % count;
    const size_t j = splitmix(2 * n + 2) % count;
    if (i != j && differ(sought, i, j, width_)) {
      ++tried;
      const uint64_t decoy = key_of(&sought.a[i * width_], &sought.b[j * width_], width_);
      if (wanted_.add(decoy)) {
        decoys_.push_back(decoy);
      }
    }
  }
  // Nearly every pairing of its values is one of its own elements.
  has_few_values_ = decoys_.size() < tried / 16;
}

bool ElementSearch::look_in(const BytePair& memory) {
  const std::vector<uint64_t> keys = keys_of(memory, width_);
  bool saw_more = false;
  const auto see_all = [&](const std::vector<uint64_t>& hashes) {
    for (const uint64_t hash : hashes) {
      saw_more |= wanted_.see(hash);
    }
  };
  see_all(keys);
  see_all(window_hashes(keys, window_, 1));
  if (step_ != 1) {
    see_all(window_hashes(keys, window_, step_));
  }
  const uint64_t before = unsettled_ + lacking_;
  if (saw_more) {
    count_found();
  }
  return unsettled_ + lacking_ < before;
}

void ElementSearch::count_found() {
  unsettled_ = lacking_ = 0;
  size_t covered = 0;
  for (size_t i = 0; i < keys_.size(); ++i) {
    if (i < windows_.size() && wanted_.was_seen(windows_[i])) {
      covered = i + window_;
    }
    settled_[i] = settled_[i] || i < covered;
    if (!settled_[i]) {
      ++unsettled_;
      lacking_ += wanted_.was_seen(keys_[i]) ? 0 : 1;
    }
  }
}

bool ElementSearch::trusts_single_elements() const {
  constexpr size_t kDecoysForEachFound = 50;
  const auto seen = static_cast<size_t>(
      std::ranges::count_if(decoys_, [&](uint64_t decoy) { return wanted_.was_seen(decoy); }));
  return !has_few_values_ && seen * kDecoysForEachFound <= decoys_.size();
}

std::vector<bool> ElementSearch::found() const {
  std::vector<bool> found = settled_;
  if (trusts_single_elements()) {
    for (size_t i = 0; i < found.size(); ++i) {
      found[i] = found[i] || wanted_.was_seen(keys_[i]);
    }
  }
  return found;
}

}  // namespace aclshim
