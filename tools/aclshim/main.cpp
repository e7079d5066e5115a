#include <CLI/CLI.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <exception>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"

namespace {

int run_command_line(int argc, char** argv) {
  CLI::App app(
      "Runs Ascend ACL programs on NVIDIA GPUs. Check the machine (doctor) and a program (scan),\n"
      "run it (run), and check its answers against an Ascend's (record, replay, compare).",
      "aclshim");
  app.set_version_flag("--version", "aclshim " ACL_SHIM_VERSION);
  app.footer("Exit status: 0 fine, 1 a finding, 2 could not run.");
  app.require_subcommand(0, 1);

  int exit_status = aclshim::kExitFine;
  aclshim::add_env_command(app);
  aclshim::add_doctor_command(app, exit_status);
  aclshim::add_scan_command(app, exit_status);
  aclshim::add_run_command(app);
  aclshim::add_record_command(app, exit_status);
  aclshim::add_replay_command(app, exit_status);
  aclshim::add_compare_command(app, exit_status);
  aclshim::add_export_command(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? aclshim::kExitFine : aclshim::kExitCouldNotRun;
  }
  if (app.get_subcommands().empty()) {
    std::fputs(app.help().c_str(), stderr);
    return aclshim::kExitCouldNotRun;
  }
  if (std::fflush(stdout) != 0) {
    aclshim::fail("cannot write the report: {}", std::strerror(errno));
  }
  return exit_status;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_command_line(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "aclshim: %s\n", aclshim::printable(error.what()).c_str());
    return aclshim::kExitCouldNotRun;
  }
}
