#pragma once

#include "core/tasks/positional.h"

namespace acl_shim::cpu {

using PositionalLoop = void (*)(const PositionalTask& task);

void add_kind(std::uint64_t id, PositionalLoop loop);

}  // namespace acl_shim::cpu
