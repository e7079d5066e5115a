#pragma once

#include <memory>
#include <vector>

#include "core/tasks/elementwise.h"

namespace acl_shim {

// Elementwise tasks of which none writes what another reads or writes. So a device may run them in
// any order, or all at once, and the results are those of each alone.
struct ForeachTask {
  std::shared_ptr<const std::vector<ElementwiseTask>> members;  // At least one.

  template <typename Text>
  void describe(Text& text) const {
    text("foreach of ", members->size(), " tensors, the first ");
    members->front().describe(text);
  }
};

}  // namespace acl_shim
