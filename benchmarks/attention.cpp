// Grouped-query attention: a causal prefill, and one step of decoding.

#include <algorithm>
#include <cmath>

#include "aclnnop/aclnn_fused_infer_attention_score_v2.h"
#include "benchmarks/operands.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

constexpr std::int64_t kHeadSize = 128;
constexpr std::int64_t kQueryHeadsPerKeyHead = 4;
constexpr std::int64_t kUnmasked = 0;
constexpr std::int64_t kCausal = 3;
constexpr std::int64_t kNoWindow = INT32_MAX;

struct Cache {
  Cache(const View& view, aclDataType type) : memory(random_values(view.extent(), type)) {
    // The list owns its tensor.
    const aclTensor* tensor = make_tensor(memory.get(), type, view.shape, view.strides).release();
    list.reset(aclCreateTensorList(&tensor, 1));
  }

  Memory memory;
  std::unique_ptr<aclTensorList, int (*)(const aclTensorList*)> list{nullptr, aclDestroyTensorList};
};

struct Attention {
  Operand query;
  Cache key;
  Cache value;
  Operand out;
};

void attend(Workspace& workspace, const Attention& set, std::int64_t key_heads, bool causal) {
  std::string layout = "BNSD";
  const auto plan = [&](std::uint64_t* workspace_size, aclOpExecutor** executor) {
    return aclnnFusedInferAttentionScoreV2GetWorkspaceSize(
        set.query.tensor.get(), set.key.list.get(), set.value.list.get(), {}, {}, {}, {}, {}, {},
        {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {},
        key_heads * kQueryHeadsPerKeyHead, 1 / std::sqrt(kHeadSize), kNoWindow, kNoWindow,
        layout.data(), key_heads, causal ? kCausal : kUnmasked, 0, 0, 0, false, 0, 0,
        set.out.tensor.get(), nullptr, workspace_size, executor);
  };
  workspace.run(plan, aclnnFusedInferAttentionScoreV2);
}

void race_attention(benchmark::State& state, bool prefill, aclDataType type) {
  const auto share = [](std::int64_t divisor) {
    return std::max<std::int64_t>(side() / divisor, 1);
  };
  const std::int64_t batch = prefill ? 1 : share(1024);
  const std::int64_t key_heads = share(1024);
  const std::int64_t keys = share(2);
  const View query =
      View::dense({batch, key_heads * kQueryHeadsPerKeyHead, prefill ? keys : 1, kHeadSize});
  const View cache = View::dense({batch, key_heads, keys, kHeadSize});
  const auto make_set = [&] {
    return Attention{{query, type}, {cache, type}, {cache, type}, {query, type}};
  };
  const std::array<Attention, kSets> sets = {make_set(), make_set()};

  Workspace workspace;
  const Enqueue ours = [&](int run) { attend(workspace, sets[run % kSets], key_heads, prefill); };
  race(state, {{"ours", [&] { return time_on_device(ours); }}});
  // Two products, of which a causal mask spares half.
  report_flops(state, static_cast<double>((prefill ? 2 : 4) * query.count() * keys));
  state.SetLabel(query.text() + " " + cache.text() + " " + cache.text());
}

}  // namespace

void register_attention() {
  for (const bool prefill : {true, false}) {
    for (const Type type : kHalfTypes) {
      register_race(std::string(prefill ? "attention/prefill/" : "attention/decode/") + type.name,
                    [=](benchmark::State& state) { race_attention(state, prefill, type.type); });
    }
  }
}

}  // namespace acl_bench
