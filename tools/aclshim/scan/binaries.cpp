#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/elf_image.h"
#include "tools/aclshim/scan/scan.h"

namespace aclshim::scan {
namespace {

struct ElfFile {
  bool is_linked = false;
  std::set<std::string> imports;
  std::set<std::string> exports;
  std::set<std::string> needed_libraries;
  std::vector<std::string_view> data;  // Where its string constants may be, in the image.
};

// Longer names are C++'s, of which only the start matters.
constexpr size_t kLongestSymbol = 256;

std::string_view part_of(const ElfImage& image, std::string_view bytes, uint64_t offset,
                         uint64_t size) {
  if (offset > bytes.size() || size > bytes.size() - offset) {
    image.fail_as_corrupt("a table or a segment lies past its end");
  }
  return bytes.substr(offset, size);
}

std::string string_in_table(const ElfImage& image, std::string_view table, uint64_t offset) {
  if (offset >= table.size()) {
    image.fail_as_corrupt("a name lies outside the string table");
  }
  const std::string_view start = table.substr(offset, kLongestSymbol);
  return std::string(start.substr(0, start.find('\0')));
}

void add_symbols(const ElfImage& image, Elf_Data& symbols, std::string_view strings, ElfFile& elf) {
  GElf_Sym symbol{};
  for (int i = 0; gelf_getsym(&symbols, i, &symbol) != nullptr; ++i) {
    if (symbol.st_name != 0 && GELF_ST_BIND(symbol.st_info) != STB_LOCAL) {
      (symbol.st_shndx == SHN_UNDEF ? elf.imports : elf.exports)
          .insert(string_in_table(image, strings, symbol.st_name));
    }
  }
}

ElfFile read_object(const ElfImage& image) {
  const auto header_of = [&](Elf_Scn* section) {
    GElf_Shdr header{};
    return image.checked(gelf_getshdr(&image.checked(section), &header));
  };
  const auto contents_of = [&](const GElf_Shdr& header) {
    return part_of(image, image.bytes(), header.sh_offset, header.sh_size);
  };
  Elf_Scn* section = elf_nextscn(image.get(), nullptr);
  if (section == nullptr) {
    image.fail_as_corrupt("it has no valid section headers");
  }
  ElfFile elf;
  bool has_symbols = false;
  for (; section != nullptr; section = elf_nextscn(image.get(), section)) {
    const GElf_Shdr header = header_of(section);
    if (header.sh_type == SHT_PROGBITS &&
        (header.sh_flags & (SHF_ALLOC | SHF_EXECINSTR)) == SHF_ALLOC) {
      elf.data.push_back(contents_of(header));
    } else if (header.sh_type == SHT_SYMTAB && !has_symbols) {
      Elf_Data& symbols = image.checked(elf_getdata(section, nullptr));
      has_symbols = symbols.d_type == ELF_T_SYM;
      add_symbols(image, symbols, contents_of(header_of(elf_getscn(image.get(), header.sh_link))),
                  elf);
    }
  }
  if (!has_symbols && !elf.data.empty()) {
    fail("{}: an object with no symbols; scan it before it is stripped", image.name());
  }
  if (elf.exports.contains("__gnu_lto_slim")) {
    fail("{}: built with -flto, which hides its symbols; scan what it is linked into",
         image.name());
  }
  return elf;
}

// Reads what the loader reads, so it needs no section headers.
class LinkedFile {
 public:
  explicit LinkedFile(const ElfImage& image) : image_(image), segments_(image.segments()) {
    if (segments_.empty()) {
      image.fail_as_corrupt("it has no valid program headers");
    }
  }

  ElfFile read() {
    ElfFile elf;
    elf.is_linked = true;
    for (const GElf_Phdr& segment : segments_) {
      if (segment.p_type == PT_LOAD) {
        elf.data.push_back(contents_of(segment));
      }
    }
    const auto dynamic = std::ranges::find(segments_, GElf_Word{PT_DYNAMIC}, &GElf_Phdr::p_type);
    if (dynamic == segments_.end()) {
      return elf;  // It is linked statically.
    }
    Elf_Data& entries = records(contents_of(*dynamic), ELF_T_DYN);
    GElf_Dyn entry{};
    for (int i = 0; gelf_getdyn(&entries, i, &entry) != nullptr && entry.d_tag != DT_NULL; ++i) {
      tags_.emplace(entry.d_tag, entry.d_un.d_val);
    }
    const std::string_view strings = table(DT_STRTAB, value(DT_STRSZ));
    add_symbols(image_, records(table(DT_SYMTAB, symbol_count() * sizeof(GElf_Sym)), ELF_T_SYM),
                strings, elf);
    for (auto [tag, end] = tags_.equal_range(DT_NEEDED); tag != end; ++tag) {
      elf.needed_libraries.insert(string_in_table(image_, strings, tag->second));
    }
    return elf;
  }

 private:
  std::string_view contents_of(const GElf_Phdr& segment) const {
    return part_of(image_, image_.bytes(), segment.p_offset, segment.p_filesz);
  }

  Elf_Data& records(std::string_view bytes, Elf_Type type) const {
    return image_.checked(elf_getdata_rawchunk(image_.get(), bytes.data() - image_.bytes().data(),
                                               bytes.size(), type));
  }

  uint64_t value(Elf64_Sxword tag) const {
    const auto found = tags_.find(tag);
    if (found == tags_.end()) {
      image_.fail_as_corrupt("its dynamic section is incomplete");
    }
    return found->second;
  }

  // From the address that the tag gives to the end of its segment.
  std::string_view table(Elf64_Sxword tag) const {
    const uint64_t address = value(tag);
    for (const GElf_Phdr& segment : segments_) {
      const uint64_t offset = address - segment.p_vaddr;
      if (segment.p_type == PT_LOAD && address >= segment.p_vaddr && offset < segment.p_filesz) {
        return contents_of(segment).substr(offset);
      }
    }
    image_.fail_as_corrupt("a dynamic table lies in no segment");
  }

  std::string_view table(Elf64_Sxword tag, uint64_t size) const {
    return part_of(image_, table(tag), 0, size);
  }

  uint64_t word_at(std::string_view words, uint64_t index) const {
    GElf_Word word = 0;
    std::memcpy(&word, part_of(image_, words, index * sizeof(word), sizeof(word)).data(),
                sizeof(word));
    return word;
  }

  // No tag gives the count. GNU's hash table may leave out imports, but relocations name those.
  uint64_t symbol_count() const {
    if (tags_.contains(DT_HASH)) {
      return word_at(table(DT_HASH), 1);
    }
    return std::max({hashed_symbol_count(), relocated_symbol_count(DT_RELA, DT_RELASZ),
                     relocated_symbol_count(DT_JMPREL, DT_PLTRELSZ)});
  }

  uint64_t hashed_symbol_count() const {
    const std::string_view hash = table(DT_GNU_HASH);
    const uint64_t first_symbol = word_at(hash, 1);
    const uint64_t buckets = 4 + 2 * word_at(hash, 2);  // After the header and the Bloom filter.
    const uint64_t chains = buckets + word_at(hash, 0);
    uint64_t last = 0;
    for (uint64_t bucket = buckets; bucket < chains; ++bucket) {
      last = std::max(last, word_at(hash, bucket));
    }
    if (last == 0 || last < first_symbol) {
      return first_symbol;
    }
    // The low bit ends a chain.
    while (word_at(hash, chains + last - first_symbol) % 2 == 0) {
      ++last;
    }
    return last + 1;
  }

  uint64_t relocated_symbol_count(Elf64_Sxword tag, Elf64_Sxword size_tag) const {
    uint64_t count = 0;
    if (tags_.contains(tag) && value(size_tag) != 0) {
      Elf_Data& relocations = records(table(tag, value(size_tag)), ELF_T_RELA);
      GElf_Rela relocation{};
      for (int i = 0; gelf_getrela(&relocations, i, &relocation) != nullptr; ++i) {
        count = std::max<uint64_t>(count, GELF_R_SYM(relocation.r_info) + 1);
      }
    }
    return count;
  }

  const ElfImage& image_;
  std::vector<GElf_Phdr> segments_;
  std::multimap<Elf64_Sxword, uint64_t> tags_;
};

// Reads a 64-bit little-endian program, shared library or object, for any processor.
ElfFile read_elf_file(const ElfImage& image) {
  const GElf_Ehdr header = image.header();
  if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB) {
    fail("{}: not a 64-bit little-endian ELF file, as those for x86-64 and aarch64 are",
         image.name());
  }
  if (header.e_type != ET_REL && header.e_type != ET_EXEC && header.e_type != ET_DYN) {
    fail("{}: an ELF file, but not a program, a library or an object", image.name());
  }
  ElfFile elf = header.e_type == ET_REL ? read_object(image) : LinkedFile(image).read();
  // Otherwise a small file could have the same bytes searched without end.
  uint64_t data_size = 0;
  for (const std::string_view part : elf.data) {
    data_size += part.size();
  }
  if (data_size / 2 > image.bytes().size()) {
    image.fail_as_corrupt("its contents overlap");
  }
  return elf;
}

// The first two parts of a mangled name: atb::Context for _ZN3atb7Context3GetEv.
std::string qualified_name_of(std::string_view symbol) {
  if (!symbol.starts_with("_ZN")) {
    return "";
  }
  symbol.remove_prefix(symbol.starts_with("_ZNK") ? 4 : 3);
  std::string name;
  for (const char* separator : {"", "::"}) {
    size_t size = 0;
    const char* text = std::from_chars(symbol.data(), symbol.data() + symbol.size(), size).ptr;
    symbol.remove_prefix(text - symbol.data());
    if (size == 0 || size > symbol.size()) {
      return "";
    }
    name.append(separator).append(symbol.substr(0, size));
    symbol.remove_prefix(size);
  }
  return name;
}

// The whole C strings that start like an ACL name.
std::set<std::string> api_strings_in(const std::vector<std::string_view>& parts) {
  constexpr size_t kLongestName = 128;
  std::set<std::string> found;
  for (const std::string_view part : parts) {
    for (size_t start = 0, end = 0; end < part.size(); ++end) {
      if (part[end] >= ' ' && part[end] <= '~') {
        continue;
      }
      const std::string_view text = part.substr(start, end - start);
      if (part[end] == '\0' && text.size() < kLongestName && starts_like_api(text)) {
        found.emplace(text);
      }
      start = end + 1;
    }
  }
  return found;
}

// The members of an archive share one `file`.
void add_binary(const ElfImage& image, FileId file, const std::set<std::string>& scanned_libraries,
                Scan& scan) {
  const ElfFile elf = read_elf_file(image);
  const Place place{image.name()};
  scan.evidence.add_binary(file,
                           elf.is_linked ? std::optional(elf.needed_libraries) : std::nullopt);
  for (const std::string& symbol : elf.exports) {
    if (starts_like_api(symbol)) {
      scan.evidence.add_own_function(symbol, file, true);
    }
  }
  for (const std::string& symbol : elf.imports) {
    // As a member of its archive may be a mock, the symbol is not taken for this file's own.
    scan.evidence.add_mention(Evidence::Mention::kGlobal, symbol, file, place);
    scan.report.add(Kind::kName, qualified_name_of(symbol), place);
  }
  for (const std::string& path : elf.needed_libraries) {
    const std::string library = std::filesystem::path(path).filename();
    if (scanned_libraries.contains(library_stem(library))) {
      scan.graph.add_needed_library(file, library_stem(library));
      scan.report.add(Kind::kLibrary, library, place);
    } else {
      scan.report.add_unseen(Kind::kLibrary, library, place);
    }
  }
  if (!elf.imports.contains("dlsym") && !elf.imports.contains("dlvsym")) {
    return;
  }
  for (const std::string& text : api_strings_in(elf.data)) {
    if (is_name_fragment(text)) {
      scan.report.add_gap(
          place, text,
          "a name that starts with \"" + text +
              "\" is put together at run time; run the program with ACL_SHIM_TRACE=1");
    } else {
      scan.evidence.add_mention(Evidence::Mention::kLookup, text, file, place);
    }
  }
}

}  // namespace

void scan_binary(const std::filesystem::path& path, const std::set<std::string>& scanned_libraries,
                 Scan& scan) {
  const ElfImage image(path);
  if (image.bytes().starts_with(kThinArchiveMagic)) {
    fail("{}: a thin archive, which holds no code; scan its objects", image.name());
  }
  const FileId file = scan.graph.add(path);
  if (!image.is_archive()) {
    add_binary(image, file, scanned_libraries, scan);
    return;
  }
  bool has_object = false;
  image.for_each_member([&](const ElfImage& member) {
    has_object |= member.is_elf();
    if (member.is_elf()) {
      add_binary(member, file, scanned_libraries, scan);
    } else {
      scan.report.add_gap({member.name()}, "", "not read: not an ELF object");
    }
  });
  if (!has_object) {
    fail("{}: an archive with no ELF object in it", image.name());
  }
}

}  // namespace aclshim::scan
