#pragma once

#include <string>
#include <vector>

namespace aclshim::doctor {

// Only a problem changes the exit status.
enum class Status { kOk, kNote, kWarning, kProblem };
using enum Status;

struct Check {
  std::string topic;
  Status status;
  std::string text;
  std::string fix{};  // Every warning and problem has one.
};

struct Report {
  std::string version;
  std::string root;
  std::string backend;  // Empty if none could be chosen.
  std::vector<Check> checks;

  void add(Check check) { checks.push_back(std::move(check)); }
  int count(Status status) const;

  std::string as_text() const;
  std::string as_json() const;
};

}  // namespace aclshim::doctor
