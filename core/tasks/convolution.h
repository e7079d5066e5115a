#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/products.h"
#include "core/tasks/window.h"

namespace acl_shim {

// torch.convolution of dense operands, with the channels first. None is empty.
struct ConvolutionTask {
  aclDataType type;         // A float, of the input and the weight.
  aclDataType result_type;  // Of the output and the bias: `type` or its compute class.
  Precision precision;
  bool is_transposed;
  std::int64_t batch;
  std::int64_t groups;
  std::int64_t in_channels;
  std::int64_t out_channels;
  // It slides over the input, or over the output if the convolution is transposed.
  Window window;
  const std::byte* weight;
  const std::byte* bias;  // May be null.
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text("convolution of ", batch, " images from ", in_channels, " to ", out_channels, " channels")
        .to(window.out, type);
  }
};

// The gradient of a convolution's weight. That of its input is a ConvolutionTask the other way, and
// a transposed convolution is this with its input and its gradient exchanged. None is empty.
struct WeightGradientTask {
  aclDataType type;         // A float, of the images and the gradient.
  aclDataType result_type;  // `type` or its compute class.
  Precision precision;
  std::int64_t batch;
  std::int64_t groups;
  std::int64_t in_channels;
  std::int64_t out_channels;
  // From [batch, in_channels, image] to [out_channels, in_channels / groups, kernel].
  Window window;
  const std::byte* gradient;  // [batch, out_channels, steps]
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text("weight gradient of ", batch, " images from ", in_channels, " to ", out_channels,
         " channels")
        .to(window.out, type);
  }
};

}  // namespace acl_shim
