// Host memory that other code has pinned, and registered memory under WSL2.

#include <cuda_runtime_api.h>
#include <malloc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ostream>
#include <utility>
#include <vector>

#include "aclnnop/aclnn_add.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Bytes = std::vector<uint8_t>;

constexpr size_t kPage = 64 << 10;  // No machine's is larger.
constexpr size_t kPages = 4;
constexpr size_t kBytes = kPages * kPage;
constexpr auto kUp = ACL_MEMCPY_HOST_TO_DEVICE;
constexpr auto kDown = ACL_MEMCPY_DEVICE_TO_HOST;

Bytes pattern(size_t size = kBytes) {
  Bytes bytes(size);
  for (size_t index = 0; index < size; ++index) {
    bytes[index] = static_cast<uint8_t>(1 + index % 251);
  }
  return bytes;
}

bool cuda_has_pinned(const void* address) {
  cudaPointerAttributes attributes{};
  EXPECT_EQ(cudaPointerGetAttributes(&attributes, address), cudaSuccess);
  return attributes.type == cudaMemoryTypeHost;
}

bool registered_memory_keeps_its_address() {
  int keeps = 0;
  EXPECT_EQ(cudaDeviceGetAttribute(&keeps, cudaDevAttrCanUseHostPointerForRegisteredMem, 0),
            cudaSuccess);
  return keeps != 0;
}

// What other code has done to the memory.
struct Pinning {
  const char* name;
  bool is_allocated_by_cuda;
  std::vector<std::pair<size_t, size_t>> registered_pages;  // The first, and how many.

  friend std::ostream& operator<<(std::ostream& out, const Pinning& pinning) {
    return out << pinning.name;
  }
};

class PinnedByOthers : public AclTest, public testing::WithParamInterface<Pinning> {
 protected:
  PinnedByOthers() {
    void* memory = nullptr;
    if (GetParam().is_allocated_by_cuda) {
      MUST(cudaMallocHost(&memory, kBytes));
    } else {
      memory = std::aligned_alloc(kPage, kBytes);
    }
    host_ = static_cast<uint8_t*>(memory);
    for (const auto& [first, count] : GetParam().registered_pages) {
      MUST(cudaHostRegister(host_ + first * kPage, count * kPage, cudaHostRegisterDefault));
    }
    write_host(pattern());
  }

  ~PinnedByOthers() override {
    EXPECT_OK(aclrtSynchronizeDevice());
    for (const auto& [first, count] : GetParam().registered_pages) {
      EXPECT_EQ(cudaHostUnregister(host_ + first * kPage), cudaSuccess);
    }
    if (GetParam().is_allocated_by_cuda) {
      EXPECT_EQ(cudaFreeHost(host_), cudaSuccess);
    } else {
      std::free(host_);
    }
  }

  void write_host(const Bytes& bytes) const { std::copy(bytes.begin(), bytes.end(), host_); }
  Bytes read_host() const { return {host_, host_ + kBytes}; }

  std::vector<bool> pinned_pages() const {
    std::vector<bool> pages(kPages);
    for (size_t page = 0; page < kPages; ++page) {
      pages[page] = cuda_has_pinned(host_ + page * kPage);
    }
    return pages;
  }

  uint8_t* host_ = nullptr;
  const DeviceBuffer device_{Bytes(kBytes)};
};

TEST_P(PinnedByOthers, ASourceHasBeenReadOnReturn) {
  for (const size_t size : {size_t{4}, kBytes}) {
    write_host(pattern());
    ASSERT_OK(aclrtMemcpyAsync(device_.data(), size, host_, size, kUp, stream_));
    write_host(Bytes(kBytes));
    synchronize();
    Bytes expected = pattern(size);
    expected.resize(kBytes);
    EXPECT_EQ(device_.download<uint8_t>(), expected);
  }
}

TEST_P(PinnedByOthers, ASourceIsReadWithNoWaitForTheStream) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "a driver may make a large pageable copy wait for the stream";
  }
  constexpr size_t kWidth = 1000;
  constexpr size_t kPitch = 1024;
  constexpr size_t kRows = kBytes / kPitch;
  const DeviceBuffer rows(kRows * kWidth);
  {
    const Gate gate(stream_);
    ASSERT_OK(aclrtMemcpyAsync(device_.data(), kBytes, host_, kBytes, kUp, stream_));
    ASSERT_OK(aclrtMemcpy2dAsync(rows.data(), kWidth, host_, kPitch, kWidth, kRows, kUp, stream_));
    write_host(Bytes(kBytes));
  }
  const Bytes whole = pattern();
  EXPECT_EQ(device_.download<uint8_t>(), whole);
  Bytes packed;
  for (size_t row = 0; row < kRows; ++row) {
    packed.insert(packed.end(), &whole[row * kPitch], &whole[row * kPitch + kWidth]);
  }
  EXPECT_EQ(rows.download<uint8_t>(), packed);
}

TEST_P(PinnedByOthers, ADestinationHasBeenWrittenOnReturn) {
  device_.upload(pattern());
  write_host(Bytes(kBytes));
  ASSERT_OK(aclrtMemcpyAsync(host_, kBytes, device_.data(), kBytes, kDown, stream_));
  EXPECT_EQ(read_host(), pattern());

  write_host(Bytes(kBytes));
  ASSERT_OK(aclrtMemcpy2dAsync(host_, kPage, device_.data(), kPage, kPage, kPages, kDown, stream_));
  EXPECT_EQ(read_host(), pattern());
}

TEST_P(PinnedByOthers, RegisteredMemoryServesCopiesAndMemsets) {
  const std::vector<bool> before = pinned_pages();
  ASSERT_OK(aclrtHostRegisterV2(host_, kBytes, ACL_HOST_REG_PINNED));
  EXPECT_EQ(pinned_pages(), std::vector<bool>(kPages, true));
  const auto upload_and_clear = [&](aclrtStream stream) {
    MUST(aclrtMemcpyAsync(device_.data(), kBytes, host_, kBytes, kUp, stream));
    MUST(aclrtMemsetAsync(host_, kBytes, 0, kBytes, stream));
  };
  upload_and_clear(stream_);
  synchronize();
  EXPECT_EQ(device_.download<uint8_t>(), pattern());
  EXPECT_EQ(read_host(), Bytes(kBytes));

  aclrtStream recorder = new_stream();
  add_conditional(recorder, new_condition(begin_capture(recorder), 1, true), kIf,
                  {upload_and_clear});
  aclmdlRI model = end_capture(recorder);
  write_host(Bytes(kBytes, 7));
  gpusim::reset_counters();
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
  EXPECT_EQ(gpusim::counters().graph_launches, gpusim::active() ? 1 : 0);
  EXPECT_EQ(device_.download<uint8_t>(), Bytes(kBytes, 7));
  EXPECT_EQ(read_host(), Bytes(kBytes));

  ASSERT_OK(aclmdlRIDestroy(model));
  ASSERT_OK(aclrtHostUnregister(host_));
  EXPECT_EQ(pinned_pages(), before);
}

TEST_P(PinnedByOthers, MappedMemoryServesOperatorsOrIsRefused) {
  const std::vector<bool> before = pinned_pages();
  void* mapped = nullptr;
  if (!GetParam().is_allocated_by_cuda && !registered_memory_keeps_its_address()) {
    EXPECT_FAILS(aclrtHostRegister(host_, kBytes, ACL_HOST_REGISTER_MAPPED, &mapped),
                 ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "WSL2", "ACL_HOST_REG_PINNED");
  } else {
    ASSERT_OK(aclrtHostRegister(host_, kBytes, ACL_HOST_REGISTER_MAPPED, &mapped));
    const Tensor tensor(mapped, ACL_UINT8, {kPages}, {kPage});
    ASSERT_OK(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, tensor, tensor,
                           Scalar(int64_t{1}, ACL_INT64), tensor));
    ASSERT_OK(aclrtHostUnregister(host_));
    Bytes expected = pattern();
    for (size_t page = 0; page < kPages; ++page) {
      expected[page * kPage] *= 2;
    }
    EXPECT_EQ(read_host(), expected);
  }
  EXPECT_EQ(pinned_pages(), before);
}

INSTANTIATE_TEST_SUITE_P(
    Memory, PinnedByOthers,
    testing::Values(Pinning{"Nothing", false, {}}, Pinning{"Allocated", true, {}},
                    Pinning{"Whole", false, {{0, 4}}}, Pinning{"Head", false, {{0, 1}}},
                    Pinning{"Middle", false, {{1, 2}}}, Pinning{"Tail", false, {{3, 1}}},
                    Pinning{"TwoRanges", false, {{0, 2}, {2, 2}}}),
    testing::PrintToStringParamName());

using PinnedSource = AclTest;

TEST_F(PinnedSource, OneThatIsReadInSeveralPartsArrivesWhole) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "a driver may make a large pageable copy wait for the stream";
  }
  const Bytes bytes = pattern((9 << 20) + 5);
  void* host = nullptr;
  MUST(cudaMallocHost(&host, bytes.size()));
  std::copy(bytes.begin(), bytes.end(), static_cast<uint8_t*>(host));
  const DeviceBuffer device(bytes.size());
  {
    const Gate gate(stream_);
    ASSERT_OK(aclrtMemcpyAsync(device.data(), bytes.size(), host, bytes.size(), kUp, stream_));
    std::fill_n(static_cast<uint8_t*>(host), bytes.size(), 0);
  }
  EXPECT_EQ(device.download<uint8_t>(), bytes);
  MUST(cudaFreeHost(host));
}

TEST_F(PinnedSource, IsNotReadThroughFreedMemoryThatCudaStillHasPinned) {
  constexpr size_t kSize = 32 << 10;
  constexpr size_t kFreed = 4 << 20;
  void* host = nullptr;
  MUST(cudaMallocHost(&host, kSize));
  const DeviceBuffer first(kSize);
  const DeviceBuffer second(kSize);
  aclrtStream other = new_stream();
  // The heap must keep the freed range, and have no other gap to offer.
  mallopt(M_MMAP_THRESHOLD, 2 * kFreed);
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  {
    const Gate gate(stream_);
    MUST(aclrtMemsetAsync(first.data(), kSize, 0, kSize, other));
    std::vector<Bytes> gaps(1024);
    Bytes freed(kFreed);
    MUST(aclrtHostRegisterV2(freed.data(), kFreed, ACL_HOST_REG_PINNED));
    MUST(aclrtHostUnregister(freed.data()));
    std::ranges::generate(gaps, [] { return Bytes(kSize); });
    freed = Bytes();
    gpusim::pause();
    for (const DeviceBuffer* device : {&first, &second}) {
      std::fill_n(static_cast<uint8_t*>(host), kSize, device == &first ? 1 : 2);
      EXPECT_OK(aclrtMemcpyAsync(device->data(), kSize, host, kSize, kUp, other));
    }
    gpusim::resume();
    MUST(aclrtSynchronizeStream(other));
  }
  EXPECT_EQ(first.download<uint8_t>(), Bytes(kSize, 1));
  EXPECT_EQ(second.download<uint8_t>(), Bytes(kSize, 2));
  MUST(cudaFreeHost(host));
}

TEST_F(PinnedSource, ASynchroniseOfAnIdleDeviceEndsAnUnpinThatWasPutOff) {
  Bytes host(kBytes);
  const Gate gate(stream_);
  MUST(aclrtHostRegisterV2(host.data(), kBytes, ACL_HOST_REG_PINNED));
  MUST(aclrtHostUnregister(host.data()));
  gate.open();
  MUST(aclrtSynchronizeDevice());
  EXPECT_FALSE(cuda_has_pinned(host.data()));
}

}  // namespace
}  // namespace acl_test
