// aclopAttr.

#include "acl_shim/api/ascendcl/single_op/arguments.h"
#include "acl_shim/api/functions.h"

namespace acl_shim::api {
namespace {

constexpr int kMaxListLength = 1 << 20;

void set_attribute(aclopAttr* attr, const char* attrName, single_op::Attribute value) {
  op_attributes.lock(attr, "attr")
      ->insert_or_assign(not_null(attrName, "attrName"), std::move(value));
}

// Of `convert(i)`, for each position in `values`.
template <typename Convert>
auto read_list(int count, const char* count_name, const void* values, Convert convert) {
  if (count < 0 || count > kMaxListLength) {
    fail(ACL_ERROR_INVALID_PARAM, count_name, " is ", count, "; expected 0 to ", kMaxListLength);
  }
  std::vector<decltype(convert(0))> list;
  list.reserve(count);
  for (int i = 0; i < count; ++i) {
    not_null(values, "values");
    list.push_back(convert(i));
  }
  return list;
}

template <typename T>
single_op::Shape read_integers(int numValues, const T* values) {
  return read_list(numValues, "numValues", values, [&](int i) { return std::int64_t{values[i]}; });
}

}  // namespace

aclopAttr* aclopCreateAttr() { return static_cast<aclopAttr*>(op_attributes.insert({})); }

void aclopDestroyAttr(const aclopAttr* attr) {
  if (attr != nullptr) {
    op_attributes.take(attr, "attr");
  }
}

void aclopSetAttrBool(aclopAttr* attr, const char* attrName, uint8_t attrValue) {
  set_attribute(attr, attrName, std::int64_t{attrValue != 0});
}

void aclopSetAttrInt(aclopAttr* attr, const char* attrName, int64_t attrValue) {
  set_attribute(attr, attrName, attrValue);
}

void aclopSetAttrFloat(aclopAttr* attr, const char* attrName, float attrValue) {
  set_attribute(attr, attrName, single_op::Real(attrValue));
}

void aclopSetAttrString(aclopAttr* attr, const char* attrName, const char* attrValue) {
  set_attribute(attr, attrName, std::string(not_null(attrValue, "attrValue")));
}

void aclopSetAttrDataType(aclopAttr* attr, const char* attrName, aclDataType attrValue) {
  set_attribute(attr, attrName, std::int64_t{attrValue});
}

void aclopSetAttrListBool(aclopAttr* attr, const char* attrName, int numValues,
                          const uint8_t* values) {
  set_attribute(attr, attrName, read_list(numValues, "numValues", values, [&](int i) {
                  return std::int64_t{values[i] != 0};
                }));
}

void aclopSetAttrListInt(aclopAttr* attr, const char* attrName, int numValues,
                         const int64_t* values) {
  set_attribute(attr, attrName, read_integers(numValues, values));
}

void aclopSetAttrListDataType(aclopAttr* attr, const char* attrName, int numValues,
                              const aclDataType values[]) {
  set_attribute(attr, attrName, read_integers(numValues, values));
}

void aclopSetAttrListFloat(aclopAttr* attr, const char* attrName, int numValues,
                           const float* values) {
  set_attribute(attr, attrName, read_list(numValues, "numValues", values, [&](int i) {
                  return single_op::Real(values[i]);
                }));
}

void aclopSetAttrListString(aclopAttr* attr, const char* attrName, int numValues,
                            const char** values) {
  set_attribute(attr, attrName, read_list(numValues, "numValues", values, [&](int i) {
                  return std::string(not_null(values[i], "a member of values"));
                }));
}

void aclopSetAttrListListInt(aclopAttr* attr, const char* attrName, int numLists,
                             const int* numValues, const int64_t* const values[]) {
  set_attribute(attr, attrName, read_list(numLists, "numLists", values, [&](int i) {
                  return read_integers(not_null(numValues, "numValues")[i], values[i]);
                }));
}

}  // namespace acl_shim::api
