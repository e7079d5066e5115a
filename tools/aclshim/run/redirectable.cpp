#include "tools/aclshim/run/redirectable.h"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/printable.h"
#include "tools/aclshim/readers/elf_image.h"

namespace aclshim {
namespace {

bool gains_privileges(const std::filesystem::path& program) {
  constexpr mode_t kSetsGroup = S_ISGID | S_IXGRP;
  struct stat file {};
  return stat(program.c_str(), &file) == 0 &&
         (((file.st_mode & S_ISUID) != 0 && file.st_uid != getuid()) ||
          ((file.st_mode & kSetsGroup) == kSetsGroup && file.st_gid != getgid()) ||
          (getuid() != 0 && getxattr(program.c_str(), "security.capability", nullptr, 0) > 0));
}

bool has_our_architecture(const ElfImage& program) {
  const GElf_Ehdr theirs = program.header();
  const GElf_Ehdr ours = ElfImage("/proc/self/exe").header();
  return theirs.e_ident[EI_CLASS] == ours.e_ident[EI_CLASS] && theirs.e_machine == ours.e_machine;
}

bool names_a_loader(const ElfImage& program) {
  const std::vector<GElf_Phdr> segments = program.segments();
  return std::ranges::any_of(segments,
                             [](const GElf_Phdr& segment) { return segment.p_type == PT_INTERP; });
}

}  // namespace

void require_redirectable(const std::filesystem::path& program) {
  std::optional<ElfImage> image;
  if (std::error_code ignored; is_regular_file(program, ignored) &&
                               access(program.c_str(), R_OK) == 0 && !is_empty(program, ignored)) {
    image.emplace(program);
  }
  const bool is_elf = image && image->is_elf();
  // The kernel ignores a script's privileges. A file that cannot be read is no script.
  if ((is_elf || !image) && gains_privileges(program)) {
    fail(
        "cannot run {} on acl-shim: it is set-user-ID or set-group-ID, or has capabilities, so the "
        "loader would ignore LD_AUDIT; run a plain copy of it",
        program.string());
  }
  if (!is_elf) {
    return;
  }
  if (!has_our_architecture(*image)) {
    fail("cannot run {}: it was built for another architecture; rebuild it on this machine",
         program.string());
  }
  if (!names_a_loader(*image)) {
    fmt::print(stderr,
               "aclshim run: {} is linked statically, so only the programs that it starts can use "
               "acl-shim\n",
               printable(program.string()));
  }
}

}  // namespace aclshim
