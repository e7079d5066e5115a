#include "tools/aclshim/scan/source_text.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/line_reader.h"

namespace aclshim::scan {
namespace {

constexpr uint64_t kLargestSource = uint64_t{16} << 20;

// In many encodings, a character's second byte may be a backslash. Whether this one escapes a quote
// or continues the line depends on which encoding it is.
bool has_doubtful_backslash(std::string_view line) {
  return std::adjacent_find(line.begin(), line.end(), [](char first, char second) {
           return static_cast<signed char>(first) < 0 && second == '\\';
         }) != line.end();
}

}  // namespace

uint32_t SourceText::line_at(size_t offset) const {
  return std::upper_bound(line_starts.begin(), line_starts.end(), offset) - line_starts.begin();
}

void report_undecoded_code(const Place& place, const std::string& encoding, Report& report) {
  report.add_gap(place, "",
                 fmt::format("not valid {}, where it changes the code; {}",
                             encoding.empty() ? "UTF-8" : encoding, LineReader::kEncodingAdvice));
}

SourceText read_source_text(const std::filesystem::path& path, const std::string& encoding,
                            Report& report) {
  InputFile file(path);
  if (file.size() > kLargestSource) {
    fail("{}: larger than the limit of {} MiB for a source", path.string(), kLargestSource >> 20);
  }
  LineReader reader(std::move(file), encoding, LineReader::BadBytes::kMark);
  SourceText source;
  uint32_t first_invalid = 0;
  uint32_t first_doubtful = 0;
  while (const std::optional<std::string> line = reader.next()) {
    if (line->find('\0') != std::string::npos) {
      fail("{}: line {} has a zero byte; give --encoding for UTF-16 with no byte order mark",
           path.string(), reader.line_number());
    }
    if (line->find(LineReader::kBadByte) != std::string::npos) {
      const auto number = static_cast<uint32_t>(reader.line_number());
      first_invalid = first_invalid == 0 ? number : first_invalid;
      first_doubtful =
          first_doubtful == 0 && has_doubtful_backslash(*line) ? number : first_doubtful;
    }
    source.line_starts.push_back(source.text.size());
    // Like compilers, allow blanks after the backslash.
    const size_t last = line->find_last_not_of(" \t");
    if (last != std::string::npos && (*line)[last] == '\\') {
      source.text.append(*line, 0, last);
    } else {
      source.text.append(*line).push_back('\n');
    }
  }
  if (first_doubtful != 0) {
    report_undecoded_code({path, first_doubtful}, reader.encoding(), report);
  } else if (first_invalid != 0) {
    report.add_skipped({path, first_invalid},
                       fmt::format("bytes that are not valid {}; to read them, {}",
                                   reader.encoding(), LineReader::kEncodingAdvice));
  }
  return source;
}

}  // namespace aclshim::scan
