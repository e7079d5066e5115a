#include "tools/aclshim/run/reach.h"

#include <link.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <optional>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/printable.h"

namespace aclshim {
namespace {

template <typename Part>
std::optional<Part> read_part(std::istream& file, std::uint64_t offset) {
  Part part{};
  file.seekg(static_cast<std::streamoff>(offset));
  return file.read(reinterpret_cast<char*>(&part), sizeof(part)) ? std::optional(part)
                                                                 : std::nullopt;
}

bool gains_privileges(const std::filesystem::path& program) {
  constexpr mode_t kSetsGroup = S_ISGID | S_IXGRP;
  struct stat file {};
  return stat(program.c_str(), &file) == 0 &&
         (((file.st_mode & S_ISUID) != 0 && file.st_uid != getuid()) ||
          ((file.st_mode & kSetsGroup) == kSetsGroup && file.st_gid != getgid()) ||
          (getuid() != 0 && getxattr(program.c_str(), "security.capability", nullptr, 0) > 0));
}

bool has_our_architecture(const ElfW(Ehdr) & header) {
  std::ifstream self("/proc/self/exe", std::ios::binary);
  const auto ours = read_part<ElfW(Ehdr)>(self, 0);
  return !ours || (header.e_ident[EI_CLASS] == ours->e_ident[EI_CLASS] &&
                   header.e_machine == ours->e_machine);
}

bool names_a_loader(std::istream& file, const ElfW(Ehdr) & header) {
  for (unsigned i = 0; i < header.e_phnum; ++i) {
    const auto segment = read_part<ElfW(Phdr)>(file, header.e_phoff + i * sizeof(ElfW(Phdr)));
    if (segment && segment->p_type == PT_INTERP) {
      return true;
    }
  }
  return false;
}

}  // namespace

void require_within_reach(const std::filesystem::path& program) {
  std::ifstream file(program, std::ios::binary);
  const auto header = read_part<ElfW(Ehdr)>(file, 0);
  const bool is_elf = header && std::memcmp(header->e_ident, ELFMAG, SELFMAG) == 0;
  // The kernel ignores a script's privileges. A file that cannot be read is no script.
  if ((is_elf || !file.is_open()) && gains_privileges(program)) {
    fail(
        "cannot run {} on acl-shim: it is set-user-ID or set-group-ID, or has capabilities, so the "
        "loader would ignore LD_AUDIT; run a plain copy of it",
        program.string());
  }
  if (!is_elf) {
    return;
  }
  if (!has_our_architecture(*header)) {
    fail("cannot run {}: it was built for another architecture; rebuild it on this machine",
         program.string());
  }
  if (!names_a_loader(file, *header)) {
    fmt::print(stderr,
               "aclshim run: {} is linked statically, so only the programs that it starts can use "
               "acl-shim\n",
               printable(program.string()));
  }
}

}  // namespace aclshim
