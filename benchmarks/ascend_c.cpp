// The example's Ascend C vector add, beside aclnnAdd.

#include <string>

#include "benchmarks/operands.h"
#include "benchmarks/suites.h"
#include "examples/ascend_c/kernels.h"

namespace acl_bench {
namespace {

void race_tiled_add(benchmark::State& state, std::uint32_t blocks) {
  struct Set {
    Operand x, y, sum;
  };
  // The kernel copies whole blocks of 8 floats.
  const View view = View::dense({(side() * side() + 7) / 8 * 8});
  std::vector<Set> sets;
  sets.reserve(kSets);
  for (int set = 0; set < kSets; ++set) {
    sets.push_back({{view, ACL_FLOAT}, {view, ACL_FLOAT}, {view, ACL_FLOAT}});
  }
  const Scalar one = make_one();
  const Enqueue kernel = [&](int run) {
    const Set& set = sets[run % kSets];
    launch_add(blocks, stream(), set.x.memory.get(), set.y.memory.get(), set.sum.memory.get(),
               view.count());
  };
  const Enqueue library = [&](int run) {
    const Set& set = sets[run % kSets];
    add(set.x.tensor, set.y.tensor, one, set.sum.tensor);
  };
  race(state, {{"ours", [&] { return time_on_device(kernel); }},
               {"aclnn", [&] { return time_on_device(library); }}});
  state.SetBytesProcessed(state.iterations() * 3 * view.count() * std::int64_t{sizeof(float)});
}

}  // namespace

// As most samples launch it, as for a whole Ascend, and enough for any GPU.
void register_ascend_c() {
  for (const std::uint32_t blocks : {8, 48, 1024}) {
    register_race("ascend_c/add/blocks_" + std::to_string(blocks),
                  [=](benchmark::State& state) { race_tiled_add(state, blocks); });
  }
}

}  // namespace acl_bench
