#include "tools/recorder/wrappers/unknown_operators.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/recorder/state/notice.h"
#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

using SecondPhase = aclnnStatus(void* workspace, uint64_t workspace_size, aclOpExecutor* executor,
                                aclrtStream stream);

struct UnknownOperator {
  std::string name;
  void* function;
};

constexpr std::size_t kMaxUnknownOperators = 1024;

// Filled from the front, and never emptied.
std::array<std::atomic<const UnknownOperator*>, kMaxUnknownOperators> unknown_operators;

[[gnu::noinline]] aclnnStatus launch_unknown(void* workspace, uint64_t workspace_size,
                                             aclOpExecutor* executor, aclrtStream stream,
                                             std::size_t slot) {
  const UnknownOperator& unknown = *unknown_operators[slot];
  const Entry entry;
  const aclnnStatus status =
      reinterpret_cast<SecondPhase*>(unknown.function)(workspace, workspace_size, executor, stream);
  entry.observe([&](Process& process) {
    process.descriptors.forget(executor);
    // Any live tensor may be its output.
    for (const format::View& view : process.descriptors.tensors()) {
      process.tags.suggest_type(view.range(), *view.type);
      process.tags.unpad(view.range());
    }
    Call call(process.session, "unknown", unknown.name.c_str());
    if (const auto model =
            status == ACL_SUCCESS ? process.models.recording_on(stream) : std::nullopt) {
      call.line()["captured"] = true;
      call.line()["model"] = process.models.add(
          *model, stream, Step::unrecordable("the unknown operator " + unknown.name));
    } else {
      process.shadow.unseen_work(stream);
    }
    call.finish(status);
  });
  return status;
}

// A function pointer carries no data, so each slot has a function of its own.
template <std::size_t kSlot>
aclnnStatus launch_slot(void* workspace, uint64_t size, aclOpExecutor* executor,
                        aclrtStream stream) {
  return launch_unknown(workspace, size, executor, stream, kSlot);
}

template <std::size_t... kSlots>
SecondPhase* launcher_of(std::size_t slot, std::index_sequence<kSlots...> /*slots*/) {
  static constexpr SecondPhase* kLaunchers[] = {launch_slot<kSlots>...};
  return kLaunchers[slot];
}

#ifdef __x86_64__
constexpr unsigned kLazyImport = R_X86_64_JUMP_SLOT;
constexpr unsigned kEagerImport = R_X86_64_GLOB_DAT;
#else
constexpr unsigned kLazyImport = R_AARCH64_JUMP_SLOT;
constexpr unsigned kEagerImport = R_AARCH64_GLOB_DAT;
#endif

struct Import {
  std::string object;  // Empty for the program.
  std::string name;
  void** slot;
  bool read_only;
};

std::uintptr_t page_of(std::uintptr_t address) {
  return address - address % static_cast<std::uintptr_t>(getpagesize());
}

class LoadedObject {
 public:
  explicit LoadedObject(const dl_phdr_info& info) : info_(info) {
    for (const Elf64_Phdr& segment : std::span(info.dlpi_phdr, info.dlpi_phnum)) {
      const std::uintptr_t begin = info.dlpi_addr + segment.p_vaddr;
      if (segment.p_type == PT_DYNAMIC) {
        dynamic_ = reinterpret_cast<const Elf64_Dyn*>(begin);
      } else if (segment.p_type == PT_GNU_RELRO) {
        read_only_begin_ = page_of(begin);
        read_only_end_ = page_of(begin + segment.p_memsz);
      }
    }
  }

  void list_operators(std::vector<Import>& imports) const {
    const auto* symbols = table<Elf64_Sym>(DT_SYMTAB);
    const auto* names = table<char>(DT_STRTAB);
    for (const auto& [start, size] : {std::pair(DT_JMPREL, DT_PLTRELSZ), {DT_RELA, DT_RELASZ}}) {
      for (const Elf64_Rela& entry :
           std::span(table<Elf64_Rela>(start), value(size) / sizeof(Elf64_Rela))) {
        const auto type = ELF64_R_TYPE(entry.r_info);
        const Elf64_Sym& symbol = symbols[ELF64_R_SYM(entry.r_info)];
        if ((type == kLazyImport || type == kEagerImport) && symbol.st_shndx == SHN_UNDEF &&
            std::string_view(names + symbol.st_name).starts_with("aclnn")) {
          const std::uintptr_t slot = info_.dlpi_addr + entry.r_offset;
          imports.push_back({info_.dlpi_name, names + symbol.st_name,
                             reinterpret_cast<void**>(slot),
                             slot >= read_only_begin_ && slot < read_only_end_});
        }
      }
    }
  }

 private:
  std::uintptr_t value(int tag) const {
    for (const Elf64_Dyn* entry = dynamic_; entry != nullptr && entry->d_tag != DT_NULL; ++entry) {
      if (entry->d_tag == tag) {
        return entry->d_un.d_val;
      }
    }
    return 0;
  }

  // The loader has made these addresses absolute, unless they are read-only.
  template <typename T>
  const T* table(int tag) const {
    const std::uintptr_t address = value(tag);
    return reinterpret_cast<const T*>(address < info_.dlpi_addr ? info_.dlpi_addr + address
                                                                : address);
  }

  const dl_phdr_info& info_;
  const Elf64_Dyn* dynamic_ = nullptr;
  std::uintptr_t read_only_begin_ = 0;
  std::uintptr_t read_only_end_ = 0;
};

void redirect(const Import& import, void* function) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  void* page = reinterpret_cast<void*>(page_of(reinterpret_cast<std::uintptr_t>(import.slot)));
  if (!import.read_only || mprotect(page, 1, PROT_READ | PROT_WRITE) == 0) {
    __atomic_store_n(import.slot, function, __ATOMIC_RELEASE);
    if (import.read_only) {
      mprotect(page, 1, PROT_READ);
    }
  }
}

void wrap_import(const Import& import) {
  const char* name = import.name.c_str();
  if (find_wrapper(name) != nullptr) {
    return;
  }
  // This waits for another thread that is still loading the object, and stops it being unloaded.
  void* object =
      dlopen(import.object.empty() ? nullptr : import.object.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (object == nullptr) {
    return;
  }
  void* function = libc_dlsym()(RTLD_NEXT, name);
  if (function == nullptr && !import.object.empty()) {
    function = libc_dlsym()(object, name);
  }
  if (function != nullptr) {
    if (void* wrapper = wrap_unknown_operator(name, function); wrapper != function) {
      redirect(import, wrapper);
    }
  }
  dlclose(object);
}

}  // namespace

void* wrap_unknown_operator(const char* name, void* function) {
  auto unknown = std::make_unique<UnknownOperator>(UnknownOperator{name, function});
  if (!unknown->name.starts_with("aclnn") ||
      find_from(function, (unknown->name + "GetWorkspaceSize").c_str()) == nullptr) {
    return function;
  }
  for (std::size_t slot = 0; slot < kMaxUnknownOperators; ++slot) {
    const UnknownOperator* holder = nullptr;
    if (unknown_operators[slot].compare_exchange_strong(holder, unknown.get())) {
      holder = unknown.release();
    }
    if (holder->function == function && holder->name == name) {
      return reinterpret_cast<void*>(
          launcher_of(slot, std::make_index_sequence<kMaxUnknownOperators>()));
    }
  }
  notice("there are too many unknown operators; calls of " + unknown->name + " are not recorded");
  return function;
}

void wrap_imported_operators() {
  static std::atomic<std::uint64_t> loads_seen = 0;
  struct Scan {
    std::uint64_t loads_before = loads_seen;
    std::uint64_t loads = 0;
    std::vector<Import> imports;
  } scan;
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t, void* data) {
        Scan& found = *static_cast<Scan*>(data);
        found.loads = info->dlpi_adds;
        if (found.loads == found.loads_before) {
          return 1;
        }
        LoadedObject(*info).list_operators(found.imports);
        return 0;
      },
      &scan);
  for (const Import& import : scan.imports) {
    wrap_import(import);
  }
  if (!scan.imports.empty()) {
    dlerror();
  }
  loads_seen = scan.loads;
}

}  // namespace aclshim::recorder
