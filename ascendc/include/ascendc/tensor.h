// Views of global and local memory. Each knows where its memory ends, and every access is checked.
#pragma once

#include <cstdint>

#include "ascendc/core.h"
#include "ascendc/types.h"

namespace AscendC {
namespace detail {

// Local operands begin at multiples of this, and copies move whole ones.
inline constexpr std::uint32_t kBlockBytes = 32;

ACL_SHIM_AICORE std::uintptr_t to_integer(const void* address) {
  return reinterpret_cast<std::uintptr_t>(address);
}

ACL_SHIM_AICORE std::uint64_t whole_blocks(std::uint64_t bytes) {
  return (bytes + kBlockBytes - 1) / kBlockBytes * kBlockBytes;
}

// Memory that no argument of the kernel leads to has no known end.
ACL_SHIM_AICORE_OUTLINED std::uintptr_t end_of_allocation(std::uintptr_t address) {
  const abi::Launch& launch = *core().launch;
  for (std::uint64_t i = 0; i < launch.range_count; ++i) {
    const abi::Range range = launch.ranges[i];
    if (address == range.begin || (address > range.begin && address < range.end)) {
      return range.end;
    }
  }
  return address == 0 ? 0 : UINTPTR_MAX;
}

}  // namespace detail

template <typename T>
class GlobalTensor {
 public:
  ACL_SHIM_AICORE void SetGlobalBuffer(T* buffer, std::uint64_t size = 0) {
    data_ = buffer;
    size_ = size;
    end_ = detail::end_of_allocation(detail::to_integer(buffer));
  }

  ACL_SHIM_AICORE T* GetPhyAddr(std::uint64_t offset = 0) const {
    return data_ + static_cast<std::int64_t>(offset);
  }
  ACL_SHIM_AICORE std::uint64_t GetSize() const { return size_; }

  ACL_SHIM_AICORE GlobalTensor operator[](std::uint64_t offset) const {
    GlobalTensor rest = *this;
    rest.data_ = GetPhyAddr(offset);
    rest.size_ -= detail::smaller(offset, size_);
    return rest;
  }

  ACL_SHIM_AICORE T& operator()(std::uint64_t index) const {
    return *(*this)[index].reach(sizeof(T));
  }
  ACL_SHIM_AICORE T GetValue(std::uint64_t index) const { return (*this)(index); }
  ACL_SHIM_AICORE void SetValue(std::uint64_t index, T value) const { (*this)(index) = value; }

  // The rest is not Ascend C.
  ACL_SHIM_AICORE std::uint64_t bytes_left() const {
    return end_ - detail::smaller(detail::to_integer(data_), end_);
  }

  ACL_SHIM_AICORE T* reach(std::uint64_t bytes) const {
    if (bytes > bytes_left()) {
      detail::fail(detail::Fault::kGlobalOverrun, detail::to_integer(data_) + bytes - end_);
    }
    return data_;
  }

 private:
  T* data_ = nullptr;
  std::uint64_t size_ = 0;
  std::uintptr_t end_ = 0;
};

template <typename T>
class LocalTensor {
 public:
  ACL_SHIM_AICORE LocalTensor() {}  // nvcc would warn of = default.

  ACL_SHIM_AICORE T* GetPhyAddr(std::uint32_t offset = 0) const { return data_ + offset; }
  ACL_SHIM_AICORE std::uint32_t GetSize() const { return size_; }
  ACL_SHIM_AICORE void SetSize(std::uint32_t size) { size_ = size; }

  ACL_SHIM_AICORE LocalTensor operator[](std::uint32_t offset) const {
    LocalTensor rest = *this;
    rest.data_ += offset;
    rest.room_ -= static_cast<std::int64_t>(offset * sizeof(T));
    rest.size_ -= detail::smaller(offset, size_);
    return rest;
  }

  ACL_SHIM_AICORE T& operator()(std::uint32_t index) const {
    return *(*this)[index].reach(sizeof(T), detail::Fault::kElementOverrun, 1);
  }
  ACL_SHIM_AICORE T GetValue(std::uint32_t index) const { return (*this)(index); }
  ACL_SHIM_AICORE void SetValue(std::uint32_t index, T value) const { (*this)(index) = value; }

  template <typename Other>
  ACL_SHIM_AICORE LocalTensor<Other> ReinterpretCast() const {
    return {data_, size_ * sizeof(T), room_};
  }

  // The rest is not Ascend C. `room` is the bytes from `data` to the end of its buffer.
  ACL_SHIM_AICORE LocalTensor(void* data, std::uint64_t bytes, std::int64_t room)
      : data_(static_cast<T*>(data)), room_(room), size_(bytes / sizeof(T)) {}

  ACL_SHIM_AICORE std::uint32_t capacity() const { return room_ > 0 ? room_ / sizeof(T) : 0; }

  ACL_SHIM_AICORE T* reach(std::int64_t bytes, detail::Fault overrun,
                           std::uint32_t alignment = detail::kBlockBytes) const {
    if (bytes > 0 && bytes > room_) {
      detail::fail(overrun, bytes - room_);
    }
    if (bytes > 0 && detail::to_integer(data_) % alignment != 0) {
      detail::fail(detail::Fault::kMisaligned, detail::to_integer(data_) % alignment);
    }
    return data_;
  }

 private:
  T* data_ = nullptr;
  std::int64_t room_ = 0;
  std::uint32_t size_ = 0;
};

namespace detail {

ACL_SHIM_AICORE std::uint32_t checked_count(std::int64_t count) {
  if (count < 0 || count > INT32_MAX) {
    fail(Fault::kBadArgument);
  }
  return static_cast<std::uint32_t>(count);
}

// The first `count` elements, as an operand of a vector call.
template <typename T>
ACL_SHIM_AICORE T* operand(const LocalTensor<T>& tensor, std::uint32_t count) {
  return tensor.reach(std::int64_t{count} * sizeof(T), Fault::kVectorOverrun);
}

template <typename Out, typename In>
ACL_SHIM_AICORE bool overlaps(const Out* out, std::uint32_t out_count, const In* in,
                              std::uint32_t in_count) {
  return to_integer(out) < to_integer(in + in_count) &&
         to_integer(in) < to_integer(out + out_count);
}

// Whether they overlap other than element for element.
template <typename Out, typename In>
ACL_SHIM_AICORE bool interferes(const Out* out, const In* in, std::uint32_t count) {
  return overlaps(out, count, in, count) &&
         (sizeof(Out) != sizeof(In) || to_integer(out) != to_integer(in));
}

template <typename Function, typename Out, typename... In>
ACL_SHIM_AICORE void map_elements(Function function, std::uint32_t count, Out* out,
                                  const In*... in) {
  for_each_index(count, (interferes(out, in, count) || ...), [=](std::uint32_t i) {
    out[i] = static_cast<Out>(function(static_cast<Wide<In>>(in[i])...));
  });
}

// out[i] = function(in[i]...), with 16-bit floats computed as float and rounded once.
template <typename Function, typename Out, typename... In>
ACL_SHIM_AICORE void map(Function function, std::int64_t count, const LocalTensor<Out>& out,
                         const LocalTensor<In>&... in) {
  const std::uint32_t checked = checked_count(count);
  map_elements(function, checked, operand(out, checked), operand(in, checked)...);
}

}  // namespace detail
}  // namespace AscendC
