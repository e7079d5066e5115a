#pragma once

#include <cstdint>
#include <functional>

#include "acl_shim/device/plan.h"
#include "acl_shim/model/recording.h"

namespace acl_shim::model {

// Gives the pinned word that an execution sets if it never reaches an end task. It is asked for
// only if that can happen.
using MissedEndWord = std::function<const std::uint64_t*()>;

Plan make_plan(const Recording& recording, const MissedEndWord& missed_end_word);

}  // namespace acl_shim::model
