// Positional work that resizes images, or samples them on a grid.
#pragma once

#include "core/math/grid_sampling.h"
#include "core/math/resizing.h"

namespace acl_shim::resampling_family {
using Kinds = math::TypeList<Stretch, WeighTaps, FindUsers, Resize, AffineGrid, SampleGrid,
                             GridGradient, ListCorners, SampledGradient>;
}
