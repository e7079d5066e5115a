#include "tools/aclshim/doctor/command.h"

#include <memory>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/doctor/examine.h"

namespace aclshim {
namespace {

struct DoctorOptions {
  bool json = false;
  int timeout = 120;
};

}  // namespace

void add_doctor_command(CLI::App& app, int& exit_status) {
  const auto options = std::make_shared<DoctorOptions>();
  CLI::App& command = *app.add_subcommand(
      "doctor", "Check the install, the driver and the GPUs, and say how to mend what is wrong");
  command.footer("Exit status: 0 fine, perhaps with warnings, 1 a problem, 2 could not run.");
  command.add_flag("--json", options->json, "Print the report as JSON");
  add_device_option(command);
  command
      .add_option(
          "--timeout", options->timeout,
          fmt::format("Give up on a driver that takes this long (default {})", options->timeout))
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 86400).description(""));
  command.callback([options, &exit_status] {
    const doctor::Report report =
        doctor::examine(ACL_SHIM_VERSION, std::chrono::seconds(options->timeout));
    fmt::print("{}", options->json ? report.as_json() : report.as_text());
    exit_status = report.count(doctor::kProblem) > 0 ? kExitFinding : kExitFine;
  });
}

}  // namespace aclshim
