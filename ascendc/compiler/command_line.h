#pragma once

#include <span>
#include <string>
#include <vector>

namespace ascendc {

using Words = std::vector<std::string>;

// ascendc-compile [--nvcc=PATH] [--gpu=90]... COMPILER OPTION... -o OBJECT -c SOURCE
struct CommandLine {
  explicit CommandLine(std::span<char*> words);

  std::string nvcc;  // Empty for no GPU code.
  Words gpus;        // Those that get machine code.

  Words host_command;  // As it was given.
  std::string source;  // Empty if the command compiles none, as for a precompiled header.
  std::string object;
  std::string standard = "17";
  Words preprocessor_options;
  Words dependency_options;
  Words other_options;
};

}  // namespace ascendc
