#pragma once

#include <filesystem>
#include <string>

#include "tools/aclshim/compare/comparison.h"

// Comparing .npy and raw files, alone or by the folder.
namespace aclshim {

std::string lower_case_extension(const std::filesystem::path& path);
bool is_array_name(const std::filesystem::path& path);

void compare_array_files(const Comparison& comparison);
void compare_folders(const Comparison& comparison);

}  // namespace aclshim
