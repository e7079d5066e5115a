#include "tools/aclshim/scan/binaries.h"

#include <ar.h>

#include <charconv>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/scan/elf_file.h"

namespace aclshim::scan {
namespace {

constexpr std::string_view kThinArchiveMagic = "!<thin>\n";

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

struct BinaryScan {
  const std::set<std::string>& scanned_libraries;
  FileId file;  // The members of an archive share one.
  FileGraph& graph;
  Evidence& evidence;
  Report& report;

  void read(const ElfImage& image) const;
};

void BinaryScan::read(const ElfImage& image) const {
  const ElfFile elf = read_elf_file(image);
  const Place place{image.name()};
  evidence.add_binary(file, elf.is_linked ? std::optional(elf.needed_libraries) : std::nullopt);
  for (const std::string& symbol : elf.exports) {
    if (starts_like_api(symbol)) {
      evidence.add_own_function(symbol, file, true);
    }
  }
  for (const std::string& symbol : elf.imports) {
    // As a member of its archive may be a mock, the symbol is not taken for this file's own.
    evidence.add_mention(Evidence::Mention::kGlobal, symbol, file, place);
    report.add(Kind::kName, qualified_name_of(symbol), place);
  }
  for (const std::string& path : elf.needed_libraries) {
    const std::string library = std::filesystem::path(path).filename();
    if (scanned_libraries.contains(library_stem(library))) {
      graph.add_needed_library(file, library_stem(library));
      report.add(Kind::kLibrary, library, place);
    } else {
      report.add_unseen(Kind::kLibrary, library, place);
    }
  }
  if (!elf.imports.contains("dlsym") && !elf.imports.contains("dlvsym")) {
    return;
  }
  for (const std::string& text : api_strings_in(elf.data)) {
    if (is_name_fragment(text)) {
      report.add_gap(place, text,
                     "a name that starts with \"" + text +
                         "\" is put together at run time; run the program with ACL_SHIM_TRACE=1");
    } else {
      evidence.add_mention(Evidence::Mention::kLookup, text, file, place);
    }
  }
}

}  // namespace

bool starts_like_binary(std::string_view start) {
  return start.starts_with(ELFMAG) || start.starts_with(ARMAG) ||
         start.starts_with(kThinArchiveMagic);
}

void scan_binary(const std::filesystem::path& path, const std::set<std::string>& scanned_libraries,
                 FileGraph& graph, Evidence& evidence, Report& report) {
  const ElfImage image(path);
  if (image.bytes().starts_with(kThinArchiveMagic)) {
    fail("{}: a thin archive, which holds no code; scan its objects", image.name());
  }
  const BinaryScan scan{scanned_libraries, graph.add(path), graph, evidence, report};
  if (!image.is_archive()) {
    scan.read(image);
    return;
  }
  bool has_object = false;
  image.for_each_member([&](const ElfImage& member) {
    has_object |= member.is_elf();
    if (member.is_elf()) {
      scan.read(member);
    } else {
      report.add_gap({member.name()}, "", "not read: not an ELF object");
    }
  });
  if (!has_object) {
    fail("{}: an archive with no ELF object in it", image.name());
  }
}

}  // namespace aclshim::scan
