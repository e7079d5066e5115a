#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::model {

// Executions that share memory must each follow those before. An abort can break that chain, so
// the latest end on each stream is kept.
class ExecutionOrder {
 public:
  void follow_earlier(Stream& stream) {
    const auto is_elsewhere = [&](const auto& end) { return end->stream_id() != stream.id(); };
    std::erase_if(ends_, [&](const auto& end) { return is_elsewhere(end) && end->settled(); });
    for (const auto& end : ends_) {
      if (is_elsewhere(end)) {
        stream.wait(end, false);
      }
    }
  }

  void note_end(Stream& stream) {
    auto end = stream.mark_end();
    std::erase_if(ends_, [&](const auto& earlier) { return earlier->stream_id() == stream.id(); });
    ends_.push_back(std::move(end));
  }

  // Whether the device has been given all of them.
  bool all_launched() const {
    return std::ranges::all_of(ends_, [](const auto& end) { return end->issued.fired(); });
  }

 private:
  std::vector<std::shared_ptr<Milestone>> ends_;
};

}  // namespace acl_shim::model
