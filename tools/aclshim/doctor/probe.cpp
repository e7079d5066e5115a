#include "tools/aclshim/doctor/probe.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/program.h"

namespace aclshim::doctor {
namespace {

constexpr const char* kFinished = "probe_finished";
constexpr const char* kThrew = "probe_threw";

// Unlike a pipe, it never blocks the child, and needs no end of file from one that is stuck.
class MemoryFile {
 public:
  MemoryFile() : descriptor_(memfd_create("aclshim-doctor", MFD_CLOEXEC)) {
    if (descriptor_ < 0) {
      fail("cannot make a file in memory: {}", std::strerror(errno));
    }
  }
  ~MemoryFile() { close(descriptor_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  int descriptor() const { return descriptor_; }

  std::string contents() const {
    std::string text;
    char block[4096];
    ssize_t size = 0;
    while ((size = pread(descriptor_, block, sizeof(block), static_cast<off_t>(text.size()))) > 0) {
      text.append(block, size);
    }
    return text;
  }

 private:
  int descriptor_;
};

int fact_descriptor = -1;  // Set in the child only.

// Each part ends in a zero byte.
void send_fact(const char* name, const char* value) {
  dprintf(fact_descriptor, "%s%c%s%c", name, '\0', value, '\0');
}

[[noreturn]] void be_child(const std::function<void(FactSink*)>& work, int facts, int output) {
  setpgid(0, 0);  // So that what it starts ends with it, at the time limit.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  fact_descriptor = facts;
  try {
    work(send_fact);
    send_fact(kFinished, "");
  } catch (const std::exception& error) {
    send_fact(kThrew, error.what());
  }
  std::fflush(nullptr);
  _exit(0);
}

std::optional<int> wait_status(pid_t child, TimeLimit limit) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) {
      return std::nullopt;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return status;
}

std::string abnormal_end_of(const ProbeResult& result, std::optional<int> status, TimeLimit limit) {
  if (!status) {
    return fmt::format("did not finish in {} s (see --timeout)", limit.count());
  }
  if (WIFSIGNALED(*status)) {
    return fmt::format("crashed ({})", strsignal(WTERMSIG(*status)));
  }
  if (const auto error = result.find(kThrew)) {
    return "failed: " + *error;
  }
  return result.find(kFinished) ? "" : fmt::format("exited with status {}", WEXITSTATUS(*status));
}

}  // namespace

std::optional<std::string> ProbeResult::find(std::string_view name) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> ProbeResult::all(std::string_view name) const {
  std::vector<std::string> values;
  for (const Fact& fact : facts) {
    if (fact.name == name) {
      values.push_back(fact.value);
    }
  }
  return values;
}

ProbeResult probe(TimeLimit limit, const std::function<void(FactSink*)>& work) {
  const MemoryFile facts;
  const MemoryFile output;
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, the status would be lost.
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) {
    fail("cannot start a process: {}", std::strerror(errno));
  }
  if (child == 0) {
    be_child(work, facts.descriptor(), output.descriptor());
  }
  setpgid(child, child);  // Whichever of the two runs first.
  const std::optional<int> status = wait_status(child, limit);
  if (!status) {
    kill(-child, SIGKILL);
    wait_status(child, TimeLimit(1));  // One that is stuck inside a driver may never die.
  }

  ProbeResult result;
  const std::vector<std::string> parts = split_list(facts.contents(), std::string_view("\0", 1));
  for (std::size_t i = 0; i + 2 < parts.size(); i += 2) {
    result.facts.push_back({parts[i], parts[i + 1]});
  }
  result.output = output.contents();
  result.abnormal_end = abnormal_end_of(result, status, limit);
  std::erase_if(result.facts,
                [](const Fact& each) { return each.name == kFinished || each.name == kThrew; });
  return result;
}

std::string output_of(const std::string& tool, const char* option, TimeLimit limit) {
  const auto run_tool = [&](FactSink* /*sink*/) {
    unsetenv("LD_PRELOAD");  // It is meant for ACL programs.
    become_program(tool, {tool, option});
  };
  return probe(limit, run_tool).output;
}

}  // namespace aclshim::doctor
