// Weighted sums over several planes at once, which share the cost of finding places and weights.
#pragma once

#include <cstdint>

#include "core/types/convert.h"

// Before a loop of few turns. nvcc would unroll it, and only the build would grow.
#ifdef __CUDA_ARCH__
#define ACL_SHIM_KEEP_LOOP _Pragma("unroll 1")
#else
#define ACL_SHIM_KEEP_LOOP
#endif

namespace acl_shim::math {

// For the next kPlanes planes, or as many as are left.
template <typename T, int kPlanes, typename Sum = ComputeType<T>>
class PlaneSums {
 public:
  ACL_SHIM_HOST_DEVICE explicit PlaneSums(std::int64_t planes_left)
      : count_(planes_left < kPlanes ? static_cast<int>(planes_left) : kPlanes) {}

  ACL_SHIM_HOST_DEVICE void add(ComputeType<T> weight, const T* first, std::int64_t plane_size) {
    for (int i = 0; i < kPlanes; ++i) {
      if (i < count_) {
        sums_[i] += weight * widen(first[i * plane_size]);
      }
    }
  }

  ACL_SHIM_HOST_DEVICE void store(T* first, std::int64_t plane_size) const {
    for (int i = 0; i < kPlanes; ++i) {
      if (i < count_) {
        first[i * plane_size] = convert<T>(static_cast<ComputeType<T>>(sums_[i]));
      }
    }
  }

 private:
  int count_;
  Sum sums_[kPlanes] = {};
};

}  // namespace acl_shim::math
