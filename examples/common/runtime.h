// What every example needs: error checking and device memory.
#pragma once

#include <acl/acl.h>

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <vector>

// Ends the program if an ACL call fails.
#define CHECK(call) example::check((call), #call, __FILE__, __LINE__)

namespace example {

inline void check(int status, const char* call, const char* file, int line) {
  if (status != ACL_SUCCESS) {
    const char* message = aclGetRecentErrMsg();
    std::fprintf(stderr, "%s:%d: %s returned %d\n%s\n", file, line, call, status,
                 message != nullptr ? message : "");
    std::exit(EXIT_FAILURE);
  }
}

// Ends the program if a result is wrong.
inline void require(bool holds, const char* expectation) {
  if (!holds) {
    std::fprintf(stderr, "Wrong result: expected %s\n", expectation);
    std::exit(EXIT_FAILURE);
  }
}

// Owns device memory. Its copies block, but wait for no stream: synchronise first.
template <typename T>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t size) : size_(size) {
    if (size > 0) {
      CHECK(aclrtMalloc(&data_, bytes(), ACL_MEM_MALLOC_HUGE_FIRST));
    }
  }
  explicit DeviceArray(const std::vector<T>& values) : DeviceArray(values.size()) { write(values); }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;
  ~DeviceArray() {
    if (data_ != nullptr) {
      CHECK(aclrtFree(data_));
    }
  }

  void* data() const { return data_; }
  std::size_t bytes() const { return size_ * sizeof(T); }

  void write(const std::vector<T>& values) const {
    CHECK(aclrtMemcpy(data_, bytes(), values.data(), values.size() * sizeof(T),
                      ACL_MEMCPY_HOST_TO_DEVICE));
  }

  void fill(T value) const { write(std::vector<T>(size_, value)); }

  std::vector<T> read() const {
    std::vector<T> values(size_);
    CHECK(aclrtMemcpy(values.data(), bytes(), data_, bytes(), ACL_MEMCPY_DEVICE_TO_HOST));
    return values;
  }

 private:
  std::size_t size_;
  void* data_ = nullptr;
};

}  // namespace example
