#include "tools/aclshim/record/output_folder.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {
namespace {

bool is_real_folder(const std::filesystem::path& path) {
  return is_directory(symlink_status(path));
}

bool is_named_by_writer(const std::string& name) {
  constexpr std::size_t kHashDigits = 32;
  if (name.find_first_not_of("0123456789abcdef") != kHashDigits) {
    return name == format::kPartialName;
  }
  const std::string extension = name.substr(kHashDigits);
  return extension == ".npy" || extension == format::kPatchExtension ||
         extension == format::kDescriptionExtension;
}

void move_recording(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code not_empty;
  create_directories(to / format::kTensorFolder);
  for (const std::filesystem::path& other : other_recordings(from)) {
    move_recording(other, to / other.filename());
    remove(other, not_empty);
  }
  if (exists(symlink_status(from / format::kManifestName))) {
    rename(from / format::kManifestName, to / format::kManifestName);
  }
  if (const std::filesystem::path tensors = from / format::kTensorFolder; is_real_folder(tensors)) {
    for (const auto& entry : std::filesystem::directory_iterator(tensors)) {
      if (is_named_by_writer(entry.path().filename())) {
        rename(entry.path(), to / format::kTensorFolder / entry.path().filename());
      }
    }
    remove(tensors, not_empty);
  }
}

void report_stranded(const std::filesystem::path& aside, const std::exception& error) {
  std::fprintf(stderr, "aclshim: the old recording is left in %s: %s\n", aside.c_str(),
               error.what());
}

}  // namespace

RecordingFolder::RecordingFolder(std::filesystem::path folder, bool overwrite)
    : folder_(std::move(folder)) {
  std::error_code error;
  create_directories(folder_, error);
  if (error || access(folder_.c_str(), W_OK | X_OK) != 0) {
    fail("cannot write to {}: {}", folder_.string(),
         error ? error.message() : std::strerror(errno));
  }
  if (is_empty(folder_)) {
    return;
  }
  if (!overwrite) {
    fail("{} is not empty; choose another folder, or pass --overwrite to replace a recording in it",
         folder_.string());
  }
  std::string aside = folder_ / "replaced-XXXXXX";
  if (mkdtemp(aside.data()) == nullptr) {
    fail("cannot write to {}: {}", folder_.string(), std::strerror(errno));
  }
  aside_ = aside;
  try {
    move_recording(folder_, aside_);
  } catch (const std::exception&) {
    restore_old();
    throw;
  }
  if (!exists(aside_ / format::kManifestName)) {
    keep_new();
  }
}

RecordingFolder::~RecordingFolder() {
  if (holds_old()) {
    try {
      move_recording(folder_, aside_ / "discarded");
      restore_old();
    } catch (const std::exception& error) {
      report_stranded(aside_, error);
    }
  }
}

void RecordingFolder::keep_new() {
  if (holds_old()) {
    remove_all(std::exchange(aside_, {}));
  }
}

void RecordingFolder::restore_old() const noexcept {
  try {
    move_recording(aside_, folder_);
    remove_all(aside_);
  } catch (const std::exception& error) {
    report_stranded(aside_, error);
  }
}

}  // namespace aclshim
