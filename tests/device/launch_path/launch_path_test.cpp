// What queuing an operator costs the host, in allocations and locks. This program replaces the
// functions that allocate and lock, to watch them.

#include <dlfcn.h>
#include <pthread.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <latch>
#include <set>
#include <thread>

#include "aclnnop/aclnn_add.h"
#include "tests/device/launch_path/null_launch.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/tensors.h"

namespace {

struct Costs {
  std::size_t allocations = 0;
  std::size_t lock_count = 0;
  std::array<const void*, 4096> locks{};

  std::set<const void*> distinct_locks() const {
    std::set<const void*> distinct;
    distinct.insert(locks.begin(), locks.begin() + lock_count);
    return distinct;
  }
};

constinit thread_local Costs* watched = nullptr;

template <typename Lock>
int lock_and_note(const char* function, Lock* lock) {
  if (watched != nullptr) {
    watched->locks.at(watched->lock_count++) = lock;
  }
  return reinterpret_cast<int (*)(Lock*)>(dlsym(RTLD_NEXT, function))(lock);
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
extern "C" void* __libc_malloc(std::size_t size);

extern "C" void* malloc(std::size_t size) noexcept {
  if (watched != nullptr) {
    ++watched->allocations;
  }
  return __libc_malloc(size);
}

extern "C" int pthread_mutex_lock(pthread_mutex_t* lock) noexcept {
  return lock_and_note("pthread_mutex_lock", lock);
}

extern "C" int pthread_rwlock_rdlock(pthread_rwlock_t* lock) noexcept {
  return lock_and_note("pthread_rwlock_rdlock", lock);
}

extern "C" int pthread_rwlock_wrlock(pthread_rwlock_t* lock) noexcept {
  return lock_and_note("pthread_rwlock_wrlock", lock);
}
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)

namespace acl_test {
namespace {

constexpr int kOperators = 100;

class LaunchPath : public AclTest {
 protected:
  // Each launch describes its tensors afresh, as frameworks do.
  static void add(void* data, aclrtStream stream) {
    const int64_t shape[] = {16, 16};
    const int64_t strides[] = {16, 1};
    float one = 1;
    aclTensor* tensor =
        aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, data);
    aclScalar* alpha = aclCreateScalar(&one, ACL_FLOAT);
    run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream, tensor, tensor, alpha, tensor);
    aclDestroyScalar(alpha);
    aclDestroyTensor(tensor);
  }

  static void measure(void* data, aclrtStream stream, int operators, Costs& costs) {
    const uint64_t before = null_launches_on_this_thread();
    watched = &costs;
    for (int count = 0; count < operators; ++count) {
      add(data, stream);
    }
    watched = nullptr;
    EXPECT_EQ(null_launches_on_this_thread() - before, operators);
  }

  const DeviceBuffer first_{1024};
  const DeviceBuffer second_{1024};
};

TEST_F(LaunchPath, AllocatesOnlyUntilItIsWarm) {
  Costs cold;
  Costs warm;
  std::thread([&] {
    EXPECT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    measure(first_.data(), stream_, 1, cold);
    measure(first_.data(), stream_, kOperators, warm);
  }).join();
  EXPECT_GT(cold.allocations, 0);
  EXPECT_EQ(warm.allocations, 0);
}

TEST_F(LaunchPath, TwoStreamsShareNoLock) {
  std::latch both_warm(2);
  const auto run = [&](void* data, Costs& costs) {
    EXPECT_EQ(aclrtSetDevice(0), ACL_SUCCESS);
    aclrtStream stream = new_stream();
    add(data, stream);
    both_warm.arrive_and_wait();
    measure(data, stream, kOperators, costs);
  };
  Costs left;
  Costs right;
  std::thread other([&] { run(second_.data(), right); });
  run(first_.data(), left);
  other.join();

  const std::set<const void*> locks = left.distinct_locks();
  EXPECT_FALSE(locks.empty());
  for (const void* lock : locks) {
    EXPECT_FALSE(right.distinct_locks().contains(lock)) << lock;
  }
}

}  // namespace
}  // namespace acl_test
