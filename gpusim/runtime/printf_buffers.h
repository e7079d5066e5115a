// Where device printf's output waits until the host fetches it.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>

#include "gpusim/options.h"

namespace gpusim {

// Circular: when it is full, new output overwrites the oldest.
class PrintfBuffer {
 public:
  void write(std::string text);
  // Moves what it holds to stdout.
  void flush();

  uint64_t capacity() const { return capacity_; }
  // Fails once a kernel that uses printf has been launched.
  void set_capacity(uint64_t bytes);
  void fix_capacity() { is_fixed_ = true; }

 private:
  std::deque<std::string> records_;
  uint64_t used_ = 0;
  uint64_t capacity_ = 1 << 20;
  bool is_fixed_ = false;
};

using PrintfBuffers = std::array<PrintfBuffer, kMaxDevices>;

}  // namespace gpusim
