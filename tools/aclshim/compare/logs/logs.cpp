#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <deque>
#include <limits>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/common/align.h"
#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/compare/logs/log_line.h"
#include "tools/aclshim/readers/line_reader.h"

namespace aclshim {
namespace {

constexpr uint64_t kMostListedLines = 1000;  // that agree, and as many that do not
constexpr uint64_t kMostNotesPerLine = 5;
constexpr size_t kFewestWithoutBrackets = 16;  // numbers that make an array

struct PrintedNumber {
  long double value = 0;
  long double last_place = 1;
  size_t decimals = 0;
  bool is_integer = false;
  bool has_exponent = false;
};

PrintedNumber parse_printed_number(std::string_view view) {
  const std::string text(view);
  PrintedNumber number;
  number.value = std::strtold(text.c_str(), nullptr);
  number.is_integer = text.find_first_not_of("+-0123456789") == std::string::npos;
  const size_t exponent_at = std::min(text.find_first_of("eE"), text.size());
  const size_t point = text.find('.');
  number.decimals = point < exponent_at ? exponent_at - point - 1 : 0;
  number.has_exponent = exponent_at < text.size();
  const long double exponent =
      number.has_exponent ? std::strtold(&text[exponent_at + 1], nullptr) : 0;
  number.last_place = std::pow(10.0L, exponent - number.decimals);
  return number;
}

// How far the true value may lie from the printed one. %g drops trailing zeros, so 0.5 and 0.6
// are not neighbours: one decimal counts as rounded only beside a number that prints more.
// "0.0" and "0.00e+00" are how a true zero prints, and stand for no small number.
long double rounding_of(const PrintedNumber& number, const PrintedNumber& other) {
  if (number.value == 0 && (number.has_exponent || number.decimals == 1)) {
    return 0;
  }
  const bool is_rounded =
      number.decimals > 1 || (number.decimals == 1 && other.last_place < number.last_place);
  return is_rounded ? number.last_place / 2 : 0;
}

// The end of the list of numbers that starts at `first`. A word between two numbers makes them
// different quantities, whose sizes say nothing of each other. So are the columns of a table.
size_t end_of_list(const LogLine& line, size_t first) {
  size_t end = first + 1;
  while (end < line.numbers.size() &&
         line.text.find_first_not_of(" \t,;[]()",
                                     line.numbers[end - 1].start + line.numbers[end - 1].size) >=
             line.numbers[end].start) {
    ++end;
  }
  const bool is_array = line.numbers[first].is_in_brackets || end - first >= kFewestWithoutBrackets;
  return is_array ? end : first + 1;
}

template <typename Text>
Scale scale_of_numbers(size_t first, size_t end, Text text_of) {
  std::vector<double> values;
  for (size_t i = first; i < end; ++i) {
    // An integer beside floats is a step or an index.
    if (const PrintedNumber number = parse_printed_number(text_of(i)); !number.is_integer) {
      values.push_back(static_cast<double>(number.value));
    }
  }
  return measure_scale(values);
}

// At most a terminal's line of the text, around the place given.
std::string excerpt(std::string_view text, size_t around) {
  constexpr size_t kWidth = 120;
  const auto character_start = [&](size_t at) {
    while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) {
      --at;
    }
    return std::min(at, text.size());
  };
  const bool start_shows_it = text.size() <= kWidth || around < kWidth * 3 / 4;
  const size_t from = start_shows_it ? 0 : character_start(around - kWidth / 2);
  const size_t to = character_start(from + kWidth);
  return fmt::format("{}{}{}", from > 0 ? "..." : "", text.substr(from, to - from),
                     to < text.size() ? "..." : "");
}

class LogFile {
 public:
  LogFile(const std::filesystem::path& path, const std::string& encoding,
          const LogLineParser& parser)
      : lines_(InputFile(path, InputFile::Pipes::kAccept), encoding), parser_(parser) {}

  std::optional<LogLine> next() {
    while (const std::optional<std::string> text = lines_.next()) {
      if (text->find('\0') != std::string::npos) {
        fail(
            "{}: line {} holds a zero byte, so this is not text. Give --dtype for raw data, or "
            "--encoding for UTF-16 with no byte order mark",
            lines_.file().path().string(), lines_.line_number());
      }
      if (LogLine line = parser_.parse(*text, lines_.line_number()); !line.wording.empty()) {
        arrays_.mark(line);
        has_content_ = true;
        return line;
      }
    }
    if (!has_content_) {
      fail("{}: the log is empty{}", lines_.file().path().string(),
           lines_.line_number() > 0 ? ", but for what is blank or ignored" : "");
    }
    return std::nullopt;
  }

  double fraction_read() const {
    const auto size = static_cast<double>(lines_.file().size());
    return size > 0 ? static_cast<double>(lines_.bytes_read()) / size : 0;
  }

 private:
  LineReader lines_;
  const LogLineParser& parser_;
  ArrayMarker arrays_;
  bool has_content_ = false;
};

// Reads ahead through rows of bare numbers, as np.savetxt writes, to measure each column.
class ColumnMeter {
 public:
  explicit ColumnMeter(LogFile& file) : file_(file), ahead_(file.next()) {}

  std::optional<LogLine> next() {
    if (rows_.empty() && !is_row(ahead_)) {
      columns_.reset();
      return ahead_ ? std::exchange(ahead_, file_.next()) : std::nullopt;
    }
    if (rows_.empty()) {
      read_rows();
    }
    LogLine row = std::move(rows_.front());
    rows_.pop_front();
    row.columns = columns_;
    return row;
  }

 private:
  // A longer row is an array by itself.
  static bool is_row(const std::optional<LogLine>& line) {
    return line && line->has_only_numbers() && line->numbers.size() < kFewestWithoutBrackets;
  }

  void read_rows() {
    constexpr size_t kMostRows = 4096;
    constexpr size_t kMostBytes = size_t{2} << 20;
    const size_t width = ahead_.value().numbers.size();
    for (size_t bytes = 0; is_row(ahead_) && ahead_->numbers.size() == width &&
                           rows_.size() < kMostRows && bytes < kMostBytes;) {
      bytes += held_size(*ahead_);
      rows_.push_back(std::exchange(ahead_, file_.next()).value());
    }
    // The last few rows of a long table keep the sizes of those before them.
    if (rows_.size() >= kFewestWithoutBrackets) {
      std::vector<Scale> columns(width);
      for (size_t i = 0; i < width; ++i) {
        columns[i] =
            scale_of_numbers(0, rows_.size(), [&](size_t row) { return rows_[row].number(i); });
      }
      columns_ = std::make_shared<const std::vector<Scale>>(std::move(columns));
    } else if (columns_ && columns_->size() != width) {
      columns_.reset();
    }
  }

  LogFile& file_;
  std::optional<LogLine> ahead_;
  std::deque<LogLine> rows_;
  std::shared_ptr<const std::vector<Scale>> columns_;
};

class LineJudge {
 public:
  LineJudge(const Comparison& comparison, const std::string& name)
      : report_(comparison.report),
        for_floats_(
            comparison.tolerances.choose(comparison.options.dtype.value_or(Dtype::kFloat32), name)),
        for_arrays_(allowing_sums(for_floats_)),
        for_integers_(comparison.tolerances.choose(Dtype::kInt64, name)) {}

  void judge(const LogLine* a, const LogLine* b) {
    Entry entry;
    entry.in_a = a != nullptr ? std::optional(a->line_number) : std::nullopt;
    entry.in_b = b != nullptr ? std::optional(b->line_number) : std::nullopt;
    entry.name = excerpt((a != nullptr ? a : b)->text, 0);
    if (a == nullptr || b == nullptr) {
      entry.remark(Status::kDiffer, fmt::format("only in {}", a != nullptr ? "A" : "B"));
    } else if (a->wording != b->wording || a->numbers.size() != b->numbers.size()) {
      const auto first_unequal =
          std::mismatch(a->text.begin(), a->text.end(), b->text.begin(), b->text.end()).first;
      const size_t at = first_unequal - a->text.begin();
      entry.remark(Status::kDiffer, "the text differs");
      quote(*a, at, *b, at, entry);
    } else {
      judge_numbers(*a, *b, entry);
      if (a->is_elided || b->is_elided) {
        entry.remark(Status::kMissing,
                     "an array is elided with \"...\", so most of it was not seen. Print all of "
                     "it, or save it and compare the files");
      }
    }
    uint64_t& seen = entry.status == Status::kAgree     ? agreeing_
                     : entry.status == Status::kMissing ? elided_
                                                        : differing_;
    if (++seen <= kMostListedLines) {
      report_.add(std::move(entry));
    } else {
      report_.count_unlisted(entry.status);
    }
  }

  void finish() {
    report_.notes.push_back(
        fmt::format("Numbers compare with rtol {:g} and {} ({}), beyond the rounding of their last "
                    "digit. Timestamps, addresses and spacing are ignored.",
                    for_floats_.rtol,
                    for_floats_.atol_share > 0 ? "an atol scaled to A"
                                               : fmt::format("atol {:g}", for_floats_.atol),
                    for_floats_.source));
    if (std::max({agreeing_, elided_, differing_}) > kMostListedLines) {
      report_.notes.push_back(fmt::format(
          "Only the first {0} lines that agree and the first {0} that differ are listed.",
          kMostListedLines));
    }
  }

 private:
  static void quote(const LogLine& a, size_t at_a, const LogLine& b, size_t at_b, Entry& entry) {
    entry.notes.push_back("A: " + excerpt(a.text, at_a));
    entry.notes.push_back("B: " + excerpt(b.text, at_b));
  }

  // The difference, as a multiple of what is allowed.
  double error_ratio(std::string_view text_a, std::string_view text_b,
                     const Tolerance& for_floats) const {
    constexpr double kUnbounded = std::numeric_limits<double>::infinity();
    constexpr long double kLargestExactInteger = 0x1p64L;
    const PrintedNumber a = parse_printed_number(text_a);
    const PrintedNumber b = parse_printed_number(text_b);
    const bool integers = a.is_integer && b.is_integer;
    if (a.value == b.value) {
      return integers && std::abs(a.value) >= kLargestExactInteger ? kUnbounded : 0;
    }
    if (!std::isfinite(a.value) || !std::isfinite(b.value)) {
      return std::isnan(a.value) && std::isnan(b.value) ? 0 : kUnbounded;
    }
    const Tolerance& tolerance = integers ? for_integers_ : for_floats;
    // Decimals are inexact in binary, and neighbours differ by exactly their rounding.
    const long double rounding = (rounding_of(a, b) + rounding_of(b, a)) * (1 + 1e-9L);
    return static_cast<double>(std::abs(b.value - a.value) /
                               (tolerance.allowed(std::abs(a.value)) + rounding));
  }

  Tolerance tolerance_of_list(const LogLine& line, size_t first, size_t end) const {
    const Scale scale =
        line.columns ? line.columns->at(first)
                     : scale_of_numbers(first, end, [&](size_t i) { return line.number(i); });
    Tolerance tolerance = line.columns || end - first > 1 ? for_arrays_ : for_floats_;
    tolerance.atol = std::max(tolerance.atol, scaled_atol(tolerance, scale));
    return tolerance;
  }

  void judge_numbers(const LogLine& a, const LogLine& b, Entry& entry) {
    uint64_t mismatches = 0;
    size_t list_start = 0;
    size_t list_end = 0;
    std::optional<Tolerance> tolerance;  // of that list, once it is needed
    for (size_t i = 0; i < a.numbers.size(); ++i) {
      if (i == list_end) {
        list_start = i;
        list_end = end_of_list(a, i);
        tolerance.reset();
      }
      double ratio = 0;
      if (a.number(i) != b.number(i)) {
        if (!tolerance) {
          tolerance = tolerance_of_list(a, list_start, list_end);
        }
        ratio = error_ratio(a.number(i), b.number(i), *tolerance);
      }
      entry.error_ratio = std::max(entry.error_ratio.value_or(0), ratio);
      if (ratio <= 1 || ++mismatches > kMostNotesPerLine) {
        continue;
      }
      if (mismatches == 1) {
        quote(a, a.numbers[i].start, b, b.numbers[i].start, entry);
      }
      entry.remark(Status::kDiffer, fmt::format("number {} is {:.40} in A, and {:.40} in B", i + 1,
                                                a.number(i), b.number(i)));
    }
    if (mismatches > kMostNotesPerLine) {
      entry.notes.push_back(fmt::format("{} of {} numbers differ", mismatches, a.numbers.size()));
    }
    report_.values += a.numbers.size();
  }

  Report& report_;
  Tolerance for_floats_;
  Tolerance for_arrays_;
  Tolerance for_integers_;
  uint64_t agreeing_ = 0;
  uint64_t elided_ = 0;
  uint64_t differing_ = 0;
};

}  // namespace

void compare_logs(const Comparison& comparison, const std::string& name) {
  const CompareOptions& options = comparison.options;
  const LogLineParser parser(options.ignored_patterns);
  LogFile file_a(options.a, options.encoding_a, parser);
  LogFile file_b(options.b, options.encoding_b, parser);
  ColumnMeter measured_a(file_a);
  Lookahead<LogLine> lines_a([&] { return measured_a.next(); });
  Lookahead<LogLine> lines_b([&] { return file_b.next(); });
  LineJudge judge(comparison, name);
  align(lines_a, lines_b, [&](const LogLine* a, const LogLine* b) {
    judge.judge(a, b);
    comparison.progress.show(file_a.fraction_read());
  });
  judge.finish();
}

}  // namespace aclshim
