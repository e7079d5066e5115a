#include <fmt/format.h>

#include <map>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/compare/report/wording.h"
#include "tools/aclshim/compare/report/writers.h"

namespace aclshim {
namespace {

// The text must be printable already.
std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

// The element that a test case holds; none if it passed.
std::string_view junit_outcome(Status status) {
  constexpr std::array kElements{"", "skipped", "failure", "failure", "error"};
  return kElements.at(static_cast<size_t>(status));
}

void write_test_case(const Report& report, const std::string& name, std::string_view outcome,
                     std::string_view message, const std::string& details, std::ostream& out) {
  out << fmt::format(R"(  <testcase classname="aclshim.{}" name="{}")", name_of(report.kind),
                     xml_escaped(name));
  if (outcome.empty()) {
    out << "/>\n";
  } else {
    out << fmt::format("><{0} message=\"{1}\">{2}</{0}></testcase>\n", outcome,
                       xml_escaped(message), xml_escaped(details));
  }
}

}  // namespace

void write_junit(const Report& report, std::ostream& out) {
  // A test case of its own fails for what no entry shows, such as a recording that is cut short.
  const std::string_view overall = !report.errors.empty() ? "error"
                                   : !report.gaps.empty() ? "failure"
                                                          : "";
  std::map<std::string_view, uint64_t> counts{{overall, 1}};
  for (const Entry& entry : report.entries) {
    ++counts[junit_outcome(entry.status)];
  }
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      << fmt::format(
             "<testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n",
             xml_escaped(printable(fmt::format("aclshim compare {} {}", report.a, report.b))),
             report.entries.size() + 1, counts["failure"], counts["error"], counts["skipped"]);
  if (report.kind == InputKind::kRecordings) {
    out << fmt::format(R"(  <properties><property name="device_a" value="{}"/>)"
                       R"(<property name="device_b" value="{}"/></properties>)"
                       "\n",
                       xml_escaped(printable(report.devices[0])),
                       xml_escaped(printable(report.devices[1])));
  }
  const std::string problems = printable(fmt::format("{}", fmt::join(report.problems(), "; ")));
  write_test_case(report, "the data is whole", overall, problems, problems, out);
  for (const Entry& entry : report.entries) {
    const std::optional<std::string> right = who_is_right(entry);
    write_test_case(report, entry_title(entry, report.kind), junit_outcome(entry.status),
                    fmt::format("{}{}", name_of(entry.status), right ? ": " + *right : ""),
                    entry.status == Status::kAgree ? "" : entry_details(entry), out);
  }
  const std::string summary =
      fmt::format("A: {}\nB: {}\n{}. {}\n{}", side_title(report, 0), side_title(report, 1),
                  headline(report), totals(report), fmt::join(remarks(report), "\n"));
  out << "  <system-out>" << xml_escaped(summary) << "</system-out>\n</testsuite>\n</testsuites>\n";
}

}  // namespace aclshim
