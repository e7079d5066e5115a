#include "tools/aclshim/compare/pictures/previews.h"

#include <set>

#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/picture.h"

namespace aclshim {
namespace {

std::string picture_of(const std::string& plane) { return plane.substr(0, plane.rfind('.')); }

bool has_room_for_preview(const Comparison& comparison) {
  return comparison.options.with_charts && comparison.report.previews < Report::kMostPreviews;
}

}  // namespace

Image picture_with(const Recording& recording, const std::vector<RecordedTensor>& tensors,
                   const std::string& plane) {
  std::vector<NamedPlane> planes;
  for (const RecordedTensor& tensor : tensors) {
    if (picture_of(tensor.name) == picture_of(plane)) {
      planes.push_back({tensor.name, recording.open(tensor)});
    }
  }
  return Image(planes);
}

void add_preview(const Image& a, const Image& b, const Comparison& comparison,
                 TensorResult& result) {
  if (has_room_for_preview(comparison)) {
    result.preview = std::make_unique<PicturePreview>(a, b);
  }
  ++comparison.report.previews;
}

void add_previews(const Sides& sides, const Comparison& comparison, Entry& entry) {
  std::set<std::string> shown;
  for (TensorResult& result : entry.tensors) {
    if (result.status != Status::kDiffer || format::channels_of(result.name).empty() ||
        !shown.insert(picture_of(result.name)).second) {
      continue;
    }
    if (!has_room_for_preview(comparison)) {
      ++comparison.report.previews;
      continue;
    }
    const auto picture = [&](const Side& side) {
      return picture_with(side.recording, result.is_input ? side.call.inputs : side.call.outputs,
                          result.name);
    };
    try {
      add_preview(picture(sides[0]), picture(sides[1]), comparison, result);
    } catch (const Failure& failure) {
      result.notes.push_back(fmt::format("it cannot be shown: {}", failure.what()));
    }
  }
}

}  // namespace aclshim
