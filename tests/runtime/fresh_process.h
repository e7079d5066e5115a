#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "tests/support/checks.h"
#include "tests/support/host.h"

namespace acl_test {

struct Output {
  std::string out;
  std::string err;
};

// Runs a scenario of fresh_process.cpp. `variables` is in the shell's syntax.
inline Output run_fresh(const std::string& variables, const std::string& scenario = "start") {
  const TemporaryFile out;
  const TemporaryFile err;
  // Found beside this program, so that both can be carried to another machine.
  const auto program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("fresh_process");
  const std::string command = "unset ACL_SHIM_TRACE ACL_SHIM_SOC_NAME; " + variables + " '" +
                              program.string() + "' " + scenario + " >'" + out.path() + "' 2>'" +
                              err.path() + "'";
  EXPECT_EQ(std::system(command.c_str()), 0) << command << "\n" << err.contents();
  return {out.contents(), err.contents()};
}

}  // namespace acl_test
