// The rules for the part of a picture that is cropped, pasted into or given a border.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "acl_shim/media/vpc/operand.h"

namespace acl_shim::media {

// What an acldvppRoiConfig holds. The bounds are inclusive.
struct RoiBounds {
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
};

// What an acldvppBorderConfig holds.
struct BorderSettings {
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
  acldvppBorderType type = BORDER_CONSTANT;
  std::array<double, Surface::kChannels> values{};  // Each is 0 to 255.
};

// Each gives the picture with that part, or fails, naming the argument `name`.
VpcOperand crop_of(const VpcOperand& in, const RoiBounds& area, const std::string& name);
VpcOperand paste_of(const VpcOperand& out, const RoiBounds& area, const std::string& name);
VpcOperand inside_border(const VpcOperand& out, const BorderSettings& border,
                         const std::string& name);

void check_part_size(const VpcOperand& operand, std::uint32_t max_side = kMaxVpcSide);
// Checks the size of both parts too.
void check_scale(const VpcOperand& in, const VpcOperand& out, std::uint32_t max_side);

}  // namespace acl_shim::media
