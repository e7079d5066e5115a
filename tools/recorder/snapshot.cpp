#include "tools/recorder/snapshot.h"

#include <algorithm>
#include <iterator>
#include <new>
#include <numeric>
#include <utility>

namespace aclshim::recorder {

Buffers::Buffers(const std::vector<Range>& ranges) {
  std::vector<std::size_t> order(ranges.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return ranges[index].begin; });
  first_empty_ = std::ranges::find(ranges, std::size_t{0}, &Range::size) - ranges.begin();
  Address reached = 0;
  for (const std::size_t index : order) {
    const Range range = ranges[index];
    if (range.size() == 0) {
      continue;
    }
    if (numbers_by_start_.empty() || range.begin >= reached) {
      numbers_by_start_[range.begin] = index;
      reached = range.end;
    }
    std::size_t& number = numbers_by_start_.rbegin()->second;
    number = std::min(number, index);
    reached = std::max(reached, range.end);
  }
}

void Buffers::place(Json& tensor, const format::View& view) const {
  // Alignment decides which kernel runs, so a replay keeps it up to this.
  constexpr Address kKeptAlignment = 256;
  if (view.element_count() == 0) {
    format::add_placement(tensor, view, first_empty_, view.address);
    return;
  }
  const auto [start, number] = *std::prev(numbers_by_start_.upper_bound(view.range().begin));
  format::add_placement(tensor, view, number, start & -kKeptAlignment);
}

Snapshots::Snapshots(Process& process, aclrtStream stream, std::string missing)
    : process_(process), stream_(stream), missing_(std::move(missing)) {}

aclError Snapshots::wait() {
  try {
    return missing_.empty() ? process_.device.wait_for(stream_) : ACL_SUCCESS;
  } catch (const Unreadable& error) {
    missing_ = error.what();
    return error.status;
  }
}

void Snapshots::wait_before() { earlier_failure_ = wait(); }

// A stream shows only its first failure, until the program has been told of it.
void Snapshots::wait_after() {
  const aclError failure = wait();
  failure_ = earlier_failure_ == ACL_SUCCESS ? failure : ACL_SUCCESS;
}

Json Snapshots::take(const Operand& operand) {
  const format::View& view = *operand.view;
  Json tensor = format::tensor_to_json(operand.name, view);
  if (!missing_.empty()) {
    return tensor;
  }
  try {
    // A broadcast may be far larger than its memory, so this is known before it is expanded.
    if (view.stored_size() > process_.session.settings().max_bytes) {
      throw format::SizeCapReached("a tensor is larger than its size cap");
    }
    const auto read = [&](Range range) {
      return operand.on_host ? Device::read_host(range) : process_.device.read(range);
    };
    tensor["file"] = process_.session.store(view, view.gather(read).span());
  } catch (const Unreadable& error) {
    missing_ = error.what();
  } catch (const std::bad_alloc&) {
    missing_ = "the host has too little memory for a copy of a tensor";
  }
  return tensor;
}

void Snapshots::conclude(Json& line) const {
  if (!missing_.empty()) {
    line["missing"] = missing_;
  }
  if (failure_ != ACL_SUCCESS) {
    line["failure"] = failure_;
  }
}

}  // namespace aclshim::recorder
