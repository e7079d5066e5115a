#pragma once

#include <cstring>
#include <memory>

#include "core/tasks/task.h"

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

// From the first byte of the first row to the last byte of the last.
inline std::size_t extent(std::size_t size, std::size_t rows, std::size_t pitch) {
  return (rows - 1) * pitch + size;
}

// The host must be able to reach both sides.
inline void copy_on_host(const CopyTask& copy) {
  for (std::size_t row = 0; row < copy.rows; ++row) {
    std::memcpy(copy.destination + row * copy.destination_pitch,
                copy.source + row * copy.source_pitch, copy.size);
  }
}

// A task that can run later although its caller reuses a pageable source at once.
class DetachedTask {
 public:
  explicit DetachedTask(const Task& task) : task_(task) {
    if (reads_pageable(task)) {
      auto& copy = std::get<CopyTask>(task_);
      source_.reset(new std::byte[copy.rows * copy.size]);
      CopyTask packing = copy;
      packing.destination = source_.get();
      packing.destination_pitch = copy.size;
      copy_on_host(packing);
      copy.source = source_.get();
      copy.source_pitch = copy.size;
    }
  }

  const Task& get() const { return task_; }

 private:
  Task task_;
  std::shared_ptr<std::byte[]> source_;
};

}  // namespace acl_shim
