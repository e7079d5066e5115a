// Every planner states its outputs: left out, they get the shapes and types of PyTorch's results.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "acl_shim/base/overloaded.h"
#include "acl_shim/ops/call.h"
#include "tests/ops/case.h"
#include "tests/ops/elementwise/reference.h"
#include "tests/ops/table.h"

namespace acl_test::inference {
namespace {

namespace ops = acl_shim::ops;
using operators::Case;
using operators::Operand;

// A case's call, by name, whose outputs have no shapes and may have no types.
class BareCall {
 public:
  BareCall(const Case& given, bool gives_types) : gives_types_(gives_types) {
    const ops::Operator& op = *acl_shim::not_null(ops::find_operator(given.name), "the operator");
    arguments_ = &call_.start(op);
    for (const ops::Parameter& parameter : op.parameters) {
      if (const auto found = given.arguments.find(parameter.name); found != given.arguments.end()) {
        append(parameter, found->second);
      } else if (parameter.is_optional) {
        arguments_->omit();
      } else {
        append(parameter, int64_t{0});
      }
    }
    call_.plan();
  }

  template <typename Visitor>
  void for_each_output(Visitor visitor) {
    for (const auto& [id, operand] : outputs_) {
      visitor(call_.tensors()[id], *operand);
    }
  }

 private:
  void add(const ops::Parameter& parameter, const Operand& operand, const char* name) {
    ops::Tensor tensor{.element_count = 0};
    // Callers give an empty saveMean to say that they want none.
    const bool is_unwanted =
        std::string_view(name).starts_with("save") && operand.shape == Shape{0};
    const bool is_output = parameter.access == acl_shim::Access::kWrite &&
                           !std::string_view(parameter.name).ends_with("Ref") && !is_unwanted;
    tensor.lacks_shape = is_output;
    tensor.lacks_type = is_output && !gives_types_;
    tensor.type = tensor.lacks_type || operand.is_null ? ACL_DT_UNDEFINED : operand.type;
    if (is_output) {
      outputs_[arguments_->tensors().size()] = &operand;
    } else if (!operand.is_null) {
      ops::describe_layout(tensor, operand.shape, nullptr, 0);
    }
    arguments_->add(tensor, name);
  }

  void add(const operators::Number& number, const char* name) {
    ops::Scalar scalar{.type = number.type};
    const auto bytes = reference::encode(number.type, {number.value.real(), number.value.imag()});
    std::memcpy(scalar.bytes.data(), bytes.data(), acl_shim::element_size(number.type));
    arguments_->add(scalar, name);
  }

  void append(const ops::Parameter& parameter, const operators::Argument& argument) {
    const auto visitor = acl_shim::Overloaded{
        [&](const Operand& operand) {
          arguments_->open<ops::Tensor>();
          add(parameter, operand, parameter.name);
        },
        [&](const std::vector<Operand>& members) {
          arguments_->open<ops::Tensor>();
          for (const Operand& member : members) {
            add(parameter, member, arguments_->member_name());
          }
        },
        [&](const operators::Number& number) {
          arguments_->open<ops::Scalar>();
          add(number, parameter.name);
        },
        [&](const std::vector<operators::Number>& numbers) {
          arguments_->open<ops::Scalar>();
          for (const operators::Number& number : numbers) {
            add(number, arguments_->member_name());
          }
        },
        [&](const Shape& integers) {
          const std::vector<uint8_t> flags(integers.begin(), integers.end());
          parameter.kind == ops::Parameter::kBoolArray ? arguments_->append(std::span(flags))
                                                       : arguments_->append(std::span(integers));
        },
        [&](const std::string& text) { arguments_->append(std::span(text)); },
        [&](auto number) {
          parameter.kind == ops::Parameter::kReal
              ? arguments_->append(static_cast<double>(number))
              : arguments_->append(static_cast<int64_t>(number));
        }};
    std::visit(visitor, argument);
  }

  bool gives_types_;
  ops::Call call_;
  ops::Arguments* arguments_;
  std::map<size_t, const Operand*> outputs_;
};

// The shapes that an operator also takes, for the sake of its callers.
bool is_also_taken(const Case& call, const ops::Tensor& found, const Shape& given) {
  const std::string_view name = found.name;
  // torch_npu pads the first, and sizes the others whether or not it wants their values.
  if (name == "logAlpha") {
    return given == Shape{found.shape[0], found.shape[1], (found.shape[2] + 7) / 8 * 8};
  }
  if (name == "offset2bagOut" || name == "inverseOut") {
    return given == Shape{0} || (name == "inverseOut" && found.element_count == 0);
  }
  return operators::count_of(given) == found.element_count &&
         (found.rank == 0 || name == "meanOut" || name == "rstdOut" || call.name == "aclnnArange");
}

bool needs_its_shape(const Case& call) {
  const auto is_mask = [](const Operand& index) {
    return index.type == ACL_BOOL || index.type == ACL_UINT8;
  };
  return call.name == "aclnnNormalFloatFloat" || call.name == "aclnnBincount" ||
         (call.name == "aclnnRepeatInterleaveGrad" &&
          operators::count_of(std::get<Operand>(call.arguments.at("repeats")).shape) == 1) ||
         (call.name == "aclnnIndex" &&
          std::ranges::any_of(std::get<std::vector<Operand>>(call.arguments.at("indices")),
                              is_mask));
}

// A progression into integers rounds its numbers before it counts.
bool type_decides_shape(const Case& call) {
  return (call.name == "aclnnArange" || call.name == "aclnnRange") &&
         ops::is_integer(std::get<Operand>(call.arguments.at("out")).type);
}

class Inference : public testing::TestWithParam<std::string> {};

TEST_P(Inference, GivesEachOutputItsShape) {
  for (const Case& call : operators::cases_of(GetParam())) {
    for (const bool gives_types : {true, type_decides_shape(call)}) {
      try {
        BareCall(call, gives_types)
            .for_each_output([&](const ops::Tensor& found, const Operand& expected) {
              const Shape shape(found.shape.begin(), found.shape.begin() + found.rank);
              EXPECT_TRUE(shape == expected.shape || is_also_taken(call, found, expected.shape))
                  << found.name << " has shape " << testing::PrintToString(shape) << " in "
                  << describe(call);
            });
      } catch (const acl_shim::Error& error) {
        EXPECT_TRUE(needs_its_shape(call) &&
                    std::strstr(error.what(), "out has no shape") != nullptr)
            << error.what() << " in " << describe(call);
      }
    }
  }
}

// An operator's first line is its plain call. Later ones also ask for results of other types.
TEST_P(Inference, GivesEachOutputItsType) {
  const std::vector<Case>& cases = operators::cases_of(GetParam());
  const auto in_float = std::ranges::find_if(cases, [&](const Case& each) {
    return each.line == cases[0].line && each.type == ACL_FLOAT;
  });
  const Case& call = in_float != cases.end() ? *in_float : cases[0];
  if (needs_its_shape(call)) {
    EXPECT_THROW(BareCall(call, false), acl_shim::Error);
    return;
  }
  const bool counts = call.name == "aclnnArange" || call.name == "aclnnRandperm";
  BareCall(call, false).for_each_output([&](const ops::Tensor& found, const Operand& expected) {
    EXPECT_EQ(found.type, counts ? ACL_INT64 : expected.type)
        << found.name << " of " << describe(call);
  });
}

TEST(InferredTypes, FollowPyTorchAndNotHowTheResultIsComputed) {
  const auto type_of = [](const char* name, std::map<std::string, operators::Argument> arguments) {
    arguments["out"] = Operand{};
    const Case call{name, ACL_FLOAT, arguments};
    aclDataType type = ACL_DT_UNDEFINED;
    BareCall(call, false).for_each_output([&](const ops::Tensor& found, const Operand&) {
      type = found.type;
    });
    return type;
  };
  const Operand halves{ACL_FLOAT16, {2, 2}};
  const Operand floats{ACL_FLOAT, {2, 2}};
  const Operand bytes{ACL_INT8, {2, 2}};
  const Operand factor{ACL_FLOAT, {}};
  const operators::Number one{ACL_INT64, 1};
  EXPECT_EQ(type_of("aclnnMm", {{"self", floats}, {"mat2", halves}, {"cubeMathType", 2}}),
            ACL_FLOAT);
  EXPECT_EQ(
      type_of(
          "aclnnAddmm",
          {{"self", floats}, {"mat1", halves}, {"mat2", halves}, {"alpha", one}, {"beta", one}}),
      ACL_FLOAT);
  EXPECT_EQ(type_of("aclnnMul", {{"self", halves}, {"other", factor}}), ACL_FLOAT16);
  EXPECT_EQ(type_of("aclnnDiv", {{"self", halves}, {"other", factor}}), ACL_FLOAT16);
  EXPECT_EQ(type_of("aclnnDiv", {{"self", bytes}, {"other", bytes}}), ACL_FLOAT);
  EXPECT_EQ(type_of("aclnnSin", {{"self", bytes}}), ACL_FLOAT);
  EXPECT_EQ(type_of("aclnnClampMin", {{"self", bytes}, {"min", one}}), ACL_INT8);
  EXPECT_EQ(type_of("aclnnAbs", {{"self", Operand{ACL_COMPLEX64, {2}}}}), ACL_FLOAT);
  EXPECT_EQ(type_of("aclnnCat", {{"tensors", std::vector{bytes, Operand{ACL_UINT8, {2, 2}}}}}),
            ACL_INT16);
  EXPECT_EQ(type_of("aclnnConvolution", {{"input", Operand{ACL_FLOAT, {1, 1, 2}}},
                                         {"weight", Operand{ACL_FLOAT16, {1, 1, 2}}},
                                         {"stride", Shape{1}},
                                         {"padding", Shape{0}},
                                         {"dilation", Shape{1}},
                                         {"outputPadding", Shape{0}},
                                         {"groups", 1},
                                         {"cubeMathType", 2}}),
            ACL_FLOAT);
}

INSTANTIATE_TEST_SUITE_P(All, Inference, testing::ValuesIn(operators::operator_names()),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace acl_test::inference
