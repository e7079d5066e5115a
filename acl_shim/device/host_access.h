#pragma once

#include <cstring>
#include <memory>

#include "acl_shim/device/task.h"

// How tasks touch pageable host memory, which a device cannot reach by itself.
namespace acl_shim {

inline bool reads_pageable(const Task& task) {
  const auto* copy = std::get_if<CopyTask>(&task);
  return copy != nullptr && copy->source_kind == MemoryKind::kPageable;
}

inline bool writes_pageable(const Task& task) {
  if (const auto* copy = std::get_if<CopyTask>(&task)) {
    return copy->destination_kind == MemoryKind::kPageable;
  }
  const auto* fill = std::get_if<FillTask>(&task);
  return fill != nullptr && fill->destination_kind == MemoryKind::kPageable;
}

// A task that can run later although its caller reuses a pageable source at once.
class DetachedTask {
 public:
  explicit DetachedTask(const Task& task) : task_(task) {
    if (reads_pageable(task)) {
      auto& copy = std::get<CopyTask>(task_);
      source_.reset(new std::byte[copy.size]);
      std::memcpy(source_.get(), copy.source, copy.size);
      copy.source = source_.get();
    }
  }

  const Task& get() const { return task_; }

 private:
  Task task_;
  std::shared_ptr<std::byte[]> source_;
};

}  // namespace acl_shim
