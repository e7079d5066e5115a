#include "tools/aclshim/readers/elf_image.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "tools/aclshim/base/failure.h"

namespace aclshim {

ElfImage::ElfImage(const std::filesystem::path& path) : name_(path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    fail("{}: {}", name_, std::strerror(errno));
  }
  elf_version(EV_CURRENT);
  elf_.reset(elf_begin(descriptor, ELF_C_READ_MMAP, nullptr));
  const bool is_in_memory = elf_ && elf_cntl(get(), ELF_C_FDREAD) == 0;
  close(descriptor);
  if (!is_in_memory) {
    fail_as_corrupt(elf_errmsg(-1));
  }
}

std::string_view ElfImage::bytes() const {
  size_t size = 0;
  const char* start = &checked(elf_rawfile(get(), &size));
  return {start, size};
}

GElf_Ehdr ElfImage::header() const {
  GElf_Ehdr header{};
  return checked(gelf_getehdr(get(), &header));
}

std::vector<GElf_Phdr> ElfImage::segments() const {
  size_t count = 0;
  if (elf_getphdrnum(get(), &count) != 0) {
    fail_as_corrupt(elf_errmsg(-1));
  }
  std::vector<GElf_Phdr> segments(count);
  for (size_t i = 0; i < count; ++i) {
    checked(gelf_getphdr(get(), static_cast<int>(i), &segments[i]));
  }
  return segments;
}

void ElfImage::for_each_member(const std::function<void(const ElfImage&)>& visit) const {
  constexpr size_t kLongestName = 255;
  uint64_t end = SARMAG;
  for (Elf_Cmd next = ELF_C_READ_MMAP; next != ELF_C_NULL;) {
    ElfImage member(elf_begin(-1, next, get()), name_);
    const Elf_Arhdr& entry = checked(member.elf_ ? elf_getarhdr(member.get()) : nullptr);
    const auto start = static_cast<uint64_t>(elf_getbase(member.get()));
    if (start < end || entry.ar_size < 0) {
      fail_as_corrupt("its members overlap");
    }
    end = start + entry.ar_size;
    // The symbol index and the table of long names start with a slash.
    if (const std::string_view name(entry.ar_name, strnlen(entry.ar_name, kLongestName));
        !name.starts_with('/')) {
      member.name_ = fmt::format("{}({})", name_, name);
      visit(member);
    }
    next = elf_next(member.get());
  }
  // libelf takes a bad header for the end of the archive.
  if (end + end % 2 < bytes().size()) {
    fail_as_corrupt("a member has a bad header");
  }
}

void ElfImage::fail_as_corrupt(std::string_view what) const {
  fail("{}: cut short or corrupt: {}", name_, what);
}

}  // namespace aclshim
