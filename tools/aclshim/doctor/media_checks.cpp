#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/doctor/checks.h"
#include "tools/aclshim/replay/media/codecs.h"
#include "tools/aclshim/replay/media/video_channel.h"

namespace aclshim::doctor {
namespace {

// Each picture has one colour.
using Colour = std::vector<std::vector<int>>;  // The bytes of an element, in each plane.
const Colour kYuv = {{100}, {90, 160}};
const Colour kRgb = {{10, 120, 240}};

constexpr format::Picture kSquare{PIXEL_FORMAT_YUV_SEMIPLANAR_420, 128, 128, 128, 128, 128 * 192};
constexpr format::Picture kSmallSquare{PIXEL_FORMAT_YUV_SEMIPLANAR_420, 32, 32, 32, 32, 32 * 48};

constexpr char kPngOfRgb[] =
    "89504e470d0a1a0a0000000d494844520000002000000020010300000049b4e8b700000003504c54450a78f0f0b6b9"
    "ee0000000c4944415478da636018dc000000a000018efbb1b40000000049454e44ae426082";
constexpr char kH264OfSquare[] =
    "000000016742c00bd902046840000003004000000c83c50a920000000168cb805b2c800000016588843a118a00029e"
    "f1c0004e863800098349c9c9c9c9c9c9d75d75d75d75d75d75d75d75d75d75d75d75d75d75d75d75d75d75d75d75d7"
    "5d75d75d75d75d75d75d75e0";

std::vector<std::byte> bytes_of_hex(const std::string& hex) {
  std::vector<std::byte> bytes(hex.size() / 2);
  format::bytes_from_hex(hex, bytes);
  return bytes;
}

void expect_colour(const std::vector<ArrayFile>& planes, const Colour& colour, int levels) {
  for (std::size_t plane = 0; plane < colour.size(); ++plane) {
    const std::vector<std::byte> bytes = planes.at(plane).read_all();
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      const int expected = colour[plane][i % colour[plane].size()];
      if (std::abs(std::to_integer<int>(bytes[i]) - expected) > levels) {
        fail("byte {} of plane {} is {}; expected {}", i, plane, std::to_integer<int>(bytes[i]),
             expected);
      }
    }
  }
}

DeviceMemory yuv_square(const ReplayDevice& device) {
  std::vector<std::byte> bytes(kSquare.size, static_cast<std::byte>(kYuv[0][0]));
  for (std::size_t i = std::size_t{kSquare.width} * kSquare.height; i < bytes.size(); ++i) {
    bytes[i] = static_cast<std::byte>(kYuv[1][i % 2]);
  }
  return device.copy_of(bytes);
}

void try_resize(const ReplayDevice& device) {
  const DeviceMemory input = yuv_square(device);
  const DeviceMemory output = device.copy_of(std::vector<std::byte>(kSmallSquare.size));
  MediaHandles handles(device);
  acldvppPicDesc* result = handles.picture(kSmallSquare, output.get());
  device.require_accepted(ACL_SHIM_LOADED(device, acldvppVpcResizeAsync)(
      handles.channel(format::Json::object()), handles.picture(kSquare, input.get()), result,
      handles.make<acldvppResizeConfig>("acldvpp", "ResizeConfig"), device.stream()));
  device.synchronise();
  expect_colour(read_decoded(device, result), kYuv, 0);
}

void try_jpeg(const ReplayDevice& device) {
  const format::Json channel = format::Json::object();
  const ArrayFile file = encode_jpeg(device, kSquare, yuv_square(device).get(), 100, 0, channel);
  expect_colour(decode_picture(device, PictureFile::kJpeg, file.read_all(),
                               {.format = kSquare.format}, channel),
                kYuv, 1);
}

void try_png(const ReplayDevice& device) {
  expect_colour(decode_picture(device, PictureFile::kPng, bytes_of_hex(kPngOfRgb),
                               {.format = PIXEL_FORMAT_RGB_888}, format::Json::object()),
                kRgb, 0);
}

std::vector<ArrayFile> decode_h264(const ReplayDevice& device,
                                   const std::vector<std::byte>& frame) {
  VideoChannel channel(device, VideoChannel::Unit::kDecoder, {{"codec", H264_MAIN_LEVEL}});
  channel.decode(0, frame, kSquare);
  channel.end_stream();
  return channel.take(0);
}

void try_video_decoder(const ReplayDevice& device) {
  expect_colour(decode_h264(device, bytes_of_hex(kH264OfSquare)), kYuv, 0);
}

void try_video_encoder(const ReplayDevice& device) {
  const format::Json settings = {{"codec", H264_MAIN_LEVEL},
                                 {"format", kSquare.format},
                                 {"width", kSquare.width},
                                 {"height", kSquare.height},
                                 {"key_frame_interval", 1}};
  VideoChannel channel(device, VideoChannel::Unit::kEncoder, settings);
  channel.encode(0, settings, kSquare, yuv_square(device), true);
  channel.end_stream();
  expect_colour(decode_h264(device, channel.take(0).at(0).read_all()), kYuv, 2);
}

struct Trial {
  const char* topic;
  const char* name;
  void (*run)(const ReplayDevice&);
};

constexpr Trial kTrials[] = {
    {"images", "resize", try_resize},
    {"images", "JPEG encode and decode", try_jpeg},
    {"images", "PNG decode", try_png},
    {"video", "H.264 decode", try_video_decoder},
    {"video", "H.264 encode", try_video_encoder},
};

// The facts that follow a trial's name.
constexpr std::string_view kPassed = "passed";
constexpr std::string_view kAbsent = "absent ";

std::string outcome_of(const Trial& trial, const ReplayDevice& device) {
  try {
    trial.run(device);
    return std::string(kPassed);
  } catch (const std::exception& error) {
    const auto* refusal = dynamic_cast<const ReplayRefusal*>(&error);
    const int status = refusal != nullptr ? refusal->status : ACL_SUCCESS;
    const bool is_absent =
        status == ACL_ERROR_RT_FEATURE_NOT_SUPPORT || status == ACL_ERROR_FEATURE_UNSUPPORTED;
    return fmt::format("{}{}", is_absent ? kAbsent : "failed: ", error.what());
  }
}

}  // namespace

void run_media_trials(FactSink* sink) {
  const ReplayDevice device;
  for (const Trial& trial : kTrials) {
    sink(trial.name, outcome_of(trial, device).c_str());
  }
}

void check_media(const ProbeResult& trials, Report& report) {
  for (const char* topic : {"images", "video"}) {
    std::vector<std::string_view> passed;
    std::vector<Check> others;
    bool has_stopped = false;
    for (const Trial& trial : kTrials) {
      const std::optional<std::string> found = trials.find(trial.name);
      // Those after a crash were not run.
      const bool was_run = !std::exchange(has_stopped, !found);
      const std::string outcome = found.value_or(trials.abnormal_end);
      if (!was_run || std::string_view(trial.topic) != topic) {
        continue;
      }
      if (outcome == kPassed) {
        passed.emplace_back(trial.name);
      } else if (outcome.starts_with(kAbsent)) {
        others.push_back({topic, kNote, fmt::format("{} is not available", trial.name),
                          outcome.substr(kAbsent.size())});
      } else {
        others.push_back({topic, kProblem, fmt::format("{} {}", trial.name, outcome),
                          "Reinstall acl-shim. If it still fails, report a bug, with this output"});
      }
    }
    if (!passed.empty()) {
      report.add({topic, kOk, fmt::format("passed: {}", fmt::join(passed, ", "))});
    }
    report.checks.insert(report.checks.end(), others.begin(), others.end());
  }
}

}  // namespace aclshim::doctor
