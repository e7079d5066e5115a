#include "acl_shim/media/vpc/resampling_plan.h"

#include <algorithm>
#include <cmath>

#include "acl_shim/graph/submit.h"
#include "acl_shim/media/vpc/colour_matrix.h"
#include "acl_shim/media/vpc/picture_task.h"
#include "core/math/pictures.h"

namespace acl_shim::media {
namespace {

// Each job is compared with the others of its group.
constexpr std::size_t kMaxGroupSize = 256;

// Rounded twice, as OpenCV's is. That decides the nearest pixel where two are as near.
double ratio_of(int from, int to, int shift) {
  return 1 / (static_cast<double>(math::subsampled(to, shift)) / math::subsampled(from, shift));
}

}  // namespace

ResamplingPlan::ResamplingPlan(std::shared_ptr<Stream> stream, acldvppCscMatrix matrix,
                               Interpolation interpolation)
    : stream_(std::move(stream)),
      interpolation_(interpolation),
      resampling_{{}, yuv_to_rgb(matrix), rgb_to_yuv(matrix)} {}

void ResamplingPlan::add(const VpcOperand& in, const VpcOperand& out, std::uint32_t max_side) {
  add_job(in, out, out, max_side);
}

void ResamplingPlan::add_with_border(const VpcOperand& in, const VpcOperand& out,
                                     const BorderSettings& border, const std::string& name) {
  const VpcOperand inner = inside_border(out, border, name);
  add_job(in, inner, out, kMaxVpcSide);
  const Surface picture = resampling_.jobs.back().out;
  Border job{out.surface(),
             static_cast<std::int32_t>(border.left),
             static_cast<std::int32_t>(border.top),
             picture.width,
             picture.height,
             static_cast<BorderKind>(border.type),
             {}};
  std::ranges::transform(border.values, job.colour, [](double value) {
    return static_cast<std::uint8_t>(std::lround(value));
  });
  bordering_.jobs.push_back(job);
}

void ResamplingPlan::add_job(const VpcOperand& in, const VpcOperand& out, const VpcOperand& written,
                             std::uint32_t max_side) {
  check_scale(in, out, max_side);
  const int device_id = stream_->context().device_id;
  const MemoryAccess input = in.checked_access(device_id, Access::kRead);
  memory_.push_back(input);
  memory_.push_back(out.checked_access(device_id, Access::kReadWrite));
  require_separate(in, written);

  const auto conflicts = [&](const auto& earlier) {
    return written.overlaps(earlier.first) || written.overlaps(earlier.second) ||
           in.overlaps(earlier.second);
  };
  if (read_and_written_.size() == kMaxGroupSize ||
      std::ranges::any_of(read_and_written_, conflicts)) {
    end_group();
  }
  read_and_written_.emplace_back(in, written);

  Resample job{};
  job.in = in.surface();
  job.out = out.surface();
  job.in_memory = static_cast<const std::uint8_t*>(input.begin);
  job.in_memory_size = static_cast<std::int32_t>(input.size);
  const ImagePlane& chroma = job.in.planes[job.in.plane_count - 1];
  for (const int i : {0, 1}) {
    job.x_ratios[i] = ratio_of(job.in.width, job.out.width, i * chroma.x_shift);
    job.y_ratios[i] = ratio_of(job.in.height, job.out.height, i * chroma.y_shift);
  }
  job.is_nearest = interpolation_ == Interpolation::kNearest;
  job.resizes = job.in.width != job.out.width || job.in.height != job.out.height;
  job.converts = !job.resizes || in.picture().format != out.picture().format;
  resampling_.jobs.push_back(job);
}

void ResamplingPlan::end_group() {
  const std::size_t count = resampling_.jobs.size();
  tasks_.emplace_back(picture_task(resampling_, count));
  if (!bordering_.jobs.empty()) {
    tasks_.emplace_back(picture_task(bordering_, count));
  }
  resampling_.jobs.clear();
  bordering_.jobs.clear();
  read_and_written_.clear();
}

void ResamplingPlan::submit() {
  end_group();
  submit_tasks(*stream_, tasks_, memory_);
}

}  // namespace acl_shim::media
