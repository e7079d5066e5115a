// The aclprof calls.

#include <cstring>
#include <string>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/handle_table.h"
#include "acl_shim/profiler/nvtx.h"
#include "acl_shim/profiler/ranges.h"
#include "acl_shim/profiler/session.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::api {
namespace {

constexpr std::uint32_t kMaxDevices = 64;
constexpr std::size_t kMaxTextSize = 4096;

constinit HandleTable<profiler::Devices> configs(HandleKind::kProfilerConfig);
constinit HandleTable<std::string> stamps(HandleKind::kProfilerStamp);
constinit HandleTable<profiler::Steps> step_infos(HandleKind::kProfilerStep);

// The text ends at its length or at a zero, whichever comes first.
std::string read_text(const char* text, const char* name, std::size_t length,
                      const char* length_name) {
  not_null(text, name);
  if (length > kMaxTextSize) {
    fail(ACL_ERROR_INVALID_PARAM, length_name, " is ", length, "; expected at most ", kMaxTextSize);
  }
  return {text, strnlen(text, length)};
}

// NVTX times are the host's, so a stream is only checked.
void check_stream(aclrtStream stream) {
  if (stream != nullptr) {
    find_stream(stream);
  }
}

}  // namespace

void aclprofInit(const char* profilerResultPath, size_t length) {
  if (read_text(profilerResultPath, "profilerResultPath", length, "length").empty()) {
    fail(ACL_ERROR_INVALID_PARAM, "profilerResultPath is empty; expected a directory's name");
  }
  profiler::initialise();
}

void aclprofFinalize() { profiler::finalise(); }

// The metrics and the kinds of data are an Ascend's. What is gathered here is the tool's choice.
aclprofConfig* aclprofCreateConfig(uint32_t* deviceIdList, uint32_t deviceNums,
                                   aclprofAicoreMetrics aicoreMetrics,
                                   const aclprofAicoreEvents* /*aicoreEvents*/,
                                   uint64_t /*dataTypeConfig*/) {
  not_null(deviceIdList, "deviceIdList");
  if (deviceNums == 0 || deviceNums > kMaxDevices) {
    fail(ACL_ERROR_INVALID_PARAM, "deviceNums is ", deviceNums, "; expected 1 to ", kMaxDevices);
  }
  const auto metrics = static_cast<unsigned>(aicoreMetrics);
  if (metrics > ACL_AICORE_MEMORY_ACCESS && metrics != ACL_AICORE_NONE) {
    fail(ACL_ERROR_INVALID_PARAM, "aicoreMetrics is ", metrics,
         "; expected an aclprofAicoreMetrics");
  }
  const auto count = static_cast<std::uint32_t>(device_count());
  for (std::uint32_t i = 0; i < deviceNums; ++i) {
    if (deviceIdList[i] >= count) {
      fail(ACL_ERROR_RT_INVALID_DEVICEID, "deviceIdList[", i, "] is ", deviceIdList[i],
           "; expected less than ", count, ", the number of devices");
    }
  }
  return static_cast<aclprofConfig*>(
      configs.insert(profiler::Devices(deviceIdList, deviceIdList + deviceNums)));
}

void aclprofDestroyConfig(const aclprofConfig* profilerConfig) {
  configs.take(profilerConfig, "profilerConfig");
}

// As with the metrics, each setting is for an Ascend's own collectors.
void aclprofSetConfig(aclprofConfigType configType, const char* config, size_t configLength) {
  const auto type = static_cast<unsigned>(configType);
  if (type <= ACL_PROF_ARGS_MIN || type >= ACL_PROF_ARGS_MAX) {
    fail(ACL_ERROR_INVALID_PARAM, "configType is ", type, "; expected an aclprofConfigType");
  }
  read_text(config, "config", configLength, "configLength");
}

// None of the optional kinds of data is gathered.
void aclprofGetSupportedFeatures(size_t* featuresSize, void** featuresData) {
  not_null(featuresSize, "featuresSize");
  *not_null(featuresData, "featuresData") = nullptr;
  *featuresSize = 0;
}

void aclprofGetSupportedFeaturesV2(size_t* featuresSize, void** featuresData) {
  api::aclprofGetSupportedFeatures(featuresSize, featuresData);
}

// It asks that devices which are set later are profiled too. Every device's calls already are.
void aclprofRegisterDeviceCallback() {}

// NVTX has nothing to prepare.
void aclprofWarmup(const aclprofConfig* profilerConfig) {
  configs.get(profilerConfig, "profilerConfig");
}

void aclprofStart(const aclprofConfig* profilerConfig) {
  profiler::start(configs.get(profilerConfig, "profilerConfig"));
}

void aclprofStop(const aclprofConfig* profilerConfig) {
  profiler::stop(configs.get(profilerConfig, "profilerConfig"));
}

void* aclprofCreateStamp() { return stamps.insert({}); }

void aclprofDestroyStamp(void* stamp) {
  if (stamp != nullptr) {
    stamps.take(stamp, "stamp");
  }
}

void aclprofSetStampTraceMessage(void* stamp, const char* msg, uint32_t msgLen) {
  const auto message = stamps.lock(stamp, "stamp");
  *message = read_text(msg, "msg", msgLen, "msgLen");
}

void aclprofMark(void* stamp) { nvtx::mark(stamps.lock(stamp, "stamp")->c_str()); }

void aclprofMarkEx(const char* msg, size_t msgLen, aclrtStream stream) {
  const std::string message = read_text(msg, "msg", msgLen, "msgLen");
  check_stream(stream);
  nvtx::mark(message.c_str());
}

void aclprofPush(void* stamp) { profiler::push_range(stamps.lock(stamp, "stamp")->c_str()); }

void aclprofPop() { profiler::pop_range(); }

void aclprofRangeStart(void* stamp, uint32_t* rangeId) {
  const auto message = stamps.lock(stamp, "stamp");
  not_null(rangeId, "rangeId");
  *rangeId = profiler::start_range(message->c_str());
}

void aclprofRangeStop(uint32_t rangeId) { profiler::stop_range(rangeId); }

aclprofStepInfo* aclprofCreateStepInfo() {
  return static_cast<aclprofStepInfo*>(step_infos.insert({}));
}

void aclprofDestroyStepInfo(aclprofStepInfo* stepinfo) {
  if (stepinfo != nullptr) {
    step_infos.take(stepinfo, "stepinfo").end();
  }
}

void aclprofGetStepTimestamp(aclprofStepInfo* stepInfo, aclprofStepTag tag, aclrtStream stream) {
  check_stream(stream);
  const auto steps = step_infos.lock(stepInfo, "stepInfo");
  require_at_most(tag, ACL_STEP_END, "tag", "ACL_STEP_START or ACL_STEP_END",
                  ACL_ERROR_INVALID_PARAM);
  if (tag == ACL_STEP_START) {
    steps->start();
  } else if (!steps->end()) {
    fail(ACL_ERROR_INVALID_PARAM, "tag is ACL_STEP_END, but no step has started");
  }
}

}  // namespace acl_shim::api
