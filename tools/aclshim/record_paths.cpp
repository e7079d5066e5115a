#include "tools/aclshim/record_paths.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>

#include "tools/aclshim/failure.h"
#include "tools/recorder/format/writer.h"

namespace aclshim {
namespace {

bool is_real_folder(const std::filesystem::path& path) {
  return is_directory(symlink_status(path));
}

bool is_named_by_writer(const std::string& name) {
  constexpr std::size_t kHashDigits = 32;
  return name == format::kPartialName ||
         (name.find_first_not_of("0123456789abcdef") == kHashDigits &&
          name.substr(kHashDigits) == ".npy");
}

void remove_recording(const std::filesystem::path& folder) {
  std::error_code not_empty;
  for (const std::filesystem::path& other : other_recordings(folder)) {
    remove_recording(other);
    remove(other, not_empty);
  }
  remove(folder / format::kManifestName);
  if (const std::filesystem::path tensors = folder / format::kTensorFolder;
      is_real_folder(tensors)) {
    for (const auto& entry : std::filesystem::directory_iterator(tensors)) {
      if (is_named_by_writer(entry.path().filename())) {
        remove(entry.path());
      }
    }
    remove(tensors, not_empty);
  }
}

}  // namespace

std::filesystem::path installed_library(const char* name) {
  const std::filesystem::path command = std::filesystem::read_symlink("/proc/self/exe");
  std::filesystem::path library = command.parent_path().parent_path() / "lib64" / name;
  if (!exists(library)) {
    fail("{} is missing; expected it to be installed along with this command", library.string());
  }
  return library;
}

std::vector<std::filesystem::path> other_recordings(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> folders;
  for (int process = 2;; ++process) {
    std::filesystem::path next = folder / (format::kProcessFolder + std::to_string(process));
    if (!is_real_folder(next)) {
      return folders;
    }
    folders.push_back(std::move(next));
  }
}

void prepare_recording_folder(const std::filesystem::path& folder, bool overwrite) {
  std::error_code error;
  create_directories(folder, error);
  if (error || access(folder.c_str(), W_OK | X_OK) != 0) {
    fail("cannot write to {}: {}", folder.string(), error ? error.message() : std::strerror(errno));
  }
  if (is_empty(folder)) {
    return;
  }
  if (!overwrite) {
    fail("{} is not empty; choose another folder, or pass --overwrite to replace a recording in it",
         folder.string());
  }
  remove_recording(folder);
}

}  // namespace aclshim
