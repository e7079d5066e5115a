// DataCopy moves whole blocks of 32 bytes, and DataCopyPad any number of bytes.
#pragma once

#include <cstdint>

#include "ascendc/transfer.h"

namespace AscendC {
namespace detail {

// A stride is the gap between two rows. The constructor takes any integers, even in braces.
template <typename Size>
struct CopyParameters {
  ACL_SHIM_AICORE CopyParameters() {}  // nvcc would warn of = default.
  template <typename Count, typename Length, typename From, typename To>
  ACL_SHIM_AICORE CopyParameters(Count count, Length length, From from, To to,
                                 std::uint32_t /*reserved*/ = 0)
      : blockCount(count), blockLen(length), srcStride(from), dstStride(to) {}

  std::uint16_t blockCount = 1;
  Size blockLen = 0;
  Size srcStride = 0;
  Size dstStride = 0;
  std::uint32_t rsv = 0;
};

template <typename T>
ACL_SHIM_AICORE std::uint8_t* copy_operand(const LocalTensor<T>& tensor, std::uint64_t bytes) {
  return reinterpret_cast<std::uint8_t*>(
      tensor.reach(static_cast<std::int64_t>(bytes), Fault::kCopyOverrun));
}

template <typename T>
ACL_SHIM_AICORE void load(std::uint8_t* to, const GlobalTensor<T>& from, Rows rows) {
  const T* source = from.reach(smaller<std::uint64_t>(rows.extent(rows.from_pitch), 1));
  load_rows(to, reinterpret_cast<const std::uint8_t*>(source), rows, from.bytes_left());
}

template <typename T>
ACL_SHIM_AICORE void copy(const LocalTensor<T>& to, const GlobalTensor<T>& from, Rows rows) {
  load(copy_operand(to, rows.extent(rows.to_pitch)), from, rows);
}

template <typename T>
ACL_SHIM_AICORE void copy(const GlobalTensor<T>& to, const LocalTensor<T>& from, Rows rows) {
  const std::uint8_t* source = copy_operand(from, rows.extent(rows.from_pitch));
  move_rows(reinterpret_cast<std::uint8_t*>(to.reach(rows.extent(rows.to_pitch))), source, rows);
}

template <typename T>
ACL_SHIM_AICORE void copy(const LocalTensor<T>& to, const LocalTensor<T>& from, Rows rows) {
  move_local_rows(copy_operand(to, rows.extent(rows.to_pitch)),
                  copy_operand(from, rows.extent(rows.from_pitch)), rows);
}

}  // namespace detail

struct DataCopyParams : detail::CopyParameters<std::uint16_t> {
  using CopyParameters::CopyParameters;
};

struct DataCopyExtParams : detail::CopyParameters<std::uint32_t> {
  using CopyParameters::CopyParameters;
};

// The paddings count elements.
template <typename T>
struct DataCopyPadExtParams {
  ACL_SHIM_AICORE DataCopyPadExtParams() {}
  template <typename Left, typename Right, typename Value>
  ACL_SHIM_AICORE DataCopyPadExtParams(bool pads, Left left, Right right, Value value)
      : isPad(pads), leftPadding(left), rightPadding(right), paddingValue(value) {}

  bool isPad = false;
  std::uint8_t leftPadding = 0;
  std::uint8_t rightPadding = 0;
  T paddingValue{};
};

// Its value is the bits of an element.
struct DataCopyPadParams : DataCopyPadExtParams<std::uint64_t> {
  using DataCopyPadExtParams::DataCopyPadExtParams;
};

// A last, partial block is not copied.
template <typename T, template <typename> class To, template <typename> class From>
ACL_SHIM_AICORE void DataCopy(const To<T>& to, const From<T>& from, std::int64_t count) {
  const std::uint64_t blocks = detail::checked_count(count) * sizeof(T) / detail::kBlockBytes;
  detail::copy(to, from, {1, blocks * detail::kBlockBytes, 0, 0});
}

// The length and the strides count blocks.
template <typename T, template <typename> class To, template <typename> class From>
ACL_SHIM_AICORE void DataCopy(const To<T>& to, const From<T>& from, const DataCopyParams& rows) {
  const std::uint64_t length = rows.blockLen;
  detail::copy(to, from,
               {rows.blockCount, length * detail::kBlockBytes,
                (length + rows.dstStride) * detail::kBlockBytes,
                (length + rows.srcStride) * detail::kBlockBytes});
}

// The length and the global stride count bytes. Local rows begin on blocks, and their stride counts
// those.
template <typename T>
ACL_SHIM_AICORE void DataCopyPad(const GlobalTensor<T>& to, const LocalTensor<T>& from,
                                 const DataCopyExtParams& rows) {
  const std::uint64_t bytes = rows.blockLen;
  detail::copy(to, from,
               {rows.blockCount, bytes, bytes + rows.dstStride,
                detail::whole_blocks(bytes) + std::uint64_t{rows.srcStride} * detail::kBlockBytes});
}

template <typename T>
ACL_SHIM_AICORE void DataCopyPad(const LocalTensor<T>& to, const GlobalTensor<T>& from,
                                 const DataCopyExtParams& rows,
                                 const DataCopyPadExtParams<T>& padding) {
  const std::uint64_t bytes = rows.blockLen;
  const std::uint32_t left = padding.leftPadding;
  const std::uint64_t padded =
      detail::whole_blocks(bytes + (left + padding.rightPadding) * sizeof(T));
  const std::uint64_t pitch = padded + std::uint64_t{rows.dstStride} * detail::kBlockBytes;
  std::uint8_t* first =
      detail::copy_operand(to, detail::Rows{rows.blockCount, padded, 0, 0}.extent(pitch));
  if (padding.isPad) {
    const std::uint32_t data = bytes / sizeof(T);
    const std::uint32_t pads = padded / sizeof(T) - data;
    detail::for_each_index(
        rows.blockCount * pads, [=, value = padding.paddingValue](std::uint32_t i) {
          const std::uint32_t pad = i % pads;
          reinterpret_cast<T*>(first + i / pads * pitch)[pad < left ? pad : pad + data] = value;
        });
  }
  detail::load(first + left * sizeof(T), from,
               {rows.blockCount, bytes, pitch, bytes + rows.srcStride});
}

// The older parameters. As templates, they leave a list in braces to the overloads above.
template <typename T, typename Parameters,
          typename = std::enable_if_t<std::is_same_v<Parameters, DataCopyParams>>>
ACL_SHIM_AICORE void DataCopyPad(const GlobalTensor<T>& to, const LocalTensor<T>& from,
                                 const Parameters& rows) {
  DataCopyPad(to, from, {rows.blockCount, rows.blockLen, rows.srcStride, rows.dstStride});
}

template <typename T, typename Parameters,
          typename = std::enable_if_t<std::is_same_v<Parameters, DataCopyParams>>>
ACL_SHIM_AICORE void DataCopyPad(const LocalTensor<T>& to, const GlobalTensor<T>& from,
                                 const Parameters& rows, const DataCopyPadParams& padding) {
  T value;
  memcpy(static_cast<void*>(&value), &padding.paddingValue, sizeof(T));
  DataCopyPad(
      to, from, {rows.blockCount, rows.blockLen, rows.srcStride, rows.dstStride},
      DataCopyPadExtParams<T>{padding.isPad, padding.leftPadding, padding.rightPadding, value});
}

}  // namespace AscendC
