#pragma once

#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/scan/file_part.h"

namespace aclshim::scan {

struct ElfFile {
  std::set<std::string> imports;
  std::set<std::string> exports;
  std::set<std::string> needed_libraries;
  std::vector<FilePart> data;  // Where its string constants may be.
};

// Reads a 64-bit little-endian program, shared library or object, for any processor.
ElfFile read_elf_file(const FilePart& file);

}  // namespace aclshim::scan
