// The option --call, which says what a golden array is for.
#pragma once

#include <string>
#include <utility>

#include "tools/aclshim/compare/golden/run_index.h"

namespace aclshim {

struct NamedCall {
  const IndexedCall* call = nullptr;
  std::string output;
};

// Takes [NAME=][PROCESS/]NUMBER[:OUTPUT], and gives the name and the rest.
std::pair<std::string, NamedCall> parse_named_call(const std::string& text, const RunIndex& index);
std::string option_for(const std::string& name, const IndexedCall& call);

}  // namespace aclshim
