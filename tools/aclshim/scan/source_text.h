#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// A source file whose lines end in LF, with continued lines joined.
struct SourceText {
  std::string text;
  std::vector<size_t> line_starts;  // Of the lines as an editor shows them.

  uint32_t line_at(size_t offset) const;
};

// Fails if the file cannot be read, is too large, or is not text. Like a compiler, it accepts bytes
// that are not valid in the encoding. Each becomes a LineReader::kBadByte, and the report says so.
SourceText read_source_text(const std::filesystem::path& path, const std::string& encoding,
                            Report& report);

// For such a byte outside comments and strings.
void report_undecoded_code(const Place& place, const std::string& encoding, Report& report);

}  // namespace aclshim::scan
