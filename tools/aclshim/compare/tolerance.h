#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/dtype.h"

namespace aclshim {

// b agrees with the reference a if |b - a| <= atol + rtol * |a|.
struct Tolerance {
  double rtol = 0;
  double atol = 0;
  std::string source;

  bool covers(const Tolerance& other) const { return rtol >= other.rtol && atol >= other.atol; }
};

// Allows whatever either allows. It has the source of `other`, unless that adds nothing.
Tolerance widened(const Tolerance& tolerance, const Tolerance& other);

// The answers of the last two depend on the order in which a device adds.
enum class OperatorClass { kPlain, kReduction, kMatmul };

struct ToleranceOverride {
  std::optional<double> rtol;
  std::optional<double> atol;
};

// The defaults, then the command line, then the file of tolerances.
class TolerancePolicy {
 public:
  explicit TolerancePolicy(const ToleranceOverride& for_all);

  void load(const std::filesystem::path& file);

  // `name` is an operator's, or a file's.
  Tolerance choose(Dtype dtype, const std::string& name = "",
                   OperatorClass operator_class = OperatorClass::kPlain);

  // Names in the file that nothing has asked for, which may be misspelt.
  std::vector<std::string> unused_names() const;

 private:
  struct Rule {
    ToleranceOverride for_all_types;
    std::map<Dtype, ToleranceOverride> by_type;
    bool used = false;
  };

  ToleranceOverride for_all_;
  std::map<std::string, Rule> rules_;
};

}  // namespace aclshim
