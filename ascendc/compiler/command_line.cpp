#include "ascendc/compiler/command_line.h"

#include <algorithm>
#include <initializer_list>
#include <stdexcept>
#include <string_view>

namespace ascendc {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> options) {
  return std::ranges::find(options, word) != options.end();
}

// Its value follows, in the same word or in the next.
constexpr std::string_view kPreprocessorOptions[] = {
    "-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"};

}  // namespace

CommandLine::CommandLine(std::span<char*> words) {
  for (const std::string word : words) {
    if (host_command.empty() && word.starts_with("--nvcc=")) {
      nvcc = word.substr(word.find('=') + 1);
    } else if (host_command.empty() && word.starts_with("--gpu=")) {
      gpus.push_back(word.substr(word.find('=') + 1));
    } else {
      host_command.push_back(word);
    }
  }
  if (host_command.empty() || host_command[0].starts_with('-')) {
    throw std::runtime_error(
        "usage: ascendc-compile [--nvcc=PATH] [--gpu=90]... COMPILER OPTION... -o OBJECT -c "
        "SOURCE");
  }

  bool is_header = false;
  for (std::size_t index = 1; index < host_command.size(); ++index) {
    const std::string& word = host_command[index];
    const auto next = [&]() -> const std::string& {
      if (++index == host_command.size()) {
        throw std::runtime_error(word + " has no value");
      }
      return host_command[index];
    };
    const auto* preprocessor_option =
        std::find_if(std::begin(kPreprocessorOptions), std::end(kPreprocessorOptions),
                     [&](std::string_view option) { return word.starts_with(option); });
    if (word == "-c") {
      source = next();
    } else if (word == "-o") {
      object = next();
    } else if (word == "-x") {
      is_header = next().ends_with("header");
    } else if (is_among(word, {"-MF", "-MT", "-MQ"})) {
      dependency_options.insert(dependency_options.end(), {word, next()});
    } else if (is_among(word, {"-MD", "-MMD", "-MP"})) {
      dependency_options.push_back(word);
    } else if (preprocessor_option != std::end(kPreprocessorOptions)) {
      preprocessor_options.push_back(word);
      if (word == *preprocessor_option) {
        preprocessor_options.push_back(next());
      }
    } else if (word.starts_with("-std=")) {
      // The headers need C++17, and nvcc knows no more than C++20.
      if (word.find("++2") != std::string::npos) {
        standard = "20";
        other_options.push_back(word);
      }
    } else {
      other_options.push_back(word);
    }
  }
  if (is_header || object.empty()) {
    source.clear();
  }
}

}  // namespace ascendc
