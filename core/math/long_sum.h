// A sum that one thread makes of any number of terms.
#pragma once

#include "core/types/convert.h"

namespace acl_shim::math {

// A float that takes a million like terms one by one is off by a hundredth. So they are summed in
// blocks, and the blocks in double. A sum within one block does no arithmetic in double.
template <typename C>
class LongSum {
 public:
  ACL_SHIM_HOST_DEVICE void operator+=(C term) {
    if (in_block_ == kBlock) {
      earlier_ += block_;
      block_ = 0;
      in_block_ = 0;
      is_long_ = true;
    }
    block_ += term;
    ++in_block_;
  }

  ACL_SHIM_HOST_DEVICE explicit operator C() const {
    return is_long_ ? static_cast<C>(earlier_ + block_) : block_;
  }

 private:
  static constexpr int kBlock = 64;

  double earlier_ = 0;
  C block_ = 0;
  int in_block_ = 0;
  bool is_long_ = false;
};

}  // namespace acl_shim::math
