#include "tools/aclshim/compare/logs/log_line.h"

#include <strings.h>

#include <algorithm>
#include <array>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"

namespace aclshim {
namespace {

constexpr char kNumberMark = '\1';
constexpr char kTimestampMark = '\2';
constexpr char kAddressMark = '\3';

bool is_letter(char c) { return is_lower(c) || is_upper(c); }
bool is_in_word(char c) { return is_digit(c) || is_letter(c) || c == '_'; }
char char_at(std::string_view text, size_t i) { return i < text.size() ? text[i] : '\0'; }

size_t end_of_run(std::string_view text, size_t from, std::string_view members) {
  return std::min(text.find_first_not_of(members, from), text.size());
}
size_t end_of_digits(std::string_view text, size_t from) {
  return end_of_run(text, from, "0123456789");
}

bool starts_with_any_case(std::string_view text, std::string_view start) {
  return text.size() >= start.size() && strncasecmp(text.data(), start.data(), start.size()) == 0;
}

// Each part is strict, as whatever it swallows is never compared.
std::string timestamp_expression() {
  const std::string year = "(19|20)[0-9]{2}";
  const std::string date = fmt::format(
      "{0}[-/][01]?[0-9][-/][0-3]?[0-9]|[0-3]?[0-9][-/][0-3]?[0-9][-/]{0}|{0}年[0-9]+月[0-9]+日",
      year);
  const std::string weekday = "(Mon|Tue|Wed|Thu|Fri|Sat|Sun)";
  const std::string month = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
  const std::string named_day =
      fmt::format("({0},? )?([0-3]?[0-9] {1} +|{1} +[0-3]?[0-9],? )({2} )?", weekday, month, year);
  const std::string glog_day = "[IWEF]([0-9]{4}){1,2} ";
  const std::string time =
      "[0-2]?[0-9]:[0-5][0-9]:[0-6][0-9]((\\.[0-9]+){0,2}|,[0-9]{3}[] \t:|)])"
      R"((( ?[AP]M|Z|( ?\+|-)[01][0-9]:?(00|30|45))\>)?)";
  // Only in the form of `date` and ctime() do a zone and a year follow the time.
  const std::string with_year =
      fmt::format(R"({} {} +[0-3]?[0-9] {}( ([A-Z]{{1,3}}T|UTC|MSK|[-+][0-9]{{2,4}}))? {}\>)",
                  weekday, month, time, year);
  return fmt::format("({0})([-T_ ]{1})?|({2}|{3})?{1}|{4}", date, time, glog_day, named_day,
                     with_year);
}

// The expression is slow, and most lines of numbers can do without it.
bool may_hold_timestamp(std::string_view text) {
  for (size_t i = 1; i + 1 < text.size(); ++i) {
    if ((text[i] == ':' || text[i] == '-' || text[i] == '/') && is_digit(text[i - 1]) &&
        is_digit(text[i + 1])) {
      return true;
    }
  }
  return text.find("年") != std::string_view::npos;
}

// The size of the ECMA-48 escape sequence at the start of the text.
size_t escape_size(std::string_view text) {
  if (char_at(text, 1) == ']') {
    const size_t end = text.find_first_of("\a\x1b", 2);
    return end == std::string_view::npos ? 2 : end + (text[end] == '\a' ? 1 : 0);
  }
  const bool has_parameters = char_at(text, 1) == '[';
  size_t size = has_parameters ? 2 : 1;
  while (char_at(text, size) >= ' ' && char_at(text, size) <= (has_parameters ? '?' : '/')) {
    ++size;
  }
  return std::min(size + 1, text.size());
}

std::string without_escapes(std::string_view text) {
  std::string plain;
  for (size_t at = 0; (at = text.find('\x1b')) != std::string_view::npos;) {
    plain += text.substr(0, at);
    text.remove_prefix(at + escape_size(text.substr(at)));
  }
  return plain.append(text);
}

// Takes the last word off the text, with whatever follows it. Chinese counts as letters.
std::string_view pop_word(std::string_view& text) {
  const auto in_word = [](char c) { return is_in_word(c) || (c & 0x80) != 0; };
  const auto last = std::find_if(text.rbegin(), text.rend(), in_word);
  const auto first = std::find_if_not(last, text.rend(), in_word);
  text = {text.begin(), first.base()};
  return {first.base(), last.base()};
}

bool ends_with_any_case(std::string_view text, std::string_view end) {
  return text.size() >= end.size() &&
         starts_with_any_case(text.substr(text.size() - end.size()), end);
}

// Seconds or milliseconds since 1970 look like any number. So they must fall in 2017 to 2039, and
// be labelled, or be one of the bracketed tags that lead a line.
bool is_epoch_stamp(std::string_view number, std::string_view before, std::string_view after) {
  const size_t digits = end_of_digits(number, 0);
  if ((digits != 10 && digits != 13) || number < "15" || number >= "22") {
    return false;
  }
  if (before.ends_with('[') && after.starts_with(']')) {
    const size_t last = before.substr(0, before.size() - 1).find_last_not_of(" \t");
    const bool leads = last == std::string_view::npos || before[last] == ']';
    // A printed array of one integer has brackets too, but no text after it.
    if (leads && (digits < number.size() || after.size() > 1)) {
      return true;
    }
  }
  const std::string_view word = pop_word(before);
  return word == "ts" || ends_with_any_case(word, "timestamp");
}

// Hexadecimal is also how bits and checksums are printed. So an address has the 9 to 12 digits
// of one in user space, or follows a word that says what it is. A buffer may stand for its
// contents.
bool is_address(std::string_view digits, std::string_view before) {
  constexpr size_t kReach = 40;
  constexpr std::array kCues{"addr",    "address", "ptr",   "pointer", "stream", "handle",
                             "context", "ctx",     "event", "地址",    "地址为", "指针"};
  const size_t significant = digits.size() - end_of_run(digits, 0, "0");
  if ((significant >= 9 && significant <= 12) || before.ends_with('@') || before.ends_with("@ ")) {
    return true;
  }
  before.remove_prefix(before.size() - std::min(before.size(), kReach));
  const std::string_view last = pop_word(before);
  const std::string_view word = last == "is" ? pop_word(before) : last;
  return word == "at" || std::ranges::any_of(kCues, [&](const char* cue) {
           return ends_with_any_case(word, cue) ||
                  ends_with_any_case(word, cue + std::string("："));
         });
}

// Text that was copied from a page or a chat has no-break and ideographic spaces.
void blank_wide_spaces(std::string& text) {
  for (const std::string_view space : {"\u00A0", "\u202F", "\u3000"}) {
    for (size_t at = 0; (at = text.find(space, at)) != std::string::npos;) {
      text.replace(at, space.size(), space.size(), ' ');
    }
  }
}

// The size of the number at the start of the text, or 0.
size_t number_size(std::string_view text) {
  const size_t start = text[0] == '-' || text[0] == '+' ? 1 : 0;
  for (const std::string_view word : {"infinity", "inf", "nan"}) {
    if (starts_with_any_case(text.substr(start), word) &&
        !is_in_word(char_at(text, start + word.size()))) {
      return start + word.size();
    }
  }
  size_t end = end_of_digits(text, start);
  if (char_at(text, end) == '.' && (end > start || is_digit(char_at(text, end + 1)))) {
    end = end_of_digits(text, end + 1);
  }
  if (end == start) {
    return 0;
  }
  if (char_at(text, end) == 'e' || char_at(text, end) == 'E') {
    const bool has_sign = char_at(text, end + 1) == '-' || char_at(text, end + 1) == '+';
    if (const size_t digits = end + (has_sign ? 2 : 1); is_digit(char_at(text, digits))) {
      end = end_of_digits(text, digits);
    }
  }
  return end;
}

// Takes one token from `at`, which is not a space, into the line. Returns its end.
size_t take_token(std::string_view text, size_t at, LogLine& line) {
  const std::string_view rest = text.substr(at);
  size_t size = 1;
  if (rest[0] == kTimestampMark) {
    line.wording += kTimestampMark;
    return end_of_run(text, at, {&kTimestampMark, 1});
  }
  if (starts_with_any_case(rest, "0x")) {
    size = end_of_run(rest, 2, "0123456789abcdefABCDEF");
    if (is_address(rest.substr(2, size - 2), text.substr(0, at))) {
      line.wording += kAddressMark;
      return at + size;
    }
  } else if (const size_t number = number_size(rest)) {
    if (is_epoch_stamp(rest.substr(0, number), text.substr(0, at), rest.substr(number))) {
      line.wording += kTimestampMark;
      return at + number;
    }
    if (char_at(rest, number) != '.' || !is_digit(char_at(rest, number + 1))) {
      line.wording += kNumberMark;
      line.numbers.push_back({static_cast<uint32_t>(at), static_cast<uint32_t>(number)});
      return at + number;
    }
    size = end_of_run(rest, number, "0123456789.");  // a version, or an IP address
  }
  while (is_in_word(rest[0]) && is_in_word(char_at(rest, size))) {
    ++size;
  }
  if (is_in_word(rest[0]) && !line.wording.empty() && is_in_word(line.wording.back())) {
    line.wording += ' ';
  }
  line.wording += rest.substr(0, size);
  return at + size;
}

}  // namespace

bool LogLine::has_only_numbers() const {
  static_assert(kNumberMark == '\1');
  return !numbers.empty() && wording.find_first_not_of("\1,;") == std::string::npos;
}

// A line of dots stands for rows if it follows bare numbers, or lies between two lines of one form.
void ArrayMarker::mark_left_out_rows(LogLine& line) {
  const std::string_view text = line.wording;
  const bool is_dots =
      (text.starts_with("...") || text.starts_with("…") || text.starts_with("⋮")) &&
      text.find_first_not_of(".,…⋮") == std::string_view::npos;
  line.is_elided |= is_dots ? last_has_only_numbers_ : follows_dots_ && text == last_row_;
  follows_dots_ = is_dots;
  if (!is_dots) {
    last_row_ = line.numbers.empty() ? "" : text;
    last_has_only_numbers_ = line.has_only_numbers();
  }
}

void ArrayMarker::mark(LogLine& line) {
  mark_left_out_rows(line);
  const std::string_view text = line.wording;
  // An array's lines start with no other word, so a bracket that is still open was not one's.
  if (is_letter(char_at(text, 0)) && !text.starts_with("True") && !text.starts_with("False")) {
    open_brackets_ = 0;
  }
  const auto take_value = [](std::string_view& before) {
    constexpr std::array<std::string_view, 4> kValues{"\1", "\1j", "True", "False"};
    static_assert(kValues[0][0] == kNumberMark);
    before.remove_suffix(before.ends_with(',') ? 1 : 0);
    const auto* value =
        std::ranges::find_if(kValues, [&](std::string_view end) { return before.ends_with(end); });
    before.remove_suffix(value == kValues.end() ? 0 : value->size());
    return value != kValues.end();
  };
  auto number = line.numbers.begin();
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == kNumberMark && number != line.numbers.end()) {
      (number++)->is_in_brackets = open_brackets_ > 0;
    } else if (text[i] == '[') {
      ++open_brackets_;
    } else if (text[i] == ']' && open_brackets_ > 0) {
      --open_brackets_;
    } else if (text.substr(i).starts_with("...") || text.substr(i).starts_with("…")) {
      std::string_view before = text.substr(0, i);
      if (open_brackets_ == 0) {
        before = before.substr(0, before.find_last_not_of("])},") + 1);  // "[1, 2]..."
      }
      const bool follows_value = take_value(before);
      line.is_elided |= open_brackets_ > 0 ? follows_value || before.empty() ||
                                                 before.ends_with(']') || before.ends_with('[')
                                           : follows_value && take_value(before);
    }
  }
}

Pattern::Pattern(const std::string& expression) {
  if (const int error = regcomp(&compiled_, expression.c_str(), REG_EXTENDED); error != 0) {
    std::array<char, 200> reason{};
    regerror(error, &compiled_, reason.data(), reason.size());
    fail("'{}' is not an extended regular expression: {}", expression, reason.data());
  }
}

void Pattern::overwrite_matches(std::string& text, char filler) const {
  const auto size = static_cast<regoff_t>(text.size());
  for (regmatch_t match{0, size};
       match.rm_so < size && regexec(&compiled_, text.c_str(), 1, &match, REG_STARTEND) == 0;
       match = {std::max(match.rm_eo, match.rm_so + 1), size}) {
    std::fill(text.begin() + match.rm_so, text.begin() + match.rm_eo, filler);
  }
}

LogLineParser::LogLineParser(const std::vector<std::string>& ignored_patterns)
    : timestamp_(timestamp_expression()),
      ignored_(ignored_patterns.begin(), ignored_patterns.end()) {}

LogLine LogLineParser::parse(std::string_view line, int64_t line_number) const {
  LogLine parsed;
  parsed.line_number = line_number;
  parsed.text = without_escapes(line);
  // Masking keeps every place, so a number's span serves for both.
  std::string masked = parsed.text;
  blank_wide_spaces(masked);
  for (const Pattern& pattern : ignored_) {
    pattern.overwrite_matches(masked, ' ');
  }
  if (may_hold_timestamp(masked)) {
    timestamp_.overwrite_matches(masked, kTimestampMark);
  }
  for (size_t at = 0; (at = end_of_run(masked, at, " \t\f\v")) < masked.size();) {
    at = take_token(masked, at, parsed);
  }
  return parsed;
}

}  // namespace aclshim
