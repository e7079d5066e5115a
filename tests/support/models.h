// Short forms of the calls that capture and build models. Each throws if its call fails.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "acl/acl.h"

namespace acl_test {

using StreamWork = std::function<void(aclrtStream)>;

inline constexpr auto kGlobal = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;
inline constexpr auto kThreadLocal = ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL;
inline constexpr auto kRelaxed = ACL_MODEL_RI_CAPTURE_MODE_RELAXED;
inline constexpr auto kIf = ACL_MODEL_RI_COND_TYPE_IF;
inline constexpr auto kWhile = ACL_MODEL_RI_COND_TYPE_WHILE;
inline constexpr auto kSwitch = ACL_MODEL_RI_COND_TYPE_SWITCH;

aclmdlRI begin_capture(aclrtStream stream, aclmdlRICaptureMode mode = kThreadLocal);
aclmdlRI end_capture(aclrtStream stream);
aclmdlRICaptureStatus capture_status(aclrtStream stream);

// These two capture `body` on a stream of their own.
aclmdlRI capture(const StreamWork& body);
void capture_branch(aclmdlRI branch, const StreamWork& body);

// Makes `later` wait, through a new event, for what `earlier` holds so far.
void order(aclrtStream earlier, aclrtStream later);

struct Condition {
  aclmdlRICondHandle handle = nullptr;
  uint64_t* word = nullptr;
};

Condition new_condition(aclmdlRI model, uint32_t initial = 0, bool assign_default = false);
std::vector<aclmdlRI> add_branches(aclrtStream stream, const Condition& condition,
                                   aclmdlRICondTaskType type, uint32_t count);
// Adds a conditional task, and captures one branch per body.
void add_conditional(aclrtStream stream, const Condition& condition, aclmdlRICondTaskType type,
                     const std::vector<StreamWork>& bodies);

aclmdlRI begin_build();
aclrtStream new_persistent_stream();
aclrtStream bind_stream(aclmdlRI model, uint32_t flag = ACL_MODEL_STREAM_FLAG_DEFAULT);

}  // namespace acl_test
