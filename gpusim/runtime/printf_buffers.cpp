#include "gpusim/runtime/printf_buffers.h"

#include <cstdio>
#include <utility>

#include "gpusim/runtime/errors.h"

namespace gpusim {
namespace {

// NVIDIA does not document a record's size. With this one the default buffer holds 4,096 lines.
constexpr uint64_t kRecordGranule = 256;

uint64_t record_bytes(const std::string& text) {
  return (text.size() / kRecordGranule + 1) * kRecordGranule;
}

}  // namespace

void PrintfBuffer::write(std::string text) {
  used_ += record_bytes(records_.emplace_back(std::move(text)));
  for (; used_ > capacity_; records_.pop_front()) {
    used_ -= record_bytes(records_.front());
  }
}

void PrintfBuffer::flush() {
  for (const std::string& text : records_) {
    std::fwrite(text.data(), 1, text.size(), stdout);
  }
  records_.clear();
  used_ = 0;
}

void PrintfBuffer::set_capacity(uint64_t bytes) {
  require(!is_fixed_);
  capacity_ = bytes;
}

}  // namespace gpusim
