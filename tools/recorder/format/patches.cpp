#include "tools/recorder/format/patches.h"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "tools/recorder/format/constants.h"
#include "tools/recorder/format/hash.h"

namespace aclshim::format {
namespace {

constexpr std::size_t kBlockBytes = 128;
constexpr std::size_t kSmallestPatched = std::size_t{64} << 10;
// These take 1 GiB, and stand for 16 GiB of tensors.
constexpr std::size_t kMostBlockHashes = std::size_t{1} << 27;
constexpr std::size_t kMostVersionsAlike = 512;

// Each version is a patch on the one whose number is 1 less in its lowest hex digit that is not 0.
// So both the length of a chain and the times that a change is stored grow with the digits alone.
constexpr int kDigitBits = 4;
constexpr std::size_t kDigits = 8;
static_assert(kDigits * ((1 << kDigitBits) - 1) <= kLongestChain);

// A cheap look, which spares most unrelated tensors the whole comparison.
bool samples_agree(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
  constexpr std::size_t kSamples = 32;
  // A prime, so that the samples do not all fall into one column.
  constexpr std::size_t kStep = 2654435761;
  std::size_t equal = 0;
  for (std::size_t i = 1; i <= kSamples; ++i) {
    const std::size_t block = i * kStep % a.size();
    equal += a[block] == b[block] ? 1 : 0;
  }
  return equal >= kSamples / 4;
}

std::string encode_patch(const std::string& base, const std::vector<std::uint32_t>& blocks,
                         std::span<const std::byte> data) {
  std::string patch = std::string(kPatchMagic) + base;
  for (std::size_t first = 0, end = 0; first < blocks.size(); first = end) {
    for (end = first + 1; end < blocks.size() && blocks[end] == blocks[end - 1] + 1;) {
      ++end;
    }
    const std::size_t start = blocks[first] * kBlockBytes;
    const PatchRun run{start, std::min((end - first) * kBlockBytes, data.size() - start)};
    patch.append(reinterpret_cast<const char*>(&run), sizeof run);
    patch.append(reinterpret_cast<const char*>(&data[start]), run.size);
  }
  return patch;
}

}  // namespace

// A tie goes to the one with fewer updates: caches that all began as zeros then each get a chain of
// their own, and do not take over each other's.
Patcher::Versions::iterator Patcher::nearest(Versions& versions, const Version& next,
                                             Blocks& changed) {
  const std::vector<std::uint64_t>& hashes = next.block_hashes;
  auto best = versions.end();
  std::size_t most = hashes.size() / 4;
  Blocks differing;
  for (auto each = versions.begin(); each != versions.end(); ++each) {
    if (!samples_agree(each->block_hashes, hashes)) {
      continue;
    }
    differing.clear();
    for (std::uint32_t i = 0; i < hashes.size() && differing.size() <= most; ++i) {
      if (each->block_hashes[i] != hashes[i]) {
        differing.push_back(i);
      }
    }
    if (differing.size() < most ||
        (differing.size() == most && (best == versions.end() || each->updates < best->updates))) {
      best = each;
      most = differing.size();
      changed.swap(differing);
    }
  }
  return best;
}

std::string Patcher::patch_for(const std::string& layout, const std::string& hash,
                               std::span<const std::byte> data) {
  if (data.size() < kSmallestPatched || data.size() / kBlockBytes >= kMostBlockHashes) {
    return {};
  }
  Version next;
  next.block_hashes.reserve(data.size() / kBlockBytes + 1);
  for (std::size_t start = 0; start < data.size(); start += kBlockBytes) {
    next.block_hashes.push_back(
        XXH3_64bits(&data[start], std::min(kBlockBytes, data.size() - start)));
  }
  Versions& versions = by_layout_[layout];
  Blocks changed;
  std::string patch;
  std::size_t digit = kDigits;
  if (const auto last = nearest(versions, next, changed); last != versions.end()) {
    next.updates = last->updates + 1;
    next.bases = last->bases;
    digit = std::countr_zero(next.updates) / kDigitBits;
    for (std::size_t i = digit; i < kDigits; ++i) {
      Blocks joined;
      std::ranges::set_union(next.bases[i].changed, changed, std::back_inserter(joined));
      next.bases[i].changed = std::move(joined);
    }
    if (digit < kDigits && next.bases[digit].changed.size() <= next.block_hashes.size() / 2) {
      patch = encode_patch(next.bases[digit].hash, next.bases[digit].changed, data);
    }
    if (last->updates > 0) {
      drop(versions, last);
    } else {
      last->last_use = ++clock_;
      versions.splice(versions.begin(), versions, last);
    }
  }
  if (patch.empty()) {
    next.updates = 0;
    next.bases.assign(kDigits, {hash, {}});
  } else {
    std::fill_n(next.bases.begin(), digit + 1, Base{hash, {}});
  }
  keep(versions, std::move(next));
  return patch;
}

void Patcher::keep(Versions& versions, Version version) {
  version.last_use = ++clock_;
  kept_hashes_ += version.block_hashes.size();
  versions.push_front(std::move(version));
  if (versions.size() > kMostVersionsAlike) {
    drop(versions, std::prev(versions.end()));
  }
  while (kept_hashes_ > kMostBlockHashes) {
    Versions& oldest = std::ranges::min_element(by_layout_, {}, [](const auto& entry) {
                         return entry.second.empty() ? UINT64_MAX : entry.second.back().last_use;
                       })->second;
    drop(oldest, std::prev(oldest.end()));
  }
}

void Patcher::drop(Versions& versions, Versions::iterator version) {
  kept_hashes_ -= version->block_hashes.size();
  versions.erase(version);
}

}  // namespace aclshim::format
