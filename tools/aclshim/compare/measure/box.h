#pragma once

#include <cstdint>

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

// Steps `index` through a grid of `step` below `limit`, in C order, in its first `rank`
// dimensions. After the last place it returns false.
inline bool advance(Shape& index, const Shape& step, const Shape& limit, size_t rank) {
  while (rank-- > 0) {
    index[rank] += step[rank];
    if (index[rank] < limit[rank]) {
      return true;
    }
    index[rank] = 0;
  }
  return false;
}

// Calls visit(first, count) for each contiguous run of a box, not empty, in a C-order array.
template <typename Visit>
void for_each_run(const Shape& shape, const Shape& origin, const Shape& extent, Visit visit) {
  size_t outer = shape.size();
  uint64_t run = 1;
  while (outer > 0) {
    run *= extent[--outer];
    if (extent[outer] != shape[outer]) {
      break;
    }
  }
  const Shape ones(shape.size(), 1);
  Shape index(shape.size(), 0);
  do {
    uint64_t first = 0;
    for (size_t d = 0; d < shape.size(); ++d) {
      first = first * shape[d] + origin[d] + index[d];
    }
    visit(first, run);
  } while (advance(index, ones, extent, outer));
}

}  // namespace aclshim
