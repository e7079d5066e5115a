#include "tools/aclshim/scan/archive.h"

#include <ar.h>

#include <charconv>
#include <optional>

namespace aclshim::scan {
namespace {

constexpr std::string_view kThinArchiveMagic = "!<thin>\n";
constexpr size_t kLongestMemberName = 255;

std::optional<uint64_t> leading_number(std::string_view text) {
  uint64_t number = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), number);
  return result.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::string member_name(const FilePart& archive, std::string_view name) {
  name = name.substr(0, kLongestMemberName);
  return fmt::format("{}({})", archive.name(), name.substr(0, name.find('/')));
}

}  // namespace

bool is_archive(const FilePart& file) {
  return file.starts_with(ARMAG) || file.starts_with(kThinArchiveMagic);
}

std::vector<FilePart> archive_members(const FilePart& archive) {
  if (archive.starts_with(kThinArchiveMagic)) {
    fail("{}: a thin archive, which holds no code; scan its objects", archive.name());
  }
  std::vector<FilePart> members;
  std::string long_names;
  for (uint64_t offset = SARMAG; offset < archive.size();) {
    const auto header = archive.read<ar_hdr>(offset);
    const std::optional<uint64_t> size = leading_number({header.ar_size, sizeof(header.ar_size)});
    if (!size || std::string_view(header.ar_fmag, sizeof(header.ar_fmag)) != ARFMAG) {
      archive.fail_as_corrupt("a member has a bad header");
    }
    offset += sizeof(header);
    const FilePart contents = archive.part(offset, *size);
    offset += *size + *size % 2;

    // "//" is the table of long names, "/12" a name in it, and any other "/" the symbol index.
    std::string_view name(header.ar_name, sizeof(header.ar_name));
    if (name.starts_with("//")) {
      long_names = contents.read_text(0, *size);
      continue;
    }
    if (name.starts_with('/')) {
      const std::optional<uint64_t> start = leading_number(name.substr(1));
      if (!start) {
        continue;
      }
      if (*start >= long_names.size()) {
        archive.fail_as_corrupt("a member's name lies outside the table of names");
      }
      name = std::string_view(long_names).substr(*start);
    }
    members.push_back(contents.part(0, *size, member_name(archive, name)));
  }
  return members;
}

}  // namespace aclshim::scan
