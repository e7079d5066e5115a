#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "tools/aclshim/scan/catalogue.h"

namespace aclshim::scan {

struct Place {
  std::string file;
  uint32_t line = 0;  // 0 for a whole file

  bool operator<(const Place& other) const {
    return std::tie(file, line) < std::tie(other.file, other.line);
  }
};

struct Entry {
  Support support;
  std::set<Place> places;
};

struct Note {
  Note(Place where, std::string what) : place(std::move(where)), text(std::move(what)) {}

  Place place;
  std::string text;

  bool operator<(const Note& other) const {
    return std::tie(place, text) < std::tie(other.place, other.text);
  }
};

struct Report {
  std::map<std::pair<Kind, std::string>, Entry> entries;
  std::set<Note> gaps;     // What could not be followed or read, and so may hide a use.
  std::set<Note> skipped;  // ACL's own files.
  size_t sources = 0;
  size_t binaries = 0;
  size_t models = 0;

  // Ignores a name that has nothing to do with ACL.
  void add(Kind kind, const std::string& name, Place place);
  void add_gap(const Place& place, std::string text);
  void add_skipped(const Place& place, std::string text);

  size_t count(Status status) const;
  bool has_findings() const { return count(Status::kMissing) + count(Status::kOutOfScope) != 0; }
};

std::string report_as_text(const Report& report, bool every_place);
std::string report_as_json(const Report& report);

}  // namespace aclshim::scan
