// Device and pinned memory between guard bytes, which are checked when the buffer is destroyed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "acl/acl.h"

namespace acl_test {

// What the guards, and a new buffer, are filled with.
inline constexpr uint8_t kSentinel = 0xa5;

// Blocking copies, which wait for no stream: synchronise first.
void upload(void* device, const void* host, size_t bytes);
void download(void* host, const void* device, size_t bytes);

template <typename T>
void write_device(void* device, T value) {
  upload(device, &value, sizeof value);
}

template <typename T>
T read_device(const void* device) {
  T value{};
  download(&value, device, sizeof value);
  return value;
}

class GuardedBuffer {
 public:
  // A multiple of every alignment that a kernel cares about, so data() is as aligned as ever.
  static constexpr size_t kGuardBytes = 256;

  GuardedBuffer(GuardedBuffer&& other) noexcept;
  GuardedBuffer& operator=(GuardedBuffer&& other) noexcept;
  ~GuardedBuffer();

  template <typename T = void>
  T* data() const {
    return static_cast<T*>(static_cast<void*>(base_ + kGuardBytes));
  }
  size_t bytes() const { return bytes_; }

  template <typename T>
  void upload(const std::vector<T>& values) const {
    write(values.data(), values.size() * sizeof(T));
  }

  template <typename T>
  std::vector<T> download() const {
    std::vector<T> values(bytes_ / sizeof(T));
    read(values.data(), kGuardBytes, values.size() * sizeof(T));
    return values;
  }

  void fill(uint8_t byte = kSentinel) const;
  // Whether every byte, guards included, is still kSentinel.
  bool untouched() const;
  bool guards_intact() const;

 protected:
  enum class Place { kDevice, kPinned };
  GuardedBuffer(Place place, size_t bytes);

 private:
  void write(const void* host, size_t bytes) const;
  void read(void* host, size_t offset, size_t bytes) const;
  bool holds_sentinel(size_t offset, size_t bytes) const;

  Place place_;
  size_t bytes_;
  uint8_t* base_ = nullptr;
};

class DeviceBuffer : public GuardedBuffer {
 public:
  explicit DeviceBuffer(size_t bytes) : GuardedBuffer(Place::kDevice, bytes) {}

  template <typename T>
  explicit DeviceBuffer(const std::vector<T>& values) : DeviceBuffer(values.size() * sizeof(T)) {
    upload(values);
  }
};

class PinnedBuffer : public GuardedBuffer {
 public:
  explicit PinnedBuffer(size_t bytes) : GuardedBuffer(Place::kPinned, bytes) {}

  template <typename T>
  explicit PinnedBuffer(const std::vector<T>& values) : PinnedBuffer(values.size() * sizeof(T)) {
    upload(values);
  }
};

}  // namespace acl_test
