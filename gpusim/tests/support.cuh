#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "gpusim/control.h"

#define ASSERT_CUDA(call) ASSERT_EQ(cudaSuccess, (call))
#define EXPECT_CUDA(call) EXPECT_EQ(cudaSuccess, (call))

namespace gpusim::test {

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(const std::vector<T>& values) : size_(values.size()) {
    EXPECT_CUDA(cudaMalloc(&data_, size_ * sizeof(T)));
    EXPECT_CUDA(cudaMemcpy(data_, values.data(), size_ * sizeof(T), cudaMemcpyDefault));
    EXPECT_CUDA(cudaDeviceSynchronize());
  }
  explicit DeviceArray(size_t size) : DeviceArray(std::vector<T>(size)) {}
  ~DeviceArray() { EXPECT_CUDA(cudaFree(data_)); }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;

  T* get() const { return data_; }

  // Waits for the device.
  std::vector<T> read() const {
    std::vector<T> values(size_);
    EXPECT_CUDA(cudaGetLastError());
    EXPECT_CUDA(cudaDeviceSynchronize());
    EXPECT_CUDA(cudaMemcpy(values.data(), data_, size_ * sizeof(T), cudaMemcpyDefault));
    return values;
  }

 private:
  size_t size_;
  T* data_ = nullptr;
};

}  // namespace gpusim::test
