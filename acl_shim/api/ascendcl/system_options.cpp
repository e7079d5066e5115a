// Options for how operators run. The system's options ask for repeatable results and checked
// addresses. Both always hold here, so the values are only kept.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/runtime/context/context.h"

namespace acl_shim::api {
namespace {

std::atomic<Setting>& option_in(SystemOptions& options, aclSysParamOpt option) {
  if (static_cast<std::uint32_t>(option) >= options.size()) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "opt is ", static_cast<int>(option),
         "; expected an aclSysParamOpt");
  }
  return options[option];
}

void set(SystemOptions& options, aclSysParamOpt option, std::int64_t value) {
  if (value != 0 && value != 1) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "value is ", value, "; expected 0 or 1");
  }
  option_in(options, option) = value == 1 ? Setting::kOn : Setting::kOff;
}

std::int64_t get(SystemOptions& options, aclSysParamOpt option) {
  Setting setting = option_in(options, option);
  if (setting == Setting::kUnset) {
    setting = option_in(process_options, option);
  }
  if (setting == Setting::kUnset) {
    fail(ACL_ERROR_RT_SYSPARAMOPT_NOT_SET, "opt is ", static_cast<int>(option),
         ", which has not been set");
  }
  return setting == Setting::kOn ? 1 : 0;
}

}  // namespace

void aclrtSetSysParamOpt(aclSysParamOpt opt, int64_t value) { set(process_options, opt, value); }

void aclrtGetSysParamOpt(aclSysParamOpt opt, int64_t* value) {
  not_null(value, "value");
  // torch_npu asks before it has set anything.
  *value = option_in(process_options, opt) == Setting::kOn ? 1 : 0;
}

void aclrtCtxSetSysParamOpt(aclSysParamOpt opt, int64_t value) {
  set(current_context()->options, opt, value);
}

void aclrtCtxGetSysParamOpt(aclSysParamOpt opt, int64_t* value) {
  not_null(value, "value");
  *value = get(current_context()->options, opt);
}

void aclrtSetDeviceSatMode(aclrtFloatOverflowMode mode) {
  require_at_most(mode, ACL_RT_OVERFLOW_MODE_INFNAN, "mode", "ACL_RT_OVERFLOW_MODE_INFNAN");
  if (mode == ACL_RT_OVERFLOW_MODE_SATURATION) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
         "mode is ACL_RT_OVERFLOW_MODE_SATURATION; expected ACL_RT_OVERFLOW_MODE_INFNAN, as "
         "results always overflow to infinity here");
  }
}

// A GPU cannot stop one kernel. torch_npu's timeout is the longest that it knows, and is there to
// let slow operators finish. A program that sets a shorter one wants them stopped.
void aclrtSetOpExecuteTimeOutV2(uint64_t timeout, uint64_t* actualTimeout) {
  constexpr std::uint64_t kLongTimeout = 547'000'000;
  not_null(actualTimeout, "actualTimeout");
  if (timeout < kLongTimeout) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "timeout is ", timeout, " us; expected at least ",
         kLongTimeout, ", as an operator is never stopped here");
  }
  *actualTimeout = UINT64_MAX;
}

}  // namespace acl_shim::api
