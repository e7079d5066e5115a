// SWhere and Add, beside a device-to-device copy and CUB.

#include <string>

#include "aclnnop/aclnn_s_where.h"
#include "benchmarks/operands.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

// The condition and the output are always dense.
struct Layout {
  std::string name;
  View self;
  View other;
};

View dense() { return {{side(), side()}, {side(), 1}}; }

std::vector<Layout> layouts() {
  const View sliced = {{side(), side()}, {side() + 64, 1}};
  return {{"contiguous", dense(), dense()},
          {"row_broadcast", dense(), {{1, side()}, {side(), 1}}},
          {"column_broadcast", dense(), {{side(), 1}, {1, 1}}},
          {"scalar_broadcast", dense(), {{1, 1}, {1, 1}}},
          {"sliced", sliced, sliced},
          {"transposed", dense(), {{side(), side()}, {1, side()}}}};
}

struct Operands {
  Operand condition;
  Operand self;
  Operand other;
  Operand out;
};

void where(const Operands& set) {
  std::uint64_t workspace_size = 0;
  aclOpExecutor* executor = nullptr;
  check(aclnnSWhereGetWorkspaceSize(set.condition.tensor.get(), set.self.tensor.get(),
                                    set.other.tensor.get(), set.out.tensor.get(), &workspace_size,
                                    &executor));
  check(aclnnSWhere(nullptr, workspace_size, executor, stream()));
}

void run(benchmark::State& state, bool selects, const Layout& layout, aclDataType type) {
  std::vector<Operands> sets;
  sets.reserve(kSets);
  for (int set = 0; set < kSets; ++set) {
    sets.push_back(
        {{dense(), ACL_BOOL}, {layout.self, type}, {layout.other, type}, {dense(), type}});
  }
  const Scalar one = make_one();
  const std::int64_t count = dense().count();
  const auto width = static_cast<std::int64_t>(aclDataTypeSize(type));
  const std::int64_t bytes =
      (layout.self.count() + layout.other.count() + count) * width + (selects ? count : 0);

  const Enqueue ours = [&](int run) {
    const Operands& set = sets[run % kSets];
    if (selects) {
      where(set);
    } else {
      add(set.self.tensor, set.other.tensor, one, set.out.tensor);
    }
  };
  // This is cudaMemcpyAsync on a GPU, and memcpy on the CPU.
  const Enqueue copy = [&](int run) {
    const Operands& set = sets[run % kSets];
    check(aclrtMemcpyAsync(set.out.memory.get(), count * width, set.self.memory.get(),
                           count * width, ACL_MEMCPY_DEVICE_TO_DEVICE, stream()));
  };
  std::vector<Contender> contenders = {
      {"ours", [&] { return time_on_device(ours); }, static_cast<double>(bytes)},
      {"copy", [&] { return time_on_device(copy); }, static_cast<double>(2 * count * width)}};
  if constexpr (peers::kBuilt) {
    if (on_cuda() && layout.name == "contiguous") {
      std::vector<peers::Work> runs;
      runs.reserve(kSets);
      for (const auto& [condition, self, other, out] : sets) {
        runs.push_back(selects ? peers::cub_where(width, condition.memory.get(), self.memory.get(),
                                                  other.memory.get(), out.memory.get(), count)
                               : peers::cub_add(width, self.memory.get(), other.memory.get(),
                                                out.memory.get(), count));
      }
      add_peer(contenders, "cub", runs, static_cast<double>(bytes));
    }
  }
  race(state, contenders);
  state.SetBytesProcessed(state.iterations() * bytes);
  state.SetLabel(layout.self.text() + " " + layout.other.text());
}

}  // namespace

void register_elementwise() {
  for (const bool selects : {true, false}) {
    for (const Layout& layout : layouts()) {
      for (const Type type : {Type{"uint8", ACL_UINT8}, Type{"float16", ACL_FLOAT16},
                              Type{"float32", ACL_FLOAT}, Type{"float64", ACL_DOUBLE}}) {
        register_race(std::string(selects ? "where/" : "add/") + layout.name + "/" + type.name,
                      [=](benchmark::State& state) { run(state, selects, layout, type.type); });
      }
    }
  }
}

}  // namespace acl_bench
