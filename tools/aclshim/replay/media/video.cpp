#include "tools/aclshim/replay/media/video.h"

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/replay/media/call.h"

namespace aclshim {
namespace {

// H.264 and H.265 put at most 16 pictures out of order.
constexpr std::int64_t kFramesAhead = 18;

std::int64_t frame_number(const RecordedCall& call) { return call.fields->at("video").at("frame"); }

format::Picture room_for(const format::Json& encoded) {
  const auto rounded = [&](const char* side) {
    return (encoded.at(side).get<std::uint32_t>() + 15) / 16 * 16;
  };
  return {.format = PIXEL_FORMAT_YUV_SEMIPLANAR_420,
          .size = rounded("width") * rounded("height") * 3 / 2};
}

}  // namespace

VideoReplay::VideoReplay(const ReplayDevice& device, const std::filesystem::path& folder, Task task)
    : device_(device), task_(task), recording_(folder) {
  Recording first_reading(folder);
  while (const std::optional<RecordedCall> call = first_reading.next()) {
    if (const std::optional<StreamId> id = stream_of(*call)) {
      ++streams_[*id].unread;
    }
  }
}

std::optional<VideoReplay::StreamId> VideoReplay::stream_of(const RecordedCall& call) const {
  if (!call.is_video() || !call.fields->contains("video") ||
      (task_ == Task::kDecodeResults && !call.encodes())) {
    return std::nullopt;
  }
  return StreamId(call.encodes(), call.fields->at("video").at("channel"));
}

std::optional<RecordedCall> VideoReplay::next_frame(Stream& stream) {
  while (!stream.unsent.contains(stream.sent) && stream.unread > 0) {
    std::optional<RecordedCall> call = recording_.next();
    if (!call) {
      break;
    }
    if (const std::optional<StreamId> id = stream_of(*call)) {
      Stream& own = streams_[*id];
      --own.unread;
      if (!own.has_ended) {
        own.unsent.emplace(frame_number(*call), *call);
      }
    }
  }
  auto node = stream.unsent.extract(stream.sent);
  return node ? std::optional(std::move(node.mapped())) : std::nullopt;
}

void VideoReplay::send(const RecordedCall& call, Stream& stream) {
  const format::Json arguments(call.fields->at("arguments"));
  const format::Json& settings = arguments.at("channel");
  const bool decodes_result = task_ == Task::kDecodeResults;
  const bool encodes = call.encodes() && !decodes_result;
  const std::vector<RecordedTensor>& data = decodes_result ? call.outputs : call.inputs;
  if (data.empty() || std::ranges::any_of(data, &std::string::empty, &RecordedTensor::file)) {
    throw ReplayRefusal(fmt::format("frame {} of its stream has no data", stream.sent));
  }
  if (!stream.channel) {
    stream.channel = std::make_unique<VideoChannel>(
        device_, encodes ? VideoChannel::Unit::kEncoder : VideoChannel::Unit::kDecoder,
        decodes_result ? format::Json{{"codec", settings.value("codec", 0)}} : settings);
  }
  if (encodes) {
    const auto input = std::make_shared<MediaInputs>(device_, recording_, call);
    stream.channel->encode(stream.sent, settings,
                           format::picture_from_json(arguments.at("inputs").at(0)),
                           {input, input->first_picture()}, arguments.at("force_key_frame"));
    return;
  }
  std::optional<format::Picture> output;
  if (decodes_result) {
    output = room_for(arguments.at("inputs").at(0));
  } else if (arguments.contains("outputs")) {
    output = format::picture_from_json(arguments["outputs"].at(0));
  }
  stream.channel->decode(stream.sent, recording_.open(data[0]).read_all(), output);
}

void VideoReplay::advance(Stream& stream) {
  try {
    const std::optional<RecordedCall> call = next_frame(stream);
    if (!call) {
      throw ReplayRefusal(
          fmt::format("frame {} of its stream is not in the recording", stream.sent));
    }
    send(*call, stream);
    ++stream.sent;
  } catch (const ReplayRefusal& refusal) {
    stream.refusal.emplace(refusal.what());
    stream.has_ended = true;
    stream.unsent.clear();
    if (stream.channel) {
      stream.channel->end_stream();
    }
  }
}

std::vector<ArrayFile> VideoReplay::outputs_of(const RecordedCall& call) {
  const std::optional<StreamId> id = stream_of(call);
  if (!id) {
    throw ReplayRefusal("it belongs to no stream");
  }
  Stream& stream = streams_[*id];
  const std::int64_t frame = frame_number(call);
  while (!stream.has_ended && stream.sent - kFramesAhead <= frame) {
    advance(stream);
    // Nobody has asked for these.
    for (; stream.taken < stream.sent - 2 * kFramesAhead; ++stream.taken) {
      stream.channel->drop(stream.taken);
    }
  }
  if (frame >= stream.sent || !stream.channel) {
    throw stream.refusal.value_or(ReplayRefusal("its frame's number is not valid"));
  }
  VideoChannel& channel = *stream.channel;
  const std::unique_ptr<VideoChannel> finished =
      stream.has_ended && channel.held_frames() == 1 ? std::move(stream.channel) : nullptr;
  return channel.take(frame);
}

}  // namespace aclshim
