// What the kernels cost, as the simulated GPU counts it.
#include "tests/ops/random/fixture.h"

namespace acl_test::random {
namespace {

TEST_P(RandomKindTest, AlignedResultsAreWrittenOnceWithWideStores) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU counts memory traffic";
  }
  const Request request = GetParam().with_count(16384);
  const DeviceBuffer result(request.result_bytes());
  gpusim::reset_counters();
  run(task(request, result.data()));
  const gpusim::Counters counters = gpusim::counters();

  const size_t width = request.function == kMask ? 4 : 16;
  EXPECT_EQ(counters.global_stores[width], request.result_bytes() / width);
  // The counter is stored a byte at a time.
  EXPECT_EQ(counters.sectors_stored,
            request.result_bytes() / gpusim::kSectorBytes + sizeof(Counter));
  EXPECT_EQ(counters.kernel_launches, 2);
}

TEST_F(RandomTest, ASmallTaskIsOneKernel) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU counts launches";
  }
  const Request request = {kNormal, ACL_FLOAT, 0, 1, 1024};
  const DeviceBuffer result(request.result_bytes());
  gpusim::reset_counters();
  run(task(request, result.data()));
  EXPECT_EQ(gpusim::counters().kernel_launches, 1);
}

}  // namespace
}  // namespace acl_test::random
