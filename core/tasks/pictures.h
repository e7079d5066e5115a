#pragma once

#include <cstddef>
#include <memory>

namespace acl_shim {

struct PictureWork;  // In picture_work.h. It is too large for a Task to hold.

// One of DVPP's image operations.
struct PictureTask {
  std::shared_ptr<const PictureWork> work;
  const char* name;
  std::size_t picture_count;

  template <typename Text>
  void describe(Text& text) const {
    text(name, " of ", picture_count, picture_count == 1 ? " picture" : " pictures");
  }
};

}  // namespace acl_shim
