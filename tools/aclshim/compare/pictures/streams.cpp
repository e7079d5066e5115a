#include "tools/aclshim/compare/pictures/streams.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/pictures/previews.h"
#include "tools/aclshim/replay/media/codecs.h"

namespace aclshim {
namespace {

// The distortion that one side may have, in levels, given the other's.
struct DistortionLimit {
  double factor;
  double slack;

  double overall(double other) const { return factor * other + slack; }
  double of_block(double other) const { return 2 * overall(other); }
};

// Encoders of video also choose how to spend their bits from frame to frame.
constexpr DistortionLimit kJpegLimit{1.25, 0.5};
constexpr DistortionLimit kVideoLimit{2, 1};
// Beyond this, a picture that is wrong may be no further from the input than one that is right.
constexpr double kMostTellingDistortion = 20;

// Why the side is too far from its input, if it is.
std::optional<std::string> excess_of(const Distortion& own, const Distortion& other,
                                     DistortionLimit limit) {
  if (own.overall > limit.overall(other.overall)) {
    return fmt::format("the limit is {:.2f}", limit.overall(other.overall));
  }
  for (size_t i = 0; i < std::min(own.of_blocks.size(), other.of_blocks.size()); ++i) {
    const double allowed = limit.of_block(std::max(other.of_blocks[i], other.overall));
    if (own.of_blocks[i] > allowed) {
      return fmt::format(
          "the block at x {}, y {} is {:.2f} levels from it, and the limit is {:.2f}",
          i % own.blocks_across * Distortion::kBlockSide,
          i / own.blocks_across * Distortion::kBlockSide, own.of_blocks[i], allowed);
    }
  }
  return std::nullopt;
}

// A decoder may round an odd side either way.
bool has_size_of(const Image& decoded, const Image& input) {
  const auto fits = [](uint64_t side, uint64_t given) {
    return side + given % 2 >= given && side <= given + given % 2;
  };
  return fits(decoded.width, input.width) && fits(decoded.height, input.height);
}

ArrayFile samples_of(const Image& image) {
  const auto bytes = as_bytes(std::span(image.pixels));
  return {"the decoded picture",
          Dtype::kUint8,
          {image.height, image.width, 4},
          std::vector(bytes.begin(), bytes.end())};
}

}  // namespace

Image StreamJudge::decode(const Side& side, size_t index) {
  const ReplayDevice& device = reference_.device();
  std::vector<ArrayFile> decoded;
  if (side.call.is_video()) {
    if (!videos_[index]) {
      videos_[index].emplace(device, side.recording.directory(), VideoReplay::Task::kDecodeResults);
    }
    decoded = videos_[index]->outputs_of(side.call);
  } else {
    decoded = decode_picture(device, PictureFile::kJpeg, side.output(0).read_all(),
                             {.format = PIXEL_FORMAT_YUV_SEMIPLANAR_420}, format::Json::object());
  }
  std::vector<NamedPlane> planes;
  planes.reserve(decoded.size());
  for (const ArrayFile& plane : decoded) {
    planes.push_back({plane.path(), plane});
  }
  return Image(planes);
}

TensorResult StreamJudge::judge(const Sides& sides) {
  TensorResult direct = compare_recorded(sides, false, 0, Producer(), comparison_);
  if (direct.identical() || direct.status == Status::kMissing ||
      direct.status == Status::kUnreadable) {
    return direct;
  }
  TensorResult result;
  result.name = direct.name;
  result.dtype = direct.dtype;
  result.shape = direct.shape;
  std::array<std::optional<Image>, 2> decoded;
  std::array<bool, 2> is_bad{};
  for (size_t side = 0; side < sides.size(); ++side) {
    try {
      decoded[side] = decode(sides[side], side);
    } catch (const std::exception& error) {
      const auto* refusal = dynamic_cast<const ReplayRefusal*>(&error);
      is_bad[side] = refusal != nullptr && (refusal->status != 0 || refusal->failure != 0);
      result.remark(
          Status::kMissing,
          fmt::format("not compared: the streams differ, and that of {} cannot be decoded "
                      "here: {:.300}",
                      sides[side].label, error.what()));
    }
  }
  if (decoded[0] && decoded[1]) {
    judge_decoded(sides, *decoded[0], *decoded[1], result);
  } else if ((decoded[0] && is_bad[1]) || (decoded[1] && is_bad[0])) {
    result.remark(Status::kDiffer, "the other side's stream can be decoded");
    result.is_right = {!is_bad[0], !is_bad[1]};
  }
  return result;
}

void StreamJudge::judge_decoded(const Sides& sides, const Image& a, const Image& b,
                                TensorResult& result) const {
  const std::array decoded{&a, &b};
  std::vector<Distortion> distortions;
  result.method = Method::kDecoded;
  for (size_t side = 0; side < sides.size(); ++side) {
    const Image input = picture_with(sides[side].recording, sides[side].call.inputs, "input[0].y");
    distortions.emplace_back(input, *decoded[side]);
    if (!has_size_of(*decoded[side], input)) {
      result.remark(Status::kDiffer,
                    fmt::format("in {}, it decodes to {} by {} pixels, and its input has {} by {}",
                                sides[side].label, decoded[side]->width, decoded[side]->height,
                                input.width, input.height));
      return;
    }
  }
  result.values = 3 * a.width * a.height;
  result.notes.push_back(fmt::format(
      "the streams differ. Decoded, A's is {:.2f} levels from its input, and B's {:.2f}, as root "
      "mean squares",
      distortions[0].overall, distortions[1].overall));
  const Tolerance given = comparison_.tolerances.choose(Dtype::kUint8, sides[0].call.name);
  if (given.is_given()) {
    if (const auto pair = pair_up(samples_of(a), samples_of(b), comparison_.progress, result)) {
      judge_elements(*pair, given, result);
    }
  } else if (a.pixels != b.pixels) {
    const DistortionLimit limit = sides[0].call.is_video() ? kVideoLimit : kJpegLimit;
    for (size_t side = 0; side < sides.size(); ++side) {
      if (const auto excess = excess_of(distortions[side], distortions[1 - side], limit)) {
        result.remark(Status::kDiffer,
                      fmt::format("{} is too far from its input: {}", sides[side].label, *excess));
      }
    }
    const auto has_padding = [](const Side& side) {
      return std::ranges::any_of(side.call.inputs,
                                 [](const auto& plane) { return !plane.padding.empty(); });
    };
    if (result.status == Status::kDiffer && std::ranges::any_of(sides, has_padding)) {
      withdraw_difference(
          result, Status::kMissing,
          "not compared: it differs, and nothing has written some pixels of its input");
    } else if (std::min(distortions[0].overall, distortions[1].overall) > kMostTellingDistortion) {
      result.remark(Status::kMissing, "not compared: neither is close enough to its input to tell");
    }
  }
  if (result.status == Status::kDiffer) {
    add_preview(a, b, comparison_, result);
  }
}

}  // namespace aclshim
