#include "tests/ops/call.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <memory>

#include "tests/ops/elementwise/reference.h"

namespace acl_test::operators {
namespace {

using fuzz::Bits;

constexpr double kEpsilonsAllowed = 8;

template <typename T>
Bits bits_of_pointer(T* pointer) {
  return reinterpret_cast<Bits>(pointer);
}

aclScalar* scalar_from(const Number& number) {
  auto element = reference::encode(number.type, {number.value.real(), number.value.imag()});
  return aclCreateScalar(element.data(), number.type);
}

bool is_double_precision(aclDataType type) { return type == ACL_DOUBLE || type == ACL_COMPLEX128; }

double allowed_error(const Case& call, aclDataType result, double size) {
  if (!call.tolerance.scale || !std::isfinite(size) ||
      reference::type_of(result).kind < reference::Kind::kFloat) {
    return 0;
  }
  const bool in_double = is_double_precision(call.type) && is_double_precision(result);
  const double epsilon = in_double ? 0x1p-52 : 0x1p-23;
  const double underflow = in_double ? 0 : std::numeric_limits<float>::min();
  const int fraction_bits = reference::type_of(call.type).fraction_bits;
  return kEpsilonsAllowed * epsilon * std::max(size, *call.tolerance.scale) + underflow +
         std::ldexp(call.tolerance.rounded_scale, -fraction_bits - 1);
}

bool is_a_rounding(aclDataType type, long double found, double expected, double error) {
  if (std::isnan(expected)) {
    return std::isnan(found);
  }
  const auto rounded = [&](double value) {
    return reference::decode(type, reference::encode(type, {value}).data()).real;
  };
  return std::abs(found - expected) <= error || found == rounded(expected) ||
         (rounded(expected - error) <= found && found <= rounded(expected + error));
}

testing::AssertionResult holds_expected(const Case& call, const Placement& placement,
                                        const Bytes& memory) {
  const aclDataType type = placement.operand->type;
  const Values& expected = *placement.operand->expected;
  const size_t parts = reference::type_of(type).kind == reference::Kind::kComplex ? 2 : 1;
  if (expected.size() != parts * placement.places.size()) {
    return testing::AssertionFailure() << " has " << expected.size() << " expected values";
  }
  for (size_t i = 0; i < placement.places.size(); ++i) {
    const uint8_t* element = &memory[placement.byte_of(placement.places[i])];
    // A BOOL must be 0 or 1.
    const auto found = reference::decode(type == ACL_BOOL ? ACL_UINT8 : type, element);
    const std::complex<double> wanted(expected[i * parts], parts == 2 ? expected[2 * i + 1] : 0);
    const double error = allowed_error(call, type, std::abs(wanted));
    if (!is_a_rounding(type, found.real, wanted.real(), error) ||
        !is_a_rounding(type, found.imag, wanted.imag(), error)) {
      return testing::AssertionFailure()
             << "[" << i << "] is " << std::complex<long double>(found.real, found.imag)
             << "; expected " << wanted << ", within " << error << " before rounding";
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace

Call::Call(Case call, Layout layout, bool in_place)
    : case_(std::move(call)),
      operator_(operator_named(case_.name)),
      layout_(layout),
      in_place_(in_place) {
  place_tensors();
  device_.emplace(before_);
}

Call::~Call() {
  if (executor_ != nullptr) {
    EXPECT_OK(aclDestroyAclOpExecutor(executor_));
  }
}

void Call::place_tensors() {
  size_t index = 0;
  const auto place = [&](const std::string& parameter, const Operand& operand) {
    const auto varied = static_cast<Layout>((index + case_.line + case_.type) %
                                            static_cast<size_t>(Layout::kMixed));
    const Layout layout = layout_ == Layout::kMixed ? varied : layout_;
    tensors_.push_back({parameter, Placement(operand, layout, before_), index++});
  };
  for (const Parameter& parameter : operator_.parameters) {
    const auto given = case_.arguments.find(parameter.name);
    if (given == case_.arguments.end()) {
      index += parameter.type.ends_with("aclTensor*") ? 1 : 0;
    } else if (const auto* operand = std::get_if<Operand>(&given->second)) {
      place(parameter.name, *operand);
    } else if (const auto* members = std::get_if<std::vector<Operand>>(&given->second)) {
      for (const Operand& member : *members) {
        place(parameter.name, member);
      }
    }
  }
  for (PlacedTensor& output : tensors_) {
    const auto alias = case_.aliases.find(output.parameter);
    for (const PlacedTensor& input : tensors_) {
      const Operand* operand = output.placement.operand;
      if (in_place_ && alias != case_.aliases.end() && alias->second == input.parameter &&
          operand->type == input.placement.operand->type &&
          operand->shape == input.placement.operand->shape) {
        output.placement = input.placement;
        output.placement.operand = operand;
      }
    }
  }
}

template <typename Handle>
Bits Call::own(Handle* handle, aclnnStatus (*destroy)(const Handle*)) {
  if (handle != nullptr) {
    handles_.emplace_back(handle, destroy);
  }
  return bits_of_pointer(handle);
}

std::vector<aclTensor*> Call::create_tensors(const std::string& parameter) {
  std::vector<aclTensor*> handles;
  for (PlacedTensor& tensor : tensors_) {
    const Placement& at = tensor.placement;
    if (tensor.parameter == parameter && at.operand->is_null) {
      handles.push_back(nullptr);
    } else if (tensor.parameter == parameter) {
      tensor.handle = aclCreateTensor(at.operand->shape.data(), at.strides.size(), at.operand->type,
                                      at.strides.data(), at.offset, ACL_FORMAT_ND, &at.storage, 1,
                                      device_->data<uint8_t>() + at.start);
      handles.push_back(tensor.handle);
    }
  }
  return handles;
}

Bits Call::argument_for(const Parameter& parameter) {
  const auto given = case_.arguments.find(parameter.name);
  if (given == case_.arguments.end()) {
    return 0;
  }
  const Argument& argument = given->second;
  if (const auto* integer = std::get_if<int64_t>(&argument)) {
    return *integer;
  }
  if (const auto* real = std::get_if<double>(&argument)) {
    return parameter.type == "float" ? std::bit_cast<uint32_t>(static_cast<float>(*real))
                                     : std::bit_cast<Bits>(*real);
  }
  if (const auto* text = std::get_if<std::string>(&argument)) {
    return bits_of_pointer(text->c_str());
  }
  if (const auto* integers = std::get_if<Shape>(&argument)) {
    if (parameter.type.ends_with("aclBoolArray*")) {
      const auto flags = std::make_unique<bool[]>(integers->size());
      std::transform(integers->begin(), integers->end(), flags.get(),
                     [](int64_t each) { return each != 0; });
      return own(aclCreateBoolArray(flags.get(), integers->size()), aclDestroyBoolArray);
    }
    return own(aclCreateIntArray(integers->data(), integers->size()), aclDestroyIntArray);
  }
  if (const auto* number = std::get_if<Number>(&argument)) {
    return own(scalar_from(*number), aclDestroyScalar);
  }
  if (const auto* numbers = std::get_if<std::vector<Number>>(&argument)) {
    std::vector<aclScalar*> scalars(numbers->size());
    std::transform(numbers->begin(), numbers->end(), scalars.begin(), scalar_from);
    return own(aclCreateScalarList(scalars.data(), scalars.size()), aclDestroyScalarList);
  }
  const std::vector<aclTensor*> tensors = create_tensors(parameter.name);
  if (std::holds_alternative<Operand>(argument)) {
    return own(tensors.front(), aclDestroyTensor);
  }
  return own(aclCreateTensorList(tensors.data(), tensors.size()), aclDestroyTensorList);
}

aclnnStatus Call::plan() {
  std::vector<Bits> arguments;
  arguments.reserve(operator_.parameters.size());
  for (const Parameter& parameter : operator_.parameters) {
    arguments.push_back(argument_for(parameter));
  }
  arguments.push_back(bits_of_pointer(&workspace_bytes_));
  arguments.push_back(bits_of_pointer(&executor_));
  return static_cast<aclnnStatus>(operator_.plan->call(arguments.data()));
}

void Call::allocate_workspace() {
  if (workspace_bytes_ > 0) {
    workspace_.emplace(workspace_bytes_);
    MUST(aclrtMemset(workspace_->data(), workspace_bytes_, 0xff, workspace_bytes_));
  }
}

void Call::prepare() {
  MUST(plan());
  allocate_workspace();
}

aclnnStatus Call::launch(aclrtStream stream) {
  const Bits arguments[] = {bits_of_pointer(workspace_ ? workspace_->data() : nullptr),
                            workspace_bytes_, bits_of_pointer(executor_), bits_of_pointer(stream)};
  const auto status = static_cast<aclnnStatus>(operator_.launch->call(arguments));
  if (status == ACLNN_SUCCESS && !is_repeatable_) {
    executor_ = nullptr;
  }
  return status;
}

void Call::make_repeatable() {
  MUST(aclSetAclOpExecutorRepeatable(executor_));
  is_repeatable_ = true;
}

void Call::move_tensors() {
  DeviceBuffer fresh(before_);
  for (const PlacedTensor& tensor : tensors_) {
    if (tensor.handle != nullptr) {
      MUST(AclSetTensorAddr(executor_, tensor.index, tensor.handle,
                            fresh.data<uint8_t>() + tensor.placement.start));
    }
  }
  device_ = std::move(fresh);
}

testing::AssertionResult Call::wrote_only_outputs() const {
  Bytes after = memory();
  for (const PlacedTensor& tensor : tensors_) {
    const Placement& at = tensor.placement;
    if (at.operand->expected) {
      const size_t size = at.byte_of(1) - at.byte_of(0);
      for (const int64_t place : at.places) {
        std::memcpy(&after[at.start + place * size], &before_[at.start + place * size], size);
      }
    }
  }
  if (after == before_) {
    return testing::AssertionSuccess();
  }
  const size_t byte =
      std::mismatch(after.begin(), after.end(), before_.begin()).first - after.begin();
  auto failure = testing::AssertionFailure() << description() << "\nwrote byte " << byte;
  for (const PlacedTensor& tensor : tensors_) {
    failure << "; " << tensor.parameter << " starts at " << tensor.placement.start;
  }
  return failure;
}

testing::AssertionResult Call::gave_expected_results() const {
  const Bytes after = memory();
  for (const PlacedTensor& tensor : tensors_) {
    if (tensor.placement.operand->expected) {
      if (const auto result = holds_expected(case_, tensor.placement, after); !result) {
        return testing::AssertionFailure() << description() << "\n"
                                           << tensor.parameter << result.message();
      }
    }
  }
  return wrote_only_outputs();
}

testing::AssertionResult Call::has_expected_shapes(bool has_run) const {
  for (const PlacedTensor& tensor : tensors_) {
    const Operand& operand = *tensor.placement.operand;
    if (!operand.expected) {
      continue;
    }
    Shape expected = operand.shape;
    if (has_run && operand.rows_used) {
      expected[operand.counted_dim] = *operand.rows_used;
    }
    int64_t* extents = nullptr;
    uint64_t rank = 0;
    MUST(aclGetViewShape(tensor.handle, &extents, &rank));
    const Shape found(extents, extents + rank);
    delete[] extents;
    if (found != expected) {
      return testing::AssertionFailure()
             << description() << "\n"
             << tensor.parameter << " has shape " << testing::PrintToString(found);
    }
  }
  return testing::AssertionSuccess();
}

bool Call::counts_rows() const {
  return std::any_of(tensors_.begin(), tensors_.end(), [](const PlacedTensor& tensor) {
    return tensor.placement.operand->rows_used.has_value();
  });
}

std::string Call::description() const {
  return describe(case_) + ", " + kLayoutNames.at(static_cast<size_t>(layout_)) +
         (in_place_ ? ", in place" : "");
}

testing::AssertionResult OperatorTest::passes(const Case& call, Layout layout,
                                              bool in_place) const {
  Call run(call, layout, in_place);
  aclnnStatus status = run.plan();
  if (status == ACLNN_SUCCESS) {
    run.allocate_workspace();
    status = run.launch(stream_);
  }
  if (status != ACLNN_SUCCESS || aclrtSynchronizeStream(stream_) != ACL_SUCCESS) {
    return testing::AssertionFailure() << run.description() << "\n" << aclGetRecentErrMsg();
  }
  const auto shapes = run.has_expected_shapes(true);
  return shapes ? run.gave_expected_results() : shapes;
}

INSTANTIATE_TEST_SUITE_P(, EachOperator, testing::ValuesIn(operator_names()),
                         [](const auto& each) { return each.param; });

}  // namespace acl_test::operators
