#pragma once

#include <memory>
#include <vector>

#include "acl_shim/media/vpc/areas.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::media {

// The values of acldvppSetResizeConfigInterpolation.
enum class Interpolation : std::uint8_t { kBilinear, kNearest };

// Collects the pictures of a call that resizes, crops, pastes, converts or adds borders. Nothing is
// queued until all have passed their checks. The result is that of taking them in order.
class ResamplingPlan {
 public:
  ResamplingPlan(std::shared_ptr<Stream> stream, acldvppCscMatrix matrix,
                 Interpolation interpolation);

  Stream& stream() const { return *stream_; }

  // Scales the part of `in` to that of `out`.
  void add(const VpcOperand& in, const VpcOperand& out, std::uint32_t max_side = kMaxVpcSide);
  // The same, into what the border leaves of `out`. `name` is the border's argument.
  void add_with_border(const VpcOperand& in, const VpcOperand& out, const BorderSettings& border,
                       const std::string& name);
  void submit();

 private:
  void add_job(const VpcOperand& in, const VpcOperand& out, const VpcOperand& written,
               std::uint32_t max_side);
  void end_group();

  std::shared_ptr<Stream> stream_;
  Interpolation interpolation_;
  std::vector<Task> tasks_;
  std::vector<MemoryAccess> memory_;
  // The latest jobs, which can run at once.
  Resampling resampling_;
  Bordering bordering_;
  std::vector<std::pair<VpcOperand, VpcOperand>> read_and_written_;
};

}  // namespace acl_shim::media
