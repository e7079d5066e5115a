#pragma once

#include <cstddef>
#include <span>

namespace acl_shim::ops {

// Memory that is in use from step `first` to step `last`.
struct ArenaBlock {
  std::size_t size;
  std::size_t first;
  std::size_t last;
  std::size_t offset = 0;
};

// Gives each an aligned offset, so that those in use together lie apart. Gives the arena's size.
std::size_t place_in_arena(std::span<ArenaBlock> blocks);

}  // namespace acl_shim::ops
