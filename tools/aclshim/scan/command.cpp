#include "tools/aclshim/scan/command.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/scan/scan.h"

namespace aclshim {
namespace {

struct ScanArguments {
  scan::Options options;
  bool json = false;
  bool every_place = false;
};

int run_scan(const ScanArguments& arguments) {
  const scan::Report report = scan::scan_paths(arguments.options);
  const std::string text =
      arguments.json ? report_as_json(report) : report_as_text(report, arguments.every_place);
  if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
    fail("cannot write the report: {}", std::strerror(errno));
  }
  return report.verdict() == scan::Verdict::kPass ? kExitFine : kExitFinding;
}

}  // namespace

void add_scan_command(CLI::App& app, int& exit_status) {
  const auto arguments = std::make_shared<ScanArguments>();
  CLI::App& command = *app.add_subcommand(
      "scan", "List the ACL functions that a program uses, as supported, limited or missing");
  add_required(command, "PATH", "", arguments->options.paths,
               "Folders, sources, programs, libraries or objects");
  command.add_flag("--json", arguments->json, "Print the report as JSON");
  command.add_flag("--all", arguments->every_place, "Print every place where a name is used");
  command
      .add_option("--encoding", arguments->options.encoding,
                  "Of text with no byte order mark, if it is not UTF-8")
      ->type_name("NAME");
  command
      .add_option("--ignore", arguments->options.ignored,
                  "A name, file or folder that does not count, such as 'config.h' or 'tests/*'")
      ->type_name("PATTERN")
      ->allow_extra_args(false);
  command.footer(
      "Exit status: 0 pass; 1 something is missing, out of scope or not followed; 2 could not "
      "run.");
  command.callback([arguments, &exit_status] { exit_status = run_scan(*arguments); });
}

}  // namespace aclshim
