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
  // atol rises to this share of the reference's typical size, where that is more.
  double atol_share = 0;
  // What the user gave is never widened.
  bool rtol_is_given = false;
  bool atol_is_given = false;

  bool covers(const Tolerance& other) const {
    return (rtol_is_given || rtol >= other.rtol) &&
           (atol_is_given || (atol >= other.atol && atol_share >= other.atol_share));
  }
};

// Allows whatever either allows, but keeps the bounds that the user gave for the first. It has
// the source of `other`, unless that adds nothing.
Tolerance widened(Tolerance tolerance, const Tolerance& other);

// The answers of all but the first depend on the order in which a device adds. The last is a
// matmul whose cubeMathType lets a device round float32 factors to 11 bits.
enum class OperatorClass { kPlain, kReduction, kMatmul, kRoundedMatmul };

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
