// A kernel that polls for the host. Each of these would hang if a call waited for it.
#include "tests/ascendc/polling.h"

#include <cstdlib>
#include <memory>
#include <vector>

#include "tests/ascendc/kernels.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

constexpr size_t kPage = 64 << 10;
constexpr size_t kStep = 32 << 20;

class PollingAndHardwareQueues : public AclTest {
 protected:
  void SetUp() override {
    if (on_cpu()) {
      GTEST_SKIP() << "the CPU device has no hardware queues, and its releases never wait";
    }
  }

  void start(aclrtStream stream, aclmdlRI model = nullptr) const {
    words_.upload(std::vector<int64_t>(2));
    if (model != nullptr) {
      MUST(aclmdlRIExecuteAsync(model, stream));
    } else {
      launch_poll(words_.data(), stream);
    }
  }

  void end(aclrtStream stream) const {
    write_device<int64_t>(words_.data(), 7);
    MUST(aclrtSynchronizeStream(stream));
    EXPECT_EQ(words_.download<int64_t>(), (std::vector<int64_t>{7, 7}));
  }

  aclmdlRI polling_model() const {
    return capture([&](aclrtStream stream) { launch_poll(words_.data(), stream); });
  }

  const DeviceBuffer words_{std::vector<int64_t>(2)};
  const std::unique_ptr<void, void (*)(void*)> page_{std::aligned_alloc(kPage, kPage), std::free};
};

TEST_F(PollingAndHardwareQueues, AllocatingAndRegisteringDoNotWaitForIt) {
  for (aclmdlRI model : {aclmdlRI{}, polling_model()}) {
    start(stream_, model);
    for (size_t count = 1; count <= 8; ++count) {
      const DeviceBuffer larger_than_any_before(count * kStep);
    }
    for (int count = 0; count < 2; ++count) {
      EXPECT_OK(aclrtHostRegisterV2(page_.get(), kPage, ACL_HOST_REG_PINNED));
      EXPECT_OK(aclrtHostUnregister(page_.get()));
    }
    end(stream_);
  }
}

TEST_F(PollingAndHardwareQueues, AShortKernelDoesNotKeepMemoryFromComingBack) {
  for (size_t count = 1; count <= 16; ++count) {
    launch_append(words_.data(), 0, stream_);
    const DeviceBuffer larger_than_any_before(count * kStep);
    EXPECT_LE(gpusim::counters().device_bytes, 32 * kStep);
    EXPECT_OK(aclrtHostRegisterV2(page_.get(), kPage, ACL_HOST_REG_MAPPED));
    EXPECT_OK(aclrtHostUnregister(page_.get()));
  }
  synchronize();
}

TEST_F(PollingAndHardwareQueues, ABlockingCopyEndsItOnAnyStream) {
  aclmdlRI model = polling_model();
  const auto try_many_streams = [&] {
    for (int count = 0; count < 70; ++count) {
      aclrtStream stream = new_stream();
      start(stream, count % 3 == 0 ? model : nullptr);
      end(stream);
    }
  };
  try_many_streams();
  const Gate looping(stream_);
  try_many_streams();
}

}  // namespace
}  // namespace acl_test
