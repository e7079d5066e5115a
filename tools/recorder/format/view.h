// A tensor as aclCreateTensor describes it, and its elements in C order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "tools/recorder/format/element_type.h"

namespace aclshim::format {

using Address = std::int64_t;

inline Address address_of(const void* pointer) { return reinterpret_cast<Address>(pointer); }
inline void* pointer_to(Address address) { return reinterpret_cast<void*>(address); }

struct Range {
  Address begin = 0;
  Address end = 0;

  std::size_t size() const { return static_cast<std::size_t>(end - begin); }
};

inline Range range_at(Address begin, std::size_t size) {
  return {begin, begin + static_cast<Address>(size)};
}
inline Range range_at(const void* begin, std::size_t size) {
  return range_at(address_of(begin), size);
}
inline Range shifted(Range range, Address distance) {
  return {range.begin + distance, range.end + distance};
}

// Host memory that is not cleared first.
class Bytes {
 public:
  explicit Bytes(std::size_t size) : data_(new std::byte[size]), size_(size) {}

  std::byte* data() const { return data_.get(); }
  std::span<std::byte> span() const { return {data(), size_}; }

 private:
  std::unique_ptr<std::byte[]> data_;
  std::size_t size_;
};

// Its functions throw std::range_error if a size is negative or a result overflows.
struct View {
  const ElementType* type = nullptr;
  std::vector<std::int64_t> shape;
  std::vector<std::int64_t> strides;
  std::int64_t offset = 0;
  Address address = 0;
  int format = ACL_FORMAT_ND;
  std::vector<std::int64_t> storage_shape;

  static View contiguous(const ElementType& type, std::vector<std::int64_t> shape, Address address);

  // As many whole elements as the range holds.
  static View filling(Range range, const ElementType& type) {
    return contiguous(type, {(range.end - range.begin) / type.stored_bytes()}, range.begin);
  }

  // For an output that is sized by its data, before or after the call. If a later dimension than
  // the first changes, both lie densely.
  View resized(std::vector<std::int64_t> new_shape) const;

  std::int64_t element_count() const;
  std::size_t stored_size() const;
  // From the lowest byte that holds an element to the highest.
  Range range() const;
  // Whether that range holds nothing else.
  bool fills_range() const;

  // Its bytes in C order: one range, or one for each index of the first dimension. Empty if the
  // elements lie in any other way.
  std::vector<Range> rows() const;

  // Access to the memory that the view lies in.
  using Read = std::function<Bytes(Range)>;
  using Write = std::function<void(Address, std::span<const std::byte>)>;

  // These three skip wide gaps, so their cost follows the elements, whatever the strides are.
  void for_each_range(const std::function<void(Range)>& visit) const;
  Bytes gather(const Read& read) const;
  // What lies between the elements stays as it is.
  void scatter(std::span<const std::byte> elements, const Read& read, const Write& write) const;
};

}  // namespace aclshim::format
