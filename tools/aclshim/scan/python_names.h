#pragma once

#include <map>
#include <string>
#include <vector>

namespace aclshim::scan {

// A dotted name, a string or another character of Python.
struct PythonWord {
  std::string_view text;
  uint32_t line;
};

// The dotted names that one file uses, and which of pyACL's or PyTorch's they stand for.
class PythonNames {
 public:
  struct Use {
    std::string name;
    uint32_t line;
    std::string_view callee;   // Of the call whose first argument it is, or empty.
    std::string_view literal;  // Its own first argument, if that is a plain string.
    bool is_called = false;
    bool is_tested = false;      // Or assigned to, as around an import that may fail.
    bool has_backend = false;    // Whether the call has an argument named backend.
    std::string_view backend{};  // That argument, if it is a plain string.
  };

  // The text of the words must outlive this.
  void add_statement(std::vector<PythonWord> words);

  // Empty unless it comes from one of those packages.
  std::string full_name_of(const std::string& name) const;

  std::vector<Use> uses;
  std::vector<PythonWord> operator_types;  // Strings that are given to a name such as op_type.

 private:
  void add_import(const std::vector<PythonWord>& words);

  std::map<std::string, std::string, std::less<>> imported_;  // Full names, by the file's own.
  std::vector<std::string> starred_;                          // The modules of "import *".
};

}  // namespace aclshim::scan
