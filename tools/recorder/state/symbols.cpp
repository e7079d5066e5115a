#include "tools/recorder/state/symbols.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <map>
#include <mutex>
#include <vector>

#include "tools/recorder/state/notice.h"

namespace aclshim::recorder {
namespace {

// The loader is never called under this lock, as it may hold its own while it calls us.
struct RealFunctions {
  std::mutex mutex;
  std::map<std::string, void*, std::less<>> by_name;
};

RealFunctions& real_functions() {
  static RealFunctions* const functions = [] {
    const auto unlock = [] { real_functions().mutex.unlock(); };
    pthread_atfork([] { real_functions().mutex.lock(); }, unlock, unlock);
    return new RealFunctions;
  }();
  return *functions;
}

void* find_in_library(const char* path, const char* name) {
  void* library = dlopen(path, RTLD_LAZY | RTLD_NOLOAD);
  void* function = library != nullptr ? libc_dlsym()(library, name) : nullptr;
  if (library != nullptr && function == nullptr) {
    dlclose(library);
  }
  return function;
}

// A Python extension, say, loads ACL for itself alone, where RTLD_NEXT does not look.
void* find_in_any_library(const char* name) {
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(object->dlpi_name);
        return 0;
      },
      &paths);
  const void* wrapper = find_wrapper(name);
  for (const std::string& path : paths) {
    void* function = path.empty() ? nullptr : find_in_library(path.c_str(), name);
    if (function != nullptr && function != wrapper) {
      return function;
    }
  }
  return nullptr;
}

}  // namespace

__attribute__((no_sanitize("address", "thread", "undefined"))) Dlsym* libc_dlsym() {
#ifdef __x86_64__
  constexpr const char* kFirstVersion = "GLIBC_2.2.5";
#else
  constexpr const char* kFirstVersion = "GLIBC_2.17";
#endif
  static void* cached = nullptr;
  void* function = __atomic_load_n(&cached, __ATOMIC_RELAXED);
  if (function == nullptr) {
    function = dlvsym(RTLD_NEXT, "dlsym", kFirstVersion);
    __atomic_store_n(&cached, function, __ATOMIC_RELAXED);
  }
  return reinterpret_cast<Dlsym*>(function);
}

const void* object_at(const void* address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 ? info.dli_fbase : nullptr;
}

void* find_from(const void* address, const char* name) {
  Dl_info info{};
  return dladdr(address, &info) != 0 ? find_in_library(info.dli_fname, name) : nullptr;
}

void* find_wrapper(const char* name) {
  return find_from(reinterpret_cast<const void*>(&find_wrapper), name);
}

void* find_real(const char* name, void* candidate) {
  RealFunctions& functions = real_functions();
  {
    const std::lock_guard lock(functions.mutex);
    if (const auto known = functions.by_name.find(name); known != functions.by_name.end()) {
      return known->second;
    }
  }
  void* function = libc_dlsym()(RTLD_NEXT, name);
  if (function == nullptr) {
    function = candidate != nullptr ? candidate : find_in_any_library(name);
  }
  if (function != nullptr) {
    find_from(function, name);  // Keeps it loaded.
  }
  dlerror();  // The program must not see our failed searches.
  const std::lock_guard lock(functions.mutex);
  return function != nullptr ? functions.by_name.emplace(name, function).first->second : nullptr;
}

void report_no_real_function(const char* name) {
  notice(std::string("the program calls ") + name + ", which none of its libraries has");
}

}  // namespace aclshim::recorder
