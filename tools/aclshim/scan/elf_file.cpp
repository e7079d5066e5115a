#include "tools/aclshim/scan/elf_file.h"

#include <elf.h>

#include <algorithm>
#include <map>

namespace aclshim::scan {
namespace {

// Longer names are C++'s, of which only the start matters.
constexpr size_t kLongestSymbol = 256;

std::string string_in_table(const FilePart& file, std::string_view table, uint64_t offset) {
  if (offset >= table.size()) {
    file.fail_as_corrupt("a name lies outside the string table");
  }
  const std::string_view start = table.substr(offset, kLongestSymbol);
  return std::string(start.substr(0, start.find('\0')));
}

void add_symbols(const FilePart& file, const std::vector<Elf64_Sym>& symbols,
                 std::string_view strings, ElfFile& elf) {
  for (const Elf64_Sym& symbol : symbols) {
    if (symbol.st_name != 0 && ELF64_ST_BIND(symbol.st_info) != STB_LOCAL) {
      (symbol.st_shndx == SHN_UNDEF ? elf.imports : elf.exports)
          .insert(string_in_table(file, strings, symbol.st_name));
    }
  }
}

ElfFile read_object(const FilePart& file, const Elf64_Ehdr& header) {
  if (header.e_shoff == 0 || header.e_shentsize != sizeof(Elf64_Shdr)) {
    file.fail_as_corrupt("it has no valid section headers");
  }
  // A count that does not fit the header is kept in the first section.
  const uint64_t count =
      header.e_shnum != 0 ? header.e_shnum : file.read<Elf64_Shdr>(header.e_shoff).sh_size;
  const auto sections = file.read_array<Elf64_Shdr>(header.e_shoff, count);
  ElfFile elf;
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type == SHT_PROGBITS &&
        (section.sh_flags & (SHF_ALLOC | SHF_EXECINSTR)) == SHF_ALLOC) {
      elf.data.push_back(file.part(section.sh_offset, section.sh_size));
    }
  }
  const auto table = std::find_if(sections.begin(), sections.end(),
                                  [](const Elf64_Shdr& s) { return s.sh_type == SHT_SYMTAB; });
  if (table != sections.end()) {
    if (table->sh_link >= sections.size()) {
      file.fail_as_corrupt("its symbols have no string table");
    }
    const Elf64_Shdr& strings = sections[table->sh_link];
    add_symbols(file,
                file.read_array<Elf64_Sym>(table->sh_offset, table->sh_size / sizeof(Elf64_Sym)),
                file.read_text(strings.sh_offset, strings.sh_size), elf);
  }
  if (elf.exports.contains("__gnu_lto_slim")) {
    fail("{}: built with -flto, which hides its symbols; scan what it is linked into", file.name());
  }
  return elf;
}

// Reads what the loader reads, so it needs no section headers.
class LinkedFile {
 public:
  LinkedFile(const FilePart& file, const Elf64_Ehdr& header) : file_(file) {
    if (header.e_phnum == 0 || header.e_phentsize != sizeof(Elf64_Phdr)) {
      file.fail_as_corrupt("it has no valid program headers");
    }
    segments_ = file.read_array<Elf64_Phdr>(header.e_phoff, header.e_phnum);
  }

  ElfFile read() {
    ElfFile elf;
    for (const Elf64_Phdr& segment : segments_) {
      if (segment.p_type == PT_LOAD) {
        elf.data.push_back(file_.part(segment.p_offset, segment.p_filesz));
      }
    }
    const auto dynamic = std::find_if(segments_.begin(), segments_.end(),
                                      [](const Elf64_Phdr& s) { return s.p_type == PT_DYNAMIC; });
    if (dynamic == segments_.end()) {
      return elf;  // It is linked statically.
    }
    for (const Elf64_Dyn& entry :
         file_.read_array<Elf64_Dyn>(dynamic->p_offset, dynamic->p_filesz / sizeof(Elf64_Dyn))) {
      if (entry.d_tag == DT_NULL) {
        break;
      }
      tags_.emplace(entry.d_tag, entry.d_un.d_val);
    }
    const std::string strings = table(DT_STRTAB).read_text(0, value(DT_STRSZ));
    add_symbols(file_, table(DT_SYMTAB).read_array<Elf64_Sym>(0, symbol_count()), strings, elf);
    for (auto [tag, end] = tags_.equal_range(DT_NEEDED); tag != end; ++tag) {
      elf.needed_libraries.insert(string_in_table(file_, strings, tag->second));
    }
    return elf;
  }

 private:
  uint64_t value(Elf64_Sxword tag) const {
    const auto found = tags_.find(tag);
    if (found == tags_.end()) {
      file_.fail_as_corrupt("its dynamic section is incomplete");
    }
    return found->second;
  }

  // From the address that the tag gives to the end of its segment.
  FilePart table(Elf64_Sxword tag) const {
    const uint64_t address = value(tag);
    for (const Elf64_Phdr& segment : segments_) {
      const uint64_t offset = address - segment.p_vaddr;
      if (segment.p_type == PT_LOAD && address >= segment.p_vaddr && offset < segment.p_filesz) {
        return file_.part(segment.p_offset + offset, segment.p_filesz - offset);
      }
    }
    file_.fail_as_corrupt("a dynamic table lies in no segment");
  }

  // No tag gives the count. GNU's hash table may leave out imports, but relocations name those.
  uint64_t symbol_count() const {
    if (tags_.contains(DT_HASH)) {
      return table(DT_HASH).read<Elf64_Word>(sizeof(Elf64_Word));
    }
    return std::max({hashed_symbol_count(), relocated_symbol_count(DT_RELA, DT_RELASZ),
                     relocated_symbol_count(DT_JMPREL, DT_PLTRELSZ)});
  }

  uint64_t hashed_symbol_count() const {
    struct GnuHashHeader {
      Elf64_Word bucket_count, first_symbol, bloom_words, bloom_shift;
    };
    const FilePart hash = table(DT_GNU_HASH);
    const auto header = hash.read<GnuHashHeader>(0);
    const uint64_t buckets = sizeof(header) + header.bloom_words * sizeof(Elf64_Xword);
    const uint64_t chains = buckets + header.bucket_count * sizeof(Elf64_Word);
    uint64_t last = 0;
    for (const Elf64_Word first : hash.read_array<Elf64_Word>(buckets, header.bucket_count)) {
      last = std::max<uint64_t>(last, first);
    }
    if (last == 0 || last < header.first_symbol) {
      return header.first_symbol;
    }
    // The low bit ends a chain.
    while (hash.read<Elf64_Word>(chains + (last - header.first_symbol) * sizeof(Elf64_Word)) % 2 ==
           0) {
      ++last;
    }
    return last + 1;
  }

  uint64_t relocated_symbol_count(Elf64_Sxword tag, Elf64_Sxword size_tag) const {
    uint64_t count = 0;
    if (tags_.contains(tag) && value(size_tag) != 0) {
      for (const Elf64_Rela& relocation :
           table(tag).read_array<Elf64_Rela>(0, value(size_tag) / sizeof(Elf64_Rela))) {
        count = std::max<uint64_t>(count, ELF64_R_SYM(relocation.r_info) + 1);
      }
    }
    return count;
  }

  const FilePart& file_;
  std::vector<Elf64_Phdr> segments_;
  std::multimap<Elf64_Sxword, uint64_t> tags_;
};

}  // namespace

ElfFile read_elf_file(const FilePart& file) {
  const auto header = file.read<Elf64_Ehdr>(0);
  if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB) {
    fail("{}: not a 64-bit little-endian ELF file, as those for x86-64 and aarch64 are",
         file.name());
  }
  if (header.e_type != ET_REL && header.e_type != ET_EXEC && header.e_type != ET_DYN) {
    fail("{}: an ELF file, but not a program, a library or an object", file.name());
  }
  ElfFile elf =
      header.e_type == ET_REL ? read_object(file, header) : LinkedFile(file, header).read();
  // Otherwise a small file could have the same bytes searched without end.
  uint64_t data_size = 0;
  for (const FilePart& part : elf.data) {
    data_size += part.size();
  }
  if (data_size / 2 > file.size()) {
    file.fail_as_corrupt("its contents overlap");
  }
  return elf;
}

}  // namespace aclshim::scan
