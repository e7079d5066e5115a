// Positional work that follows indices or flags.
#pragma once

#include "core/math/combining.h"
#include "core/math/indexing.h"
#include "core/math/selection.h"

namespace acl_shim::indexing_family {
using Kinds = math::TypeList<Gather, HashIndices, Scatter, FlattenIndices, Combine, CountFlags,
                             Compact, Distribute, Coordinates>;
}  // namespace acl_shim::indexing_family
