// Valid calls with a few arguments changed at random. Each is refused, or writes only its outputs.
// ACL_TEST_MUTATIONS and ACL_TEST_FIRST_SEED choose another run.

#include <algorithm>
#include <cmath>
#include <random>
#include <sstream>

#include "tests/ops/call.h"
#include "tests/ops/elementwise/reference.h"
#include "tests/reliability/usage.h"

namespace acl_test::operators {
namespace {

constexpr int64_t kMostMutatedElements = 2000;
constexpr uint64_t kMostMutatedWorkspace = 8 << 20;

class Mutator {
 public:
  explicit Mutator(uint64_t seed) : random_(seed) {}

  size_t below(size_t bound) { return random_() % bound; }

  void mutate(Case& call) {
    const auto& parameters = operator_named(call.name).parameters;
    const Parameter& parameter = parameters[below(parameters.size())];
    const auto given = call.arguments.find(parameter.name);
    if (given != call.arguments.end() && below(16) == 0) {
      call.arguments.erase(given);
    } else if (given != call.arguments.end()) {
      std::visit([&](auto& argument) { change(argument); }, given->second);
    } else if (parameter.type.ends_with("aclIntArray*")) {
      call.arguments[parameter.name] = Shape{integer()};
    } else if (!parameter.type.ends_with('*')) {
      call.arguments[parameter.name] = integer();
    }
    // Sizes that change together get past the checks that compare tensors.
    if (below(3) == 0) {
      replace_extent(call, static_cast<int64_t>(below(6)), integer());
    }
  }

 private:
  template <typename T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  int64_t integer() {
    return below(4) > 0 ? static_cast<int64_t>(below(10)) - 2
                        : one_of<int64_t>({33, 64, INT32_MAX, INT32_MIN, int64_t{1} << 32,
                                           int64_t{1} << 62, INT64_MAX, INT64_MIN, -INT64_MAX});
  }

  aclDataType type() { return reference::kTypes.at(below(reference::kTypes.size())).id; }

  void change(int64_t& value) { value = integer(); }
  void change(double& value) {
    value = one_of<double>({0, -1, 0.5, 1e18, 1e300, -HUGE_VAL, std::nan("")});
  }
  void change(std::string& text) { text = one_of({"BSH", "BSND", "BNSD", "", "%s"}); }

  void change(Shape& integers) {
    if (!integers.empty() && below(4) > 0) {
      integers[below(integers.size())] = integer();
    } else {
      integers.resize(below(2) == 0 ? below(10) : integers.size() + 1, below(2) == 0 ? 1 : 2);
    }
  }

  void change(Number& number) {
    double value = 0;
    change(value);
    number = below(2) == 0 ? Number{type(), 3} : Number{one_of({ACL_FLOAT, ACL_DOUBLE}), value};
  }

  void change(Operand& operand) {
    if (below(3) > 0) {
      change(operand.shape);
      return;
    }
    operand.type = below(8) == 0 ? one_of({ACL_INT4, ACL_COMPLEX32, ACL_STRING}) : type();
    for (double& value : operand.values) {
      value = std::isfinite(value) && std::abs(value) < 1e6 ? std::trunc(value) : -1;
    }
  }

  template <typename Member>
  void change(std::vector<Member>& members) {
    if (!members.empty() && below(4) > 0) {
      change(members[below(members.size())]);
    } else if (!members.empty()) {
      // Only a copy of a member says whether the list is an output.
      members.resize(below(4), Member(members.front()));
    }
  }

  static void replace_extent(Case& call, int64_t from, int64_t to) {
    for (Operand* operand : operands_of(call)) {
      std::replace(operand->shape.begin(), operand->shape.end(), from, to);
    }
  }

  std::mt19937_64 random_;
};

bool has_wild_tensor(Case& call) {
  const auto all = operands_of(call);
  return std::any_of(all.begin(), all.end(), [](Operand* each) { return is_wild(each->shape); });
}

bool is_too_slow_to_fuzz(Case& call) {
  const auto all = operands_of(call);
  return std::any_of(all.begin(), all.end(), [](Operand* each) {
    return !is_wild(each->shape) && count_of(each->shape) > kMostMutatedElements;
  });
}

// Gives a tensor the shape that a refusal asks for, so that the call gets further.
bool follow_advice(Case& call, const std::string& message) {
  const std::string advice = "; expected [";
  const size_t start = message.find(advice);
  for (auto& [parameter, argument] : call.arguments) {
    auto* operand = std::get_if<Operand>(&argument);
    if (operand && start != std::string::npos &&
        message.find(": " + parameter + " has shape") != std::string::npos) {
      std::istringstream text(message.substr(start + advice.size()));
      operand->shape.clear();
      char separator = ',';
      for (int64_t extent = 0; separator == ',' && text >> extent >> separator;) {
        operand->shape.push_back(extent);
      }
      return true;
    }
  }
  return false;
}

void launch_mutated(Call& call, aclrtStream stream) {
  call.allocate_workspace();
  ASSERT_OK(call.launch(stream));
  // A mutated index may be out of range.
  const aclError code = aclrtSynchronizeStream(stream);
  ASSERT_TRUE(code == ACL_SUCCESS || code == ACL_ERROR_RT_VECTOR_CORE_EXCEPTION) << code;
  ASSERT_EQ(aclrtSynchronizeDevice(), code);
  ASSERT_TRUE(call.wrote_only_outputs());
}

TEST_P(EachOperator, SurvivesMutatedArguments) {
  const std::vector<Case>& cases = cases_of(GetParam());
  Mutator mutator(setting("ACL_TEST_FIRST_SEED", 1) << 32 | cases.front().line);
  int launches = 0;
  const uint64_t usual = operator_named(GetParam()).shares_planner ? 50 : 150;
  for (uint64_t left = setting("ACL_TEST_MUTATIONS", usual); left > 0 && !HasFailure(); --left) {
    Case mutated = cases[mutator.below(cases.size())];
    for (size_t changes = 1 + mutator.below(3); changes > 0; --changes) {
      mutator.mutate(mutated);
    }
    const auto layout = static_cast<Layout>(mutator.below(kLayoutNames.size()));
    for (int attempt = 0; attempt < 4 && !is_too_slow_to_fuzz(mutated); ++attempt) {
      Call call(mutated, layout, mutator.below(4) == 0);
      SCOPED_TRACE(call.description());
      const aclnnStatus status = call.plan();
      if (status == ACLNN_SUCCESS) {
        if (!has_wild_tensor(mutated) && call.workspace_bytes() <= kMostMutatedWorkspace) {
          launch_mutated(call, stream_);
          ++launches;
        }
        break;
      }
      const std::string message = aclGetRecentErrMsg();
      ASSERT_TRUE(status == ACLNN_ERR_PARAM_INVALID || status == ACLNN_ERR_PARAM_NULLPTR)
          << status << ": " << message;
      if (!follow_advice(mutated, message)) {
        break;
      }
    }
  }
  EXPECT_GT(launches, 0);
}

}  // namespace
}  // namespace acl_test::operators
