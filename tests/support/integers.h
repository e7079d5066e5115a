// Small pieces of device work on 64-bit integers. Their results show what ran, and in what order.
#pragma once

#include <cstdint>

#include "tests/support/buffers.h"

namespace acl_test {

// Queues *out = *self + alpha * *other.
void add_words(void* out, void* self, void* other, int64_t alpha, aclrtStream stream);
void copy_word(void* to, const void* from, aclrtMemcpyKind kind, aclrtStream stream);

class Word {
 public:
  explicit Word(int64_t value = 0) : buffer_(std::vector<int64_t>{value}) {}

  void* address() const { return buffer_.data(); }
  int64_t get() const { return read_device<int64_t>(address()); }
  void set(int64_t value) const { write_device(address(), value); }

 private:
  DeviceBuffer buffer_;
};

// A decimal number on the device. After tasks that append 1, 2 and 3 have run, it reads 123.
class Digits {
 public:
  Digits();

  void append(int digit, aclrtStream stream) const;
  // Appends the value that a device word holds when the task runs.
  void append_word(void* word, aclrtStream stream) const;

  void* address() const { return value_.address(); }
  int64_t get() const { return value_.get(); }
  // Returns the number and clears it.
  int64_t take() const;

 private:
  Word value_;
  DeviceBuffer digits_;
};

}  // namespace acl_test
