// Where device printf's output waits until the host fetches it.
#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <string>
#include <utility>

#include "gpusim/options.h"
#include "gpusim/runtime/errors.h"

namespace gpusim {

// Circular: when it is full, new output overwrites the oldest.
class PrintfBuffer {
 public:
  void write(std::string text) {
    used_ += record_bytes(records_.emplace_back(std::move(text)));
    for (; used_ > capacity_; records_.pop_front()) {
      used_ -= record_bytes(records_.front());
    }
  }

  // Moves what it holds to stdout.
  void flush() {
    for (const std::string& text : records_) {
      std::fwrite(text.data(), 1, text.size(), stdout);
    }
    records_.clear();
    used_ = 0;
  }

  uint64_t capacity() const { return capacity_; }
  // Fails once a kernel that uses printf has been launched.
  void set_capacity(uint64_t bytes) {
    require(!is_fixed_);
    capacity_ = bytes;
  }

  void fix_capacity() { is_fixed_ = true; }

 private:
  // NVIDIA does not document a record's size. With this one the default buffer holds 4,096 lines.
  static uint64_t record_bytes(const std::string& text) {
    constexpr uint64_t kGranule = 256;
    return (text.size() / kGranule + 1) * kGranule;
  }

  std::deque<std::string> records_;
  uint64_t used_ = 0;
  uint64_t capacity_ = 1 << 20;
  bool is_fixed_ = false;
};

using PrintfBuffers = std::array<PrintfBuffer, kMaxDevices>;

}  // namespace gpusim
