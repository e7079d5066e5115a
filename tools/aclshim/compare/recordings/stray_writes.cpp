#include "tools/aclshim/compare/recordings/stray_writes.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

// Such as "64 bytes of self", or empty.
std::string wrong_bytes(const Side& side, const char* member) {
  const auto found = side.call.fields->find(member);
  if (found == side.call.fields->end() || !found->is_object()) {
    return {};
  }
  std::vector<std::string> parts;
  for (const auto& item : found->items()) {
    parts.push_back(fmt::format("{} bytes of {}", item.value().dump(), item.key()));
  }
  return fmt::format("{:.300}", fmt::format("{}", fmt::join(parts, ", ")));
}

}  // namespace

void judge_stray_writes(const std::vector<Side>& sides, bool is_replayed, Entry& entry) {
  const auto clobbers = [](const Side& side) { return !wrong_bytes(side, "clobbered").empty(); };
  const bool both_clobber = std::ranges::count_if(sides, clobbers) == 2;
  for (const Side& side : sides) {
    if (clobbers(side)) {
      entry.remark(both_clobber ? Status::kMissing : Status::kDiffer,
                   fmt::format("in {}, it changed {}, which it should only read", side.label,
                               wrong_bytes(side, "clobbered")));
    }
    // Two runs of the program show such data to each other. A replay takes it on trust.
    const std::string unexpected = wrong_bytes(side, "unexpected");
    if (!unexpected.empty() && (is_replayed || is_failure(entry.status))) {
      entry.remark(
          Status::kMissing,
          fmt::format("in {}, {} are not what the last recorded write left there. A copy is "
                      "faulty, a call wrote outside its output, or the recorder does not see the "
                      "writer{}",
                      side.label, unexpected,
                      is_replayed ? ". Record the program on both sides to tell which" : ""));
    }
  }
}

bool was_checked(const RecordedCall& readback) {
  return readback.fields->value("checked", nlohmann::json()) == true;
}

}  // namespace aclshim
