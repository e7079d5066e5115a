#include "acl_shim/device/choice/backend_choice.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <optional>
#include <string>

#include "acl_shim/base/fork.h"
#include "acl_shim/base/module.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/choice/gpu_code_list.h"
#include "acl_shim/device/cpu/cpu_backend.h"
#include "acl_shim/device/nvidia_remedy.h"

namespace acl_shim {
namespace {

constexpr const char* kCudaModule = "libacl_shim_cuda.so";

// The loader's text starts with the name of the library that it lacks.
std::string remedy_for_loader(const std::string& error) {
  for (const int cuda : {12, 13}) {
    if (const std::string runtime = concat("libcudart.so.", cuda); error.starts_with(runtime)) {
      return ". To use a GPU, run: " + nvidia_remedy({"cuda-runtime", "cublas"}, cuda, runtime);
    }
  }
  return "";
}

// Gives null and the reason if it is not to be had.
void* find_in_module(const char* name, std::string& reason) {
  if (!has_module(kCudaModule)) {
    reason = concat("this build has no CUDA device (there is no ",
                    module_path(kCudaModule).string(), ")");
    return nullptr;
  }
  std::string error;
  void* entry = module_symbol(kCudaModule, name, error);
  if (entry == nullptr) {
    reason = concat("the CUDA module did not load: ", error, remedy_for_loader(error));
  }
  return entry;
}

Backend* open_cuda(std::string& reason) {
  auto* open = reinterpret_cast<OpenBackend*>(find_in_module(kOpenCudaBackend, reason));
  return open != nullptr ? open(ACL_SHIM_VERSION, listed_gpu_code, &reason) : nullptr;
}

BackendChoice choose() {
  const std::string wanted = wanted_backend();
  std::string reason = concat("ACL_SHIM_DEVICE is ", wanted);
  if (wanted != "cpu") {
    std::string obstacle;
    if (Backend* cuda = open_cuda(obstacle)) {
      return {*cuda, "cuda", reason + ", and a GPU can be used"};
    }
    if (wanted == "cuda") {
      fail(ACL_ERROR_RT_NO_DEVICE, reason, ", but ", obstacle);
    }
    notice("using the CPU device, because ", obstacle);
    reason = obstacle;
  }
  return {*cpu::make_backend(wanted_cpu_devices()), "cpu", reason};
}

// Programs often print only the code, and these failures are mended outside the program.
BackendChoice choose_or_fail_loudly() {
  try {
    return choose();
  } catch (const Error& error) {
    notice(error.what());
    throw;
  }
}

constinit std::atomic<int> chosen_count = -1;

// A process that has started CUDA cannot give it to its children, so a child counts instead.
std::optional<int> count_gpus_in_child() {
  constexpr unsigned kMostSeconds = 60;
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) {
    return std::nullopt;
  }
  int count = 0;
  const pid_t child = fork();
  if (child == 0) {
    signal(SIGALRM, SIG_DFL);
    alarm(kMostSeconds);
    try {
      std::string obstacle;
      Backend* cuda = open_cuda(obstacle);
      count = cuda != nullptr ? cuda->device_count() : 0;
      _exit(write(ends[1], &count, sizeof count) == sizeof count ? 0 : 1);
    } catch (...) {
      _exit(1);
    }
  }
  close(ends[1]);
  const bool answered = TEMP_FAILURE_RETRY(read(ends[0], &count, sizeof count)) == sizeof count;
  close(ends[0]);
  if (child > 0) {
    TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
  }
  // The child also finds none if the program itself has started CUDA.
  const bool may_have_started = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD) != nullptr;
  return answered && (count > 0 || !may_have_started) ? std::optional(count) : std::nullopt;
}

// Programs ask often, and starting CUDA is slow.
std::optional<int> count_gpus() {
  struct Counted {
    std::mutex mutex;
    std::optional<std::string> setting;
    std::optional<int> count;
  };
  const Locked<Counted> last;
  const char* visible = std::getenv("CUDA_VISIBLE_DEVICES");
  if (const std::string setting = visible != nullptr ? visible : "unset";
      last->setting != setting) {
    last->count = count_gpus_in_child();
    last->setting = setting;
  }
  return last->count;
}

}  // namespace

std::string wanted_backend() { return auto_or_one_of("ACL_SHIM_DEVICE", "cuda", "cpu"); }

int wanted_cpu_devices() {
  constexpr int kMaxDevices = 16;
  const std::string text = environment("ACL_SHIM_CPU_DEVICES", "1");
  const char* end = text.data() + text.size();
  int count = 0;
  if (std::from_chars(text.data(), end, count).ptr != end || count < 1 || count > kMaxDevices) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ACL_SHIM_CPU_DEVICES is \"", text, "\"; expected 1 to ",
         kMaxDevices);
  }
  return count;
}

const BackendChoice& backend_choice() {
  static const auto& choice = *new BackendChoice(choose_or_fail_loudly());
  [[maybe_unused]] static const bool is_noted = [] {
    refuse_forked_children();
    chosen_count = choice.backend.device_count();
    return true;
  }();
  return choice;
}

int count_without_choosing() {
  if (chosen_count >= 0) {
    return chosen_count;
  }
  const std::string wanted = wanted_backend();
  const std::optional<int> gpus = wanted != "cpu" && has_module(kCudaModule) ? count_gpus() : 0;
  if (gpus > 0) {
    return *gpus;
  }
  // The choice itself says why a wanted GPU cannot be had.
  return gpus && wanted != "cuda" ? wanted_cpu_devices() : chosen_backend().device_count();
}

void describe_cuda_module(FactSink* sink) {
  if (!has_module(kCudaModule)) {
    return;
  }
  sink(fact::kModule, module_path(kCudaModule).c_str());
  std::string reason;
  if (auto* describe = reinterpret_cast<Describe*>(find_in_module(kDescribeCudaModule, reason))) {
    describe(sink);
  } else {
    sink(fact::kModuleError, reason.c_str());
  }
}

}  // namespace acl_shim
