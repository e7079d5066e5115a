#include "benchmarks/suites.h"

namespace acl_bench {

void register_benchmarks() {
  register_elementwise();
  register_ascend_c();
  register_rows();
  register_matmul();
  register_attention();
  register_random();
  register_images();
  register_models();
  register_free_time();
  // The CPU device would compute on the same cores that it is timing.
  if (on_cuda()) {
    register_host_time();
  }
}

}  // namespace acl_bench
