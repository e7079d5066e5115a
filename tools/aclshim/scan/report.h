#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "tools/aclshim/scan/catalogue.h"
#include "tools/aclshim/scan/file_graph.h"

namespace aclshim::scan {

struct Place {
  std::string file;
  uint32_t line = 0;  // 0 for a whole file

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied `< 0` for a pointer.
  auto operator<=>(const Place&) const = default;
};

struct Entry {
  Support support;
  std::set<Place> places;
};

struct Note {
  Note(Place where, std::string what) : place(std::move(where)), text(std::move(what)) {}

  Place place;
  std::string text;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied `< 0` for a pointer.
  auto operator<=>(const Note&) const = default;
};

// kIncomplete means that nothing was found to be wrong, but not everything was seen.
enum class Verdict { kPass, kIncomplete, kFail };

class Owners;

class Report {
 public:
  std::vector<std::string> ignored;  // Patterns of names and files, from --ignore.
  std::map<std::pair<Kind, std::string>, Entry> entries;
  std::set<Note> gaps;     // What could not be followed or read, and so may hide a use.
  std::set<Note> skipped;  // What does not count.
  size_t sources = 0;
  size_t scripts = 0;
  size_t binaries = 0;
  size_t models = 0;

  // Ignores a name that has nothing to do with ACL.
  void add(Kind kind, const std::string& name, Place place);
  // A header, module or library that is needed, and is not in the scan. It is the program's own, or
  // else a dependency's.
  void add_unseen(Kind kind, const std::string& name, const Place& place, bool is_own = false);
  void add_undefined_macro(const std::string& name, const Place& place);
  // A call that takes a type of aclop. `type` is empty if the call does not spell it out.
  void add_operator_call(const std::string& type, const Place& call);
  // One that counts if its program passes a variable to such a call.
  void add_operator_variable(const std::string& type, const Place& place) {
    operator_variables_.emplace_back(type, place);
  }
  // `name` is what --ignore matches, besides the file. It may be empty.
  void add_gap(const Place& place, const std::string& name, std::string text);
  void add_skipped(const Place& place, std::string text) {
    skipped.emplace(place, std::move(text));
  }
  // Of Python. Both are real paths.
  void add_import(const std::string& importer, const std::string& module) {
    importers_[module].insert(importer);
    imported_[importer].insert(module);
  }
  const std::set<std::string>& imported_by(const std::string& importer) {
    return imported_[importer];
  }
  // The real paths of the files that lead to one of these by imports, and of all that those import.
  std::set<std::string> python_files_with(const std::unordered_set<std::string_view>& files) const;
  // For a file that is no part of the program here. Its gaps do not count, and with `wholly` nor
  // do the names that it lacks.
  void leave_out(const std::string& file, std::string why, bool wholly);
  // Call it after the last add.
  void finish(const FileGraph& graph);

  size_t count(Status status) const;
  Verdict verdict() const;

 private:
  bool skips(const std::string& name, const Place& place);
  void drop_files_left_out();
  void follow_operator_variables(const Owners& owners);

  struct Unseen {
    std::string name;
    std::string title;
    Place place;
  };

  struct LeftOut {
    std::string why;
    bool wholly;
  };

  using FileLinks = std::map<std::string, std::set<std::string>>;

  FileLinks importers_;
  FileLinks imported_;
  std::map<std::string, LeftOut> left_out_;     // By real path.
  std::vector<Unseen> unseen_;                  // Dependencies with no sign of ACL in their names.
  std::map<Place, bool> spells_operator_type_;  // Whether each call on that line does.
  std::vector<std::pair<std::string, Place>> operator_variables_;
};

std::string report_as_text(const Report& report, bool every_place);
std::string report_as_json(const Report& report);

}  // namespace aclshim::scan
