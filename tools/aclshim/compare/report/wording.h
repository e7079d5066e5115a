#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/report/report.h"

// The words that the terminal, JUnit and HTML reports share. All of them are printable.
namespace aclshim {

struct Fact {
  std::string label;
  std::string text;
};

// Such as "The recordings differ".
std::string headline(const Report& report);
// Such as "12 calls: 11 agree, 1 differs. 4096 values compared."
std::string totals(const Report& report);
// The report's own notes, and what it says of random and skipped data.
std::vector<std::string> remarks(const Report& report);
// "call", "file" or "line"
const char* entry_noun(InputKind kind);

// Such as "call 12 (13 in B), aclnnAdd".
std::string entry_title(const Entry& entry, InputKind kind);
// Such as "ascend, on Ascend910B3". `side` is 0 for A.
std::string side_title(const Report& report, size_t side);
// Such as "A is right, and B is wrong", if that is known.
std::optional<std::string> who_is_right(const Entry& entry);
// Which side is right, and the call's arguments, inputs and caller.
std::vector<Fact> entry_facts(const Entry& entry);
// Such as "output out, float16 [2, 3]".
std::string tensor_title(const TensorResult& tensor);
std::vector<Fact> tensor_facts(const TensorResult& tensor);
// A model has many outputs, and those that agree would bury those that do not.
bool is_worth_showing(const TensorResult& tensor, const Entry& entry);
// The entry's notes and its tensors' facts, as indented lines.
std::string entry_details(const Entry& entry, bool every_tensor = false);

}  // namespace aclshim
