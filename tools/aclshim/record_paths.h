// The paths that record and replay depend on.
#pragma once

#include <filesystem>

namespace aclshim {

// A library of the install, or the build, that this command belongs to.
std::filesystem::path installed_library(const char* name);

// Makes a folder ready for a new recording. An old one is replaced only if that is asked for, and
// comes back unless keep_new() is called. What is not part of a recording is left alone.
class RecordingFolder {
 public:
  RecordingFolder(std::filesystem::path folder, bool overwrite);
  ~RecordingFolder();
  RecordingFolder(const RecordingFolder&) = delete;
  RecordingFolder& operator=(const RecordingFolder&) = delete;

  bool holds_old() const { return !aside_.empty(); }
  void keep_new();

 private:
  void restore_old() const noexcept;

  std::filesystem::path folder_;
  std::filesystem::path aside_;  // Where the old one waits.
};

}  // namespace aclshim
