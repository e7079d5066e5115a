// Runs an elementwise operator on views of generated data, and compares every byte of the output's
// storage, gaps included, with a plain loop over the reference arithmetic.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <optional>
#include <ostream>
#include <random>
#include <vector>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_s_where.h"
#include "tests/ops/elementwise/reference.h"
#include "tests/support/fixture.h"
#include "tests/support/tensors.h"

namespace acl_test {

// A view of a storage that is just large enough. The methods are those of PyTorch.
struct View {
  View(aclDataType element_type, const Shape& dense_shape);

  View transpose(size_t a, size_t b) const;
  View slice(size_t dim, int64_t start, int64_t length, int64_t step = 1) const;
  View flip(size_t dim) const;
  View expand(size_t dim, int64_t extent) const;

  int64_t count() const;
  size_t storage_bytes() const;
  // Where in the storage, in bytes, element `index` of the view lies, once it is broadcast.
  size_t locate(int64_t index, const Shape& broadcast_shape) const;
  Tensor over(void* storage) const { return {storage, type, shape, strides, offset}; }

  aclDataType type;
  Shape shape;
  Shape strides;
  int64_t offset = 0;
};

std::ostream& operator<<(std::ostream& stream, const View& view);

// A matrix whose columns are contiguous.
inline View transposed(aclDataType type, int64_t rows, int64_t columns) {
  return View(type, {columns, rows}).transpose(0, 1);
}

inline constexpr std::array kOneTypePerWidth = {ACL_INT8, ACL_FLOAT16, ACL_FLOAT, ACL_DOUBLE,
                                                ACL_COMPLEX128};

struct Alpha {
  aclDataType type = ACL_FLOAT;
  reference::Value value = {3};
};

// aclnnSWhere if there is a condition, and otherwise aclnnAdd.
struct Operation {
  std::optional<View> condition;
  View self;
  View other;
  View out;
  Alpha alpha = {};
  std::optional<aclDataType> promoted = {};  // Where the table of promotions does not apply.
  // The inputs that are views of the output's storage.
  bool shares_condition = false;
  bool shares_self = false;
  bool shares_other = false;
};

inline Operation add(const View& self, const View& other, const View& out, Alpha alpha = {}) {
  return {std::nullopt, self, other, out, alpha};
}

inline Operation where(const View& condition, const View& self, const View& other,
                       const View& out) {
  return {condition, self, other, out};
}

// Both operators. The condition has the layout of `other`.
inline std::array<Operation, 2> both(const View& self, const View& other, const View& out) {
  View condition = other;
  condition.type = ACL_BOOL;
  return {add(self, other, out), where(condition, self, other, out)};
}

// The reference's result for one element of each input, which are promoted to `type`.
reference::Element expected_element(const Operation& operation, aclDataType type,
                                    const uint8_t* condition, const uint8_t* self,
                                    const uint8_t* other);

class ElementwiseTest : public AclTest {
 protected:
  // Each storage begins with its type's special values, and goes on with random ones.
  std::vector<uint8_t> generate(aclDataType type, size_t bytes);

  // Queues the operation on the given storages, and returns the first failure of its two phases.
  aclnnStatus queue(const Operation& operation, void* condition, void* self, void* other,
                    void* out) const;

  testing::AssertionResult matches_reference(const Operation& operation);
  // The operation fails with a message that has these words, and writes nothing.
  testing::AssertionResult is_refused(const Operation& operation,
                                      const std::vector<std::string>& words);

  std::mt19937_64 random_{2024};
};

}  // namespace acl_test
