#include "tools/aclshim/replay/media/call.h"

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/replay/media/codecs.h"
#include "tools/aclshim/replay/media/vpc.h"

namespace aclshim {
namespace {

std::vector<const format::Json*> members_of(const format::Json& list) {
  std::vector<const format::Json*> members;
  for (const format::Json& member : list) {
    members.push_back(&member);
  }
  return members;
}

// A decoder's strides and size, and an encoder's capacity, are what the recorded device asked for.
// They are kept only where they may be why the call failed.
bool needs_same_room(const RecordedCall& call) { return call.status != 0 || call.failure != 0; }

std::vector<ArrayFile> replay_decoder(const ReplayDevice& device, const Recording& recording,
                                      const RecordedCall& call, const format::Json& arguments) {
  if (call.status != 0) {
    throw ReplayRefusal("the file of a refused call is not recorded");
  }
  if (call.inputs.empty()) {
    fail("it lacks the tensor {}", format::kStreamTensor);
  }
  const format::Picture output = format::picture_from_json(arguments.at("outputs").at(0));
  return decode_picture(
      device, call.name == "acldvppPngDecodeAsync" ? PictureFile::kPng : PictureFile::kJpeg,
      recording.open(call.inputs[0]).read_all(),
      needs_same_room(call) ? output : format::Picture{.format = output.format},
      arguments.at("channel"));
}

}  // namespace

MediaInputs::MediaInputs(const ReplayDevice& device, const Recording& recording,
                         const RecordedCall& call)
    : memory_(call.fields->value("memory", nlohmann::json::array())),
      tensors_(device, recording, call, Precision::kAsRecorded, members_of(memory_)) {}

NamedViews MediaInputs::memory() const {
  NamedViews views;
  for (const format::Json& whole : memory_) {
    views.emplace(whole.at("name"), tensors_.view_of(whole));
  }
  return views;
}

void* MediaInputs::first_picture() const {
  return format::pointer_to(tensors_.view_of(memory_.at(0)).address);
}

std::vector<ArrayFile> replay_media(const ReplayDevice& device, const Recording& recording,
                                    const RecordedCall& call) {
  if (call.is_video()) {
    throw ReplayRefusal("a frame of video cannot be run without its stream");
  }
  const format::Json arguments(call.fields->at("arguments"));
  if (call.name.ends_with("DecodeAsync")) {
    return replay_decoder(device, recording, call, arguments);
  }
  const MediaInputs inputs(device, recording, call);
  if (call.encodes()) {
    return {encode_jpeg(device, format::picture_from_json(arguments.at("inputs").at(0)),
                        inputs.first_picture(), arguments.at("level"),
                        needs_same_room(call) ? arguments.at("capacity").get<std::uint32_t>() : 0,
                        arguments.at("channel"))};
  }
  MediaHandles handles(device);
  acldvppHist* histogram =
      launch_vpc(device, handles, call.name, arguments, inputs.memory(), device.stream());
  device.synchronise();
  return histogram != nullptr ? read_histogram(device, histogram) : inputs.tensors().read_outputs();
}

}  // namespace aclshim
