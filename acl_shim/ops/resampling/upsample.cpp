// Resampling of images, batched or not.

#include <algorithm>
#include <array>
#include <charconv>

#include "acl_shim/ops/images/planes.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "core/positional/resampling.h"
#include "generated/ops/resampling/planners.h"

namespace acl_shim::ops {
namespace {

// Pixels per step, rounded as PyTorch's are for images that compute in C.
template <typename C>
double bilinear_scale(std::int64_t image, std::int64_t steps, bool aligns_corners, double given) {
  if (aligns_corners) {
    return steps > 1 ? static_cast<C>(image - 1) / static_cast<C>(steps - 1) : 0;
  }
  return given > 0 ? static_cast<C>(std::min<double>(1 / given, math::kHighest<C>))
                   : static_cast<C>(image) / static_cast<C>(steps);
}

// PyTorch inverts a factor in double, and it arrives here as a float. So one that has few digits,
// such as 2.3, is first restored.
double restored_factor(float factor) {
  std::array<char, 32> text{};
  double restored = 0;
  const auto written =
      std::to_chars(text.begin(), text.end(), factor, std::chars_format::general, 6);
  std::from_chars(text.data(), written.ptr, restored);
  return static_cast<float>(restored) == factor ? restored : factor;
}

// As in PyTorch, a size that doubles exactly overrides the factor.
float nearest_scale(std::int64_t image, std::int64_t steps, float factor) {
  const auto pixels = static_cast<float>(image);
  return factor > 0 && steps - image != image
             ? static_cast<float>(std::min<double>(1 / restored_factor(factor), pixels))
             : pixels / static_cast<float>(steps);
}

}  // namespace

void plan_upsample_nearest2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out) {
  plan_upsample_nearest2d_v2(plan, self, outputSize, 0, 0, out);
}

void plan_upsample_nearest2d_v2(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                float scalesH, float scalesW, const Tensor& out) {
  check_images(self, Types::kAll);
  const Dims image = image_shape(self, kImageRank);
  const Dims size = per_dimension(outputSize, kImageRank, 1);
  const Upsample work{
      {}, nearest_scale(image[0], size[0], scalesH), nearest_scale(image[1], size[1], scalesW)};
  plan_resize(plan, work, word_type(element_size(self.type)), size, self, out);
}

void plan_upsample_bilinear2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              bool alignCorners, double scalesH, double scalesW,
                              const Tensor& out) {
  check_images(self, Types::kFloats);
  const Dims image = image_shape(self, kImageRank);
  const Dims size = per_dimension(outputSize, kImageRank, 1);
  const auto scale = self.type == ACL_DOUBLE ? bilinear_scale<double> : bilinear_scale<float>;
  const Bilinear work{{},
                      scale(image[0], size[0], alignCorners, scalesH),
                      scale(image[1], size[1], alignCorners, scalesW),
                      alignCorners};
  plan_resize(plan, work, self.type, size, self, out);
}

}  // namespace acl_shim::ops
