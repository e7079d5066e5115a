#include "tools/aclshim/scan/include_search.h"

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/scan/catalogue.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

// How far above a file to look for a header that lies outside the scan.
constexpr size_t kMostLevelsUp = 3;
// More files of one name than this belong to as many projects.
constexpr size_t kMostEquallyNear = 8;

std::string without_leading_dots(const std::string& include) {
  std::string path = fs::path(include).lexically_normal();
  size_t start = 0;
  while (path.compare(start, 3, "../") == 0) {
    start += 3;
  }
  return path.substr(start);
}

}  // namespace

void IncludeSearch::add_scanned_file(FileId file, size_t root) {
  roots_[file] = root;
  const std::string folder = graph_[file].folder + "/";
  const fs::path name = graph_[file].name;
  // A template stands for the header that the build makes from it.
  const std::string path =
      folder + (name.extension() == ".in" ? name.stem() : name.filename()).string();
  const auto add_tails = [&](const std::string& whole, size_t before) {
    for (size_t slash = 0; slash < before; slash = whole.find('/', slash + 1)) {
      files_[whole.substr(slash + 1)].emplace(folder, file);
    }
  };
  add_tails(path, path.size());
  // A library's lib/include/a.h is often installed as lib/a.h.
  if (const size_t at = path.rfind("/include/"); at != std::string::npos) {
    add_tails(path.substr(0, at) + path.substr(path.find('/', at + 1)), at);
  }
}

const IncludeSearch::Matches& IncludeSearch::matches_under(std::string_view folder,
                                                           const std::string& path) {
  static const Matches none;
  const auto named = files_.find(path);
  if (named == files_.end()) {
    return none;
  }
  const std::string prefix = std::string(folder) + "/";
  const auto [matches, is_new] = matches_.try_emplace(prefix + '\0' + path);
  for (auto file = named->second.lower_bound(prefix);
       is_new && file != named->second.end() && file->first.starts_with(prefix); ++file) {
    const bool is_shared = graph_.program_of(file->second).value_or("").size() <= folder.size();
    (is_shared ? matches->second.shared : matches->second.of_programs).push_back(file->second);
  }
  return matches->second;
}

// Whether another program's header is a library's too.
bool IncludeSearch::is_offered(FileId header, FileId includer) const {
  const auto root = roots_.find(includer);
  return (root != roots_.end() && root->second != roots_.at(header)) ||
         (graph_[header].folder + "/").find("/include/", graph_.program_of(header)->size()) !=
             std::string::npos;
}

std::vector<fs::path> IncludeSearch::find(const Include& include, FileId includer) {
  fs::path base = fs::path(graph_[includer].name).parent_path();
  if (include.quoted && is_file(base / include.path)) {
    return {base / include.path};
  }
  if (is_shipped_header(include.path) || is_unrelated(Kind::kHeader, include.path)) {
    return {};
  }
  const std::string tail = without_leading_dots(include.path);
  size_t level = 0;
  for (const std::string_view folder : folders_around(graph_[includer].folder)) {
    const Matches& matches = matches_under(folder, tail);
    if (matches.shared.size() > kMostEquallyNear) {
      return {};
    }
    std::vector<fs::path> found;
    found.reserve(matches.shared.size());
    for (const FileId file : matches.shared) {
      found.emplace_back(graph_[file].name);
    }
    // The folders at the top, such as /usr and /tmp, are no project's.
    if (found.empty() && level++ <= kMostLevelsUp && folder.rfind('/') > 0 && !folder.empty()) {
      for (const char* subfolder : {".", "include", "inc", "src", "common"}) {
        if (is_file(base / subfolder / include.path)) {
          return {base / subfolder / include.path};
        }
      }
      base /= "..";
    }
    if (found.empty() && matches.of_programs.size() == 1 &&
        is_offered(matches.of_programs.front(), includer)) {
      found.emplace_back(graph_[matches.of_programs.front()].name);
    }
    if (!found.empty()) {
      return found;
    }
  }
  return {};
}

std::vector<fs::path> sources_of_header(const fs::path& header) {
  std::vector<fs::path> sources;
  for (const char* folder : {".", "../src", "../../src"}) {
    for (const char* extension : {".c", ".cc", ".cpp", ".cxx"}) {
      const fs::path path = header.parent_path() / folder / (header.stem().string() + extension);
      if (is_file(path)) {
        sources.push_back(path);
      }
    }
    if (!sources.empty()) {
      break;
    }
  }
  return sources;
}

}  // namespace aclshim::scan
