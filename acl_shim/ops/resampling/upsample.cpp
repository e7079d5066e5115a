// Each kind of upsampling, as its filter and its number of dimensions.

#include <array>
#include <charconv>

#include "acl_shim/ops/resampling/resize.h"
#include "generated/ops/resampling/planners.h"

namespace acl_shim::ops {
namespace {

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

}  // namespace

void plan_upsample_nearest1d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearest, 1}, self, outputSize, out);
}

void plan_upsample_nearest1d_v2(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                float scales, const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearest, 1, {restored_factor(scales)}}, self, outputSize,
                out);
}

void plan_upsample_nearest1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, double scales,
                                      const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kNearest, 1, {scales}}, gradOutput, outputSize,
                         inputSize, gradInput);
}

void plan_upsample_nearest2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearest, 2}, self, outputSize, out);
}

void plan_upsample_nearest2d_v2(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                float scalesH, float scalesW, const Tensor& out) {
  plan_resizing(plan,
                {ResizeFilter::kNearest, 2, {restored_factor(scalesH), restored_factor(scalesW)}},
                self, outputSize, out);
}

void plan_upsample_nearest2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, double scalesH,
                                      double scalesW, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kNearest, 2, {scalesH, scalesW}}, gradOutput,
                         outputSize, inputSize, gradInput);
}

void plan_upsample_nearest3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             double scalesD, double scalesH, double scalesW, const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearest, 3, {scalesD, scalesH, scalesW}}, self, outputSize,
                out);
}

void plan_upsample_nearest3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, double scalesD,
                                      double scalesH, double scalesW, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kNearest, 3, {scalesD, scalesH, scalesW}}, gradOutput,
                         outputSize, inputSize, gradInput);
}

void plan_upsample_nearest_exact1d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                   double scales, const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearestExact, 1, {scales}}, self, outputSize, out);
}

void plan_upsample_nearest_exact1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                            IntArray outputSize, IntArray inputSize, double scales,
                                            const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kNearestExact, 1, {scales}}, gradOutput, outputSize,
                         inputSize, gradInput);
}

void plan_upsample_nearest_exact2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                   double scalesH, double scalesW, const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearestExact, 2, {scalesH, scalesW}}, self, outputSize, out);
}

void plan_upsample_nearest_exact2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                            IntArray outputSize, IntArray inputSize, double scalesH,
                                            double scalesW, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kNearestExact, 2, {scalesH, scalesW}}, gradOutput,
                         outputSize, inputSize, gradInput);
}

void plan_upsample_nearest_exact3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                   double scalesD, double scalesH, double scalesW,
                                   const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kNearestExact, 3, {scalesD, scalesH, scalesW}}, self,
                outputSize, out);
}

void plan_upsample_nearest_exact3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                            IntArray outputSize, IntArray inputSize, double scalesD,
                                            double scalesH, double scalesW,
                                            const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kNearestExact, 3, {scalesD, scalesH, scalesW}},
                         gradOutput, outputSize, inputSize, gradInput);
}

void plan_upsample_linear1d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                            bool alignCorners, double scales, const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kLinear, 1, {scales}, alignCorners}, self, outputSize, out);
}

void plan_upsample_linear1d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                     IntArray outputSize, IntArray inputSize, bool alignCorners,
                                     double scales, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kLinear, 1, {scales}, alignCorners}, gradOutput,
                         outputSize, inputSize, gradInput);
}

void plan_upsample_bilinear2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                              bool alignCorners, double scalesH, double scalesW,
                              const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kLinear, 2, {scalesH, scalesW}, alignCorners}, self,
                outputSize, out);
}

void plan_upsample_bilinear2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                       IntArray outputSize, IntArray inputSize, bool alignCorners,
                                       double scalesH, double scalesW, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kLinear, 2, {scalesH, scalesW}, alignCorners},
                         gradOutput, outputSize, inputSize, gradInput);
}

void plan_upsample_trilinear3d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                               bool alignCorners, double scalesD, double scalesH, double scalesW,
                               const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kLinear, 3, {scalesD, scalesH, scalesW}, alignCorners}, self,
                outputSize, out);
}

void plan_upsample_trilinear3d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                        IntArray outputSize, IntArray inputSize, bool alignCorners,
                                        double scalesD, double scalesH, double scalesW,
                                        const Tensor& gradInput) {
  plan_resizing_gradient(plan,
                         {ResizeFilter::kLinear, 3, {scalesD, scalesH, scalesW}, alignCorners},
                         gradOutput, outputSize, inputSize, gradInput);
}

void plan_upsample_bicubic2d(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                             bool alignCorners, double scalesH, double scalesW, const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kCubic, 2, {scalesH, scalesW}, alignCorners}, self, outputSize,
                out);
}

void plan_upsample_bicubic2d_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                      IntArray outputSize, IntArray inputSize, bool alignCorners,
                                      double scalesH, double scalesW, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kCubic, 2, {scalesH, scalesW}, alignCorners},
                         gradOutput, outputSize, inputSize, gradInput);
}

void plan_upsample_bilinear2d_aa(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                 bool alignCorners, double scalesH, double scalesW,
                                 const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kSmoothLinear, 2, {scalesH, scalesW}, alignCorners}, self,
                outputSize, out);
}

void plan_upsample_bilinear2d_aa_backward(OperatorPlan& plan, const Tensor& gradOutput,
                                          IntArray outputSize, IntArray inputSize,
                                          bool alignCorners, double scalesH, double scalesW,
                                          const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kSmoothLinear, 2, {scalesH, scalesW}, alignCorners},
                         gradOutput, outputSize, inputSize, gradInput);
}

void plan_upsample_bicubic2d_aa(OperatorPlan& plan, const Tensor& self, IntArray outputSize,
                                bool alignCorners, double scalesH, double scalesW,
                                const Tensor& out) {
  plan_resizing(plan, {ResizeFilter::kSmoothCubic, 2, {scalesH, scalesW}, alignCorners}, self,
                outputSize, out);
}

void plan_upsample_bicubic2d_aa_grad(OperatorPlan& plan, const Tensor& gradOutput,
                                     IntArray outputSize, IntArray inputSize, bool alignCorners,
                                     double scalesH, double scalesW, const Tensor& gradInput) {
  plan_resizing_gradient(plan, {ResizeFilter::kSmoothCubic, 2, {scalesH, scalesW}, alignCorners},
                         gradOutput, outputSize, inputSize, gradInput);
}

}  // namespace acl_shim::ops
