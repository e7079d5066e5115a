#include "tools/aclshim/scan/file_graph.h"

#include <algorithm>
#include <numeric>

namespace aclshim::scan {
namespace {

FileSet reachable(const FileGraph& graph, FileSet files,
                  std::vector<FileId> FileGraph::File::*edges) {
  for (std::vector<FileId> pending(files.begin(), files.end()); !pending.empty();) {
    const FileId file = pending.back();
    pending.pop_back();
    for (const FileId next : graph[file].*edges) {
      if (files.insert(next).second) {
        pending.push_back(next);
      }
    }
  }
  return files;
}

// It walks the smaller set, so a name that every project defines costs each of them little.
std::vector<FileId> intersection(const FileSet& a, const FileSet& b) {
  const FileSet& smaller = a.size() < b.size() ? a : b;
  const FileSet& larger = a.size() < b.size() ? b : a;
  std::vector<FileId> both;
  std::ranges::copy_if(smaller, std::back_inserter(both),
                       [&](FileId file) { return larger.contains(file); });
  std::sort(both.begin(), both.end());
  return both;
}

}  // namespace

std::vector<std::string_view> folders_around(std::string_view folder) {
  std::vector<std::string_view> folders{folder};
  while (!folder.empty()) {
    folder = folder.substr(0, folder.rfind('/'));
    folders.push_back(folder);
  }
  return folders;
}

std::string absolute_folder_of(const std::filesystem::path& file) {
  const std::string path = absolute(file).lexically_normal();
  return path.substr(0, path.rfind('/'));
}

FileId FileGraph::add(const std::filesystem::path& path, bool is_header) {
  File& file = files_.emplace_back();
  file.name = path;
  file.folder = absolute_folder_of(path);
  file.is_header = is_header;
  return size() - 1;
}

void FileGraph::add_include(FileId includer, FileId included) {
  files_[includer].includes.push_back(included);
  files_[included].includers.push_back(includer);
}

void FileGraph::add_main(FileId file) {
  files_[file].has_main = true;
  const std::string& folder = files_[file].folder;
  program_folders_.insert(folder.ends_with("/src") ? folder.substr(0, folder.rfind('/')) : folder);
}

void FileGraph::label_files() {
  using Edges = std::vector<FileId> File::*;
  std::vector<FileId> starts(size());
  std::iota(starts.begin(), starts.end(), 0);
  std::stable_partition(starts.begin(), starts.end(),
                        [&](FileId file) { return files_[file].includers.empty(); });
  const auto flood = [&](FileId File::*label, std::initializer_list<Edges> directions) {
    std::vector<bool> is_labelled(size());
    for (const FileId start : starts) {
      for (std::vector<FileId> pending{start}; !pending.empty();) {
        const FileId id = pending.back();
        pending.pop_back();
        if (is_labelled[id]) {
          continue;
        }
        is_labelled[id] = true;
        File& file = files_[id];
        file.*label = start;
        for (const Edges edges : directions) {
          pending.insert(pending.end(), (file.*edges).begin(), (file.*edges).end());
        }
      }
    }
  };
  flood(&File::top, {&File::includes});
  flood(&File::component, {&File::includes, &File::includers});
}

std::optional<std::string_view> FileGraph::program_around(std::string_view folder) const {
  for (const std::string_view around : folders_around(folder)) {
    if (const auto found = program_folders_.find(std::string(around));
        found != program_folders_.end()) {
      return *found;
    }
  }
  return std::nullopt;
}

const FileSet& Scope::near() {
  if (near_.empty()) {
    near_ = reachable(*graph_, {file_}, &FileGraph::File::includes);
    near_.merge(reachable(*graph_, {file_}, &FileGraph::File::includers));
  }
  return near_;
}

const FileSet& Scope::all() {
  if (all_.empty()) {
    all_ = reachable(*graph_, near(), &FileGraph::File::includes);
  }
  return all_;
}

// Most names have one definition in a project. That needs no walk, which in a long chain of headers
// would cost each of them the whole chain.
std::optional<std::vector<FileId>> Scope::visible_by_labels(const FileSet& candidates) const {
  constexpr size_t kMostCandidates = 16;
  if (candidates.size() > kMostCandidates) {
    return std::nullopt;
  }
  const FileGraph::File& file = (*graph_)[file_];
  std::vector<FileId> joined;
  std::ranges::copy_if(candidates, std::back_inserter(joined),
                       [&](FileId other) { return (*graph_)[other].component == file.component; });
  if (joined.empty() || (joined.size() == 1 && (*graph_)[joined[0]].top == file.top)) {
    return joined;
  }
  return std::nullopt;
}

std::vector<FileId> Scope::visible_among(const FileSet& candidates) {
  if (const std::optional<std::vector<FileId>> visible = visible_by_labels(candidates)) {
    return *visible;
  }
  const std::vector<FileId> found = intersection(near(), candidates);
  return found.empty() ? intersection(all(), candidates) : found;
}

bool Scope::sees_any(const FileSet& candidates) {
  return candidates.contains(file_) || !visible_among(candidates).empty();
}

}  // namespace aclshim::scan
