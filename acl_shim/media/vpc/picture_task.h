#pragma once

#include <memory>
#include <utility>

#include "core/tasks/picture_work.h"

namespace acl_shim::media {

template <typename Work>
PictureTask picture_task(Work work, std::size_t picture_count = 1) {
  return {std::make_shared<const PictureWork>(PictureWork{std::move(work)}), Work::kName,
          picture_count};
}

}  // namespace acl_shim::media
