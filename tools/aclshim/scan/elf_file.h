#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/readers/elf_image.h"

namespace aclshim::scan {

struct ElfFile {
  bool is_linked = false;
  std::set<std::string> imports;
  std::set<std::string> exports;
  std::set<std::string> needed_libraries;
  std::vector<std::string_view> data;  // Where its string constants may be, in the image.
};

// Reads a 64-bit little-endian program, shared library or object, for any processor.
ElfFile read_elf_file(const ElfImage& image);

}  // namespace aclshim::scan
