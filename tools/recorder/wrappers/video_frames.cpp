#include "tools/recorder/wrappers/video_frames.h"

#include "tools/recorder/state/padding.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

// Programs leave parts of the descriptor to the channel, and round the height to 2 or to 16.
PlacedPicture picture_to_encode(const acldvppPicDesc* desc, const Json& settings) {
  PlacedPicture picture = describe_picture(desc);
  if (picture.format != PIXEL_FORMAT_YVU_SEMIPLANAR_420) {
    picture.format = settings.value("format", picture.format);
  }
  picture.width = picture.width != 0 ? picture.width : settings.value("width", 0U);
  picture.height = picture.height != 0 ? picture.height : settings.value("height", 0U);
  const auto rounded = [](std::uint32_t size) { return (size + 15) / 16 * 16; };
  picture.width_stride = picture.width_stride != 0 ? picture.width_stride : rounded(picture.width);
  const auto has_size_of = [&](std::uint64_t rows) {
    return picture.size == picture.width_stride * rows * 3 / 2;
  };
  const std::uint32_t padded = rounded(picture.height);
  if (picture.height_stride == 0) {
    picture.height_stride = has_size_of(padded) ? padded : picture.height;
  } else if (picture.height_stride == padded && has_size_of(picture.height)) {
    picture.height_stride = picture.height;
  }
  return picture;
}

void add_stream_in(const acldvppStreamDesc* desc, format::Use use, MediaOperation& media) {
  media.add_stream(use, ACL_SHIM_REAL(acldvppGetStreamDescData)(desc),
                   ACL_SHIM_REAL(acldvppGetStreamDescSize)(desc));
}

}  // namespace

VideoFrame::VideoFrame(Process& process, const char* function, const Json& settings,
                       const acldvppStreamDesc* input, const acldvppPicDesc* output)
    : process_(process), function_(function), media_(process), is_skipped_(output == nullptr) {
  media_.operation.arguments["channel"] = settings;
  if (input != nullptr) {
    add_stream_in(input, format::Use::kRead, media_);
  }
  if (output != nullptr) {
    media_.add_unfilled_output(describe_picture(output));
    process.shadow.forget(media_.operation.memory.back().view->range());
  }
  read_inputs();
}

VideoFrame::VideoFrame(Process& process, const char* function, const Json& settings,
                       const acldvppPicDesc* input, const aclvencFrameConfig* config)
    : process_(process), function_(function), media_(process) {
  media_.operation.arguments["channel"] = settings;
  media_.operation.arguments["force_key_frame"] =
      config != nullptr && ACL_SHIM_REAL(aclvencGetFrameConfigForceIFrame)(config) != 0;
  media_.add_input(picture_to_encode(input, settings));
  read_inputs();
}

void VideoFrame::read_inputs() {
  try {
    for (const Operand& operand : media_.operation.operands) {
      elements_.push_back(
          operand.view->gather([&](Range range) { return process_.device.read(range); }));
      inputs_.push_back(format::tensor_to_json(operand.name, *operand.view));
      describe_padding(inputs_.back(), process_.tags, *operand.view);
    }
  } catch (const Unreadable& error) {
    media_.unreadable = error.what();
  }
}

void VideoFrame::number(int channel, std::uint64_t frame) {
  place_ = {{"channel", channel}, {"frame", frame}};
}

void VideoFrame::finish(const acldvppPicDesc* decoded) {
  if (!is_skipped_ && decoded == nullptr) {
    media_.unreadable = "its callback was given no picture";
  } else if (!is_skipped_) {
    media_.failure = ACL_SHIM_REAL(acldvppGetPicDescRetCode)(decoded);
    PlacedPicture picture = describe_picture(decoded);
    // The descriptor may have the buffer of a later frame by now.
    picture.data = media_.operation.memory.back().view->address;
    process_.shadow.forget(media_.operation.memory.back().view->range());
    if (media_.failure == 0) {
      media_.fill_output(picture);
    }
  }
  write_line();
}

void VideoFrame::finish(const acldvppStreamDesc* encoded) {
  if (encoded == nullptr) {
    media_.unreadable = "its callback was given no stream";
  } else {
    media_.failure = ACL_SHIM_REAL(acldvppGetStreamDescRetCode)(encoded);
    if (media_.failure == 0) {
      add_stream_in(encoded, format::Use::kWritten, media_);
    }
  }
  write_line();
}

void VideoFrame::finish_refused(aclError status) {
  Call call(process_.session, "media", function_);
  media_.operation.missing = "a frame of video depends on the state of its channel";
  describe_refused(media_.operation, call.line());
  call.finish(status);
}

void VideoFrame::finish_unanswered() {
  if (!is_skipped_) {
    media_.unreadable = "its channel was destroyed before its callback";
  }
  write_line();
}

void VideoFrame::write_line() {
  const Operation& operation = media_.operation;
  Call call(process_.session, "media", function_);
  apply_operation(operation, process_.tags, Certainty::kSure);
  for (const Operand& operand : operation.operands) {
    if (operand.use == format::Use::kWritten) {
      process_.shadow.forget(operand.view->range());
    }
  }
  if (call.is_selected()) {
    Json& line = call.line();
    line["arguments"] = operation.arguments;
    line["video"] = place_;
    line["caller"] = caller_;
    const Buffers buffers = buffers_of(operation);
    Snapshots snapshots(process_, nullptr, media_.unreadable);
    for (std::size_t i = 0; i < operation.operands.size(); ++i) {
      const Operand& operand = operation.operands[i];
      Json tensor = i < inputs_.size() ? inputs_[i] : snapshots.take(operand);
      if (i < inputs_.size()) {
        tensor["file"] = process_.session.store(*operand.view, elements_[i].span());
      }
      buffers.place(tensor, *operand.view);
      line[operand.use == format::Use::kRead ? "inputs" : "outputs"].push_back(std::move(tensor));
    }
    snapshots.look_around_outputs(operation);
    describe_memory(operation, buffers, line);
    snapshots.conclude(line);
    if (media_.failure != 0) {
      line["failure"] = media_.failure;
    }
  }
  call.finish(ACL_SUCCESS);
}

}  // namespace aclshim::recorder
