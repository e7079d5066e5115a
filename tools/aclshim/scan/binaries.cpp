#include "tools/aclshim/scan/binaries.h"

#include <elf.h>

#include <charconv>

#include "tools/aclshim/scan/archive.h"
#include "tools/aclshim/scan/elf_file.h"

namespace aclshim::scan {
namespace {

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
std::set<std::string> api_strings_in(const std::vector<FilePart>& parts) {
  constexpr uint64_t kBlock = uint64_t{1} << 20;
  constexpr size_t kLongestName = 128;
  std::set<std::string> found;
  for (const FilePart& part : parts) {
    std::string text;
    for (uint64_t offset = 0; offset < part.size(); offset += kBlock) {
      for (const char c : part.read_array<char>(offset, std::min(kBlock, part.size() - offset))) {
        if (c >= ' ' && c <= '~') {
          if (text.size() < kLongestName) {
            text += c;
          }
          continue;
        }
        if (c == '\0' && text.size() < kLongestName && starts_like_api(text)) {
          found.insert(text);
        }
        text.clear();
      }
    }
  }
  return found;
}

void scan_elf_file(const FilePart& file, Evidence& evidence, Report& report) {
  const ElfFile elf = read_elf_file(file);
  const Place place{file.name()};
  for (const std::string& symbol : elf.exports) {
    if (starts_like_api(symbol)) {
      evidence.add_own_function(symbol, place.file);
    }
  }
  for (const std::string& symbol : elf.imports) {
    evidence.add_mention(Evidence::Mention::kCode, symbol, place);
    report.add(Kind::kName, qualified_name_of(symbol), place);
  }
  for (const std::string& library : elf.needed_libraries) {
    report.add(Kind::kLibrary, std::filesystem::path(library).filename(), place);
  }
  if (!elf.imports.contains("dlsym") && !elf.imports.contains("dlvsym")) {
    return;
  }
  for (const std::string& text : api_strings_in(elf.data)) {
    if (is_name_fragment(text)) {
      report.add_gap(place, "a name that starts with \"" + text + "\" is put together at run time");
    } else {
      evidence.add_mention(Evidence::Mention::kLookup, text, place);
    }
  }
}

}  // namespace

bool is_binary(const std::filesystem::path& path) {
  const InputFile file(path);
  const FilePart whole(file);
  return whole.starts_with(ELFMAG) || is_archive(whole);
}

void scan_binary(const std::filesystem::path& path, Evidence& evidence, Report& report) {
  const InputFile file(path);
  const FilePart whole(file);
  if (!is_archive(whole)) {
    scan_elf_file(whole, evidence, report);
    return;
  }
  const std::vector<FilePart> members = archive_members(whole);
  const auto is_elf = [](const FilePart& member) { return member.starts_with(ELFMAG); };
  if (std::none_of(members.begin(), members.end(), is_elf)) {
    fail("{}: an archive with no ELF object in it", whole.name());
  }
  for (const FilePart& member : members) {
    if (is_elf(member)) {
      scan_elf_file(member, evidence, report);
    } else {
      report.add_gap({member.name()}, "not read: not an ELF object");
    }
  }
}

}  // namespace aclshim::scan
