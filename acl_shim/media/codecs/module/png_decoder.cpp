#include <png.h>

#include <cstring>
#include <limits>
#include <new>
#include <string_view>

#include "acl_shim/media/codecs/module/module.h"

namespace acl_shim::media {
namespace {

class PngReader {
 public:
  explicit PngReader(FileBytes file) : file_(file) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  ImageInfo read_header() {
    png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, judge_warning);
    info_ = png_create_info_struct(png_);
    if (info_ == nullptr) {
      throw std::bad_alloc();
    }
    png_set_read_fn(png_, this, [](png_structp png, png_bytep to, std::size_t count) {
      static_cast<PngReader*>(png_get_io_ptr(png))->read(to, count);
    });
    // Text and profiles are skipped, and never inflated. So a chunk of any size takes no memory.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_chunk_malloc_max(png_, 0);
    // Ours are lower, and give a clearer message.
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png_, info_);
    const ImageInfo info{png_get_image_width(png_, info_), png_get_image_height(png_, info_),
                         has_alpha() ? 4 : 3};
    check_image_size("the PNG", info.width, info.height);
    return info;
  }

  void read_pixels(const RgbImage& image) {
    const std::size_t coded_row_bytes = png_get_rowbytes(png_, info_);
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    if (!image.has_alpha) {
      png_set_strip_alpha(png_);
    } else if (!has_alpha()) {
      png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    }
    const auto passes = static_cast<std::size_t>(png_set_interlace_handling(png_));
    png_read_update_info(png_, info_);
    const std::size_t height = png_get_image_height(png_, info_);
    for (std::size_t step = 0; step < passes * height; ++step) {
      // With the last row, libpng inflates all that follows it, which may be gigabytes.
      if (step + 1 == passes * height) {
        data_allowed_ = 2 * coded_row_bytes + kSpareBytes;
      }
      png_read_row(png_, image.begin + step % height * image.pitch, nullptr);
    }
  }

 private:
  static constexpr std::size_t kSpareBytes = 32768;

  [[noreturn]] static void refuse(png_structp /*png*/, png_const_charp text) {
    fail(ACL_ERROR_INVALID_PARAM, "data cannot be read as a PNG: ", text);
  }
  // zlib's checksum is only warned of, if it comes in a later read than the last row.
  static void judge_warning(png_structp png, png_const_charp text) {
    if (std::string_view(text).ends_with("incorrect data check")) {
      refuse(png, text);
    }
  }

  bool has_alpha() const {
    return (png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) != 0 ||
           png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
  }

  void read(png_bytep to, std::size_t count) {
    if (count > file_.size() - position_) {
      fail(ACL_ERROR_INVALID_PARAM, "the PNG is truncated: its ", file_.size(),
           " bytes end before the picture does");
    }
    if ((png_get_io_state(png_) & PNG_IO_CHUNK_DATA) != 0) {
      if (count > data_allowed_) {
        fail(ACL_ERROR_INVALID_PARAM, "the PNG is corrupt: its data goes on after the last row");
      }
      data_allowed_ -= count;
    }
    std::memcpy(to, file_.data() + position_, count);
    position_ += count;
  }

  FileBytes file_;
  std::size_t position_ = 0;
  std::size_t data_allowed_ = std::numeric_limits<std::size_t>::max();
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
};

}  // namespace

ImageInfo png_info(FileBytes file) { return PngReader(file).read_header(); }

void decode_png(FileBytes file, const Place<RgbImage>& place) {
  PngReader reader(file);
  reader.read_pixels(place(reader.read_header()));
}

}  // namespace acl_shim::media
