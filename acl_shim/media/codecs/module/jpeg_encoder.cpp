#include <algorithm>
#include <cstring>

#include "acl_shim/media/codecs/module/libjpeg.h"
#include "acl_shim/media/codecs/module/module.h"

namespace acl_shim::media {
namespace {

// Fills the file, and then only counts, so that the caller learns how much is needed.
class Destination : public jpeg_destination_mgr {
 public:
  explicit Destination(std::span<std::byte> file) : jpeg_destination_mgr{}, offered_(file.size()) {
    next_output_byte = reinterpret_cast<JOCTET*>(file.data());
    free_in_buffer = file.size();
    init_destination = term_destination = [](j_compress_ptr) {};
    empty_output_buffer = [](j_compress_ptr state) -> boolean {
      auto& self = *static_cast<Destination*>(state->dest);
      self.next_output_byte = self.overflow_.data();
      self.free_in_buffer = self.overflow_.size();
      self.offered_ += self.overflow_.size();
      return TRUE;
    };
  }

  std::size_t length() const { return offered_ - free_in_buffer; }

 private:
  std::size_t offered_;
  std::array<JOCTET, 4096> overflow_{};
};

struct JpegWriter : jpeg_compress_struct {
  JpegWriter() : jpeg_compress_struct{} {
    err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr state) {
      fail(ACL_ERROR_INTERNAL_ERROR, "libjpeg could not encode: ", jpeg_message(state));
    };
    errors.emit_message = [](j_common_ptr, int) {};
  }
  JpegWriter(const JpegWriter&) = delete;
  JpegWriter& operator=(const JpegWriter&) = delete;
  ~JpegWriter() { jpeg_destroy_compress(this); }

  jpeg_error_mgr errors{};
};

// Blocks that pass the picture's edge repeat its last column and row.
void fill_strip(const Samples<const std::uint8_t>& samples, const jpeg_component_info& component,
                std::size_t strip_index, const Strip& strip) {
  const std::size_t columns = component.downsampled_width;
  const std::size_t last_row = component.downsampled_height - 1;
  const std::size_t step = samples.step;
  for (std::size_t row = 0; row < strip.row_count(); ++row) {
    const std::uint8_t* from =
        samples.begin + std::min(strip_index * strip.row_count() + row, last_row) * samples.pitch;
    JSAMPLE* to = strip[row];
    if (step == 1) {
      std::memcpy(to, from, columns);
    } else {
      for (std::size_t column = 0; column < columns; ++column) {
        to[column] = from[column * step];
      }
    }
    std::fill(to + columns, to + strip.column_count(), to[columns - 1]);
  }
}

}  // namespace

std::size_t encode_jpeg(const YuvImage<const std::uint8_t>& image, int quality,
                        std::span<std::byte> file) {
  Destination destination(file);
  JpegWriter writer;
  jpeg_create_compress(&writer);
  const bool is_grey = image.yuv[1].begin == nullptr;
  writer.dest = &destination;
  writer.image_width = image.width;
  writer.image_height = image.height;
  writer.input_components = is_grey ? 1 : 3;
  writer.in_color_space = is_grey ? JCS_GRAYSCALE : JCS_YCbCr;
  jpeg_set_defaults(&writer);
  jpeg_set_quality(&writer, quality, TRUE);
  writer.raw_data_in = TRUE;
  writer.comp_info->h_samp_factor = static_cast<int>(image.chroma_columns);
  writer.comp_info->v_samp_factor = static_cast<int>(image.chroma_rows);
  jpeg_start_compress(&writer, TRUE);

  std::vector<Strip> strips;
  std::array<JSAMPARRAY, 3> rows{};
  for (int index = 0; index < writer.num_components; ++index) {
    rows.at(index) = strips.emplace_back(writer.comp_info[index]).rows();
  }
  for (std::size_t strip = 0; writer.next_scanline < image.height; ++strip) {
    for (std::size_t index = 0; index < strips.size(); ++index) {
      fill_strip(image.yuv.at(index), writer.comp_info[index], strip, strips[index]);
    }
    jpeg_write_raw_data(&writer, rows.data(), image.chroma_rows * DCTSIZE);
  }
  jpeg_finish_compress(&writer);
  return destination.length();
}

}  // namespace acl_shim::media
