#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace aclshim::scan {

// A source file whose lines end in LF, with continued lines joined.
struct SourceText {
  std::string text;
  std::vector<size_t> line_starts;  // Of the lines as an editor shows them.

  uint32_t line_at(size_t offset) const;
};

// Fails if the file cannot be read, is too large, or is not text.
SourceText read_source_text(const std::filesystem::path& path);

}  // namespace aclshim::scan
