// gpusim [OPTION]... COMMAND...: runs a command with the stand-ins for CUDA's libraries preloaded.
#include <fcntl.h>
#include <getopt.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <iomanip>
#include <iostream>
#include <system_error>
#include <vector>

#include "gpusim/options.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

constexpr int kExitViolation = 1;
constexpr int kExitCannotRun = 125;
constexpr int kExitNotExecutable = 126;
constexpr int kExitNotFound = 127;

void print_usage(std::ostream& out) {
  out << "usage: gpusim [OPTION]... COMMAND [ARGUMENT]...\n"
         "Runs a CUDA program on a simulated GPU that refuses whatever CUDA forbids.\n\n";
  for (const OptionInfo& info : kOptions) {
    out << "  --" << std::left << std::setw(23)
        << concat(info.name, " ", info.value == nullptr ? "" : info.value) << info.help << '\n';
  }
  out << "\nEach option is also a variable: --delay-ms is GPUSIM_DELAY_MS.\nUnconfirmed rules:\n";
  for (const std::string_view rule : kSwitches) {
    out << "  " << rule << '\n';
  }
}

// Moves the options into the environment, and returns the command that follows them.
char** export_options(int argc, char** argv) {
  std::vector<option> known;
  known.reserve(kOptions.size() + 2);
  for (const OptionInfo& info : kOptions) {
    known.push_back({info.name, info.value == nullptr ? no_argument : required_argument, {}, 0});
  }
  known.push_back({"help", no_argument, {}, 'h'});
  known.emplace_back();

  int index = 0;
  int found = 0;
  while ((found = getopt_long(argc, argv, "+h", known.data(), &index)) == 0) {
    setenv(kOptions.at(index).variable, optarg == nullptr ? "1" : optarg, 1);
  }
  if (found != -1 || optind == argc) {
    print_usage(found == 'h' ? std::cout : std::cerr);
    std::exit(found == 'h' ? 0 : kExitCannotRun);
  }
  return argv + optind;
}

int checked(int result, const char* call) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category(), call);
  }
  return result;
}

// This reaches descendants that close their descriptors too.
std::string name_in_proc(int descriptor) { return concat("/proc/", getpid(), "/fd/", descriptor); }

std::string runtime_library(int version) {
  const std::string folder = version == GPUSIM_TOOLKIT_VERSION ? "" : concat(version, "/");
  return folder + GPUSIM_CUDART;
}

void preload(const std::string& relative_path) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::canonical("/proc/self/exe").parent_path() / "../lib64/gpusim";
  std::string library = fs::canonical(folder / relative_path);
  // LD_PRELOAD splits a path at these, so it gets another name, which lasts while this process
  // does.
  if (library.find_first_of(" :") != std::string::npos) {
    library = name_in_proc(checked(open(library.c_str(), O_RDONLY | O_CLOEXEC), "open"));
  }
  const char* others = std::getenv("LD_PRELOAD");
  setenv("LD_PRELOAD", (others == nullptr ? library : concat(others, ":", library)).c_str(), 1);
}

// Returns the command's wait status, and passes signals on to it meanwhile.
int run(char** command) {
  sigset_t watched;
  sigset_t original;
  sigemptyset(&watched);
  for (const int number : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM}) {
    sigaddset(&watched, number);
  }
  std::signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_BLOCK, &watched, &original);

  const pid_t child = checked(fork(), "fork");
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_SETMASK, &original, nullptr);
    execvp(command[0], command);
    const int error = errno;
    std::cerr << "gpusim: cannot run " << command[0] << ": " << std::strerror(error) << '\n';
    _exit(error == ENOENT ? kExitNotFound : kExitNotExecutable);
  }

  int status = 0;
  while (checked(waitpid(child, &status, WNOHANG), "waitpid") == 0) {
    siginfo_t info{};
    const int number = sigwaitinfo(&watched, &info);
    // The terminal's signals reach the whole process group already.
    if (number > 0 && number != SIGCHLD && info.si_code != SI_KERNEL) {
      kill(child, number);
    }
  }
  sigprocmask(SIG_SETMASK, &original, nullptr);
  return status;
}

int launch(int argc, char** argv) {
  char** command = export_options(argc, argv);
  const Options options = Options::from_environment();
  preload(runtime_library(options.runtime_version));
  preload(GPUSIM_CUBLAS);
  const int violations = checked(memfd_create("gpusim-violations", MFD_CLOEXEC), "memfd_create");
  setenv(kViolationFileVariable, name_in_proc(violations).c_str(), 1);

  const int status = run(command);
  const off_t count = lseek(violations, 0, SEEK_END);
  if (count > 0) {
    std::cerr << "gpusim: " << count << (count == 1 ? " violation" : " violations") << " with seed "
              << options.seed << '\n';
  }
  if (WIFSIGNALED(status)) {
    prctl(PR_SET_DUMPABLE, 0);  // the core worth keeping is the command's
    std::signal(WTERMSIG(status), SIG_DFL);
    std::raise(WTERMSIG(status));
    return 128 + WTERMSIG(status);
  }
  return WEXITSTATUS(status) == 0 && count > 0 ? kExitViolation : WEXITSTATUS(status);
}

}  // namespace
}  // namespace gpusim

int main(int argc, char** argv) {
  try {
    return gpusim::launch(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "gpusim: " << error.what() << '\n';
    return gpusim::kExitCannotRun;
  }
}
