#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/aclshim/scan/directives.h"
#include "tools/aclshim/scan/file_graph.h"

namespace aclshim::scan {

// Finds the file that an #include means. The build's search path is unknown, so the nearest wins.
class IncludeSearch {
 public:
  explicit IncludeSearch(const FileGraph& graph) : graph_(graph) {}

  // `root` numbers the path on the command line that the file was found under.
  void add_scanned_file(FileId file, size_t root);

  // Several, if they are equally near. Call it after the last file and main function are known.
  std::vector<std::filesystem::path> find(const Include& include, FileId includer);

 private:
  // The scanned files under one folder that one #include may mean.
  struct Matches {
    std::vector<FileId> shared;       // In no program's folder below that one.
    std::vector<FileId> of_programs;  // The others.
  };

  const Matches& matches_under(std::string_view folder, const std::string& path);
  bool is_offered(FileId header, FileId includer) const;

  const FileGraph& graph_;
  // By each tail of the path, and then by folder.
  std::unordered_map<std::string, std::multimap<std::string, FileId>> files_;
  std::unordered_map<FileId, size_t> roots_;
  std::unordered_map<std::string, Matches> matches_;
};

// The sources that are named after a header, beside it or in the src/ beside its folder.
std::vector<std::filesystem::path> sources_of_header(const std::filesystem::path& header);

}  // namespace aclshim::scan
