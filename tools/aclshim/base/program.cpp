#include "tools/aclshim/base/program.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"

namespace aclshim {
namespace {

bool is_runnable(const std::filesystem::path& path) {
  return is_file(path) && access(path.c_str(), X_OK) == 0;
}

std::vector<char*> argument_vector(std::vector<std::string>& arguments) {
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) {
    words.push_back(argument.data());
  }
  words.push_back(nullptr);
  return words;
}

int wait_for_program(pid_t program, const sigset_t& signals) {
  constexpr int kSignalledStatus = 128;
  int status = 0;
  while (waitpid(program, &status, WNOHANG) == 0) {
    siginfo_t info{};
    const int received = sigwaitinfo(&signals, &info);
    // What the terminal sends has reached the program already.
    if (received > 0 && received != SIGCHLD && info.si_code != SI_KERNEL) {
      kill(program, received);
    }
  }
  return WIFSIGNALED(status) ? kSignalledStatus + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<std::string> split_list(std::string_view text, std::string_view separators) {
  std::vector<std::string> entries;
  for (std::size_t start = 0; !text.empty() && start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    entries.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return entries;
}

void prepend_to_variable(const char* name, std::string entry) {
  if (const std::string before = variable(name); !before.empty()) {
    entry.append(":").append(before);
  }
  setenv(name, entry.c_str(), 1);
}

std::optional<std::filesystem::path> find_program_in(const std::vector<std::string>& folders,
                                                     const std::string& name) {
  for (const std::string& folder : folders) {
    if (std::filesystem::path program = std::filesystem::path(folder) / name;
        is_runnable(program)) {
      return program;
    }
  }
  return std::nullopt;
}

std::filesystem::path find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (!is_runnable(name)) {
      fail("cannot run {}: it is not an executable file", name);
    }
    return name;
  }
  const char* path = std::getenv("PATH");
  if (const auto program =
          find_program_in(split_list(path != nullptr ? path : "/usr/bin:/bin"), name)) {
    return *program;
  }
  fail("cannot run {0}: it is not on PATH{1}", name,
       is_runnable(name) ? fmt::format("; write ./{} for the one in this folder", name) : "");
}

int run_program(const std::filesystem::path& program, std::vector<std::string> arguments) {
  const std::vector<char*> words = argument_vector(arguments);
  sigset_t signals;
  sigset_t original;
  sigemptyset(&signals);
  for (const int number : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2}) {
    sigaddset(&signals, number);
  }
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the status would be lost.
  sigprocmask(SIG_BLOCK, &signals, &original);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &original);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t pid = 0;
  const int error = posix_spawn(&pid, program.c_str(), nullptr, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    fail("cannot run {}: {}", program.string(), std::strerror(error));
  }
  const int status = wait_for_program(pid, signals);
  sigprocmask(SIG_SETMASK, &original, nullptr);
  return status;
}

void become_program(const std::filesystem::path& program, std::vector<std::string> arguments) {
  // Unlike execv, this hands a script with no #! line to the shell.
  execvp(program.c_str(), argument_vector(arguments).data());
  fail("cannot run {}: {}", program.string(),
       errno == ENOENT ? "its interpreter or loader is missing" : std::strerror(errno));
}

}  // namespace aclshim
