#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/readers/array_file.h"

// Files that hold several arrays. Their readers look only at headers, and fail on a bad one.
namespace aclshim {

struct Item {
  enum class Kind {
    kArray,
    kRaw,         // bare elements: give `path`, a type and a shape to open_raw
    kText,        // a string in a container
    kOtherFile,   // of no format that holds arrays, or a link that leads nowhere
    kUnreadable,  // a bad container
  };

  Kind kind = Kind::kArray;
  std::filesystem::path path{};  // of the file
  std::string file{};            // its name below the folder; empty if the file itself was listed
  std::string member{};          // its name in a container; empty if the file is just this array
  std::function<ArrayFile()> open{};  // of a kArray, which holds no file open until then
  // A type that has no Dtype, such as float8_e5m2. The array holds its bits as integers.
  std::string_view opaque_type{};
  std::string text{};            // of a kText, or why it is kUnreadable
  bool is_python_float = false;  // or a list of them

  // Such as "step1/out.npz:logits". It is empty for a lone array that was listed by itself.
  std::string name() const {
    return file.empty() || member.empty() ? file + member : file + ":" + member;
  }
};

// Its reader leaves `path` and `file` to the caller.
using Container = std::vector<Item>;

constexpr size_t kMostMembers = 200'000;

// How many bytes a file may stand for. Compression and views let a small one ask for endless work.
inline uint64_t expansion_limit(uint64_t file_size) {
  return (uint64_t{1} << 30) + 100 * file_size;
}

}  // namespace aclshim
