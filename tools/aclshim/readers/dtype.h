#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace aclshim {

enum class Dtype : uint8_t {
  kBool,
  kInt8,
  kInt16,
  kInt32,
  kInt64,
  kUint8,
  kUint16,
  kUint32,
  kUint64,
  kFloat16,
  kBfloat16,
  kFloat32,
  kFloat64,
  kComplex64,
  kComplex128,
};

struct DtypeInfo {
  Dtype dtype;
  std::string_view name;      // NumPy's
  std::string_view npy_code;  // a .npy header's "descr", without the byte order
  size_t width;
  Dtype part;  // of a complex number; otherwise the type itself
  // The gap between 1 and the next value, and the least normal value. Both are 0 for integers.
  double epsilon;
  double least_normal;

  // The gap between the type's values there.
  double ulp(double value) const {
    return std::ldexp(epsilon, std::ilogb(std::max(std::abs(value), least_normal)));
  }
  bool is_float() const { return epsilon != 0; }
  size_t parts() const { return part == dtype ? 1 : 2; }
};

const DtypeInfo& info(Dtype dtype);
inline Dtype less_precise(Dtype x, Dtype y) { return info(y).epsilon > info(x).epsilon ? y : x; }
std::optional<Dtype> dtype_named(std::string_view name);
std::optional<Dtype> dtype_of_npy_code(std::string_view code);
std::string dtype_names();

// How a file's type is read. One that has no Dtype, such as float8_e5m2, is read as its bits.
struct StoredType {
  Dtype dtype = Dtype::kUint8;
  std::string_view opaque_name{};
};

std::optional<StoredType> type_of_safetensors_code(std::string_view code);
// Takes a type's name, such as "float16", or a storage's, such as "HalfStorage".
std::optional<StoredType> type_of_torch_name(std::string_view name);

}  // namespace aclshim
