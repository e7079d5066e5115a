#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <new>
#include <vector>

namespace gpusim::ptx {

// Uninitialised storage that is recycled, newest first, so that successive warps work in memory
// that is already in the cache. For one thread at a time.
class Buffer {
 public:
  explicit Buffer(size_t bytes) : size_class_(std::bit_width(bytes)) {
    std::vector<std::byte*>& spare = spares()[size_class_];
    if (spare.empty()) {
      data_ = static_cast<std::byte*>(operator new (size_t{1} << size_class_, kAlignment));
    } else {
      data_ = spare.back();
      spare.pop_back();
    }
  }
  ~Buffer() { spares()[size_class_].push_back(data_); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  std::byte* data() const { return data_; }

 private:
  static constexpr std::align_val_t kAlignment{64};
  using Spares = std::array<std::vector<std::byte*>, 64>;

  static Spares& spares() {
    static Spares& all = *new Spares;
    return all;
  }

  size_t size_class_;
  std::byte* data_;
};

}  // namespace gpusim::ptx
