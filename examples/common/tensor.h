// The examples' tensors, which all have the shape {4, 2}.
#pragma once

#include <aclnn/aclnn_base.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "runtime.h"

namespace example {

constexpr std::size_t kElements = 8;

// Outputs hold this before each execution, so that a stale value cannot pass for a result.
constexpr float kSentinel = -777.0F;

// Device memory, and the aclTensor that describes it.
template <typename T, aclDataType kType>
class Tensor : public DeviceArray<T> {
 public:
  explicit Tensor(const std::vector<T>& values) : DeviceArray<T>(values) {
    const int64_t shape[] = {4, 2};
    const int64_t strides[] = {2, 1};
    handle_ = aclCreateTensor(shape, 2, kType, strides, 0, ACL_FORMAT_ND, shape, 2, this->data());
    require(handle_ != nullptr, "a tensor from aclCreateTensor");
  }
  explicit Tensor(T value) : Tensor(std::vector<T>(kElements, value)) {}
  ~Tensor() { CHECK(aclDestroyTensor(handle_)); }

  aclTensor* handle() const { return handle_; }

 private:
  aclTensor* handle_;
};

using FloatTensor = Tensor<float, ACL_FLOAT>;

// Prints the first element, and ends the program unless every element is as expected.
inline void report(const char* label, const std::vector<float>& actual,
                   const std::vector<float>& expected) {
  if (actual[0] == kSentinel) {
    std::printf("%s: untouched\n", label);
  } else {
    std::printf("%s: %.2f\n", label, actual[0]);
  }
  const auto close = [](float a, float b) { return std::fabs(a - b) < 1e-5F; };
  require(std::equal(actual.begin(), actual.end(), expected.begin(), expected.end(), close),
          "other values in that output");
}

}  // namespace example
