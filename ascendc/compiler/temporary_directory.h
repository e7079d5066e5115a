#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <system_error>

#include "ascendc/compiler/command_line.h"

namespace ascendc {

struct Outcome {
  bool succeeded;
  std::string messages;
};

inline std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::system_error(errno, std::generic_category(), "cannot read " + path);
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline void write_file(const std::string& path, std::string_view text) {
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path);
  }
}

// A temporary directory for one compilation, and the compilers that run on its files.
class TemporaryDirectory {
 public:
  TemporaryDirectory() {
    std::string name = std::filesystem::temp_directory_path() / "ascendc-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
      throw std::system_error(errno, std::generic_category(), "cannot make " + name);
    }
    directory_ = name;
  }

  ~TemporaryDirectory() {
    std::error_code ignored;
    remove_all(directory_, ignored);
  }

  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  std::string path(const char* name) const { return directory_ / name; }
  std::string read(const char* name) const { return read_file(path(name)); }
  // Gives its path.
  std::string write(const char* name, std::string_view text) const {
    write_file(path(name), text);
    return path(name);
  }

  // With no shell.
  Outcome run(Words command) const {
    std::vector<char*> words;
    for (std::string& word : command) {
      words.push_back(word.data());
    }
    words.push_back(nullptr);

    const std::string log = write("messages", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
      throw std::system_error(error, std::generic_category(), "cannot run " + command[0]);
    }
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    std::string messages = read("messages");
    if (WIFSIGNALED(status)) {
      messages += command[0] + " was ended by signal " + std::to_string(WTERMSIG(status)) + "\n";
    }
    return {status == 0, messages};
  }

 private:
  std::filesystem::path directory_;
};

}  // namespace ascendc
