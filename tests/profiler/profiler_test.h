#pragma once

#include <string>
#include <vector>

#include "acl/acl_prof.h"
#include "tests/support/fixture.h"

namespace acl_test {

inline aclprofConfig* new_profiler_config(std::vector<uint32_t> devices) {
  return aclprofCreateConfig(devices.data(), static_cast<uint32_t>(devices.size()), ACL_AICORE_NONE,
                             nullptr, ACL_PROF_ACL_API | ACL_PROF_TASK_TIME);
}

// Initialises the profiler, but does not start it.
class ProfilerTest : public AclTest {
 protected:
  ProfilerTest() { MUST(aclprofInit("profile", 7)); }
  ~ProfilerTest() override {
    EXPECT_OK(aclprofFinalize());
    EXPECT_OK(aclprofDestroyConfig(config_));
    aclprofDestroyStamp(stamp_);
  }

  void* stamp(const std::string& text) const {
    MUST(aclprofSetStampTraceMessage(stamp_, text.data(), static_cast<uint32_t>(text.size())));
    return stamp_;
  }

  aclprofConfig* config_ = new_profiler_config({0});
  void* stamp_ = aclprofCreateStamp();
};

}  // namespace acl_test
