#include "tools/aclshim/scan/python_imports.h"

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/file_graph.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestModule = 255;
constexpr size_t kMostFoldersUp = 3;
constexpr size_t kLongestSearchPath = 64;  // In folders. Each import tries them all.

std::string with_member(std::string_view module, std::string_view member) {
  return std::string(module) + (module.ends_with('.') ? "" : ".") + std::string(member);
}

// Where a relative import starts, or else the importer's folder.
fs::path start_of(std::string_view module, const fs::path& importer) {
  fs::path path = importer.parent_path();
  for (size_t up = 1; up < std::min(module.find_first_not_of('.'), module.size()); ++up) {
    path /= "..";
  }
  return path;
}

}  // namespace

PythonImports::File& PythonImports::file_at(const fs::path& path) {
  return files_[real_path(path)];
}

const PythonImports::File* PythonImports::find(const fs::path& path) const {
  const std::string real = real_path(path);
  const auto file = real.empty() ? files_.end() : files_.find(real);
  return file == files_.end() ? nullptr : &file->second;
}

void PythonImports::add_package_name(const fs::path& file, std::string_view name) {
  if (name == "*" || looks_like_wrapper(name)) {
    file_at(file).names.emplace(name);
  }
}

// The string is most often joined to the file's folder, or to one above it.
void PythonImports::add_search_path(const fs::path& file, std::string_view path) {
  std::set<fs::path>& folders = file_at(file).search_path;
  fs::path base = absolute_folder_of(file);
  for (size_t up = 0; up <= kMostFoldersUp; ++up, base = base.parent_path()) {
    for (const fs::path& folder : {base / path, base / fs::path(path).relative_path()}) {
      if (std::error_code ignored;
          folders.size() < kLongestSearchPath && is_directory(folder, ignored)) {
        folders.insert(real_path(folder));
      }
    }
  }
}

// Scans the module, and each package on its way, if they lie beside the importer.
bool PythonImports::follow(std::string_view module, const fs::path& importer) {
  fs::path path = start_of(module, importer);
  bool found = false;
  std::error_code ignored;
  for (const std::string_view part : split(module, ".")) {
    path /= part;
    for (const fs::path& file : {fs::path(path.string() + ".py"), path / "__init__.py"}) {
      if (is_regular_file(file, ignored)) {
        scan_(file.lexically_normal());
        if (std::set<fs::path>& folders = file_at(file).search_path;
            !module.starts_with('.') && folders.size() < kLongestSearchPath) {
          folders.insert(absolute_folder_of(importer));
        }
        found = true;
      }
    }
    if (!is_directory(path, ignored)) {
      break;
    }
  }
  return found;
}

void PythonImports::add_import(std::string_view module, std::string_view member,
                               const Place& place) {
  // Each member of the statement pays for the whole name, so its length is bounded.
  module = module.substr(0, kLongestModule);
  const bool is_beside = follow(module, place.file);
  if (!member.empty()) {
    follow(with_member(module, member), place.file);
  }
  imports_.push_back({std::string(module), std::string(member), place, is_beside});
}

std::set<fs::path> PythonImports::folders_for(const Import& import,
                                              const std::vector<fs::path>& roots) const {
  std::set<fs::path> folders{start_of(import.module, import.place.file)};
  const File* importer = find(import.place.file);
  if (import.module.starts_with('.') || importer == nullptr) {
    return folders;
  }
  folders.insert(importer->search_path.begin(), importer->search_path.end());
  fs::path top = absolute_folder_of(import.place.file);
  for (std::error_code ignored; top.has_relative_path() && exists(top / "__init__.py", ignored);) {
    top = top.parent_path();
  }
  folders.insert(top);
  // Another path on the command line is a library of the program's.
  for (size_t root = 0; root < std::min(roots.size(), kLongestSearchPath); ++root) {
    if (root != importer->root) {
      const fs::path path = real_path(roots[root]);
      folders.insert({path, path / "src", path.parent_path()});
    } else if (root > 0) {
      folders.insert(real_path(roots[root]));
    }
  }
  return folders;
}

bool PythonImports::has_module(const fs::path& path) const {
  return find(path.string() + ".py") != nullptr || find(path / "__init__.py") != nullptr;
}

bool PythonImports::resolves(const Import& import, const fs::path& folder) const {
  fs::path path = folder;
  for (const std::string_view part : split(import.module, ".")) {
    path /= part;
  }
  if ((!import.member.empty() && has_module(path / import.member)) ||
      find(path.string() + ".py") != nullptr) {
    return true;
  }
  const File* package = find(path / "__init__.py");
  return package != nullptr &&
         (!looks_like_wrapper(import.member) || package->names.contains(import.member) ||
          package->names.contains("*"));
}

// The module, and the packages on its way, in every folder where they may lie.
std::vector<std::string> PythonImports::files_run_by(const Import& import,
                                                     const std::vector<fs::path>& roots) const {
  std::vector<std::string> found;
  const std::string name = with_member(import.module, import.member);
  for (fs::path path : folders_for(import, roots)) {
    for (const std::string_view part : split(name, ".")) {
      path /= part;
      for (const fs::path& file : {fs::path(path.string() + ".py"), path / "__init__.py"}) {
        if (find(file) != nullptr) {
          found.push_back(real_path(file));
        }
      }
    }
  }
  return found;
}

// A path that an earlier one imports from is a library, of which only the imported modules run.
void PythonImports::leave_out_unused_modules(Report& report) const {
  std::map<size_t, std::vector<std::string>> files_of;
  for (const auto& [path, file] : files_) {
    files_of[file.root].push_back(path);
  }
  files_of.erase(SIZE_MAX);
  std::set<std::string> used;
  std::set<size_t> libraries;
  for (const auto& [root, own] : files_of) {
    for (auto pending = libraries.contains(root) ? std::vector<std::string>() : own;
         !pending.empty();) {
      const std::string file = std::move(pending.back());
      pending.pop_back();
      if (!used.insert(file).second) {
        continue;
      }
      libraries.insert(files_.at(file).root);
      std::ranges::copy(report.imported_by(file), std::back_inserter(pending));
    }
  }
  for (const auto& [path, file] : files_) {
    if (libraries.contains(file.root) && file.root != SIZE_MAX && !used.contains(path)) {
      report.leave_out(path, "the program does not import this module of its library", false);
    }
  }
}

void PythonImports::add_to(Report& report, const std::vector<fs::path>& roots) const {
  for (const Import& import : imports_) {
    for (const std::string& module : files_run_by(import, roots)) {
      report.add_import(real_path(import.place.file), module);
    }
  }
  leave_out_unused_modules(report);
  for (const Import& import : imports_) {
    const std::string package = import.module.substr(0, import.module.find('.'));
    if (!import.is_beside && support_for(Kind::kModule, package)) {
      report.add(Kind::kModule, package, import.place);
      continue;
    }
    if (is_unrelated(Kind::kModule, package)) {
      continue;
    }
    const std::set<fs::path> folders = folders_for(import, roots);
    if (std::ranges::any_of(folders,
                            [&](const fs::path& folder) { return resolves(import, folder); })) {
      continue;
    }
    std::vector<std::string_view> parts = split(import.module, ".");
    if (!has_no_lower_case(import.member)) {
      parts.emplace_back(import.member);
    }
    if (const auto wrapper = std::ranges::find_if(parts, looks_like_wrapper);
        wrapper != parts.end()) {
      std::string name(*wrapper);
      if (import.is_beside || package.empty()) {
        name = looks_like_wrapper(import.module) ? import.module : with_member(import.module, name);
      }
      report.add_unseen(Kind::kModule, name, import.place);
    } else if (!import.is_beside && !package.empty()) {
      report.add_unseen(Kind::kModule, package, import.place);
    }
  }
}

}  // namespace aclshim::scan
