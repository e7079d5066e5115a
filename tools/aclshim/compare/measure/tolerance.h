#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/measure/scale.h"
#include "tools/aclshim/readers/dtype.h"

namespace aclshim {

// A user's own rules, by which a tensor passes although elements mismatch. All that are given
// must hold.
struct Acceptance {
  std::optional<double> max_mismatches;  // as a share of the elements
  std::optional<double> min_cosine;
};

// b agrees with the reference a if |b - a| <= atol + rtol * |a|.
struct Tolerance {
  double rtol = 0;
  double atol = 0;  // The defaults leave it to `scaled_atol`, unless the inputs' size is known.
  std::string source;
  // atol rises to this share of the reference's typical size, where that is more.
  double atol_share = 0;
  // It rises to this larger share too, which suits a sum, but only as far as `unit_atol`.
  double sum_share = 0;
  double unit_atol = 0;  // the atol for values near 1
  bool rtol_is_given = false;
  bool atol_is_given = false;
  Acceptance acceptance{};
  // This rtol serves too, for errors up to `unit_atol`.
  double sum_rtol = 0;
  // For whole numbers: the error is at most 0.5, or this share of |a| where that is more.
  double whole_rtol = std::numeric_limits<double>::infinity();

  bool is_given() const { return rtol_is_given || atol_is_given; }

  // The error that is allowed where |a| is `size`. A Number may be a vector.
  template <typename Number>
  Number allowed(Number size) const {
    const auto least = [](Number x, Number y) { return x < y ? x : y; };
    const auto greatest = [](Number x, Number y) { return x > y ? x : y; };
    const Number bound = greatest(least(sum_rtol * size, Number{} + unit_atol), atol + rtol * size);
    return whole_rtol < 1 ? least(greatest(whole_rtol * size, Number{} + 0.5), bound) : bound;
  }
};

// For an array that does not say how it was computed. It may have been divided by a sum, as a
// softmax is, and then each of its values has that sum's relative error.
Tolerance allowing_sums(Tolerance tolerance);

// The atol that the shares come to, for a reference of this scale.
double scaled_atol(const Tolerance& tolerance, const Scale& scale);

// The answers of all but the first depend on the order in which a device adds. The fourth is a
// matmul whose cubeMathType lets a device round float32 factors to 11 bits. The last is a whole
// offline model whose layers may have run in float16.
enum class OperatorClass { kPlain, kReduction, kMatmul, kRoundedMatmul, kFloat16Model };

struct ToleranceOverride {
  std::optional<double> rtol;
  std::optional<double> atol;
  Acceptance acceptance{};
};

// The defaults, then the command line, then the file of tolerances.
class TolerancePolicy {
 public:
  explicit TolerancePolicy(const ToleranceOverride& for_all);

  void load(const std::filesystem::path& file);

  // `name` is an operator's, or a file's. `term_size` is for a call that adds or subtracts: the
  // size of its terms, such as the `typical` size of its inputs. Where they cancel, their rounding
  // remains, so the default atol is at least the default rtol times that size. Leave it 0 where
  // small results are precise, as in a product or a softmax, or it would excuse them all.
  Tolerance choose(Dtype dtype, const std::string& name = "",
                   OperatorClass operator_class = OperatorClass::kPlain, double term_size = 0);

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
  std::vector<std::string> patterns_;  // the names with a *, the shortest first
};

}  // namespace aclshim
