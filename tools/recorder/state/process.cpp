#include "tools/recorder/state/process.h"

#include <dlfcn.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <utility>

#include "tools/recorder/state/notice.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

thread_local int entry_depth = 0;
std::atomic<Process*> running_process = nullptr;
std::atomic<void*> next_exit = nullptr;

// The parent's other threads may have held any lock, so the child leaves all that state alone.
void restart_in_child() {
  [[maybe_unused]] static Process* volatile parents = nullptr;
  parents = running_process;
  running_process = new Process(running_process.load()->session.settings());
}

void start_process() {
  try {
    const format::Settings settings = format::Settings::from_environment();
    if (!settings.folder.empty()) {
      running_process = new Process(settings);
      pthread_atfork(nullptr, nullptr, restart_in_child);
    }
  } catch (const std::exception& error) {
    notice(std::string(error.what()) + "; nothing is recorded");
  }
}

// Another library's constructor may call ACL before ours has run.
Process* current_process() {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_process);
  return running_process;
}

__attribute__((destructor)) void on_program_exit() {
  if (Process* process = running_process) {
    process->session.note_exit();
  }
}

__attribute__((constructor)) void on_load() {
  next_exit = libc_dlsym()(RTLD_NEXT, "_exit");
  std::at_quick_exit(on_program_exit);
  current_process();
}

}  // namespace

Entry::Entry() : process_(entry_depth++ == 0 ? current_process() : nullptr) {
  if (process_ != nullptr) {
    process_->shadow.enter();
  }
}

Entry::~Entry() {
  if (process_ != nullptr) {
    process_->shadow.leave();
  }
  --entry_depth;
}

ProgramCallback::ProgramCallback() : outer_depth_(std::exchange(entry_depth, 0)) {}

ProgramCallback::~ProgramCallback() { entry_depth = outer_depth_; }

}  // namespace aclshim::recorder

// Python's worker processes leave this way, which runs no destructor.
ACL_SHIM_INTERPOSE void _exit(int status) {  // NOLINT(bugprone-reserved-identifier)
  aclshim::recorder::on_program_exit();
  if (void* next = aclshim::recorder::next_exit) {
    reinterpret_cast<void (*)(int)>(next)(status);
  }
  for (;;) {
    syscall(SYS_exit_group, status);
  }
}

ACL_SHIM_INTERPOSE void _Exit(int status) noexcept {  // NOLINT(bugprone-reserved-identifier)
  _exit(status);
}
