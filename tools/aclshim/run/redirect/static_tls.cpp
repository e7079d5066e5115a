// Makes up for a side effect of LD_AUDIT. With an audit module, glibc fixes the size of static
// thread-local storage before it has seen the program's libraries. One that needs more than a
// little, such as ThreadSanitizer's or jemalloc, then fails to load. Only a tunable that is read at
// exec makes room. So such a program starts again with that set, before any of its code has run.
#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace aclshim {
namespace {

constexpr char kRoomTunable[] = "glibc.rtld.optional_static_tls=";
constexpr std::size_t kDefaultRoom = 512;
constexpr std::size_t kSpareRoom = 4096;  // Saves a restart for each small library that follows.

char** program_arguments = nullptr;
bool has_started = false;
std::size_t room_needed = 0;

// glibc passes main's arguments to constructors.
[[gnu::constructor]] void keep_arguments(int /*count*/, char** arguments) {
  program_arguments = arguments;
}

bool needs_static_tls(const link_map& library) {
  for (const ElfW(Dyn)* entry = library.l_ld; entry != nullptr && entry->d_tag != DT_NULL;
       ++entry) {
    if (entry->d_tag == DT_FLAGS) {
      return (entry->d_un.d_val & DF_STATIC_TLS) != 0;
    }
  }
  return false;
}

std::size_t tls_size(const link_map& library) {
  Dl_info info{};
  if (dladdr(library.l_ld, &info) == 0 || std::memcmp(info.dli_fbase, ELFMAG, SELFMAG) != 0) {
    return 0;
  }
  const auto* header = static_cast<const ElfW(Ehdr)*>(info.dli_fbase);
  // Tools such as patchelf move the table out of the first page, to where it may not be mapped.
  if (header->e_phoff + header->e_phnum * sizeof(ElfW(Phdr)) > getauxval(AT_PAGESZ)) {
    return 0;
  }
  const auto* segments = reinterpret_cast<const ElfW(Phdr)*>(
      static_cast<const char*>(info.dli_fbase) + header->e_phoff);
  for (unsigned i = 0; i < header->e_phnum; ++i) {
    if (segments[i].p_type == PT_TLS) {
      return segments[i].p_memsz + segments[i].p_align;
    }
  }
  return 0;
}

// The last setting counts.
std::size_t room_given_by(const char* tunables) {
  std::size_t room = kDefaultRoom;
  while ((tunables = std::strstr(tunables, kRoomTunable)) != nullptr) {
    tunables += std::strlen(kRoomTunable);
    room = std::strtoul(tunables, nullptr, 0);
  }
  return room;
}

// If this returns, the loader goes on, and says what it lacks.
void restart_with_room(const char* tunables, std::size_t room) {
  // If the loader was run as a command, it has taken its own arguments out of the list.
  const bool was_run_by_hand = getauxval(AT_BASE) == 0;
  char program[PATH_MAX] = {};
  char* setting = nullptr;
  if (was_run_by_hand || readlink("/proc/self/exe", program, sizeof(program) - 1) < 0 ||
      asprintf(&setting, "GLIBC_TUNABLES=%s%s%s%zu", tunables, *tunables != '\0' ? ":" : "",
               kRoomTunable, room) < 0) {
    return;
  }
  putenv(setting);
  execv(program, program_arguments);
}

void make_room_for(const link_map& library) {
  const bool is_program = *library.l_name == '\0';
  if (has_started || is_program || !needs_static_tls(library)) {
    return;
  }
  room_needed += tls_size(library);
  const char* tunables = std::getenv("GLIBC_TUNABLES");
  tunables = tunables != nullptr ? tunables : "";
  if (room_needed > room_given_by(tunables)) {
    restart_with_room(tunables, room_needed + kSpareRoom);
  }
}

}  // namespace
}  // namespace aclshim

// 0 asks for no word of symbol bindings, so calls cost nothing extra.
unsigned la_objopen(link_map* map, Lmid_t lmid, uintptr_t* /*cookie*/) {
  if (lmid == LM_ID_BASE) {
    aclshim::make_room_for(*map);
  }
  return 0;
}

// The cookie starts as the first object of the namespace, which for the base one is the program.
void la_activity(uintptr_t* cookie, unsigned flag) {
  if (flag == LA_ACT_CONSISTENT && *reinterpret_cast<const link_map*>(*cookie)->l_name == '\0') {
    aclshim::has_started = true;
  }
}
