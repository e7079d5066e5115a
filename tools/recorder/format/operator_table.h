// What the tools know of each operator, from generated/tools/operators.def. A row there is
// ACL_SHIM_OPERATOR_ROW(name, header, class, (parameters), (their names), (their descriptions)).
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <string_view>
#include <type_traits>

// Strips the parentheses from one of those lists.
#define ACL_SHIM_UNPACK(...) __VA_ARGS__

namespace aclshim::format {

enum class Use : std::uint8_t { kRead, kWritten, kUpdated };

enum class ParameterKind : std::uint8_t {
  kTensor,
  kTensorList,
  kScalar,
  kScalarList,
  kIntArray,
  kFloatArray,
  kBoolArray,
  kText,  // The last of the pointers.
  kDataType,
  kBool,
  kInt8,
  kInt32,
  kInt64,
  kUint64,
  kFloat,
  kDouble,
};

struct Parameter {
  const char* name;
  ParameterKind kind;
  Use use;

  bool is_pointer() const { return kind <= ParameterKind::kText; }
};

struct Operator {
  const char* name;
  const char* first_phase;
  const char* header;
  const char* numeric_class;
  std::initializer_list<Parameter> parameters;
};

// In the order of the rows, which is that of their names.
extern const Operator kOperators[];
// Null if there is none.
const Operator* find_operator(std::string_view name);

// The bits of an argument of any kind. With these, very little code is made for each signature.
class Argument {
 public:
  Argument() = default;
  template <typename T>
  Argument(T value) {
    static_assert(std::is_scalar_v<T>);
    std::memcpy(&bits_, &value, sizeof value);  // NOLINT(bugprone-sizeof-expression)
  }

  template <typename T>
  T as() const {
    T value;
    std::memcpy(&value, &bits_, sizeof value);  // NOLINT(bugprone-sizeof-expression)
    return value;
  }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace aclshim::format
