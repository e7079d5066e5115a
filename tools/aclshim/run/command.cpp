#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <optional>

#include "acl_shim/base/switch.h"
#include "tools/aclshim/base/cann_libraries.h"
#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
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
  return std::ranges::count(program.segments(), GElf_Word{PT_INTERP}, &GElf_Phdr::p_type) > 0;
}

// Fails if the loader would ignore LD_AUDIT for this program, and so give it CANN. A static program
// gets only a warning, as it may be there to start others.
void require_redirectable(const std::filesystem::path& program) {
  std::optional<ElfImage> image;
  if (std::error_code ignored;
      is_file(program) && access(program.c_str(), R_OK) == 0 && !is_empty(program, ignored)) {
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

// Ours goes last, to have the last word. That of an outer `run`, which may belong to another
// install, is dropped.
void redirect_libraries() {
  const std::string module = installed_library(fmt::format("aclshim/{}", kRedirectModule));
  if (module.find(':') != std::string::npos) {
    fail("LD_AUDIT cannot name {}, as its path has a colon; move the install", module);
  }
  std::string modules;
  for (const std::string& other : split_list(variable("LD_AUDIT"))) {
    if (!other.empty() && file_name_of(other) != kRedirectModule) {
      modules.append(other).append(":");
    }
  }
  setenv("LD_AUDIT", modules.append(module).c_str(), 1);
}

void turn_on_trace() {
  const std::string target = variable("ACL_SHIM_TRACE");
  if (target.empty() || acl_shim::parse_switch(target).has_value()) {
    setenv("ACL_SHIM_TRACE", "1", 1);
  }
}

}  // namespace

void add_run_command(CLI::App& app) {
  CLI::App& command = *app.add_subcommand(
      "run", "Run a program on acl-shim, even one that was linked against CANN");
  command.footer(
      "Example: aclshim run --device cuda -- ./main input.bin\n"
      "The exit status is the program's, or 2 if it could not be started.");
  add_device_option(command);
  command.add_flag_callback("--trace", turn_on_trace,
                            "Print each ACL call on stderr, or to the file in ACL_SHIM_TRACE");
  add_program_words(command, [](std::vector<std::string> words) {
    const std::filesystem::path program = find_program(words.front());
    require_redirectable(program);
    redirect_libraries();
    become_program(program, std::move(words));
  });
}

}  // namespace aclshim
