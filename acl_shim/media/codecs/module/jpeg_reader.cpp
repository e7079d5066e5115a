#include "acl_shim/media/codecs/module/jpeg_reader.h"

#include <algorithm>

namespace acl_shim::media {
namespace {

// Encoders write about ten. Each costs a pass over the picture, however few its bytes.
constexpr int kMaxScans = 100;
// Cameras leave a few bytes before a marker. More means that the decoder lost its place.
constexpr std::size_t kMostStrayBytes = 8;

}  // namespace

ImageInfo JpegReader::read_header() {
  err = jpeg_std_error(&errors_);
  client_data = this;
  errors_.error_exit = [](j_common_ptr state) {
    fail(ACL_ERROR_INVALID_PARAM, "data cannot be read as a JPEG: ", jpeg_message(state));
  };
  errors_.emit_message = [](j_common_ptr state, int level) {
    if (level < 0) {
      of(state).judge_warning();
    }
  };
  jpeg_create_decompress(this);
  jpeg_mem_src(this, reinterpret_cast<const unsigned char*>(file_.data()), file_.size());
  jpeg_read_header(this, TRUE);
  check_image_size("the JPEG", image_width, image_height);
  return {image_width, image_height, num_components, sampling()};
}

acldvppJpegFormat JpegReader::sampling() const {
  if (num_components != 3) {
    return num_components == 1 ? ACL_JPEG_CSS_GRAY : ACL_JPEG_CSS_UNKNOWN;
  }
  const auto is = [&](int columns, int rows) {
    return std::all_of(comp_info + 1, comp_info + 3, [&](const jpeg_component_info& chroma) {
      return chroma.h_samp_factor * columns == comp_info->h_samp_factor &&
             chroma.v_samp_factor * rows == comp_info->v_samp_factor;
    });
  };
  return is(1, 1)   ? ACL_JPEG_CSS_444
         : is(2, 1) ? ACL_JPEG_CSS_422
         : is(2, 2) ? ACL_JPEG_CSS_420
         : is(1, 2) ? ACL_JPEG_CSS_440
         : is(4, 1) ? ACL_JPEG_CSS_411
                    : ACL_JPEG_CSS_UNKNOWN;
}

void JpegReader::start() {
  // Its decoder cannot tell missing data from zeros.
  if (arith_code != FALSE) {
    fail(ACL_ERROR_INVALID_PARAM, "the JPEG is arithmetic-coded; expected Huffman coding");
  }
  if (jpeg_color_space == JCS_UNKNOWN) {
    fail(ACL_ERROR_INVALID_PARAM, "the JPEG has ", num_components,
         " components; expected 1, 3 or 4");
  }
  progress_.progress_monitor = [](j_common_ptr state) {
    if (of(state).input_scan_number > kMaxScans) {
      fail(ACL_ERROR_INVALID_PARAM, "the JPEG has more than ", kMaxScans, " scans");
    }
  };
  progress = &progress_;
  has_started_ = true;
  // With one scan, any missing pixel gives a warning of its own.
  may_lack_end_ = jpeg_has_multiple_scans(this) == FALSE;
  jpeg_start_decompress(this);
  for (int index = 0; index < num_components; ++index) {
    if (comp_info[index].quant_table == nullptr) {
      fail(ACL_ERROR_INVALID_PARAM, "the JPEG is corrupt: no scan holds component ", index);
    }
  }
}

// For the bytes that were skipped before the marker at which the source stands.
bool JpegReader::is_padding(std::size_t skipped_bytes) const {
  if (skipped_bytes <= kMostStrayBytes) {
    return true;
  }
  const auto* next = reinterpret_cast<const std::byte*>(src->next_input_byte);
  const auto end = static_cast<std::size_t>(next - file_.data());
  const std::size_t count = std::min(end, skipped_bytes - kMostStrayBytes);
  return std::all_of(next - count, next, [](std::byte each) { return each == std::byte{0}; });
}

void JpegReader::judge_warning() {
  switch (errors_.msg_code) {
    case JWRN_ADOBE_XFORM:
    case JWRN_JFIF_MAJOR:
    case JWRN_NOT_SEQUENTIAL: return;
    case JWRN_JPEG_EOF:
      lacks_end_ = true;
      if (may_lack_end_) {
        return;
      }
      break;
    case JWRN_EXTRANEOUS_DATA:
      if (!has_started_ ||
          (!lacks_end_ && is_padding(static_cast<unsigned>(errors_.msg_parm.i[0])))) {
        return;
      }
      break;
    default: break;
  }
  if (lacks_end_) {
    fail(ACL_ERROR_INVALID_PARAM, "the JPEG is truncated: its ", file_.size(),
         " bytes end before the picture does");
  }
  fail(ACL_ERROR_INVALID_PARAM, "the JPEG is corrupt: ",
       jpeg_message(reinterpret_cast<j_common_ptr>(static_cast<jpeg_decompress_struct*>(this))));
}

}  // namespace acl_shim::media
