#include "acl_shim/api/opapi/sequences.h"

#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/base/recycle.h"

namespace acl_shim {
namespace {

constexpr std::uint64_t kMaxArraySize = 1 << 24;
constexpr std::uint64_t kMaxListSize = 1 << 16;

template <typename Element, HandleKind kKind>
constinit SequenceTable<Element> table(kKind);

void check_source(const void* value, std::uint64_t size, std::uint64_t limit) {
  if (size > limit) {
    fail(ACLNN_ERR_PARAM_INVALID, "size is ", size, "; expected at most ", limit);
  }
  if (size > 0) {
    not_null(value, "value", ACLNN_ERR_PARAM_NULLPTR);
  }
}

template <typename Element>
void* create_array(SequenceTable<Element>& arrays, const Element* value, std::uint64_t size) {
  check_source(value, size, kMaxArraySize);
  return arrays.create([&](auto& array, void*) { array.assign(value, value + size); });
}

template <typename Element>
void destroy_array(SequenceTable<Element>& arrays, const void* handle) {
  if (handle == nullptr) {
    return;
  }
  auto array = arrays.lock(handle, "array");
  recycle(*array);
  array.destroy();
}

// Frameworks pass null for an undefined tensor. Like any defect, it is the operator's to refuse.
template <typename Handle, typename Member>
void* create_list(SequenceTable<Handle>& lists, HandleTable<Member>& members, const Handle* value,
                  std::uint64_t size) {
  check_source(value, size, kMaxListSize);
  for (std::uint64_t i = 0; i < size; ++i) {
    if (value[i] != nullptr && !members.lock_if_live(value[i])) {
      members.lock(value[i], concat("value[", i, "]").c_str());  // Fails, and says why.
    }
  }
  return lists.create([&](auto& list, void*) { list.assign(value, value + size); });
}

template <typename Handle, typename Member>
void destroy_list(SequenceTable<Handle>& lists, HandleTable<Member>& members, const void* handle) {
  if (handle == nullptr) {
    return;
  }
  auto list = lists.lock(handle, "array");
  for (const Handle each : *list) {
    if (auto member = members.lock_if_live(each)) {
      member->destroy();
    }
  }
  recycle(*list);
  list.destroy();
}

}  // namespace

SequenceTable<std::int64_t>& int_array_handles() {
  return table<std::int64_t, HandleKind::kIntArray>;
}

SequenceTable<float>& float_array_handles() { return table<float, HandleKind::kFloatArray>; }

SequenceTable<std::uint8_t>& bool_array_handles() {
  return table<std::uint8_t, HandleKind::kBoolArray>;
}

SequenceTable<const aclTensor*>& tensor_list_handles() {
  return table<const aclTensor*, HandleKind::kTensorList>;
}

SequenceTable<const aclScalar*>& scalar_list_handles() {
  return table<const aclScalar*, HandleKind::kScalarList>;
}

namespace api {

aclIntArray* aclCreateIntArray(const int64_t* value, uint64_t size) {
  return static_cast<aclIntArray*>(create_array(int_array_handles(), value, size));
}

aclFloatArray* aclCreateFloatArray(const float* value, uint64_t size) {
  return static_cast<aclFloatArray*>(create_array(float_array_handles(), value, size));
}

// Read as bytes, because callers cast arrays of other one-byte types.
aclBoolArray* aclCreateBoolArray(const bool* value, uint64_t size) {
  check_source(value, size, kMaxArraySize);
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(value);
  return static_cast<aclBoolArray*>(bool_array_handles().create([&](auto& array, void*) {
    array.assign(bytes, bytes + size);
    for (std::uint8_t& each : array) {
      each = each != 0 ? 1 : 0;
    }
  }));
}

aclTensorList* aclCreateTensorList(const aclTensor* const* value, uint64_t size) {
  return static_cast<aclTensorList*>(
      create_list(tensor_list_handles(), tensor_handles(), value, size));
}

aclScalarList* aclCreateScalarList(const aclScalar* const* value, uint64_t size) {
  return static_cast<aclScalarList*>(
      create_list(scalar_list_handles(), scalar_handles(), value, size));
}

void aclDestroyIntArray(const aclIntArray* array) { destroy_array(int_array_handles(), array); }

void aclDestroyFloatArray(const aclFloatArray* array) {
  destroy_array(float_array_handles(), array);
}

void aclDestroyBoolArray(const aclBoolArray* array) { destroy_array(bool_array_handles(), array); }

void aclDestroyTensorList(const aclTensorList* array) {
  destroy_list(tensor_list_handles(), tensor_handles(), array);
}

void aclDestroyScalarList(const aclScalarList* array) {
  destroy_list(scalar_list_handles(), scalar_handles(), array);
}

}  // namespace api
}  // namespace acl_shim
