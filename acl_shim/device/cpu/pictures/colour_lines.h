// The steps of colour conversion that compilers vectorise poorly.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/tasks/picture_work.h"

namespace acl_shim::cpu {

using ColourLines = std::array<const std::uint8_t*, kColourChannels>;

// math::apply_matrix() for `count` pixels.
void transform_line(const ColourMatrix& matrix, int channel, ColourLines in, std::size_t count,
                    std::uint8_t* out);
void interleave_lines(ColourLines in, std::size_t count, std::uint8_t* out);

}  // namespace acl_shim::cpu
