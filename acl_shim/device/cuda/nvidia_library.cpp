#include "acl_shim/device/cuda/nvidia_library.h"

#include <dlfcn.h>
#include <link.h>

#include <string_view>

#include "acl_shim/base/scope_exit.h"
#include "acl_shim/device/cuda/activity.h"
#include "acl_shim/device/nvidia_remedy.h"
#include "core/tasks/workspace.h"

namespace acl_shim::cuda {
namespace {

struct NoRoomToRehearse : std::exception {};

std::size_t misalignment(const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) % Workspace::kAlignment;
}

}  // namespace

NvidiaLibrary::NvidiaLibrary(const LibraryInfo& info)
    : info_(info), library_(dlopen(soname().c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (library_ == nullptr) {
    obstacle_ = concat(info_.name, " did not load (", dlerror(), ")");
  }
}

std::string NvidiaLibrary::soname() const {
  return concat("lib", info_.id, ".so.", info_.major_version);
}

std::string NvidiaLibrary::remedy() const {
  return concat("Install ", info_.name, " ", info_.major_version,
                " with: ", nvidia_remedy({info_.id}, CUDART_VERSION / 1000, soname()));
}

void* NvidiaLibrary::find_symbol(const char* name) {
  void* symbol = is_installed() ? dlsym(library_, name) : nullptr;
  if (is_installed() && symbol == nullptr) {
    obstacle_ = concat("the installed ", info_.name, " has no ", name);
  }
  return symbol;
}

void NvidiaLibrary::describe(FactSink* sink) const {
  const auto say = [&](const char* aspect, const std::string& value) {
    sink(concat(info_.id, aspect).c_str(), value.c_str());
  };
  sink(fact::kLibrary, info_.id);
  if (link_map* map = nullptr; is_installed() && dlinfo(library_, RTLD_DI_LINKMAP, &map) == 0) {
    say(fact::kLibraryPath, map->l_name);
  } else {
    say(fact::kLibraryError, concat(obstacle_, ", so ", info_.without_it));
    say(fact::kLibraryRemedy, remedy());
  }
}

void NvidiaLibrary::notice_absence() const {
  std::call_once(absence_, [&] { notice(obstacle_, ", so ", info_.without_it, ". ", remedy()); });
}

void NvidiaLibrary::notice_open_ended_work() const {
  std::call_once(open_ended_work_, [&] {
    notice(info_.name, " cannot load kernels while a looping model or an Ascend C kernel keeps ",
           "running, so for shapes that it has not yet run, ", info_.without_it,
           ". Run each shape once before that starts, with tensors that are aligned alike");
  });
}

std::vector<const NvidiaLibrary& (*)()>& all_libraries() {
  return immortal<std::vector<const NvidiaLibrary& (*)()>>();
}

std::byte* LibraryCall::writable(std::byte* address, std::size_t size) {
  if (!is_rehearsal_ || size == 0) {
    return address;
  }
  scratch_.emplace_back(allocate(size + misalignment(address), MemoryKind::kDevice),
                        Releaser{MemoryKind::kDevice, current_context()});
  if (!scratch_.back()) {
    throw NoRoomToRehearse();
  }
  return scratch_.back().get() + misalignment(address);
}

bool LibraryOnGpu::run(const NvidiaLibrary& library, std::span<const std::int64_t> signature,
                       const TaskTarget& target, const std::function<void(LibraryCall&)>& work) {
  if (!library.is_installed()) {
    library.notice_absence();
    return false;
  }
  const std::size_t key = std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(signature.data()), signature.size_bytes()});
  const bool only_loads = target.mode == LaunchMode::kLoad;
  if (const std::lock_guard lock(mutex_); signatures_.contains(key)) {
    if (LibraryCall call(target.stream, false); !only_loads) {
      work(call);
    }
    return true;
  }
  if (target.needs_load != nullptr) {
    return *target.needs_load = true;
  }
  if (target.mode == LaunchMode::kCapture) {
    return false;  // So did the load before it.
  }
  const WaitLock nothing_starts = hold_off_open_ended_work();
  if (!finish_open_ended_work(context_, kLoadPatience)) {
    library.notice_open_ended_work();
    return false;
  }
  // It frees its scratch memory, which needs the lock on captures, so it is declared first.
  LibraryCall call(target.stream, only_loads);
  // The program may free the inputs of a rehearsal, even of one that failed half way.
  const ScopeExit finish_rehearsal([&] {
    if (only_loads) {
      succeeded(cudaStreamSynchronize(target.stream));
    }
  });
  const std::lock_guard no_captures(capture_lock());
  const std::lock_guard lock(mutex_);
  try {
    work(call);
  } catch (const NoRoomToRehearse&) {
    // The capture will load the kernel. If the driver refuses that, the scheduler runs the model.
  }
  signatures_.insert(key);
  return true;
}

}  // namespace acl_shim::cuda
