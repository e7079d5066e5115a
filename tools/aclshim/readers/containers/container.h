#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/readers/array_file.h"

// Files that hold several arrays. Their readers look only at headers, and fail on a bad one.
namespace aclshim {

// An array of a container, which holds no file open until `open` is called.
struct Member {
  std::string name;  // empty if the file is just this array
  std::function<ArrayFile()> open;
  // A type that has no Dtype, such as float8_e5m2. The array holds its bits as integers.
  std::string_view opaque_type{};
  bool is_python_float = false;  // or a list of them
};

// What a container holds beside arrays, such as a string in a checkpoint.
struct TextMember {
  std::string name;
  std::string text;
};

struct Container {
  std::vector<Member> arrays;
  std::vector<TextMember> texts;
};

constexpr size_t kMostMembers = 200'000;

// How many bytes a file may stand for. Compression and views let a small one ask for endless work.
inline uint64_t expansion_limit(uint64_t file_size) {
  return (uint64_t{1} << 30) + 100 * file_size;
}

}  // namespace aclshim
