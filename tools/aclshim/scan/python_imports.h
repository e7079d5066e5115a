#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/scan/inputs.h"

namespace aclshim::scan {

// Finds the file that an import means, and reports the imports that reach none.
class PythonImports {
 public:
  // `scan` is given each file that an import leads to.
  explicit PythonImports(std::function<void(const std::filesystem::path&)> scan)
      : scan_(std::move(scan)) {}

  void add_scanned_file(const Input& input) { file_at(input.path).root = input.root; }
  // `member` is what follows "from module import". It may be a module too.
  void add_import(std::string_view module, std::string_view member, const Place& place);
  // A string in a statement that changes sys.path.
  void add_search_path(const std::filesystem::path& file, std::string_view path);
  // A name in a package's __init__.py.
  void add_package_name(const std::filesystem::path& file, std::string_view name);

  // `roots` are the paths on the command line. Call it after the last add.
  void add_to(Report& report, const std::vector<std::filesystem::path>& roots) const;

 private:
  struct Import {
    std::string module;
    std::string member;
    Place place;
    bool is_beside;  // Its first package lies beside the importer.
  };
  struct File {
    size_t root = SIZE_MAX;
    std::set<std::filesystem::path> search_path;
    std::set<std::string, std::less<>> names;
  };

  File& file_at(const std::filesystem::path& path);
  const File* find(const std::filesystem::path& path) const;
  bool follow(std::string_view module, const std::filesystem::path& importer);
  std::set<std::filesystem::path> folders_for(
      const Import& import, const std::vector<std::filesystem::path>& roots) const;
  std::vector<std::string> files_run_by(const Import& import,
                                        const std::vector<std::filesystem::path>& roots) const;
  void leave_out_unused_modules(Report& report) const;
  bool has_module(const std::filesystem::path& path) const;
  bool resolves(const Import& import, const std::filesystem::path& folder) const;

  std::function<void(const std::filesystem::path&)> scan_;
  std::map<std::string, File> files_;  // By real path.
  std::vector<Import> imports_;
};

}  // namespace aclshim::scan
