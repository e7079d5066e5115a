#include "tools/recorder/wrappers/snapshot.h"

#include <algorithm>
#include <iterator>
#include <new>
#include <numeric>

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

aclError Snapshots::wait() {
  try {
    if (!missing_.empty()) {
      return ACL_SUCCESS;
    }
    const aclError failure = process_.device.wait_for(stream_);
    if (failure == ACL_SUCCESS) {
      process_.shadow.stream_is_idle(stream_);
    } else {
      process_.shadow.unseen_work(stream_);
    }
    return failure;
  } catch (const Unreadable& error) {
    missing_ = error.what();
    return error.status;
  }
}

// A stream shows only its first failure, until the program has been told of it.
void Snapshots::wait_after() {
  const aclError failure = wait();
  failure_ = earlier_failure_ == ACL_SUCCESS ? failure : ACL_SUCCESS;
}

template <typename Read>
void Snapshots::attempt(Read reading) {
  try {
    if (missing_.empty()) {
      reading();
    }
  } catch (const Unreadable& error) {
    missing_ = error.what();
  } catch (const std::bad_alloc&) {
    missing_ = "the host has too little memory for a copy of a tensor";
  }
}

Json Snapshots::take(const Operand& operand) {
  const format::View& view = *operand.view;
  Json tensor = format::tensor_to_json(operand.name, view);
  attempt([&] {
    // A broadcast may be far larger than its memory, so this is known before it is expanded.
    if (view.stored_size() > process_.session.settings().max_bytes) {
      throw format::SizeCapReached("a tensor is larger than its size cap");
    }
    const auto checked = [&](Range range) { return read(operand, range, unexpected_); };
    tensor["file"] = process_.session.store(view, view.gather(checked).span());
  });
  return tensor;
}

std::string Snapshots::hash(const Operand& operand) {
  std::string hash;
  attempt([&] {
    hash = format::content_hash(read(operand, operand.view->range(), unexpected_).span());
  });
  return hash;
}

void Snapshots::check_unchanged(const Operand& input) {
  attempt([&] {
    input.view->for_each_range([&](Range range) {
      if (process_.shadow.knows_any(range)) {
        read(input, range, clobbered_);
      }
    });
  });
}

void Snapshots::look_around_outputs(const Operation& operation) {
  for (const Operand& whole : operation.memory) {
    // The program may claim more than there is, unless its allocation is known.
    if (whole.use == format::Use::kWritten && process_.tags.bytes_from(whole.view->address) > 0) {
      attempt([&] { read(whole, whole.view->range(), unexpected_); });
    }
  }
}

format::Bytes Snapshots::read(const Operand& operand, Range range, Json& wrong_bytes) {
  if (operand.on_host) {
    return Device::read_host(range);
  }
  format::Bytes image = process_.device.read(range);
  if (const std::size_t wrong = process_.shadow.observe(range.begin, image.span()).wrong) {
    wrong_bytes[operand.name] = wrong_bytes.value(operand.name, std::size_t{0}) + wrong;
  }
  return image;
}

void Snapshots::conclude(Json& line) const {
  if (!unexpected_.empty()) {
    line["unexpected"] = unexpected_;
  }
  if (!clobbered_.empty()) {
    line["clobbered"] = clobbered_;
  }
  if (!missing_.empty()) {
    line["missing"] = missing_;
  }
  if (failure_ != ACL_SUCCESS) {
    line["failure"] = failure_;
  }
}

}  // namespace aclshim::recorder
