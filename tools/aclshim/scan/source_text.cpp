#include "tools/aclshim/scan/source_text.h"

#include <algorithm>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/line_reader.h"
#include "tools/aclshim/printable.h"

namespace aclshim::scan {
namespace {

constexpr uint64_t kLargestSource = uint64_t{16} << 20;

// In GBK, the second byte of a character may be a backslash, which must escape nothing.
void hide_gbk_backslashes(std::string& line) {
  const auto is_high = [](char c) { return static_cast<uint8_t>(c) > 0x80; };
  if (std::none_of(line.begin(), line.end(), is_high) || printable(line) == line) {
    return;
  }
  for (size_t i = 0; i + 1 < line.size(); ++i) {
    if (is_high(line[i]) && line[++i] == '\\') {
      line[i] = '?';
    }
  }
}

}  // namespace

uint32_t SourceText::line_at(size_t offset) const {
  return std::upper_bound(line_starts.begin(), line_starts.end(), offset) - line_starts.begin();
}

SourceText read_source_text(const std::filesystem::path& path) {
  InputFile file(path);
  if (file.size() > kLargestSource) {
    fail("{}: larger than the limit of {} MiB for a source", path.string(), kLargestSource >> 20);
  }
  LineReader reader(std::move(file));
  SourceText source;
  while (std::optional<std::string> line = reader.next()) {
    if (line->find('\0') != std::string::npos) {
      fail("{}: line {} has a zero byte; expected text, with a byte order mark if it is UTF-16",
           path.string(), reader.line_number());
    }
    hide_gbk_backslashes(*line);
    source.line_starts.push_back(source.text.size());
    // Like compilers, allow blanks after the backslash.
    const size_t last = line->find_last_not_of(" \t");
    if (last != std::string::npos && (*line)[last] == '\\') {
      source.text.append(*line, 0, last);
    } else {
      source.text.append(*line).push_back('\n');
    }
  }
  return source;
}

}  // namespace aclshim::scan
