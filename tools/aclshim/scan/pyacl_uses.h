#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// A dotted name, a string or another character of Python.
struct PythonWord {
  std::string_view text;
  uint32_t line;
};

// Finds the functions of pyACL that one file uses, under whatever names it imports them.
class PyAclUses {
 public:
  // The text of the words must outlive this.
  void add_statement(std::vector<PythonWord> words);
  void add_to(const std::filesystem::path& file, Report& report) const;

 private:
  struct Use {
    std::string name;
    uint32_t line;
    std::string_view callee;   // Of the call whose first argument it is, or empty.
    std::string_view literal;  // Its own first argument, if that is a plain string.
  };

  void add_import(const std::vector<PythonWord>& words);
  std::string full_name_of(const std::string& name) const;

  std::map<std::string, std::string, std::less<>> imported_;  // Full names, by the file's own.
  std::vector<std::string> starred_;                          // The modules of "import *".
  std::vector<Use> uses_;
  std::vector<PythonWord> operator_types_;
};

}  // namespace aclshim::scan
