// How numbers, scalars and tensors are spelled in a manifest. Reading throws on a wrong spelling.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>

#include "tools/recorder/format/view.h"

namespace aclshim::format {

using Json = nlohmann::ordered_json;

struct Scalar {
  const ElementType* type = nullptr;
  std::array<std::byte, 16> bytes{};

  template <typename T>
  T as(std::size_t part = 0) const {
    T value;
    std::memcpy(&value, bytes.data() + part * sizeof value, sizeof value);
    return value;
  }
};

Json real_to_json(double value);
double real_from_json(const Json& json);
// Of a float32, a float16 or a bfloat16.
double real_from_bytes(aclDataType type, const std::byte* bytes);

std::string bytes_to_hex(std::span<const std::byte> bytes);
void bytes_from_hex(const std::string& text, std::span<std::byte> bytes);

Json scalar_to_json(const Scalar& scalar);
Scalar scalar_from_json(const Json& json);

// A tensor's name, type and shape.
Json tensor_to_json(const std::string& name, const View& view);
// Adds where its elements lie in one of the call's buffers, which starts at `start`.
void add_placement(Json& tensor, const View& view, std::size_t buffer, Address start);
// The address counts from the start of the buffer.
View view_from_json(const Json& tensor);

}  // namespace aclshim::format
