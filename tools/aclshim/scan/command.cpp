#include "tools/aclshim/scan/command.h"

#include <CLI/CLI.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/scan/scan.h"

namespace aclshim {
namespace {

struct ScanArguments {
  std::vector<std::string> paths;
  bool json = false;
  bool every_place = false;
};

int run_scan(const ScanArguments& arguments) {
  const scan::Report report = scan::scan_paths({arguments.paths.begin(), arguments.paths.end()});
  const std::string text =
      arguments.json ? report_as_json(report) : report_as_text(report, arguments.every_place);
  if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
    fail("cannot write the report: {}", std::strerror(errno));
  }
  return report.has_findings() ? kExitFinding : kExitFine;
}

}  // namespace

void add_scan_command(CLI::App& app, int& exit_status) {
  const auto arguments = std::make_shared<ScanArguments>();
  CLI::App& command = *app.add_subcommand(
      "scan", "List the ACL functions that a program uses, as supported, limited or missing");
  command.add_option("PATH", arguments->paths, "Folders, sources, programs, libraries or objects")
      ->type_name("")
      ->required();
  command.add_flag("--json", arguments->json, "Print the report as JSON");
  command.add_flag("--all", arguments->every_place, "Print every place where a name is used");
  command.footer("Exit status: 0 fine, 1 something is missing or out of scope, 2 could not run.");
  command.callback([arguments, &exit_status] { exit_status = run_scan(*arguments); });
}

}  // namespace aclshim
