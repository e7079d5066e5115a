#pragma once

#include <iconv.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <type_traits>

#include "tools/aclshim/readers/byte_source.h"

namespace aclshim {

// Streams the lines of a text file as UTF-8. They may end in LF, CRLF or CR.
// This is the one rule for text: a byte order mark, or else the named encoding, or else UTF-8.
class LineReader {
 public:
  static constexpr size_t kLongestLine = size_t{4} << 20;
  static constexpr char kBadByte = '\xFF';  // No UTF-8 holds it.
  static constexpr const char* kEncodingAdvice = "give --encoding, such as gb18030";

  // What becomes of a byte that is not valid in the encoding: a Failure, or a kBadByte.
  enum class BadBytes { kRefuse, kMark };

  // `encoding` is the value of --encoding, if that option applies to this file.
  explicit LineReader(InputFile file, const std::optional<std::string>& encoding = std::nullopt,
                      BadBytes bad_bytes = BadBytes::kRefuse);

  // Fails if iconv does not know it.
  static void check_encoding(const std::string& encoding) { converter_from(encoding); }

  std::optional<std::string> next();

  // Of the line that was returned last.
  int64_t line_number() const { return line_number_; }
  bool line_was_ended() const { return line_was_ended_; }

  uint64_t bytes_read() const { return bytes_read_; }
  const std::string& encoding() const { return encoding_; }
  const InputFile& file() const { return file_; }

 private:
  using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

  static Converter converter_from(const std::string& encoding);
  bool read_block();
  bool refill();

  InputFile file_;
  std::string encoding_;
  const char* advice_;
  BadBytes bad_bytes_;
  Converter converter_{nullptr, iconv_close};
  std::string undecoded_;
  std::string text_;
  size_t position_ = 0;
  uint64_t bytes_read_ = 0;
  int64_t line_number_ = 0;
  bool line_was_ended_ = true;
  bool after_carriage_return_ = false;
};

// A file of settings that a user wrote, of up to 1 MiB. It may have comments.
nlohmann::json read_json_file(const std::filesystem::path& file);

}  // namespace aclshim
