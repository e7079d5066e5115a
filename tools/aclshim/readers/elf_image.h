#pragma once

#include <ar.h>
#include <gelf.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim {

constexpr std::string_view kThinArchiveMagic = "!<thin>\n";

// Whether a file that starts so is an ELF file or a static library.
inline bool starts_like_binary(std::string_view start) {
  return start.starts_with(ELFMAG) || start.starts_with(ARMAG) ||
         start.starts_with(kThinArchiveMagic);
}

// Owns libelf's view of a file, or of a member of an archive. Every error is a Failure.
class ElfImage {
 public:
  explicit ElfImage(const std::filesystem::path& path);

  Elf* get() const { return elf_.get(); }
  const std::string& name() const { return name_; }  // libfoo.a(bar.o) for a member.
  bool is_elf() const { return elf_kind(get()) == ELF_K_ELF; }
  bool is_archive() const { return elf_kind(get()) == ELF_K_AR; }
  std::string_view bytes() const;

  GElf_Ehdr header() const;
  std::vector<GElf_Phdr> segments() const;
  void for_each_member(const std::function<void(const ElfImage&)>& visit) const;

  [[noreturn]] void fail_as_corrupt(std::string_view what) const;
  // For a result of libelf, which is null on an error.
  template <typename T>
  T& checked(T* result) const {
    if (result == nullptr) {
      fail_as_corrupt(elf_errmsg(-1));
    }
    return *result;
  }

 private:
  ElfImage(Elf* member, std::string name) : elf_(member, elf_end), name_(std::move(name)) {}

  std::unique_ptr<Elf, int (*)(Elf*)> elf_{nullptr, elf_end};
  std::string name_;
};

}  // namespace aclshim
