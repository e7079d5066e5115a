#include "acl_shim/ops/images/window.h"

#include <algorithm>
#include <array>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/checks.h"

namespace acl_shim::ops {

Dims per_dimension(IntArray values, int count, std::int64_t least) {
  const auto is_bad = [&](std::int64_t value) { return value < least || value > kMaxWindowNumber; };
  if ((values.size() != 1 && std::ssize(values) != count) ||
      std::any_of(values.begin(), values.end(), is_bad)) {
    refuse(values.name, " is ", list_text(values), "; expected ",
           count > 1 ? concat("1 or ", count, " numbers") : "one number", " from ", least, " to ",
           kMaxWindowNumber);
  }
  Dims result;
  for (int dim = 0; dim < count; ++dim) {
    result.push_back(values[values.size() > 1 ? dim : 0]);
  }
  return result;
}

Dims image_shape(const Tensor& tensor, int count) {
  check_channels_first(tensor);
  const Dims image = shape_of(tensor).slice(tensor.rank - count, tensor.rank);
  const auto is_bad = [](std::int64_t size) { return size < 1 || size > kMaxWindowNumber; };
  if (std::any_of(image.begin(), image.end(), is_bad)) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
           "; expected spatial sizes from 1 to ", kMaxWindowNumber);
  }
  return image;
}

Dims WindowShape::steps_over(const Tensor& tensor, bool rounds_up) const {
  Dims steps = image_shape(tensor, kernel.size());
  for (int dim = 0; dim < steps.size(); ++dim) {
    const std::int64_t size = steps[dim];
    const std::int64_t room = size + 2 * padding[dim] - dilation[dim] * (kernel[dim] - 1) - 1 +
                              (rounds_up ? stride[dim] - 1 : 0);
    if (room < 0) {
      refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
             "; expected room for a kernel of ", text_of(kernel), " with dilation ",
             text_of(dilation), " and padding ", text_of(padding));
    }
    const std::int64_t last = room / stride[dim];
    steps[dim] = rounds_up && last * stride[dim] >= size + padding[dim] ? last : last + 1;
  }
  return steps;
}

Window WindowShape::window(const Dims& image, const Dims& steps) const {
  std::array<WindowAxis, 3> axes;
  for (int dim = 0; dim < kernel.size(); ++dim) {
    axes[axes.size() - kernel.size() + dim] = {image[dim],  steps[dim],   kernel[dim],
                                               stride[dim], padding[dim], dilation[dim]};
  }
  return {nullptr, nullptr, axes[0], axes[1], axes[2]};
}

}  // namespace acl_shim::ops
