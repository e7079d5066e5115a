// The image operations that neither scale nor convert. Each checks its pictures and queues its
// work.
#pragma once

#include <array>
#include <cstdint>

#include "acl_shim/media/vpc/operand.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::media {

using LookupTables = std::array<std::array<std::uint8_t, kSampleValues>, kColourChannels>;

inline constexpr std::size_t kHistogramBytes =
    sizeof(std::uint32_t) * kColourChannels * kSampleValues;

void submit_pyramid_step(Stream& stream, const VpcOperand& in, const VpcOperand& out);
void submit_lookup(Stream& stream, const VpcOperand& in, const VpcOperand& out,
                   const LookupTables& tables);
// Counts in device memory, and copies that to pinned memory. Each has kHistogramBytes.
void submit_histogram(Stream& stream, const VpcOperand& in, std::byte* device_bins,
                      std::byte* host_bins);

}  // namespace acl_shim::media
