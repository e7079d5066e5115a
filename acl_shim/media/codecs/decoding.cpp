#include "acl_shim/media/codecs/decoding.h"

#include <cstring>

#include "acl_shim/media/codecs/yuv_image.h"
#include "acl_shim/runtime/context/devices.h"

namespace acl_shim::media {
namespace {

constexpr std::uint32_t kDecodedColumns = 128;
constexpr std::uint32_t kDecodedColumnsOn310P = 64;
constexpr std::uint32_t kDecodedRows = 16;

bool is_310p() { return soc_name().starts_with("Ascend310P"); }

bool is_420(acldvppPixelFormat format) {
  return format == PIXEL_FORMAT_YUV_SEMIPLANAR_420 || format == PIXEL_FORMAT_YVU_SEMIPLANAR_420;
}

const PixelFormat& decoded_format(FileKind kind, acldvppPixelFormat value, const char* name) {
  const PixelFormat& format = pixel_format(value, name);
  if (kind == FileKind::kPng && value != PIXEL_FORMAT_RGB_888 && value != PIXEL_FORMAT_RGBA_8888) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " asks for ", format.name,
         "; a PNG decodes to PIXEL_FORMAT_RGB_888 or PIXEL_FORMAT_RGBA_8888");
  }
  if (kind == FileKind::kJpeg && !is_420(value) && value != PIXEL_FORMAT_YVU_SEMIPLANAR_422 &&
      value != PIXEL_FORMAT_YVU_SEMIPLANAR_444) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " asks for ", format.name,
         "; a JPEG decodes to PIXEL_FORMAT_YUV_SEMIPLANAR_420, or to PIXEL_FORMAT_YVU_SEMIPLANAR_"
         "420, 422 or 444");
  }
  return format;
}

void check_decoded_stride(const char* name, const char* field, std::uint32_t stride,
                          std::uint32_t multiple) {
  if (stride % multiple != 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", field, " stride of ", stride, "; on ",
         soc_name(), " the decoder expects a multiple of ", multiple);
  }
}

// One plane, of which the picture fills the top left.
struct PaddedPlane {
  void fill_padding(std::uint8_t value) const {
    for (std::size_t row = 0; row < used_rows; ++row) {
      std::memset(begin + row * pitch + used_bytes, value, pitch - used_bytes);
    }
    std::memset(begin + used_rows * pitch, value, (rows - used_rows) * pitch);
  }

  // Programs round an odd size up, and so read one more column and row.
  void repeat_odd_edges() {
    if (used_bytes % 2 != 0) {
      for (std::size_t row = 0; row < used_rows; ++row) {
        begin[row * pitch + used_bytes] = begin[row * pitch + used_bytes - 1];
      }
      ++used_bytes;
    }
    if (used_rows % 2 != 0) {
      repeat_last_row();
    }
  }

  void repeat_last_row() {
    std::memcpy(begin + used_rows * pitch, begin + (used_rows - 1) * pitch, used_bytes);
    ++used_rows;
  }

  std::uint8_t* begin;
  std::size_t pitch;
  std::size_t rows;
  std::size_t used_bytes;
  std::size_t used_rows;
};

// With black, so that both devices give the same bytes, and none of an earlier picture.
void pad_decoded(const Picture& picture, const PixelFormat& format, std::uint8_t* begin) {
  PaddedPlane first{begin, picture.width_stride, picture.height_stride,
                    std::size_t{picture.width} * format.pixel_bytes, picture.height};
  if (format.planes == Planes::kSemiPlanar) {
    first.repeat_odd_edges();
    const std::size_t columns = next_multiple(picture.width, format.chroma_columns);
    PaddedPlane chroma{begin + first.pitch * first.rows, first.pitch * 2 / format.chroma_columns,
                       first.rows / format.chroma_rows, columns * 2 / format.chroma_columns,
                       next_multiple(picture.height, format.chroma_rows) / format.chroma_rows};
    if (chroma.used_rows * format.chroma_rows < first.used_rows) {
      chroma.repeat_last_row();
    }
    chroma.fill_padding(128);
    for (std::size_t row = 0; columns < first.used_bytes && row < chroma.used_rows; ++row) {
      std::uint8_t* end = chroma.begin + row * chroma.pitch + chroma.used_bytes;
      std::memcpy(end, end - 2, 2);
    }
  }
  first.fill_padding(0);
}

}  // namespace

Decoding::Decoding(FileKind kind, const Picture& output, const char* name, bool rounds_to_even)
    : kind_(kind),
      output_(output),
      name_(name),
      format_(&decoded_format(kind, output.format, name)),
      rule_{kDecodedColumns * format_->pixel_bytes, kDecodedRows},
      rounds_to_even_(kind == FileKind::kJpeg && (rounds_to_even || is_310p())) {
  if (kind == FileKind::kJpeg && is_310p()) {
    rule_.width = kDecodedColumnsOn310P;
  }
  check_decoded_stride(name, "width", output.width_stride, rule_.width);
  check_decoded_stride(name, "height", output.height_stride, rule_.height);
  codecs();
}

std::uint64_t Decoding::bytes_of(const Picture& picture) const {
  return picture_bytes(*format_, picture.width_stride, picture.height_stride);
}

// With the chip's own strides.
Picture Decoding::lay_out(const ImageInfo& info) const {
  const bool is_444 = output_.format == PIXEL_FORMAT_YVU_SEMIPLANAR_444;
  if (kind_ == FileKind::kJpeg && !is_420(output_.format) &&
      info.sampling != (is_444 ? ACL_JPEG_CSS_444 : ACL_JPEG_CSS_422)) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name_, " asks for ", format_->name, ", but the JPEG is not ",
         is_444 ? "4:4:4" : "4:2:2", "; any JPEG decodes to PIXEL_FORMAT_YUV_SEMIPLANAR_420");
  }
  Picture picture = output_;
  picture.width = info.width;
  picture.height = info.height;
  picture.width_stride = next_multiple(info.width * format_->pixel_bytes, rule_.width);
  picture.height_stride = next_multiple(info.height, rule_.height);
  return picture;
}

// With the program's strides, where it gave any.
Picture Decoding::fit(const ImageInfo& info) const {
  Picture picture = lay_out(info);
  const std::uint32_t least_stride = picture.width_stride;
  picture.width_stride = output_.width_stride != 0 ? output_.width_stride : least_stride;
  picture.height_stride =
      output_.height_stride != 0 ? output_.height_stride : picture.height_stride;
  // For an Ascend310P, AclLite's Python states the other chips' stride, but allocates and reads by
  // the right one.
  if (rule_.width == kDecodedColumnsOn310P &&
      picture.width_stride == next_multiple(least_stride, kDecodedColumns) &&
      bytes_of(picture) > picture.size) {
    picture.width_stride = least_stride;
  }
  check_picture(picture,
                concat(name_, ", for a picture of ", info.width, " by ", info.height, " pixels,"),
                rule_);
  return picture;
}

std::uint32_t Decoding::predict_size(FileBytes file) const {
  const auto read_info = kind_ == FileKind::kJpeg ? codecs().jpeg_info : codecs().png_info;
  return static_cast<std::uint32_t>(bytes_of(lay_out(read_info(file))));
}

Picture Decoding::run(FileBytes file, StagedMemory& memory) const {
  Picture picture;
  std::span<std::byte> room;
  const auto pixels = [&] { return reinterpret_cast<std::uint8_t*>(room.data()); };
  const auto make_room = [&](const ImageInfo& info) {
    picture = fit(info);
    room = memory.prepare(picture.data, bytes_of(picture));
  };
  if (kind_ == FileKind::kJpeg) {
    codecs().decode_jpeg(file, [&](const ImageInfo& info) {
      make_room(info);
      return yuv_image(picture, *format_, pixels());
    });
  } else {
    codecs().decode_png(file, [&](const ImageInfo& info) {
      make_room(info);
      return RgbImage{pixels(), picture.width_stride, picture.format == PIXEL_FORMAT_RGBA_8888};
    });
  }
  pad_decoded(picture, *format_, pixels());
  memory.write(picture.data, room);
  if (rounds_to_even_) {
    picture.width = next_multiple(picture.width, 2);
    picture.height = next_multiple(picture.height, 2);
  }
  return picture;
}

}  // namespace acl_shim::media
