// The paths that record and replay depend on.
#pragma once

#include <filesystem>
#include <vector>

namespace aclshim {

// A library of the install, or the build, that this command belongs to.
std::filesystem::path installed_library(const char* name);

// The recordings of a program's other processes, in order.
std::vector<std::filesystem::path> other_recordings(const std::filesystem::path& folder);

// Makes the folder ready for a new recording. It removes an old one only if asked to, and nothing
// that is not part of one.
void prepare_recording_folder(const std::filesystem::path& folder, bool overwrite);

}  // namespace aclshim
