#include "tools/aclshim/readers/npy.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <set>
#include <string_view>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";
constexpr uint64_t kLongestNpyHeader = 65535;

// The header is a Python dictionary with three known keys. Nothing in it is evaluated.
class NpyHeaderParser {
 public:
  NpyHeaderParser(std::string_view text, std::string file) : rest_(text), file_(std::move(file)) {}

  ArrayLayout parse() {
    ArrayLayout layout;
    std::set<std::string_view> seen;
    expect("{");
    parse_items("}", [&] {
      const std::string_view key = parse_string();
      expect(":");
      if (!seen.insert(key).second) {
        fail("{}: the header gives '{}' twice", file_, key);
      }
      if (key == "descr") {
        parse_descr(layout);
      } else if (key == "fortran_order") {
        layout.fortran_order = parse_bool();
      } else if (key == "shape") {
        layout.shape = parse_shape();
      } else {
        fail("{}: the header has the unknown key '{:.40}'", file_, key);
      }
    });
    if (seen.size() != 3) {
      fail("{}: the header lacks one of 'descr', 'fortran_order' and 'shape'", file_);
    }
    skip_space();
    if (!rest_.empty()) {
      malformed("its end");
    }
    return layout;
  }

 private:
  [[noreturn]] void malformed(std::string_view expected) const {
    fail("{}: the header is malformed: expected {} at \"{}\"", file_, expected,
         rest_.substr(0, 20));
  }

  void skip_space() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  }

  bool accept(std::string_view token) {
    skip_space();
    const bool found = rest_.starts_with(token);
    rest_.remove_prefix(found ? token.size() : 0);
    return found;
  }

  void expect(std::string_view token) {
    if (!accept(token)) {
      malformed(fmt::format("'{}'", token));
    }
  }

  template <typename ParseItem>
  void parse_items(std::string_view closer, ParseItem parse_item) {
    while (!accept(closer)) {
      parse_item();
      if (!accept(",")) {
        expect(closer);
        return;
      }
    }
  }

  std::string_view parse_string() {
    skip_space();
    const bool quoted = rest_.starts_with('\'') || rest_.starts_with('"');
    const size_t end = quoted ? rest_.find(rest_[0], 1) : std::string_view::npos;
    if (end == std::string_view::npos) {
      malformed("a string");
    }
    const std::string_view text = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    return text;
  }

  bool parse_bool() {
    const bool value = accept("True");
    if (!value && !accept("False")) {
      malformed("True or False");
    }
    return value;
  }

  Shape parse_shape() {
    Shape shape;
    expect("(");
    parse_items(")", [&] {
      uint64_t size = 0;
      const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), size);
      if (error != std::errc()) {
        malformed("a size from 0 to 2^64 - 1");
      }
      rest_.remove_prefix(end - rest_.begin());
      accept("L");  // Python 2's long integers
      if (shape.size() == kMostDimensions) {
        fail("{}: the shape has more than {} dimensions", file_, kMostDimensions);
      }
      shape.push_back(size);
    });
    return shape;
  }

  void parse_descr(ArrayLayout& layout) {
    if (accept("[")) {
      fail("{}: holds a structured array; save each field as an array of its own", file_);
    }
    const std::string_view descr = parse_string();
    const size_t order = descr.find_first_of("<>|=") == 0 ? 1 : 0;
    const std::string_view code = descr.substr(order);
    if (code.starts_with('O')) {
      fail("{}: holds pickled Python objects, which are never loaded; save an array of numbers",
           file_);
    }
    const std::optional<Dtype> dtype = dtype_of_npy_code(code);
    if (!dtype) {
      fail("{}: the element type '{:.40}' is not one of {}", file_, descr, dtype_names());
    }
    layout.dtype = *dtype;
    layout.swap_bytes = descr.starts_with(std::endian::native == std::endian::little ? '>' : '<');
  }

  std::string_view rest_;
  std::string file_;
};

std::string read_header_part(const ByteSource& file, uint64_t offset, uint64_t size) {
  if (offset + size > file.size()) {
    fail("{}: truncated: the header needs {} bytes, and the file has {}", file.name(),
         offset + size, file.size());
  }
  return file.text_at(offset, size);
}

}  // namespace

bool has_npy_magic(const ByteSource& file) { return file.starts_with(kNpyMagic); }

ArrayFile open_npy(SharedBytes source) {
  const ByteSource& file = *source;
  if (file.size() == 0) {
    fail("{}: the file is empty", file.name());
  }
  const std::string start = read_header_part(file, 0, 8);
  if (start.starts_with("PK")) {
    fail("{}: a zip archive, not a .npy file; name it .npz or .pt", file.name());
  }
  if (start.starts_with('\x80')) {
    fail("{}: holds pickled Python objects, which are never loaded; use numpy.save", file.name());
  }
  if (!start.starts_with(kNpyMagic)) {
    fail("{}: not a .npy file: it does not start with NumPy's magic string", file.name());
  }
  const int major = static_cast<uint8_t>(start[6]);
  const int minor = static_cast<uint8_t>(start[7]);
  if (major < 1 || major > 3 || minor != 0) {
    fail("{}: .npy version {}.{}; expected 1.0, 2.0 or 3.0", file.name(), major, minor);
  }
  const std::string length_field = read_header_part(file, start.size(), major == 1 ? 2 : 4);
  const uint64_t length = file.integer_at(start.size(), length_field.size());
  if (length > kLongestNpyHeader) {
    fail("{}: the header claims {} bytes, and the limit is {}", file.name(), length,
         kLongestNpyHeader);
  }
  const uint64_t offset = start.size() + length_field.size();
  const std::string header = read_header_part(file, offset, length);
  ArrayLayout layout = NpyHeaderParser(header, file.name()).parse();
  layout.data_offset = offset + length;
  return {std::move(source), std::move(layout)};
}

}  // namespace aclshim
