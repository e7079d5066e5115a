// What training does between one backward pass and the next forward one. Every number that changes
// from step to step is read on the device, so the host never waits. Each `type` is a float.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "acl/acl_base.h"
#include "core/tasks/workspace.h"

namespace acl_shim {

// A tensor whose elements follow each other. It is not empty.
struct DenseMember {
  std::byte* data;
  std::int64_t count;
  std::byte* result;  // One element, for a task that reduces.
};
using DenseList = std::shared_ptr<const std::vector<DenseMember>>;  // At least one.

// Multiplies each member in place, and sets a flag to 1 if any element was infinite or NaN.
struct UnscaleTask {
  aclDataType type;
  DenseList members;
  const float* factor;
  float* found;

  template <typename Text>
  void describe(Text& text) const {
    text("unscale of ", members->size(), " tensors").to(members->front().data, type);
  }
};

struct ListNormTask {
  aclDataType type;  // Of the members and of their results.
  DenseList members;
  double order;  // 0, 1, 2 or infinite.
  Workspace workspace;

  template <typename Text>
  void describe(Text& text) const {
    text("norms of ", members->size(), " tensors").to(members->front().result, type);
  }
};

// Shrinks the scale of the loss after an overflow, and grows it after `interval` steps with none.
// Each output may be its input.
struct LossScaleTask {
  aclDataType type;  // Of the scales.
  const std::byte* scale;
  const std::int32_t* good_steps;
  const float* found;
  std::byte* scale_out;
  std::int32_t* good_steps_out;
  double growth;
  double backoff;
  std::int64_t interval;

  template <typename Text>
  void describe(Text& text) const {
    text("update of the loss scale").to(scale_out, type);
  }
};

// One step of AdamW, on `count` dense elements of each operand.
struct AdamWTask {
  aclDataType type;
  std::int64_t count;
  std::byte* parameter;
  std::byte* mean;
  std::byte* square;
  std::byte* greatest_square;  // Null without AMSGrad.
  const std::byte* gradient;
  const float* steps_done;
  double rate;
  double decay;
  double epsilon;
  double betas[2];
  double log_betas[2];
  bool maximises;

  template <typename Text>
  void describe(Text& text) const {
    text("AdamW of ", count, " elements").to(parameter, type);
  }
};

}  // namespace acl_shim
