// Every planner states its outputs: left out, they get the shapes and types of PyTorch's results.

#include <gtest/gtest.h>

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
    const bool is_output =
        parameter.access == acl_shim::Access::kWrite && std::strcmp(name, "selfRef") != 0;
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
          ops::Scalar scalar{.type = number.type};
          const auto bytes =
              reference::encode(number.type, {number.value.real(), number.value.imag()});
          std::memcpy(scalar.bytes.data(), bytes.data(), acl_shim::element_size(number.type));
          arguments_->open<ops::Scalar>();
          arguments_->add(scalar, parameter.name);
        },
        [&](const Shape& integers) { arguments_->append(std::span(integers)); },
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

class Inference : public testing::TestWithParam<std::string> {};

TEST_P(Inference, GivesEachOutputItsShape) {
  for (const Case& call : operators::cases_of(GetParam())) {
    try {
      BareCall(call, true).for_each_output([&](const ops::Tensor& found, const Operand& expected) {
        EXPECT_EQ(Shape(found.shape.begin(), found.shape.begin() + found.rank), expected.shape)
            << found.name << " of " << describe(call);
      });
    } catch (const acl_shim::Error& error) {
      ADD_FAILURE() << error.what() << " in " << describe(call);
    }
  }
}

TEST_P(Inference, GivesEachOutputItsType) {
  for (const Case& call : operators::cases_of(GetParam())) {
    try {
      BareCall(call, false).for_each_output([&](const ops::Tensor& found, const Operand& expected) {
        EXPECT_TRUE(found.type == expected.type)
            << "TYPE " << acl_shim::type_name(found.type) << " "
            << acl_shim::type_name(expected.type) << " " << found.name << " of " << describe(call);
      });
    } catch (const acl_shim::Error& error) {
      ADD_FAILURE() << error.what() << " in " << describe(call);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, Inference, testing::ValuesIn(operators::operator_names()),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace acl_test::inference
