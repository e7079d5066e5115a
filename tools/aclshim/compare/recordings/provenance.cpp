#include "tools/aclshim/compare/recordings/provenance.h"

#include <algorithm>
#include <cstring>
#include <set>

#include "tools/aclshim/compare/recordings/element_search.h"

namespace aclshim {
namespace {

constexpr int64_t kReadsOfTheRun = 32;
constexpr size_t kRecentResults = 8;

// Opening a file costs about as much as reading this much of it.
int64_t cost_of(const RecordedTensor& tensor) {
  constexpr uint64_t kLeast = 1 << 12;
  constexpr uint64_t kMost = uint64_t{1} << 34;
  return static_cast<int64_t>(4 *
                              std::clamp(element_count(tensor.shape).value_or(0), kLeast, kMost));
}

// A tensor's elements in the order of their addresses, in which a view keeps its neighbours.
struct MemoryOrder {
  std::vector<uint64_t> places;  // in C order; empty if that is the order already
  uint64_t run = 1;              // of elements that lie evenly apart
  uint64_t step = 1;
};

MemoryOrder memory_order(const Shape& shape, const std::vector<int64_t>& strides) {
  MemoryOrder order;
  const uint64_t count = element_count(shape).value_or(0);
  order.run = count;
  if (strides.size() != shape.size() || count < 2) {
    return order;
  }
  struct Dimension {
    uint64_t size;
    uint64_t stride;
    uint64_t stride_in_c_order;
  };
  std::vector<Dimension> dimensions;  // the innermost first
  uint64_t elements = 1;
  for (size_t d = shape.size(); d-- > 0; elements *= shape[d]) {
    if (shape[d] > 1) {
      dimensions.push_back({shape[d], static_cast<uint64_t>(strides[d]), elements});
    }
  }
  // A stride of 0 wraps around, and so goes outermost.
  const auto is_inner = [](const Dimension& x, const Dimension& y) {
    return x.stride - 1 < y.stride - 1;
  };
  const bool is_c_order = std::is_sorted(dimensions.begin(), dimensions.end(), is_inner);
  std::stable_sort(dimensions.begin(), dimensions.end(), is_inner);
  order.step = std::max<uint64_t>(1, dimensions[0].stride);
  order.run = 1;
  for (size_t d = 0; d < dimensions.size() && dimensions[d].stride == order.run * order.step; ++d) {
    order.run *= dimensions[d].size;
  }
  if (!is_c_order) {
    order.places.reserve(count);
    order.places.push_back(0);
    for (const Dimension& dimension : dimensions) {
      const size_t inner = order.places.size();
      for (size_t i = inner; i < inner * dimension.size; ++i) {
        order.places.push_back(order.places[i - inner] + dimension.stride_in_c_order);
      }
    }
  }
  return order;
}

std::vector<std::byte> read_in_order(const ArrayFile& array, const MemoryOrder& order) {
  std::vector<std::byte> bytes = array.read_all();
  if (order.places.empty() || order.places.size() != array.count()) {
    return bytes;
  }
  const size_t width = info(array.dtype()).width;
  std::vector<std::byte> ordered(bytes.size());
  for (size_t i = 0; i < order.places.size(); ++i) {
    std::copy_n(&bytes[order.places[i] * width], width, &ordered[i * width]);
  }
  return ordered;
}

struct OrderedBytes {
  MemoryOrder order;
  BytePair bytes;
  size_t width;
};

OrderedBytes read_contents(const Recording& a, const Recording& b, const TensorPair& tensor) {
  const ArrayFile array_a = a.open_defined(tensor.a);
  const ArrayFile array_b = b.open_defined(tensor.b);
  OrderedBytes contents;
  contents.order =
      memory_order(array_a.shape(),
                   array_a.shape() == array_b.shape() ? tensor.strides : std::vector<int64_t>());
  contents.bytes = {read_in_order(array_a, contents.order), read_in_order(array_b, contents.order)};
  contents.width = info(array_a.dtype()).width;
  return contents;
}

// B gets A's bits wherever neither side changed an element, so that it accounts for no difference.
OrderedBytes read_result(const Recording& a, const Recording& b, const TensorPair& tensor,
                         const std::optional<TensorPair>& before) {
  OrderedBytes now = read_contents(a, b, tensor);
  if (!before) {
    return now;
  }
  const BytePair old = read_contents(a, b, {before->a, before->b, tensor.strides}).bytes;
  const size_t size =
      std::min({old.a.size(), old.b.size(), now.bytes.a.size(), now.bytes.b.size()});
  for (size_t at = 0; at + now.width <= size; at += now.width) {
    if (std::memcmp(&old.a[at], &now.bytes.a[at], now.width) == 0 &&
        std::memcmp(&old.b[at], &now.bytes.b[at], now.width) == 0) {
      std::copy_n(&now.bytes.a[at], now.width, &now.bytes.b[at]);
    }
  }
  return now;
}

std::vector<std::byte> without_traced(const OrderedBytes& contents,
                                      const std::vector<bool>& traced) {
  const size_t width = contents.width;
  std::vector<std::byte> rest(contents.bytes.b.size());
  for (size_t i = 0; i < traced.size(); ++i) {
    const size_t place = contents.order.places.empty() ? i : contents.order.places[i];
    std::copy_n(&(traced[i] ? contents.bytes.a : contents.bytes.b)[i * width], width,
                &rest[place * width]);
  }
  return rest;
}

}  // namespace

void Provenance::add_result(const TensorPair& tensor, int64_t call) {
  if (by_files_.emplace(tensor.files(), call).second) {
    results_.push_back({tensor, call});
    bytes_allowed_ += kReadsOfTheRun * cost_of(tensor.a);
  }
}

void Provenance::add_change(const TensorPair& before, const TensorPair& after, int64_t call) {
  results_.push_back({after, call, before});
  bytes_allowed_ += kReadsOfTheRun * cost_of(after.a);
}

std::optional<int64_t> Provenance::writer_of(const TensorPair& tensor) const {
  const auto found = by_files_.find(tensor.files());
  return found == by_files_.end() ? std::nullopt : std::optional(found->second);
}

// The latest first.
std::vector<size_t> Provenance::results_within(const std::vector<uint64_t>& keys) {
  for (; anchored_ < results_.size(); ++anchored_) {
    const OrderedBytes contents =
        read_result(a_, b_, results_[anchored_].tensor, results_[anchored_].before);
    by_anchor_[anchor_of(contents.bytes, contents.width)] = anchored_;
  }
  std::set<size_t> found;
  for (const uint64_t key : keys) {
    if (const auto result = by_anchor_.find(key); result != by_anchor_.end()) {
      found.insert(result->second);
    }
  }
  return {found.rbegin(), found.rend()};
}

Provenance::Trace Provenance::trace(const TensorPair& tensor) {
  Trace trace;
  if (results_.empty()) {
    return trace;
  }
  bytes_allowed_ += kReadsOfTheRun * cost_of(tensor.a);
  const OrderedBytes sought = read_contents(a_, b_, tensor);
  const bool has_one_size = sought.bytes.a.size() == sought.bytes.b.size();
  std::optional<ElementSearch> search;
  std::set<size_t> tried;
  const auto look_in = [&](size_t index) {
    if (trace.is_whole || trace.is_doubtful || !tried.insert(index).second) {
      return;
    }
    const Result& result = results_[index];
    if (tried.size() > kRecentResults && bytes_allowed_ < 0) {
      trace.is_doubtful = true;
      return;
    }
    bytes_allowed_ -= cost_of(result.tensor.a);
    const BytePair bytes = read_result(a_, b_, result.tensor, result.before).bytes;
    if (bytes == sought.bytes) {
      trace = {.call = result.call, .is_whole = true, .rest_of_b = {}};
    } else if (has_one_size) {
      if (!search) {
        search.emplace(sought.bytes, sought.width, sought.order.run, sought.order.step);
      }
      if (search->look_in(bytes)) {
        trace.is_whole = search->has_found_all();
        trace.call = trace.call.value_or(result.call);
      }
    }
  };
  const auto look_back = [&](size_t count) {
    for (size_t i = 1; i <= count && !trace.is_whole && !trace.is_doubtful; ++i) {
      look_in(results_.size() - i);
    }
  };
  look_back(std::min(kRecentResults, results_.size()));
  if (!trace.is_whole && search) {
    const std::vector<size_t> likely = results_within(search->keys());
    std::ranges::for_each(likely, look_in);
  }
  look_back(results_.size());

  if (trace.is_whole) {
    add_result(tensor, trace.call.value());  // A cache that grows is found in its last state.
  } else if (search && trace.call) {
    trace.is_doubtful |= search->may_have_found_all();
    trace.rest_of_b = without_traced(sought, search->found());
  }
  return trace;
}

}  // namespace aclshim
