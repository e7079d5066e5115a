// Small models, and short forms of the calls that run them.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "tests/offline/model_writer.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test::offline {

using Floats = std::vector<float>;
using Sizes = std::vector<int64_t>;

// Replaces each `from`, of which there must be one.
std::string replaced(std::string text, const std::string& from, const std::string& to);

// y = relu(x @ w) + x, with x of [rows, 2] and w = [[1, -2], [3, 4]]. It has a program for each of
// `rows`, which are its gears if `gears` names their kind.
std::string dense_description(const std::vector<std::string>& rows, const std::string& gears = "");
std::string dense_weights();
Floats dense_result(const Floats& x);
// Reverses the rows of x from x[start] on, for an input `start`, and scales them by sqrt(rows).
std::string slicing_description();
// Gives what AIPP makes of its input, as [1, 3, 2, 2].
std::string aipp_description(const std::string& aipp, int bytes);

uint32_t load(const std::string& description, const std::string& weights = "");
aclmdlDesc* describe(uint32_t model);

class Dataset {
 public:
  Dataset() = default;
  Dataset(const Dataset&) = delete;
  Dataset& operator=(const Dataset&) = delete;
  ~Dataset();

  // Each gives this. The first two own their memory.
  Dataset& add(size_t bytes);
  template <typename T>
  Dataset& add(const std::vector<T>& values) {
    add(values.size() * sizeof(T)).buffers_.back().upload(values);
    return *this;
  }
  Dataset& add(void* address, size_t bytes);
  Dataset& shaped(const Sizes& shape);

  const DeviceBuffer& operator[](size_t index) const { return buffers_[index]; }
  Floats floats(size_t count = SIZE_MAX) const;
  operator aclmdlDataset*() const { return handle_; }  // NOLINT(google-explicit-constructor)

 private:
  aclmdlDataset* handle_ = aclmdlCreateDataset();
  std::deque<DeviceBuffer> buffers_;
};

}  // namespace acl_test::offline
