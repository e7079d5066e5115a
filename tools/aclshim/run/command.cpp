#include "tools/aclshim/run/command.h"

#include <cstdlib>

#include "acl_shim/base/switch.h"
#include "tools/aclshim/base/cann_libraries.h"
#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/base/variables.h"
#include "tools/aclshim/run/redirectable.h"

namespace aclshim {
namespace {

// Ours goes last, to have the last word. That of an outer `run`, which may belong to another
// install, is dropped.
void redirect_libraries() {
  const std::string module = installed_library(fmt::format("aclshim/{}", kRedirectModule));
  if (module.find(':') != std::string::npos) {
    fail("LD_AUDIT cannot name {}, as its path has a colon; move the install", module);
  }
  std::string modules;
  for (const std::string& other : split_list(variable("LD_AUDIT"))) {
    if (!other.empty() && file_name_of(other) != kRedirectModule) {
      modules.append(other).append(":");
    }
  }
  setenv("LD_AUDIT", modules.append(module).c_str(), 1);
}

void turn_on_trace() {
  const std::string target = variable("ACL_SHIM_TRACE");
  if (target.empty() || acl_shim::parse_switch(target).has_value()) {
    setenv("ACL_SHIM_TRACE", "1", 1);
  }
}

}  // namespace

void add_run_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand(
      "run", "Run a program on acl-shim, even one that was linked against CANN");
  command.footer(
      "Example: aclshim run --device cuda -- ./main input.bin\n"
      "The exit status is the program's, or 2 if it could not be started.");
  add_device_option(command);
  command.add_flag_callback("--trace", turn_on_trace,
                            "Print each ACL call on stderr, or to the file in ACL_SHIM_TRACE");
  add_program_words(command, [](std::vector<std::string> words) {
    const std::filesystem::path program = find_program(words.front());
    require_redirectable(program);
    redirect_libraries();
    become_program(program, std::move(words));
  });
}

}  // namespace aclshim
