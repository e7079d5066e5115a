#include "tools/aclshim/base/command_line.h"

#include <cstdlib>
#include <memory>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

std::vector<std::string> program_words(const CLI::App& command, const std::string& program) {
  if (const CLI::Option& last = *command.parse_order().back(); !last.get_positional()) {
    fail("{} follows the program; put {}'s options first, and then --", last.get_name(),
         command.get_name());
  }
  // What the parser did not know, whether it came before the program or after.
  std::vector<std::string> words = command.remaining();
  if (!words.empty() && words.front() == "--") {
    words.erase(words.begin());
  } else if (!words.empty() && words.front().starts_with('-')) {
    fail("{} has no option {}; if it is the program's, put -- before the program",
         command.get_name(), words.front());
  }
  words.insert(words.begin(), program);
  return words;
}

}  // namespace

void add_device_option(CLI::App& command) {
  command
      .add_option_function<std::string>(
          "--device",
          [](const std::string& device) { setenv("ACL_SHIM_DEVICE", device.c_str(), 1); },
          "Overrides ACL_SHIM_DEVICE. auto falls back to the CPU, and cuda never does")
      ->type_name("DEVICE")
      ->check(CLI::IsMember({"auto", "cuda", "cpu"}));
}

void add_program_words(CLI::App& command, std::function<void(std::vector<std::string>)> action) {
  const auto program = std::make_shared<std::string>();
  command.add_option("program", *program, "The program, and then its arguments")
      ->required()
      ->type_name("PROGRAM [ARGUMENT]...");
  // As a list of positionals, an argument such as [1,2] would be taken apart.
  command.prefix_command();
  command.callback([&command, program, action = std::move(action)] {
    action(program_words(command, *program));
  });
}

}  // namespace aclshim
