// Memory that has been freed, before and after it is released.
#include <array>

#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/gate.h"

namespace acl_test {
namespace {

class FreedMemory : public AclTest {
 protected:
  static void* allocate(size_t bytes) {
    void* memory = nullptr;
    MUST(aclrtMalloc(&memory, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
    return memory;
  }

  // The calls that tell host from device memory by its address.
  void expect_refused(void* address) {
    EXPECT_FAILS(aclrtMemset(address, 8, 0, 8), kInvalid, "devPtr", "freed");
    EXPECT_FAILS(aclrtMemsetAsync(address, 8, 0, 8, stream_), kInvalid, "devPtr", "freed");
    EXPECT_FAILS(aclrtMemcpy(address, 8, host_.data(), 8, ACL_MEMCPY_DEFAULT), kInvalid, "dst",
                 "freed");
    EXPECT_FAILS(aclrtMemcpy(host_.data(), 8, address, 8, ACL_MEMCPY_DEFAULT), kInvalid, "src",
                 "freed");
  }

  std::array<char, 8> host_{};
};

TEST_F(FreedMemory, IsNotTakenForHostMemory) {
  void* device = allocate(64);
  void* pinned = nullptr;
  MUST(aclrtMallocHost(&pinned, 64));
  {
    const Gate gate(stream_);
    MUST(aclrtFree(device));
    MUST(aclrtFreeHost(pinned));
    expect_refused(device);
    expect_refused(pinned);
  }
  expect_refused(device);
}

TEST_F(FreedMemory, AWildPointerIsRefusedToo) { expect_refused(reinterpret_cast<void*>(64)); }

TEST_F(FreedMemory, IsNotWaitedForWhileALoopNeedsTheHost) {
  constexpr size_t kPlenty = size_t{300} << 20;
  void* large = allocate(kPlenty);
  aclrtStream other = new_stream();
  const Gate earlier(other);
  MUST(aclrtFree(large));
  const Gate later(stream_);
  earlier.open();
  MUST(aclrtSynchronizeStream(other));

  size_t free = 0;
  size_t total = 0;
  EXPECT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  EXPECT_OK(aclrtFree(allocate(64)));
  EXPECT_FALSE(is_idle(stream_));
}

}  // namespace
}  // namespace acl_test
