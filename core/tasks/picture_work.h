// Work on 8-bit pictures. core/math/pictures.h has the maths.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/tasks/pictures.h"

namespace acl_shim {

// Each row repeats a group of `period` bytes, which covers 1 << x_shift pixels.
struct ImagePlane {
  std::uint8_t* data;
  std::int32_t pitch;
  std::uint8_t period;
  std::uint8_t order;  // Two bits for each byte of a group: its channel.
  std::uint8_t x_shift;
  std::uint8_t y_shift;
};

// Where the samples of one channel lie in the rows of a plane.
struct ImageChannelLayout {
  std::uint8_t plane;
  std::uint8_t offset;
  std::uint8_t step;  // 0 if the format lacks this channel.
  std::uint8_t x_shift;
};

// A rectangle of a picture. It starts on a chroma sample.
struct Surface {
  static constexpr int kChannels = 4;  // Y, U and V; or R, G, B and alpha.

  ImagePlane planes[2];
  ImageChannelLayout channels[kChannels];
  std::int32_t width;
  std::int32_t height;
  std::uint8_t plane_count;
  bool is_rgb;
};

struct ColourMatrix {
  static constexpr int kFractionBits = 13;

  std::int16_t weights[3][3];
  std::int16_t least_first;  // Of the first channel: narrow Y below 16 counts as 16.
  std::int32_t biases[3];
};

// Resizes `in` in its own format, and then converts that to the format of `out`.
struct Resample {
  Surface in;
  Surface out;
  // The whole picture that `in` is a part of. A kernel may read any of it.
  const std::uint8_t* in_memory;
  std::int32_t in_memory_size;
  bool is_nearest;
  bool resizes;
  bool converts;  // At least one of these two holds.
  // Input samples for each output sample: of the first channel, and of the others.
  double x_ratios[2];
  double y_ratios[2];
};

// No job writes what another reads or writes.
struct Resampling {
  static constexpr const char* kName = "resampling";

  std::vector<Resample> jobs;
  ColourMatrix to_rgb;
  ColourMatrix to_yuv;
};

enum class BorderKind : std::uint8_t { kConstant, kReplicate, kReflect, kReflect101 };

// Fills what lies around the inner rectangle of a picture.
struct Border {
  Surface picture;
  std::int32_t left;
  std::int32_t top;
  std::int32_t inner_width;
  std::int32_t inner_height;
  BorderKind kind;
  std::uint8_t colour[Surface::kChannels];
};

struct Bordering {
  static constexpr const char* kName = "border";

  std::vector<Border> jobs;
};

// Blurs the first plane and halves it.
struct PyramidStep {
  static constexpr const char* kName = "pyramid step";

  Surface in;
  Surface out;
};

inline constexpr int kSampleValues = 256;
inline constexpr int kColourChannels = 3;

// Both pictures have one format and one size. They may be the same picture.
struct TableLookup {
  static constexpr const char* kName = "table lookup";

  Surface in;
  Surface out;
  std::uint8_t tables[Surface::kChannels * kSampleValues];
};

struct SampleCount {
  static constexpr const char* kName = "histogram";

  Surface in;
  std::uint32_t* bins;  // kSampleValues for each of kColourChannels. The counts are added.
};

struct PictureWork {
  std::variant<Resampling, Bordering, PyramidStep, TableLookup, SampleCount> kind;
};

}  // namespace acl_shim
