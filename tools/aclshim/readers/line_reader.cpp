#include "tools/aclshim/readers/line_reader.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <nlohmann/json.hpp>
#include <string_view>
#include <utility>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

struct ByteOrderMark {
  std::string_view bytes;
  const char* encoding;
};

// UTF-32LE's mark starts with UTF-16LE's, so it comes first.
constexpr std::array<ByteOrderMark, 5> kByteOrderMarks{{
    {"\xEF\xBB\xBF", "UTF-8"},
    {{"\xFF\xFE\0\0", 4}, "UTF-32LE"},
    {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
    {"\xFF\xFE", "UTF-16LE"},
    {"\xFE\xFF", "UTF-16BE"},
}};

}  // namespace

LineReader::Converter LineReader::converter_from(const std::string& encoding) {
  // A suffix such as //IGNORE would drop bad bytes without a word.
  iconv_t converter = iconv_open("UTF-8", encoding.substr(0, encoding.find('/')).c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) {
    fail("unknown encoding '{}'; `iconv --list` names the known ones", encoding);
  }
  return {converter, iconv_close};
}

LineReader::LineReader(InputFile file, const std::optional<std::string>& encoding,
                       BadBytes bad_bytes)
    : file_(std::move(file)),
      encoding_(encoding && !encoding->empty() ? *encoding : "UTF-8"),
      advice_(encoding ? kEncodingAdvice : "save it as UTF-8"),
      bad_bytes_(bad_bytes) {
  read_block();
  for (const ByteOrderMark& mark : kByteOrderMarks) {
    if (undecoded_.starts_with(mark.bytes)) {
      undecoded_.erase(0, mark.bytes.size());
      encoding_ = mark.encoding;
      advice_ = "its byte order mark names that encoding, so the file is damaged";
      break;
    }
  }
  converter_ = converter_from(encoding_);
}

bool LineReader::read_block() {
  constexpr size_t kBlock = size_t{64} << 10;
  const size_t kept = undecoded_.size();
  undecoded_.resize(kept + kBlock);
  const size_t count = file_.read_next(std::span(undecoded_).subspan(kept));
  undecoded_.resize(kept + count);
  bytes_read_ += count;
  return count != 0;
}

bool LineReader::refill() {
  const bool more = read_block();
  position_ = 0;
  text_.resize(undecoded_.size() * 4);
  char* from = undecoded_.data();
  char* to = text_.data();
  size_t left = undecoded_.size();
  size_t room = text_.size();
  while (left != 0 &&
         iconv(converter_.get(), &from, &left, &to, &room) == static_cast<size_t>(-1)) {
    // A character may straddle two blocks.
    if (errno == E2BIG || room < left || (errno == EINVAL && more)) {
      break;
    }
    // A program that is killed may leave half a character. Those bytes stay, to be compared.
    const bool is_cut = errno == EINVAL && encoding_ == "UTF-8";
    const size_t count = is_cut ? left : 1;
    to = std::copy_n(is_cut ? from : &kBadByte, count, to);
    from += count;
    left -= count;
    room -= count;
  }
  undecoded_.erase(0, undecoded_.size() - left);
  text_.resize(text_.size() - room);
  return more || !text_.empty();
}

std::optional<std::string> LineReader::next() {
  std::string line;
  bool ended = false;
  while (!ended) {
    if (position_ == text_.size()) {
      if (!refill()) {
        break;
      }
      continue;
    }
    if (std::exchange(after_carriage_return_, false) && text_[position_] == '\n') {
      ++position_;
      continue;
    }
    const std::string_view rest = std::string_view(text_).substr(position_);
    const auto* end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
    line.append(rest.begin(), end);
    if (line.size() > kLongestLine) {
      fail("{}: line {} is longer than the limit of {} MiB", file_.path().string(),
           line_number_ + 1, kLongestLine >> 20);
    }
    ended = end != rest.end();
    after_carriage_return_ = ended && *end == '\r';
    position_ += end - rest.begin() + (ended ? 1 : 0);
  }
  if (!ended && line.empty()) {
    return std::nullopt;
  }
  ++line_number_;
  line_was_ended_ = ended;
  if (bad_bytes_ == BadBytes::kRefuse && line.find(kBadByte) != std::string::npos) {
    fail("{}: line {} is not valid {}; {}", file_.path().string(), line_number_, encoding_,
         advice_);
  }
  return line;
}

nlohmann::json read_json_file(const std::filesystem::path& file) {
  constexpr size_t kLargest = size_t{1} << 20;
  LineReader lines(InputFile(file, InputFile::Pipes::kAccept));
  std::string text;
  while (const std::optional<std::string> line = lines.next()) {
    text.append(*line).append("\n");
    if (text.size() > kLargest) {
      fail("{}: larger than the limit of 1 MiB", file.string());
    }
  }
  try {
    return nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::exception& error) {
    fail("{}: {:.300}", file.string(), error.what());
  }
}

}  // namespace aclshim
