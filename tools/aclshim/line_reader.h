#pragma once

#include <iconv.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "tools/aclshim/input_file.h"

namespace aclshim {

// Streams the lines of a text file as UTF-8. They may end in LF, CRLF or CR.
class LineReader {
 public:
  static constexpr size_t kLongestLine = size_t{4} << 20;

  // A byte order mark overrides `encoding`. With neither, the bytes pass unchanged.
  explicit LineReader(InputFile file, const std::string& encoding = "");

  std::optional<std::string> next();

  // Of the line that was returned last.
  int64_t line_number() const { return line_number_; }
  bool line_was_ended() const { return line_was_ended_; }

  uint64_t bytes_read() const { return bytes_read_; }
  const InputFile& file() const { return file_; }

 private:
  struct Close {
    void operator()(iconv_t converter) const { iconv_close(converter); }
  };

  bool read_block();
  bool refill();

  InputFile file_;
  std::string encoding_;
  std::unique_ptr<std::remove_pointer_t<iconv_t>, Close> converter_;
  std::string undecoded_;
  std::string text_;
  size_t position_ = 0;
  uint64_t bytes_read_ = 0;
  int64_t line_number_ = 0;
  bool line_was_ended_ = true;
  bool after_carriage_return_ = false;
};

}  // namespace aclshim
