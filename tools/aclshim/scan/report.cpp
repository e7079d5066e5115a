#include "tools/aclshim/scan/report.h"

#include <algorithm>

namespace aclshim::scan {

void Report::add(Kind kind, const std::string& name, Place place) {
  const std::optional<Support> support = support_for(kind, name);
  if (support) {
    Entry& entry = entries[{kind, kind == Kind::kFunction ? without_phase(name) : name}];
    entry.support = *support;
    entry.places.insert(std::move(place));
  }
}

void Report::add_gap(const Place& place, std::string text) { gaps.emplace(place, std::move(text)); }

void Report::add_skipped(const Place& place, std::string text) {
  skipped.emplace(place, std::move(text));
}

size_t Report::count(Status status) const {
  return std::count_if(entries.begin(), entries.end(),
                       [&](const auto& entry) { return entry.second.support.status == status; });
}

}  // namespace aclshim::scan
