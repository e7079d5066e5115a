#pragma once

#include "benchmarks/harness.h"

namespace acl_bench {

// values += addends, so small that only the cost of launching it shows.
struct SmallAdd {
  static constexpr int kCount = 256;

  void queue(aclrtStream on = stream()) const { add(values, addends, one, values, on); }
  float* values_data() const { return static_cast<float*>(values_memory.get()); }
  const float* addends_data() const { return static_cast<float*>(addends_memory.get()); }

  Memory values_memory = random_values(kCount, ACL_FLOAT);
  Memory addends_memory = random_values(kCount, ACL_FLOAT);
  Tensor values = make_tensor(values_memory.get(), ACL_FLOAT, {16, 16}, {16, 1});
  Tensor addends = make_tensor(addends_memory.get(), ACL_FLOAT, {16, 16}, {16, 1});
  Scalar one = make_one();
};

}  // namespace acl_bench
