#include "acl_shim/media/video/ffmpeg/codecs.h"
#include "acl_shim/media/video/ffmpeg/library.h"

namespace acl_shim::media::ffmpeg {
namespace {

// FFmpeg's symbols carry their major version, so a program may load another beside ours. But one
// that it exports without versions may take the place of ours, and has other layouts.
void check_version(const char* library, unsigned found, unsigned built) {
  if (AV_VERSION_MAJOR(found) != built) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "video needs ", library, " ", built,
         " of FFmpeg, but this program exports the functions of ", library, " ",
         AV_VERSION_MAJOR(found),
         "; link it with -Wl,--exclude-libs,ALL, or build acl-shim with the same FFmpeg");
  }
}

void check_library() {
  check_version("libavcodec", avcodec_version(), LIBAVCODEC_VERSION_MAJOR);
  check_version("libavutil", avutil_version(), LIBAVUTIL_VERSION_MAJOR);
}

}  // namespace

extern "C" [[gnu::visibility("default")]] constinit const VideoModule aclshim_video_module{
    ACL_SHIM_VERSION, check_library, open_decoder, open_encoder};

}  // namespace acl_shim::media::ffmpeg
