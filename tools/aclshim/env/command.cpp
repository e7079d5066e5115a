#include <fmt/format.h>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/commands.h"

namespace aclshim {

// A wheel answers this itself, in python/aclshim_wheel, since it must make its links first.
void add_env_command(CLI::App& app) {
  CLI::App& command =
      *app.add_subcommand("env", "Print the shell line that sets up this install's variables");
  command.footer("Example: eval \"$(aclshim env)\"");
  command.callback([] {
    const std::filesystem::path script = install_root() / "set_env.sh";
    if (!is_file(script)) {
      fmt::print("false\n");  // For eval, which would take no text as a success.
      fail("{} is missing; expected an install, as from cmake --install", script.string());
    }
    std::string quoted;
    for (const char c : script.native()) {
      quoted += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    fmt::print("_acl_shim_script='{}'; . \"$_acl_shim_script\"\n", quoted);
  });
}

}  // namespace aclshim
