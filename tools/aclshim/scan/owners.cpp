#include "tools/aclshim/scan/owners.h"

#include "tools/aclshim/scan/catalogue.h"

namespace aclshim::scan {

Owners::Owners(const FileGraph& graph) : graph_(graph) {
  std::vector<std::string> owners;
  owners.reserve(graph.size());
  std::unordered_map<std::string, std::unordered_set<std::string>> users_of_library;
  for (FileId file = 0; file < graph.size(); ++file) {
    owners.emplace_back(graph.program_of(file).value_or(graph[file].folder));
    for (const std::string& library : graph[file].needed_libraries) {
      users_of_library[library].insert(owners.back());
    }
  }
  for (FileId file = 0; file < graph.size(); ++file) {
    std::unordered_set<std::string>& users = users_[owners[file]];
    for (const FileId includer : graph[file].includers) {
      users.insert(owners[includer]);
      // A library is all the folders that share its headers.
      if (!graph.program_of(file) && !graph.program_of(includer)) {
        users_[owners[includer]].insert(owners[file]);
      }
    }
    if (const auto linked = users_of_library.find(library_stem(graph[file].name));
        linked != users_of_library.end()) {
      users.merge(linked->second);
    }
  }
}

std::string Owners::of(const std::string& file) const {
  const std::string folder = absolute_folder_of(file);
  return std::string(graph_.program_around(folder).value_or(folder));
}

std::unordered_set<std::string> Owners::with_users(std::unordered_set<std::string> owners) const {
  for (std::vector<std::string> pending(owners.begin(), owners.end()); !pending.empty();) {
    const auto users = users_.find(pending.back());
    pending.pop_back();
    if (users == users_.end()) {
      continue;
    }
    for (const std::string& user : users->second) {
      if (owners.insert(user).second) {
        pending.push_back(user);
      }
    }
  }
  return owners;
}

}  // namespace aclshim::scan
