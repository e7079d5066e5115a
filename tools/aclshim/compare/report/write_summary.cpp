#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/compare/report/wording.h"
#include "tools/aclshim/compare/report/writers.h"

namespace aclshim {
namespace {

constexpr size_t kMostDetailedEntries = 3;
constexpr size_t kMostNamedEntries = 10;

constexpr const char* kBold = "1";
constexpr const char* kRed = "1;31";
constexpr const char* kGreen = "1;32";
constexpr const char* kYellow = "1;33";

std::string painted(const std::string& text, const char* code, const TerminalStyle& style) {
  return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
}

// The first divergence leads, whatever is missing before it.
std::vector<const Entry*> entries_to_show(const Report& report, const TerminalStyle& style) {
  std::vector<const Entry*> shown;
  for (const Entry& entry : report.entries) {
    if (style.every_entry || report.kind == InputKind::kArrays || is_failure(entry.status)) {
      shown.push_back(&entry);
    }
  }
  const auto first = std::ranges::find(shown, report.first_divergence());
  if (first != shown.end() && !style.every_entry) {
    std::rotate(shown.begin(), first, first + 1);
  }
  return shown;
}

// Which call produced each golden array is worth a line, even where they agree.
void write_matches(const Report& report, const TerminalStyle& style, std::ostream& out) {
  constexpr size_t kMostMatches = 40;
  size_t listed = 0;
  for (const Entry& entry : report.entries) {
    if (report.kind == InputKind::kGolden && !style.every_entry && !is_failure(entry.status) &&
        ++listed <= kMostMatches) {
      out << (listed == 1 ? "\n" : "")
          << printable(fmt::format("{}: {}", entry.name, fmt::join(entry.notes, "; "))) << '\n';
    }
  }
  if (listed > kMostMatches) {
    out << "... and more: see --all, or --html FILE\n";
  }
}

void write_entries(const Report& report, const TerminalStyle& style, std::ostream& out) {
  constexpr std::array kLabels{"Agrees", "Skipped", "Missing", "Differs", "Unreadable"};
  const std::vector<const Entry*> shown = entries_to_show(report, style);
  const Entry* first = report.kind == InputKind::kArrays ? nullptr : report.first_divergence();
  const size_t named = style.every_entry ? shown.size() : std::min(shown.size(), kMostNamedEntries);
  size_t detailed = 0;
  bool after_details = true;
  for (size_t i = 0; i < named; ++i) {
    const Entry& entry = *shown[i];
    const bool is_consequence = &entry != first && entry.inputs_differ();
    const bool in_detail =
        style.every_entry || (!is_consequence && ++detailed <= kMostDetailedEntries);
    const char* label =
        &entry == first ? "First divergence" : kLabels.at(static_cast<size_t>(entry.status));
    out << (std::exchange(after_details, in_detail) || in_detail ? "\n" : "")
        << painted(fmt::format("{}: {}", label, entry_title(entry, report.kind)), kBold, style)
        << (is_consequence && !in_detail ? ", whose inputs already differ\n" : "\n")
        << (in_detail ? entry_details(entry, style.every_entry) : "");
  }
  if (named < shown.size()) {
    out << "... and more: see --all, or --html FILE\n";
  }
}

}  // namespace

void write_summary(const Report& report, const TerminalStyle& style, std::ostream& out) {
  out << "A: " << side_title(report, 0)
      << (report.kind == InputKind::kRecordings ? "" : " (the reference)")
      << "\nB: " << side_title(report, 1) << '\n';
  write_matches(report, style, out);
  write_entries(report, style, out);
  out << '\n';
  for (const std::string& remark : remarks(report)) {
    out << remark << '\n';
  }
  for (const std::string& gap : report.gaps) {
    out << painted("Incomplete: ", kYellow, style) << printable(gap) << '\n';
  }
  const char* colour = report.verdict() == Verdict::kAgree ? kGreen : kRed;
  out << painted(headline(report) + ".", colour, style) << ' ' << totals(report) << '\n';
}

}  // namespace aclshim
