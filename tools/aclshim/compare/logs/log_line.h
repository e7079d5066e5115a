#pragma once

#include <regex.h>

#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/compare/measure/scale.h"

namespace aclshim {

// A line of a log, split into its numbers and the rest.
struct LogLine {
  struct Span {
    uint32_t start;
    uint32_t size;
    bool is_in_brackets = false;  // as an ArrayMarker said
  };

  int64_t line_number = 0;
  std::string text;  // without colour codes
  // The text with a mark for each number, timestamp and address, and with spaces only between
  // words. It is empty if the line holds nothing to compare.
  std::string wording;
  std::vector<Span> numbers;
  bool is_elided = false;  // as an ArrayMarker said
  // The size of each number's column, if the line is a row of a long table of bare numbers.
  std::shared_ptr<const std::vector<Scale>> columns;

  bool has_only_numbers() const;

  std::string_view number(size_t i) const {
    return std::string_view(text).substr(numbers[i].start, numbers[i].size);
  }
};

inline const std::string& alignment_key(const LogLine& line) { return line.wording; }
inline size_t held_size(const LogLine& line) { return line.text.size(); }

// Follows printed arrays through the lines of one log. It marks their numbers, and the "..." that
// NumPy, PyTorch and pandas print in place of most of a large one, but not that of "Loading...".
class ArrayMarker {
 public:
  void mark(LogLine& line);

 private:
  void mark_left_out_rows(LogLine& line);

  uint64_t open_brackets_ = 0;
  std::string last_row_;  // the wording of the last line that is not just dots, if it has numbers
  bool last_has_only_numbers_ = false;
  bool follows_dots_ = false;
};

// A POSIX extended regular expression. std::regex overflows the stack on long lines.
class Pattern {
 public:
  explicit Pattern(const std::string& expression);
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;
  ~Pattern() { regfree(&compiled_); }

  void overwrite_matches(std::string& text, char filler) const;

 private:
  regex_t compiled_{};
};

class LogLineParser {
 public:
  explicit LogLineParser(const std::vector<std::string>& ignored_patterns);

  LogLine parse(std::string_view line, int64_t line_number) const;

 private:
  Pattern timestamp_;
  std::list<Pattern> ignored_;
};

}  // namespace aclshim
