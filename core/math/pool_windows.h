// Which pixels the steps of a pool cover.
#pragma once

#include "core/positional/windows.h"

namespace acl_shim {

struct Pool : Window {
  // Each step then covers the pixels that one of `steps` equal parts of the image touches.
  bool is_adaptive = false;
};

}  // namespace acl_shim

namespace acl_shim::math {

// A range along each axis.
struct PlaceRanges {
  Taps z;
  Taps y;
  Taps x;
};

// As is the depth of a pool in two dimensions, which should cost it no divisions.
ACL_SHIM_HOST_DEVICE bool is_flat(const WindowAxis& slide) {
  return slide.image == 1 && slide.padding == 0;
}

// The step's pixels in the image. They lie `dilation` apart.
ACL_SHIM_HOST_DEVICE Taps pixels_under(const Pool& pool, const WindowAxis& slide,
                                       std::int64_t step) {
  if (is_flat(slide)) {
    return {0, slide.dilation};
  }
  if (pool.is_adaptive) {
    return {step * slide.image / slide.steps, divide_up((step + 1) * slide.image, slide.steps)};
  }
  const Taps taps = taps_inside(slide, step);
  return {slide.pixel(step, taps.first), slide.pixel(step, taps.end)};
}

ACL_SHIM_HOST_DEVICE PlaceRanges pixels_under(const Pool& pool, Place step) {
  return {pixels_under(pool, pool.z, step.z), pixels_under(pool, pool.y, step.y),
          pixels_under(pool, pool.x, step.x)};
}

// The reverse. With dilation, some of these steps have no tap on the pixel.
ACL_SHIM_HOST_DEVICE Taps steps_across(const Pool& pool, const WindowAxis& slide,
                                       std::int64_t pixel) {
  if (is_flat(slide)) {
    return {0, slide.steps};
  }
  if (pool.is_adaptive) {
    return {pixel * slide.steps / slide.image, divide_up((pixel + 1) * slide.steps, slide.image)};
  }
  return steps_across(slide, pixel);
}

ACL_SHIM_HOST_DEVICE PlaceRanges steps_across(const Pool& pool, Place pixel) {
  return {steps_across(pool, pool.z, pixel.z), steps_across(pool, pool.y, pixel.y),
          steps_across(pool, pool.x, pixel.x)};
}

// Calls body(place) for each place of the block, in order.
ACL_SHIM_CALLS_EITHER_SIDE
template <typename Body>
ACL_SHIM_HOST_DEVICE void for_each_place(const PlaceRanges& block, Place apart, Body body) {
  for (std::int64_t z = block.z.first; z < block.z.end; z += apart.z) {
    for (std::int64_t y = block.y.first; y < block.y.end; y += apart.y) {
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
      for (std::int64_t x = block.x.first; x < block.x.end; x += apart.x) {
        body(Place{z, y, x});
      }
    }
  }
}

}  // namespace acl_shim::math
