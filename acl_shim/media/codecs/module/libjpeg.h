#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <string>
#include <vector>

// It needs <cstdio> first.
#include <jpeglib.h>
// It needs jpeglib.h first.
#include <jerror.h>

namespace acl_shim::media {

// Of the latest error or warning.
inline std::string jpeg_message(j_common_ptr state) {
  std::array<char, JMSG_LENGTH_MAX> text{};
  state->err->format_message(state, text.data());
  return text.data();
}

// The rows of one component that libjpeg gives or takes at once.
class Strip {
 public:
  Strip(std::size_t columns, std::size_t rows) : bytes_(columns * rows), rows_(rows) {
    for (std::size_t row = 0; row < rows; ++row) {
      rows_[row] = &bytes_[row * columns];
    }
  }
  explicit Strip(const jpeg_component_info& component)
      : Strip(std::size_t{component.width_in_blocks} * DCTSIZE,
              static_cast<std::size_t>(component.v_samp_factor) * DCTSIZE) {}
  Strip(Strip&&) = default;
  Strip& operator=(Strip&&) = default;

  JSAMPARRAY rows() { return rows_.data(); }
  JSAMPROW operator[](std::size_t row) const { return rows_[row]; }
  std::size_t row_count() const { return rows_.size(); }
  std::size_t column_count() const { return bytes_.size() / rows_.size(); }

 private:
  std::vector<JSAMPLE> bytes_;
  std::vector<JSAMPROW> rows_;
};

}  // namespace acl_shim::media
