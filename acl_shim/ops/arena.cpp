#include "acl_shim/ops/arena.h"

#include <algorithm>
#include <map>
#include <vector>

#include "acl_shim/ops/checks.h"
#include "core/tasks/workspace.h"

namespace acl_shim::ops {
namespace {

// Packing takes quadratic time, so only this many get it.
constexpr std::size_t kMaxPacked = 4096;

std::size_t end_of(const ArenaBlock& block) {
  if (block.size >= Workspace::kTooLarge || block.offset + block.size >= Workspace::kTooLarge) {
    refuse("the network needs an arena of more than 2^62 bytes");
  }
  return Workspace::aligned(block.offset + block.size);
}

// Each takes the lowest gap among those before it. Largest first, that leaves few gaps.
std::size_t pack(std::span<ArenaBlock*> blocks) {
  std::vector<const ArenaBlock*> by_offset;
  std::size_t size = 0;
  for (ArenaBlock* block : blocks) {
    block->offset = 0;
    for (const ArenaBlock* other : by_offset) {
      if (other->first <= block->last && block->first <= other->last) {
        if (block->offset + block->size <= other->offset) {
          break;
        }
        block->offset = std::max(block->offset, end_of(*other));
      }
    }
    size = std::max(size, end_of(*block));
    by_offset.insert(std::ranges::upper_bound(by_offset, block->offset, {}, &ArenaBlock::offset),
                     block);
  }
  return size;
}

// From `size` on, each takes the place of an ended one of its size, or else a new place.
std::size_t stack(std::span<ArenaBlock*> blocks, std::size_t size) {
  std::ranges::stable_sort(blocks, {}, &ArenaBlock::first);
  std::map<std::size_t, std::multimap<std::size_t, std::size_t>> offsets_by_size_and_end;
  for (ArenaBlock* block : blocks) {
    auto& places = offsets_by_size_and_end[Workspace::aligned(block->size)];
    if (!places.empty() && places.begin()->first < block->first) {
      block->offset = places.extract(places.begin()).mapped();
    } else {
      block->offset = size;
      size = end_of(*block);
    }
    places.emplace(block->last, block->offset);
  }
  return size;
}

}  // namespace

std::size_t place_in_arena(std::span<ArenaBlock> blocks) {
  std::vector<ArenaBlock*> by_size;
  for (ArenaBlock& block : blocks) {
    by_size.push_back(&block);
  }
  std::ranges::stable_sort(by_size, std::greater{}, &ArenaBlock::size);
  const std::size_t packed = std::min(by_size.size(), kMaxPacked);
  return stack(std::span(by_size).subspan(packed), pack(std::span(by_size).first(packed)));
}

}  // namespace acl_shim::ops
