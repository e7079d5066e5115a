#include <fmt/format.h>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {
namespace {

constexpr size_t kPlacesShown = 3;

std::string place_text(const Place& place) {
  return printable(place.file) + (place.line == 0 ? "" : fmt::format(":{}", place.line));
}

std::string entry_title(Kind kind, const std::string& name) {
  switch (kind) {
    case Kind::kHeader: return "#include <" + printable(name) + ">";
    case Kind::kOperator: return "the operator " + printable(name);
    case Kind::kModule: return "import " + printable(name);
    default: return printable(name);
  }
}

std::string places_text(const std::set<Place>& places, size_t most, std::string_view separator) {
  std::string text;
  size_t shown = 0;
  for (const Place& place : places) {
    if (shown == most) {
      return text + fmt::format(" and {} more", places.size() - shown);
    }
    text += fmt::format("{}{}", shown++ == 0 ? "" : separator, place_text(place));
  }
  return text;
}

std::string status_section(const Report& report, Status status, const char* title,
                           bool every_place) {
  // What works gets one line, so that what does not stands out.
  const bool brief = status == Status::kSupported && !every_place;
  std::string text;
  for (const auto& [key, entry] : report.entries) {
    if (entry.support.status != status) {
      continue;
    }
    const std::string name = entry_title(key.first, key.second);
    if (brief) {
      text += fmt::format("  {:<36} {}\n", name, places_text(entry.places, 1, ""));
    } else {
      text += fmt::format(
          "  {}{}{}\n    {}\n", name, entry.support.reason.empty() ? "" : ": ",
          entry.support.reason,
          places_text(entry.places, every_place ? entry.places.size() : kPlacesShown, "\n    "));
    }
  }
  return text.empty() ? "" : fmt::format("{} ({})\n{}\n", title, report.count(status), text);
}

std::string notes_section(const std::set<Note>& notes, const char* title, bool every_place) {
  std::map<std::string_view, std::set<Place>> places_by_text;
  for (const Note& note : notes) {
    places_by_text[note.text].insert(note.place);
  }
  std::string text;
  for (const auto& [reason, places] : places_by_text) {
    text += fmt::format("  {}\n    {}\n", printable(reason),
                        places_text(places, every_place ? places.size() : kPlacesShown, "\n    "));
  }
  return text.empty() ? "" : fmt::format("{} ({})\n{}\n", title, notes.size(), text);
}

std::string verdict_text(const Report& report) {
  switch (report.verdict()) {
    case Verdict::kPass: return "pass";
    case Verdict::kFail: return "fail";
    default: return "incomplete. Scan what was not followed, or --ignore what has no ACL in it";
  }
}

std::string summary_text(const Report& report) {
  std::string text = fmt::format("Files read: {} source, {} script, {} binary, {} model.\n",
                                 report.sources, report.scripts, report.binaries, report.models);
  if (report.entries.empty()) {
    text += "No use of ACL was found.";
  } else {
    text += fmt::format("{} supported, {} limited, {} missing, {} out of scope.",
                        report.count(Status::kSupported), report.count(Status::kLimited),
                        report.count(Status::kMissing), report.count(Status::kOutOfScope));
  }
  if (!report.gaps.empty()) {
    text += fmt::format(" There may be more: {} not followed.", report.gaps.size());
  }
  return text + "\nVerdict: " + verdict_text(report) + ".\n";
}

}  // namespace

// The worst comes last, where a terminal leaves it on show.
std::string report_as_text(const Report& report, bool every_place) {
  return notes_section(report.skipped, "Skipped", every_place) +
         status_section(report, Status::kSupported, "Supported", every_place) +
         status_section(report, Status::kLimited, "Limited", every_place) +
         notes_section(report.gaps, "Not followed", every_place) +
         status_section(report, Status::kOutOfScope, "Out of scope", every_place) +
         status_section(report, Status::kMissing, "Missing", every_place) + summary_text(report);
}

}  // namespace aclshim::scan
