#include "acl_shim/device/cuda/staging.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/calls.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::cuda {
namespace {

// Copies between aligned addresses are the fastest.
constexpr std::size_t kAlignment = 256;

using Range = std::span<const std::byte>;

// Rows are mirrored with the gaps between them, which are neither read nor written.
template <typename Byte>
struct Rows {
  Range range() const { return {begin, extent(size, count, pitch)}; }

  Byte* begin;
  std::size_t size;
  std::size_t count = 1;
  std::size_t pitch = 0;
};

Rows<const std::byte> source_of(const CopyTask& copy) {
  return {copy.source, copy.size, copy.rows, copy.source_pitch};
}

Rows<std::byte> destination_of(const Task& task) {
  if (const auto* copy = std::get_if<CopyTask>(&task)) {
    return {copy->destination, copy->size, copy->rows, copy->destination_pitch};
  }
  return {std::get<FillTask>(task).destination, std::get<FillTask>(task).size};
}

}  // namespace

Staging::Staging(const TaskGraph& task_graph) {
  std::vector<Range> ranges;
  std::size_t flag_count = 0;
  for (const TaskGraph::Node& node : task_graph.nodes) {
    const auto* run = std::get_if<TaskGraph::Run>(&node.work);
    if (run == nullptr) {
      continue;
    }
    const std::size_t earlier = ranges.size();
    for (const Task* task : run->tasks) {
      if (reads_pageable(*task)) {
        ranges.push_back(source_of(std::get<CopyTask>(*task)).range());
      }
      if (writes_pageable(*task)) {
        ranges.push_back(destination_of(*task).range());
        ++flag_count;
      }
    }
    if (ranges.size() > earlier && task_graph.blocks[node.block].in_loop) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "a task inside a loop touches pageable host memory, at ", ranges.back().data(),
           "; memory from aclrtMallocHost would allow a graph");
    }
  }
  if (ranges.empty()) {
    return;
  }

  std::sort(ranges.begin(), ranges.end(),
            [](Range left, Range right) { return std::less()(left.data(), right.data()); });
  std::size_t size = 0;
  const std::byte* merged_end = nullptr;
  for (const Range range : ranges) {
    if (!std::less()(range.data(), merged_end)) {
      size = (size + kAlignment - 1) / kAlignment * kAlignment;
      mirror_offsets_[range.data()] = size;
      merged_end = range.data();
    }
    const std::byte* end = std::max(merged_end, range.data() + range.size(), std::less());
    size += end - merged_end;
    merged_end = end;
  }
  mirror_ = make_buffer(size + flag_count, MemoryKind::kPinned, "staging pageable copies");
  next_flag_ = mirror_.get() + size;
}

std::byte* Staging::mirror_of(const std::byte* host) const {
  const auto& [begin, offset] = *std::prev(mirror_offsets_.upper_bound(host));
  return mirror_.get() + offset + (host - begin);
}

void Staging::redirect(const Task& task, TaskGraph::BlockId block, std::vector<Task>& tasks) {
  Task& staged = tasks.emplace_back(task);
  if (reads_pageable(task)) {
    auto& copy = std::get<CopyTask>(staged);
    reads_.push_back({mirror_of(copy.source), copy.source, copy.size, MemoryKind::kPinned,
                      MemoryKind::kPageable, copy.rows, copy.source_pitch, copy.source_pitch});
    copy.source = mirror_of(copy.source);
    copy.source_kind = MemoryKind::kPinned;
  }
  if (!writes_pageable(task)) {
    return;
  }
  const Rows<std::byte> host = destination_of(task);
  const auto into_mirror = [&](auto& transfer) {
    transfer.destination = mirror_of(host.begin);
    transfer.destination_kind = MemoryKind::kPinned;
  };
  if (auto* copy = std::get_if<CopyTask>(&staged)) {
    into_mirror(*copy);
  } else {
    into_mirror(std::get<FillTask>(staged));
  }
  std::byte* happened = block == TaskGraph::kRoot ? nullptr : next_flag_++;
  writes_.push_back({{host.begin, mirror_of(host.begin), host.size, MemoryKind::kPageable,
                      MemoryKind::kPinned, host.count, host.pitch, host.pitch},
                     happened});
  if (happened != nullptr) {
    *happened = std::byte{0};
    tasks.emplace_back(FillTask{happened, 1, MemoryKind::kPinned, 1});
  }
}

void Staging::fill() const {
  for (const CopyTask& read : reads_) {
    copy_on_host(read);
  }
}

void Staging::drain() const {
  for (const Write& write : writes_) {
    if (write.happened == nullptr || std::exchange(*write.happened, {}) != std::byte{0}) {
      copy_on_host(write.from_mirror);
    }
  }
}

void Staging::queue_fill(cudaStream_t stream) {
  if (!reads_.empty()) {
    check(cudaLaunchHostFunc(
              stream, [](void* self) { static_cast<Staging*>(self)->fill(); }, this),
          "cudaLaunchHostFunc");
  }
}

void Staging::queue_drain(cudaStream_t stream) {
  if (!writes_.empty()) {
    check(cudaLaunchHostFunc(
              stream, [](void* self) { static_cast<Staging*>(self)->drain(); }, this),
          "cudaLaunchHostFunc");
  }
}

}  // namespace acl_shim::cuda
