#pragma once

#include <cstdint>
#include <vector>

#include "aclnnop/aclnn_index_select.h"
#include "tests/support/checks.h"
#include "tests/support/integers.h"
#include "tests/support/tensors.h"

namespace acl_test {

inline constexpr aclError kBadIndex = ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
inline constexpr aclError kBadModel = ACL_ERROR_RT_MODEL_EXECUTE;

// Queues *out = table[*index], which fails on the device if the index is out of range.
inline void look_up(const DeviceBuffer& table, void* index, void* out, aclrtStream stream) {
  const Tensor values(table.data(), ACL_INT64, {static_cast<int64_t>(table.bytes() / 8)});
  MUST(run_operator(aclnnIndexSelectGetWorkspaceSize, aclnnIndexSelect, stream, values, int64_t{0},
                    Tensor(index, ACL_INT64, {1}), Tensor(out, ACL_INT64, {1})));
}

// Work that is right or wrong at will.
class Lookups {
 public:
  void good(aclrtStream stream) const { at(good_, stream); }
  void bad(aclrtStream stream) const { at(bad_, stream); }
  void at(const Word& index, aclrtStream stream) const {
    look_up(table_, index.address(), outs_.data<int64_t>() + next_++ % kOutCount, stream);
  }

 private:
  DeviceBuffer table_{std::vector<int64_t>(8, 5)};
  Word good_{1};
  Word bad_{99};
  // Lookups on different streams must not race.
  static constexpr size_t kOutCount = 256;
  DeviceBuffer outs_{kOutCount * sizeof(int64_t)};
  mutable size_t next_ = 0;
};

}  // namespace acl_test
