#pragma once

#include "acl_shim/media/codecs/codecs.h"
#include "acl_shim/media/codecs/module/libjpeg.h"

namespace acl_shim::media {

// libjpeg's decompressor. By itself that only warns of most damage, and makes up the pixels. This
// one fails, unless the flaw is known to leave them right.
class JpegReader : public jpeg_decompress_struct {
 public:
  explicit JpegReader(FileBytes file) : jpeg_decompress_struct{}, file_(file) {}
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(this); }

  ImageInfo read_header();
  void start();

 private:
  static JpegReader& of(j_common_ptr state) {
    return *static_cast<JpegReader*>(state->client_data);
  }
  acldvppJpegFormat sampling() const;
  void judge_warning();
  bool is_padding(std::size_t skipped_bytes) const;

  FileBytes file_;
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  bool has_started_ = false;
  bool may_lack_end_ = false;
  bool lacks_end_ = false;
};

}  // namespace acl_shim::media
