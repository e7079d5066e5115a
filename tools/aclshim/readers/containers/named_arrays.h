#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tools/aclshim/readers/containers/container.h"

// The arrays in a file or a folder: .npy, raw, .npz, .safetensors and PyTorch files.
namespace aclshim {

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
