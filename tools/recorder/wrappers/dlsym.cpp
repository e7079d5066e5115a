// Gives wrappers to programs that look ACL's functions up by name.

#include <dlfcn.h>

#include <string_view>

#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"
#include "tools/recorder/wrappers/unknown_operators.h"

namespace aclshim::recorder {
namespace {

// What dlsym would have given that caller, had the recorder not been loaded.
void* find_without_recorder(void* handle, const char* name, const void* caller) {
  const void* wrapper = find_wrapper(name);
  void* function = libc_dlsym()(handle, name);
  if (function == wrapper && wrapper != nullptr) {
    function = libc_dlsym()(RTLD_NEXT, name);
  }
  if (function == nullptr && handle == RTLD_DEFAULT) {
    function = find_from(caller, name);
    if (function == nullptr || function == wrapper) {
      return libc_dlsym()(RTLD_NEXT, name);  // Fails, and tells dlerror why.
    }
  }
  return function;
}

void* stand_in_for(const char* name, void* function, const void* caller) {
  if (void* wrapper = find_wrapper(name)) {
    const void* real = find_real(name, function);
    // A library that hands its calls on to another would get them back from us, for ever.
    if (real != function && object_at(real) == object_at(caller)) {
      return function;
    }
    // Several of ACL's libraries offer the runtime, but a second operator is another operator.
    if (real == function || !std::string_view(name).starts_with("aclnn")) {
      return wrapper;
    }
  }
  return wrap_unknown_operator(name, function);
}

void* dlsym_for_acl(void* handle, const char* name) {
  const void* caller = __builtin_return_address(0);
  void* function = find_without_recorder(handle, name, caller);
  if (function != nullptr) {
    Entry().observe([&](Process&) { function = stand_in_for(name, function, caller); });
    dlerror();
  }
  return function;
}

}  // namespace

extern "C" __attribute__((used, no_sanitize("address", "thread", "undefined"))) Dlsym* choose_dlsym(
    void* handle, const char* name) {
  const bool is_acl = (name[0] == 'a' || name[0] == 'A') && name[1] == 'c' && name[2] == 'l';
  return is_acl && handle != RTLD_NEXT ? dlsym_for_acl : libc_dlsym();
}

}  // namespace aclshim::recorder

// dlsym's answer depends on its return address, so we must jump to it, which C++ cannot promise.
asm(R"(
  .pushsection .text
  .balign 16
  .globl dlsym
  .type dlsym, %function
dlsym:
)"
#if defined(__x86_64__)
    R"(
  endbr64
  push %rdi
  push %rsi
  push %rax
  call choose_dlsym
  pop %rsi
  pop %rsi
  pop %rdi
  jmp *%rax
)"
#elif defined(__aarch64__)
    R"(
  hint 34
  stp x29, x30, [sp, -32]!
  stp x0, x1, [sp, 16]
  bl choose_dlsym
  mov x16, x0
  ldp x0, x1, [sp, 16]
  ldp x29, x30, [sp], 32
  br x16
)"
#else
#error "The recorder supports x86-64 and aarch64"
#endif
    R"(
  .size dlsym, . - dlsym
  .popsection
)");
