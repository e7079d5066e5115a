// Owners for FFmpeg's objects.
#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
}

#include <array>
#include <memory>
#include <new>
#include <string>

#include "acl_shim/base/error.h"

namespace acl_shim::media::ffmpeg {

struct Free {
  void operator()(AVCodecContext* context) const { avcodec_free_context(&context); }
  void operator()(AVCodecParserContext* parser) const { av_parser_close(parser); }
  void operator()(AVFrame* frame) const { av_frame_free(&frame); }
  void operator()(AVPacket* packet) const { av_packet_free(&packet); }
  void operator()(AVBufferRef* buffer) const { av_buffer_unref(&buffer); }
};

template <typename T>
using Owned = std::unique_ptr<T, Free>;

template <typename T>
Owned<T> own(T* object) {
  if (object == nullptr) {
    throw std::bad_alloc();
  }
  return Owned<T>(object);
}

inline void check(int status, const char* what) {
  if (status < 0) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(status, text.data(), text.size());
    fail(ACL_ERROR_INTERNAL_ERROR, "FFmpeg could not ", what, ": ", text.data());
  }
}

// With one thread, the bits do not depend on the machine's cores.
inline Owned<AVCodecContext> new_context(const AVCodec* codec) {
  auto context = own(avcodec_alloc_context3(codec));
  context->thread_count = 1;
  // The log's level and callback are the program's. This puts our messages past every level.
  context->log_level_offset = 2 * AV_LOG_TRACE;
  return context;
}

}  // namespace acl_shim::media::ffmpeg
