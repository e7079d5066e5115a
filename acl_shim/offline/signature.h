#pragma once

#include <atomic>

#include "acl_shim/offline/instance.h"

namespace acl_shim::offline {

// All that a program can ask about a model. It may outlive the model.
struct Signature {
  // What one program needs and gives.
  struct Gear {
    Shapes outputs;
    std::map<std::size_t, ops::Dims> aipp_shapes;
  };

  // Plans each gear, or else the largest shapes, so that a file which cannot run fails here.
  explicit Signature(const ModelFile& file);

  // At the largest gear, or the top of the ranges. 0 if there is no bound.
  std::size_t input_size(std::size_t index) const;
  std::size_t output_size(std::size_t index) const;
  // With gears, that of the largest. Without, it has kVaries where the size may vary.
  const Shape& output_shape(std::size_t index) const;
  // At the gear that was last set, or else the same.
  const Shape& current_output_shape(std::size_t index) const;

  const Description model;
  std::vector<Gear> gears;  // One for a model without gears, and none if its shapes have no bound.
  // Neither is 0, as programs allocate them.
  std::size_t work_size = 1;
  std::size_t weights_size;
  static constexpr std::size_t kNoGear = SIZE_MAX;
  mutable std::atomic<std::size_t> current_gear = kNoGear;

 private:
  const Shape& largest_output(std::size_t index) const;
};

}  // namespace acl_shim::offline
