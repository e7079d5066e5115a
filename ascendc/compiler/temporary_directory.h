#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "ascendc/compiler/command_line.h"

namespace ascendc {

struct Outcome {
  bool succeeded;
  std::string messages;
};

std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view text);

// A temporary directory for one compilation, and the compilers that run on its files.
class TemporaryDirectory {
 public:
  TemporaryDirectory();
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  std::string path(const char* name) const { return directory_ / name; }
  std::string read(const char* name) const { return read_file(path(name)); }
  // Gives its path.
  std::string write(const char* name, std::string_view text) const;

  // With no shell.
  Outcome run(Words command) const;

 private:
  std::filesystem::path directory_;
};

}  // namespace ascendc
