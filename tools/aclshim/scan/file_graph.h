// Which scanned files belong together, so that one project's names do not hide another's.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace aclshim::scan {

using FileId = uint32_t;
using FileSet = std::unordered_set<FileId>;

class FileGraph {
 public:
  struct File {
    std::string name;    // As the report shows it.
    std::string folder;  // Absolute, with no slash at its end.
    bool is_header = false;
    bool has_main = false;
    std::vector<FileId> includes;
    std::vector<FileId> includers;
    std::vector<std::string> needed_libraries;  // Of a binary, as in libfoo.
    FileId top = 0;        // One file that includes it at some depth, or else itself.
    FileId component = 0;  // Shared by the files that any chain of includes joins.
  };

  FileId add(const std::filesystem::path& path, bool is_header = false);
  void add_include(FileId includer, FileId included);
  void add_main(FileId file);
  void add_needed_library(FileId file, std::string stem) {
    files_[file].needed_libraries.push_back(std::move(stem));
  }
  // Call it after the last add_include, and before any Scope is used.
  void label_files();

  const File& operator[](FileId file) const { return files_[file]; }
  FileId size() const { return static_cast<FileId>(files_.size()); }

  // The nearest folder around the file that holds a main function, itself or in its src/. A file
  // with none is a library's.
  std::optional<std::string_view> program_of(FileId file) const {
    return program_around(files_[file].folder);
  }
  std::optional<std::string_view> program_around(std::string_view folder) const;

 private:
  std::vector<File> files_;
  std::unordered_set<std::string> program_folders_;
};

// The folder itself, and then each one above it. The root is "".
std::vector<std::string_view> folders_around(std::string_view folder);
std::string absolute_folder_of(const std::filesystem::path& file);

// The files whose declarations one file can see. They are worked out only when they are needed.
class Scope {
 public:
  Scope(const FileGraph& graph, FileId file) : graph_(&graph), file_(file) {}

  FileId file() const { return file_; }

  // The candidates that the file is, includes, or is included by, in order. If there are none,
  // those that its includers include, as a header may rely on what came before it.
  std::vector<FileId> visible_among(const FileSet& candidates);
  bool sees_any(const FileSet& candidates);

  // The file, what it includes, what includes it, and what those include.
  const FileSet& all();

 private:
  std::optional<std::vector<FileId>> visible_by_labels(const FileSet& candidates) const;
  const FileSet& near();

  const FileGraph* graph_;
  FileId file_;
  FileSet near_;
  FileSet all_;
};

}  // namespace aclshim::scan
