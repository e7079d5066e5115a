// Work that may crash or hang, done in a child process.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "acl_shim/device/facts.h"

namespace aclshim::doctor {

using acl_shim::FactSink;
using TimeLimit = std::chrono::seconds;

struct Fact {
  std::string name;
  std::string value;
};

struct ProbeResult {
  std::vector<Fact> facts;   // Those from before a crash too.
  std::string output;        // Its stdout and stderr.
  std::string abnormal_end;  // Such as "crashed (Aborted)". Empty if it ran to its end.

  std::optional<std::string> find(std::string_view name) const;
  std::vector<std::string> all(std::string_view name) const;
};

// The caller must have no other thread.
ProbeResult probe(TimeLimit limit, const std::function<void(FactSink*)>& work);

// What a tool prints when it is given one option.
std::string output_of(const std::string& tool, const char* option, TimeLimit limit);

}  // namespace aclshim::doctor
