// The folder that record and replay write to.
#pragma once

#include <filesystem>

namespace aclshim {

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
