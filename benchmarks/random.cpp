// aclrtRandomNumAsync, beside cuRAND's host API.

#include <array>
#include <cstring>

#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

template <typename T>
aclrtRandomParaInfo immediate(T value) {
  aclrtRandomParaInfo parameter{};
  parameter.size = sizeof value;
  std::memcpy(parameter.valueOrAddr, &value, sizeof value);
  return parameter;
}

void run(benchmark::State& state, bool normal) {
  constexpr std::size_t kCounterBytes = 16;
  const std::int64_t count = side() * side();
  const std::array results = {allocate(count * sizeof(float)), allocate(count * sizeof(float))};
  const Memory counter = allocate(kCounterBytes);
  check(aclrtMemset(counter.get(), kCounterBytes, 0, kCounterBytes));

  aclrtRandomNumTaskInfo task{};
  task.dataType = ACL_FLOAT;
  auto& function = task.randomNumFuncParaInfo;
  if (normal) {
    function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS;
    function.paramInfo.normalDisInfo = {immediate(0.0F), immediate(1.0F)};
  } else {
    function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
    function.paramInfo.uniformDisInfo = {immediate(0.0F), immediate(1.0F)};
  }
  task.randomCounterAddr = counter.get();
  task.randomSeed = immediate(std::uint64_t{1});
  task.randomNum = immediate(count);

  const Enqueue ours = [&](int run) {
    task.randomResultAddr = results[run % results.size()].get();
    check(aclrtRandomNumAsync(&task, stream(), nullptr));
  };
  std::vector<Contender> contenders = {{"ours", [&] { return time_on_device(ours); }}};
  if constexpr (peers::kBuilt) {
    if (on_cuda()) {
      add_peer(contenders, "curand",
               {peers::curand_floats(normal, static_cast<float*>(results[0].get()), count),
                peers::curand_floats(normal, static_cast<float*>(results[1].get()), count)});
    }
  }
  race(state, contenders);
  state.SetItemsProcessed(state.iterations() * count);
}

}  // namespace

void register_random() {
  register_race("random/uniform", [](benchmark::State& state) { run(state, false); });
  register_race("random/normal", [](benchmark::State& state) { run(state, true); });
}

}  // namespace acl_bench
