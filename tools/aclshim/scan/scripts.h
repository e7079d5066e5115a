#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/report.h"
#include "tools/aclshim/scan/source_text.h"

namespace aclshim::scan {

// Gathers the libraries that build files link, and those that they build.
class Links {
 public:
  struct Word {
    std::string text;
    Place place;
  };

  void add_cmake_command(const std::string& command, std::vector<Word> arguments);
  void add_linked(Word library) { linked_.push_back(std::move(library)); }
  void add_built(Word library) { built_.push_back(std::move(library)); }
  // Notes the libraries that a line tests for, and the sources that it takes out of a list.
  void add_choices(const std::vector<std::string_view>& words, const Place& place);

  // `scanned` holds the stems of the binaries in the scan, such as libfoo.
  void add_to(Report& report, const std::set<std::string>& scanned) const;

 private:
  void assign(const Word& variable, const std::vector<Word>& values);
  void leave_out_sources(Report& report) const;
  std::vector<Word> expand(const std::vector<Word>& words) const;

  std::vector<Word> linked_;
  std::vector<Word> built_;
  std::map<std::string, std::set<std::string>> probed_;  // Stems, by build file.
  std::vector<Word> removed_sources_;
  // Every value that a variable is ever given, by its folder and its name.
  std::map<std::pair<std::string, std::string>, std::vector<Word>> variables_;
};

// Reports the commands of CANN that a line of shell, or a string in a program, runs.
void find_commands(std::string_view line, const Place& place, Report& report);

// Reports the commands that a script or a build file runs, and notes the libraries that it links.
// The macros that it defines are the program's own.
void scan_script(const SourceText& script, const std::string& file, Evidence& evidence,
                 Links& links, Report& report);

// A file in a language that the scan does not read is a gap, if it mentions ACL.
void scan_other_language(const SourceText& source, const std::string& file, Report& report);

}  // namespace aclshim::scan
