#include <array>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {
namespace {

using nlohmann::json;

constexpr int kJsonVersion = 1;
// In the order of the enumerations.
constexpr std::array kStatusNames{"supported", "limited", "missing", "out_of_scope"};
constexpr std::array kKindNames{"function", "name",     "header",   "library",
                                "module",   "file",     "type",     "constant",
                                "command",  "operator", "function", "function"};
constexpr std::array kVerdictNames{"pass", "incomplete", "fail"};

json place_json(const Place& place) {
  return {{"file", printable(place.file)}, {"line", place.line == 0 ? json() : json(place.line)}};
}

json notes_json(const std::set<Note>& notes) {
  json list = json::array();
  for (const Note& note : notes) {
    json& object = list.emplace_back(place_json(note.place));
    object["reason"] = printable(note.text);
  }
  return list;
}

}  // namespace

std::string report_as_json(const Report& report) {
  json root;
  root["format"] = "aclshim-scan";
  root["version"] = kJsonVersion;
  root["verdict"] = kVerdictNames.at(static_cast<size_t>(report.verdict()));
  root["files"]["sources"] = report.sources;
  root["files"]["scripts"] = report.scripts;
  root["files"]["binaries"] = report.binaries;
  root["files"]["models"] = report.models;
  for (size_t status = 0; status < kStatusNames.size(); ++status) {
    root["counts"][kStatusNames[status]] = report.count(static_cast<Status>(status));
  }
  json& entries = root["entries"] = json::array();
  for (const auto& [key, entry] : report.entries) {
    json& object = entries.emplace_back();
    object["kind"] = kKindNames.at(static_cast<size_t>(key.first));
    object["name"] = printable(key.second);
    object["status"] = kStatusNames.at(static_cast<size_t>(entry.support.status));
    object["reason"] = std::string(entry.support.reason);
    for (const Place& place : entry.places) {
      object["places"].push_back(place_json(place));
    }
  }
  root["not_followed"] = notes_json(report.gaps);
  root["skipped"] = notes_json(report.skipped);
  return root.dump(2) + "\n";
}

}  // namespace aclshim::scan
