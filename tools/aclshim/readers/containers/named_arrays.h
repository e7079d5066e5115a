#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/readers/containers/container.h"

// The arrays in a file or a folder: .npy, raw, .npz, .safetensors and PyTorch files.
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
  std::filesystem::path path;  // of the file
  std::string file;            // its name below the folder; empty if the file itself was listed
  std::string member;          // its name in a container
  std::function<ArrayFile()> open{};  // of a kArray
  std::string_view opaque_type{};     // as in Member
  std::string text{};                 // of a kText, or why it is kUnreadable
  bool is_python_float = false;       // as in Member

  // Such as "step1/out.npz:logits". It is empty for a lone array that was listed by itself.
  std::string name() const {
    return file.empty() || member.empty() ? file + member : file + ":" + member;
  }
};

std::string lower_case_extension(const std::filesystem::path& path);
bool is_array_name(const std::filesystem::path& path);
// Whether the file starts as one of the formats that have a header.
bool has_array_magic(const std::filesystem::path& path);

// Everything in a file, or in and below a folder, with out_2 before out_10 and a container's
// members in their own order. Links are followed. A file that is listed by itself and has no
// header is kRaw. Files whose names `skips` accepts are left out, unopened.
std::vector<Item> list_items(const std::filesystem::path& path,
                             const std::function<bool(const std::string&)>& skips = {});

}  // namespace aclshim
