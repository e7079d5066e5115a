#include "tests/ops/placement.h"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "tests/ops/elementwise/reference.h"

namespace acl_test::operators {
namespace {

// NaN in every float type, so that a kernel which reads a gap spoils its result.
constexpr uint8_t kGapByte = 0xff;
// Neither NaN nor a result that any case expects.
constexpr uint8_t kUnwrittenByte = 0x7b;
constexpr size_t kTensorAlignment = 256;

const reference::Type* reference_type(aclDataType id) {
  const auto* found = std::find_if(reference::kTypes.begin(), reference::kTypes.end(),
                                   [&](const reference::Type& type) { return type.id == id; });
  return found == reference::kTypes.end() ? nullptr : found;
}

Shape strides_in(const Shape& shape, Layout layout) {
  Shape strides(shape.size());
  uint64_t step = layout == Layout::kGapped ? 2 : 1;
  for (size_t i = 0; i < shape.size(); ++i) {
    const size_t dim = layout == Layout::kTransposed ? i : shape.size() - 1 - i;
    strides[dim] = static_cast<int64_t>(layout == Layout::kReversed ? 0 - step : step);
    step *= std::max<int64_t>(shape[dim], 1);
    step += layout == Layout::kPitched || layout == Layout::kGapped ? 3 : 0;
  }
  return strides;
}

std::vector<int64_t> places_of(const Shape& shape, const Shape& strides, int64_t offset) {
  std::vector<int64_t> places = {offset};
  for (size_t dim = 0; dim < shape.size(); ++dim) {
    std::vector<int64_t> finer;
    finer.reserve(places.size() * shape[dim]);
    for (const int64_t place : places) {
      for (int64_t i = 0; i < shape[dim]; ++i) {
        finer.push_back(place + i * strides[dim]);
      }
    }
    places = std::move(finer);
  }
  return places;
}

void write_elements(const Placement& placement, Bytes& memory) {
  const Operand& operand = *placement.operand;
  const reference::Type* type = reference_type(operand.type);
  const size_t parts = type != nullptr && type->kind == reference::Kind::kComplex ? 2 : 1;
  for (size_t i = 0; i < placement.places.size(); ++i) {
    const int64_t place = placement.places[i];
    uint8_t* element = &memory[placement.byte_of(place)];
    if ((i + 1) * parts > operand.values.size()) {
      std::memset(element, kUnwrittenByte, type != nullptr ? type->size : 1);
      continue;
    }
    const reference::Value value{operand.values[i * parts], operand.values[(i + 1) * parts - 1]};
    const reference::Element bits = reference::encode(type != nullptr ? type->id : ACL_INT8, value);
    if (operand.type == ACL_INT4) {
      const int shift = place % 2 == 0 ? 0 : 4;
      *element = (*element & ~(0xf << shift)) | (bits[0] & 0xf) << shift;
    } else if (type != nullptr) {
      std::memcpy(element, bits.data(), type->size);
    }
  }
}

}  // namespace

bool is_wild(const Shape& shape) {
  double room = 1;
  for (const int64_t extent : shape) {
    room *= extent < 0 ? HUGE_VAL : std::max(static_cast<double>(extent), 1.0);
  }
  return room > 1 << 22;
}

Placement::Placement(const Operand& placed, Layout layout, Bytes& memory)
    : operand(&placed),
      strides(placed.strides.value_or(
          strides_in(placed.shape, placed.counted_dim > 0 ? Layout::kDense : layout))),
      offset(placed.strides ? placed.offset : int64_t{layout == Layout::kOffset}) {
  const auto add_guard = [&](size_t end) {
    memory.resize((end / kTensorAlignment + 2) * kTensorAlignment, kGapByte);
  };
  if (memory.empty()) {
    add_guard(0);
  }
  start = memory.size() + placed.misaligned_bytes;
  if (!is_wild(placed.shape)) {
    for (size_t dim = 0; dim < strides.size(); ++dim) {
      const int64_t reach = std::max<int64_t>(placed.shape[dim] - 1, 0) * strides[dim];
      (reach < 0 ? offset : storage) += std::abs(reach);
    }
    storage += offset;
    places = places_of(placed.shape, strides, offset);
  }
  add_guard(byte_of(storage));
  write_elements(*this, memory);
}

size_t Placement::byte_of(int64_t place) const {
  if (operand->type == ACL_INT4) {
    return start + place / 2;
  }
  const reference::Type* type = reference_type(operand->type);
  return start + place * (type != nullptr ? type->size : sizeof(reference::Element));
}

}  // namespace acl_test::operators
