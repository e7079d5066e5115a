#include "tools/aclshim/compare/pictures/planes.h"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/recorder/format/picture.h"

namespace aclshim {
namespace {

// An Ascend's resizing and ours are each within 1 of OpenCV's. JPEG allows each decoder 1 too.
constexpr int kRoundingLevels = 2;
// Rounding leaves few samples that far apart. A shift leaves them all.
constexpr double kMostOverallLevels = 1.25;

// Whether each output is a part of an input, in the same format and at the same size.
bool only_moves_pixels(const nlohmann::json& arguments) {
  using Size = std::array<int64_t, 2>;
  const auto size_of = [&](const char* areas, const nlohmann::json& picture, size_t index) -> Size {
    if (!arguments.contains(areas)) {
      return {picture.at("width"), picture.at("height")};
    }
    const std::array<int64_t, 4> edges = arguments[areas].at(index);
    return {edges[1] - edges[0] + 1, edges[3] - edges[2] + 1};
  };
  const nlohmann::json counts = arguments.value("crops_per_input", nlohmann::json::array({1}));
  size_t next = 0;
  for (size_t i = 0; i < counts.size(); ++i) {
    const nlohmann::json& input = arguments.at("inputs").at(i);
    for (size_t left = counts[i]; left > 0; --left, ++next) {
      const nlohmann::json& output = arguments.at("outputs").at(next);
      Size written = size_of("paste", output, next);
      if (arguments.contains("border")) {
        const auto edge = [&](const char* name) {
          return arguments["border"].at(next).value(name, 0);
        };
        written = {written[0] - edge("left") - edge("right"),
                   written[1] - edge("top") - edge("bottom")};
      }
      if (input.at("format") != output.at("format") || size_of("crop", input, next) != written) {
        return false;
      }
    }
  }
  return true;
}

int levels_allowed(const RecordedCall& call, const std::string& output) {
  const std::string_view channels = format::channels_of(output);
  if (call.name == "acldvppJpegDecodeAsync") {
    return kRoundingLevels;
  }
  // The standards of video define each sample. A conversion to RGB is the device's own.
  if (call.is_video()) {
    return channels.find('r') == std::string_view::npos ? 0 : kRoundingLevels;
  }
  try {
    return channels.empty() || call.name == "acldvppPngDecodeAsync" ||
                   only_moves_pixels(call.fields->at("arguments"))
               ? 0
               : kRoundingLevels;
  } catch (const nlohmann::json::exception&) {
    return 0;  // Its arguments are malformed, so nothing speaks for a tolerance.
  }
}

TensorResult compare_in_levels(const ArrayFile& a, const ArrayFile& b, const std::string& name,
                               const std::string& call, int levels, const Comparison& comparison) {
  TensorResult result;
  result.name = name;
  const std::optional<ArrayPair> pair = pair_up(a, b, comparison.progress, result);
  if (!pair) {
    return result;
  }
  Tolerance tolerance = comparison.tolerances.choose(pair->dtype(), call);
  if (!tolerance.is_given()) {
    tolerance.atol = levels;
    tolerance.source = levels == 0 ? "this call rounds nothing" : "levels, as this call rounds";
  }
  judge_elements(*pair, tolerance, result);
  const Errors& errors = result.errors.value();
  const double overall = errors.norm_of_difference / std::sqrt(static_cast<double>(result.values));
  if (!tolerance.is_given() && errors.mismatches.count == 0 && overall > kMostOverallLevels) {
    result.remark(
        Status::kDiffer,
        fmt::format("each sample is within {} levels, but their root mean square is {:.2f}, "
                    "and rounding explains {}",
                    levels, overall, kMostOverallLevels));
  }
  return result;
}

class PlaneJudge {
 public:
  PlaneJudge(const Sides& sides, bool is_one_call, Reference& reference,
             const Comparison& comparison)
      : sides_(sides), is_one_call_(is_one_call), reference_(reference), comparison_(comparison) {}

  TensorResult judge(size_t index) {
    const RecordedTensor& output = sides_[0].call.outputs[index];
    const int levels = levels_allowed(sides_[0].call, output.name);
    const auto compare = [&](const ArrayFile& a, const ArrayFile& b) {
      return compare_in_levels(a, b, output.name, sides_[0].call.name, levels, comparison_);
    };
    TensorResult direct = compare(sides_[0].output(index), sides_[1].output(index));
    if (direct.status != Status::kDiffer) {
      return direct;
    }
    std::array<TensorResult, 2> own;
    auto summary = std::make_unique<ReferenceCheck>();
    for (size_t side = 0; side < own.size(); ++side) {
      const ReferenceRun& expected = run(side);
      if (index >= expected.outputs.size()) {
        return without_reference(expected.refusal, std::move(direct));
      }
      own[side] = compare(expected.outputs[index], sides_[side].output(index));
      const Errors errors = own[side].errors.value_or(Errors());
      summary->sides[side] = {own[side].status == Status::kAgree, errors.mismatches.count,
                              errors.worst_absolute.value_or(Element{}).error};
    }
    const RightSides is_right{summary->sides[0].agrees, summary->sides[1].agrees};
    const size_t shown = is_right[0] ? 1 : 0;
    TensorResult result = std::move(is_one_call_ ? direct : own[shown]);
    result.reference = std::move(summary);
    if (!is_one_call_) {
      result.method = Method::kReference;
      result.labels = {"the reference", sides_[shown].label};
    }
    if (result.status == Status::kDiffer) {
      result.is_right = is_right;
    }
    return result;
  }

 private:
  const ReferenceRun& run(size_t side) {
    side = is_one_call_ ? 0 : side;
    if (!runs_[side]) {
      runs_[side] = reference_.run_unrounded(sides_[side].recording, sides_[side].call,
                                             Precision::kAsRecorded, {});
    }
    return *runs_[side];
  }

  TensorResult without_reference(const std::string& why, TensorResult direct) const {
    note_lack_of_reference(why, is_one_call_, direct);
    return direct;
  }

  const Sides& sides_;
  bool is_one_call_;
  Reference& reference_;
  const Comparison& comparison_;
  std::array<std::optional<ReferenceRun>, 2> runs_;
};

}  // namespace

std::vector<TensorResult> judge_planes(const Sides& sides, bool inputs_are_identical,
                                       Reference& reference, const Comparison& comparison) {
  PlaneJudge judge(sides, inputs_are_identical, reference, comparison);
  std::vector<TensorResult> results;
  results.reserve(sides[0].call.outputs.size());
  for (size_t index = 0; index < sides[0].call.outputs.size(); ++index) {
    results.push_back(judge.judge(index));
  }
  return results;
}

bool has_picture_steps(const RecordedCall& execution) {
  const nlohmann::json names = execution.fields->value("operators", nlohmann::json());
  return execution.kind == CallKind::kModel &&
         std::any_of(names.begin(), names.end(), [](const nlohmann::json& name) {
           return name.is_string() && name.get<std::string>().starts_with("acldvpp");
         });
}

TensorResult judge_plane_of_model(const Sides& sides, size_t index, bool inputs_are_identical,
                                  const Comparison& comparison) {
  const RecordedCall& call = sides[0].call;
  TensorResult result =
      compare_in_levels(sides[0].output(index), sides[1].output(index), call.outputs[index].name,
                        call.name, kRoundingLevels, comparison);
  if (result.status == Status::kDiffer && inputs_are_identical) {
    result.notes.emplace_back(
        "rounding adds up along a model's calls. Turn capture off to judge each by itself");
  } else if (result.status == Status::kDiffer) {
    withdraw_difference(result, Status::kMissing,
                        "not judged: it differs, and the model's inputs are not identical. Use a "
                        "replay, or turn capture off");
  }
  return result;
}

nlohmann::json without_layout(nlohmann::json arguments) {
  arguments.erase("capacity");
  for (const char* side : {"inputs", "outputs"}) {
    if (!arguments.contains(side)) {
      continue;
    }
    for (nlohmann::json& picture : arguments[side]) {
      for (const char* member : {"width_stride", "height_stride", "size"}) {
        if (picture.is_object()) {
          picture.erase(member);
        }
      }
    }
  }
  return arguments;
}

}  // namespace aclshim
