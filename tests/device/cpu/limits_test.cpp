#include <sys/resource.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "acl_shim/device/cpu/host_limits.h"
#include "tests/device/cpu/process_memory.h"
#include "tests/support/buffers.h"
#include "tests/support/checks.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

class Cgroups : public testing::Test {
 protected:
  void write(const std::string& name, const std::string& text) const {
    const std::filesystem::path path = root_ / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  }

  void write(const std::string& name, size_t mebibytes) const {
    write(name, std::to_string(mebibytes * kMiB));
  }

  void use_v2(const std::string& group) const {
    write("proc/self/cgroup", "0::" + group);
    write("proc/self/mountinfo", "30 24 0:26 / /cg rw shared:4 - cgroup2 cgroup2 rw,nsdelegate");
  }

  void use_v1(const std::string& group, const std::string& top) const {
    write("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:" + group + "\n0::/");
    write("proc/self/mountinfo",
          "37 36 0:33 / /cpu rw - cgroup cgroup rw,cpu,cpuacct\n"
          "40 36 0:36 " +
              top + " /cg rw - cgroup cgroup rw,memory");
    write("cpu/memory.limit_in_bytes", 1);
  }

  size_t room() const { return acl_shim::cpu::room_in_cgroups(root_); }

 private:
  TemporaryFile scratch_;
  std::filesystem::path root_ = scratch_.path();
};

// The margin is a sixteenth of the limit, and at most 256 MiB.

TEST_F(Cgroups, SetNoLimitIfAbsentOrUnlimited) {
  EXPECT_EQ(room(), SIZE_MAX);
  use_v2("/job");
  write("cg/job/memory.max", "max");
  EXPECT_EQ(room(), SIZE_MAX);
  use_v1("/job", "/");
  write("cg/job/memory.limit_in_bytes", "9223372036854771712");
  EXPECT_EQ(room(), SIZE_MAX);
}

TEST_F(Cgroups, OfVersion2CountWhatIsUsedButNotTheCache) {
  use_v2("/");
  write("cg/memory.max", 1600);
  write("cg/memory.current", 500);
  write("cg/memory.stat", "anon 1\ninactive_file " + std::to_string(200 * kMiB) + "\nactive_file " +
                              std::to_string(50 * kMiB));
  EXPECT_EQ(room(), (1600 - 250 - 100) * kMiB);
  write("cg/memory.current", 1800);
  EXPECT_EQ(room(), 0);
}

TEST_F(Cgroups, GiveWhatTheTightestAncestorLeaves) {
  use_v2("/pod/box/job");
  write("cg/pod/box/job/memory.max", 8000);
  write("cg/pod/box/memory.max", "max");
  write("cg/pod/memory.max", 16000);
  write("cg/sibling/memory.max", 1);
  EXPECT_EQ(room(), (8000 - 256) * kMiB);
  write("cg/pod/memory.current", 15000);
  EXPECT_EQ(room(), (1000 - 256) * kMiB);
}

TEST_F(Cgroups, OfVersion1AreReadFromTheMemoryController) {
  use_v1("/box/job", "/");
  write("cg/box/memory.limit_in_bytes", 1600);
  write("cg/box/memory.usage_in_bytes", 500);
  write("cg/box/memory.stat", "inactive_file 1\ntotal_inactive_file " + std::to_string(200 * kMiB));
  EXPECT_EQ(room(), (1600 - 300 - 100) * kMiB);
}

TEST_F(Cgroups, AreFoundWhereAContainerMountsOnlyItsOwn) {
  use_v1("/docker/abc/job", "/docker/abc");
  write("cg/job/memory.limit_in_bytes", 1600);
  EXPECT_EQ(room(), 1500 * kMiB);
  write("cg/memory.stat", "hierarchical_memory_limit " + std::to_string(160 * kMiB));
  EXPECT_EQ(room(), 150 * kMiB);
}

void lower_limit(decltype(RLIMIT_AS) resource, size_t bytes) {
  const rlimit limit = {bytes, bytes};
  ASSERT_EQ(setrlimit(resource, &limit), 0);
}

void open_device() {
  MUST(aclInit(nullptr));
  MUST(aclrtSetDevice(0));
}

void allocate_under_limit(decltype(RLIMIT_AS) resource, const char* usage) {
  constexpr size_t kRoom = 1024 * kMiB;
  lower_limit(resource, process_memory(usage) + kRoom);
  open_device();
  size_t free = 0;
  size_t total = 0;
  ASSERT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  EXPECT_LT(total, kRoom);
  EXPECT_GT(free, kRoom / 4);

  lower_limit(resource, process_memory(usage) + kRoom / 2);
  ASSERT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  EXPECT_LT(free, kRoom / 2);
  void* address = nullptr;
  EXPECT_FAILS(aclrtMalloc(&address, kRoom / 2 + kMiB, ACL_MEM_MALLOC_HUGE_FIRST),
               ACL_ERROR_RT_MEMORY_ALLOCATION);
  EXPECT_OK(aclrtMalloc(&address, free, ACL_MEM_MALLOC_HUGE_FIRST));
}

size_t free_bytes() {
  size_t free = 0;
  size_t total = 0;
  MUST(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  return free;
}

void unmap_under_limit() {
  constexpr size_t kSize = 256 * kMiB;
  lower_limit(RLIMIT_AS, process_memory("VmSize:") + 4 * kSize);
  open_device();
  lower_limit(RLIMIT_AS, process_memory("VmSize:") + 2 * kSize);
  aclrtPhysicalMemProp properties{};
  properties.allocationType = ACL_MEM_ALLOCATION_TYPE_PINNED;
  properties.memAttr = ACL_HBM_MEM_HUGE;
  properties.location.type = ACL_MEM_LOCATION_TYPE_DEVICE;
  void* base = nullptr;
  aclrtDrvMemHandle handle = nullptr;
  ASSERT_OK(aclrtReserveMemAddress(&base, kSize, 0, nullptr, 1));
  ASSERT_OK(aclrtMallocPhysical(&handle, kSize, &properties, 0));
  ASSERT_OK(aclrtMapMem(base, kSize, 0, handle, 0));
  const size_t while_mapped = free_bytes();
  ASSERT_OK(aclrtUnmapMem(base));
  ASSERT_OK(aclrtFreePhysical(handle));
  EXPECT_NEAR(free_bytes() - while_mapped, kSize, kMiB);
}

void allocate_with_no_room_for_files() {
  lower_limit(RLIMIT_FSIZE, kMiB);
  open_device();
  void* address = nullptr;
  ASSERT_OK(aclrtMalloc(&address, 4 * kMiB, ACL_MEM_MALLOC_HUGE_FIRST));
  EXPECT_EQ(read_device<uint16_t>(static_cast<char*>(address) + 3 * kMiB), 0x4646);
}

// The device reads the limits when it first opens, so each case needs a new process.
template <typename Body>
void expect_in_new_process(Body body) {
  testing::FLAGS_gtest_death_test_style = "threadsafe";
  EXPECT_EXIT(
      {
        body();
        std::_Exit(testing::Test::HasFailure() ? EXIT_FAILURE : EXIT_SUCCESS);
      },
      testing::ExitedWithCode(EXIT_SUCCESS), "");
}

TEST(ProcessLimits, OnAddressesBoundTheDevice) {
  expect_in_new_process([] { allocate_under_limit(RLIMIT_AS, "VmSize:"); });
}

TEST(ProcessLimits, OnAddressesCountAnEmptyReservationAsFree) {
  expect_in_new_process(unmap_under_limit);
}

TEST(ProcessLimits, OnDataBoundTheDevice) {
  expect_in_new_process([] { allocate_under_limit(RLIMIT_DATA, "VmData:"); });
}

TEST(ProcessLimits, OnFilesLeaveMemoryPoisoned) {
  expect_in_new_process(allocate_with_no_room_for_files);
}

}  // namespace
}  // namespace acl_test
