// Launches a kernel: alone, in a model, and with no blocks. With an argument, on other memory.

#include "tests/tools/recording/bench.h"
#include "tests/tools/recording/kernels.h"

namespace {

// The floats have no live tensor, and the counter is in the host's pinned memory.
void launch_on_other_memory() {
  acl_test::Bench bench;
  auto* values = static_cast<float*>(bench.ramp(6));
  CHECK(aclDestroyTensor(acl_test::Bench::member(values, {6})));
  bench.tensor(values + 4, {2});
  void* counter = nullptr;
  CHECK(aclrtMallocHost(&counter, sizeof(uint64_t)));
  *static_cast<uint64_t*>(counter) = 7;
  for (const int8_t count : {int8_t{0}, int8_t{6}}) {
    launch_scale(bench.stream, 1, {count, values}, 2, 0, counter);
  }
  bench.print(values, 6);
  CHECK(aclrtFreeHost(counter));
}

}  // namespace

int main(int argc, char** /*argv*/) {
  CHECK(aclInit(nullptr));
  if (argc > 1) {
    launch_on_other_memory();
  } else {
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
