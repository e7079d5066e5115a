// Launches a kernel: alone, in a model, and with no blocks.

#include "tests/recording/bench.h"
#include "tests/recording/kernels.h"

int main() {
  CHECK(aclInit(nullptr));
  {
    acl_test::Bench bench;
    auto* values = static_cast<float*>(bench.ramp(6));
    void* counter = bench.upload<uint64_t>({7});
    bench.tensor(values, {6});
    const auto launch = [&](int blocks) {
      launch_scale(bench.stream, blocks, {3, values + 2}, 0.5F, -4, counter);
    };
    launch(1);
    aclmdlRI model = capture(bench, [&] { launch(1); });
    execute(bench, model);
    CHECK(aclmdlRIDestroy(model));
    bench.print(values, 6);
    launch(0);
    std::printf("%d\n", aclrtSynchronizeStream(bench.stream));
  }
  CHECK(aclFinalize());
}
