#include "acl_shim/api/ascendcl/tensor_desc.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/failure.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/trace.h"
#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/single_op/execution.h"

namespace acl_shim::api {
namespace {

std::string desc_text(const TensorDesc& desc) {
  std::string text = concat("{", type_name(desc.type), " ", list_text(desc.shape), " format ",
                            static_cast<int>(desc.format));
  const auto add_name = [&](const char* label, const std::string& name) {
    text += name.empty() ? "" : concat(" ", label, " \"", name, "\"");
  };
  const auto add_ranges = [&](const char* label, const std::vector<TensorDesc::Range>& ranges) {
    const auto show = [](const TensorDesc::Range& range) { return list_text(range); };
    text += ranges.empty() ? "" : concat(" ", label, " ", list_text(ranges, show));
  };
  add_name("name", desc.name);
  add_name("dynamic input", desc.dynamic_input_name);
  add_ranges("shape ranges", desc.shape_ranges);
  add_ranges("value ranges", desc.value_ranges);
  text += desc.origin_shape ? concat(" origin shape ", list_text(*desc.origin_shape)) : "";
  text += desc.origin_format ? concat(" origin format ", *desc.origin_format) : "";
  text += desc.placement ? concat(" placement ", *desc.placement) : "";
  text += desc.constant ? concat(" constant of ", desc.constant->size(), " bytes") : "";
  return text + "}";
}

[[gnu::constructor]] void describe_to_trace() { trace::describe(tensor_descs, desc_text); }

constexpr std::int64_t kUnknownSize = -1;
constexpr std::int64_t kUnknownRank = -2;
constexpr std::size_t kMaxValueRanges = 1 << 16;

auto lock(const aclTensorDesc* desc) { return tensor_descs.lock(desc, "desc"); }

bool has_unknown_rank(const std::vector<std::int64_t>& shape) {
  return shape.size() == 1 && shape.front() == kUnknownRank;
}

std::vector<std::int64_t> read_shape(int numDims, const int64_t* dims) {
  if (numDims < 0 || static_cast<std::uint64_t>(numDims) > kMaxDescribedRank) {
    fail(ACL_ERROR_INVALID_PARAM, "numDims is ", numDims, "; expected 0 to ", kMaxDescribedRank);
  }
  if (numDims == 0) {
    return {};
  }
  std::vector<std::int64_t> shape(not_null(dims, "dims"), dims + numDims);
  if (!has_unknown_rank(shape) && *std::min_element(shape.begin(), shape.end()) < kUnknownSize) {
    fail(ACL_ERROR_INVALID_PARAM, "dims is ", list_text(shape),
         "; expected sizes, -1 for an unknown size, or a lone -2 for an unknown rank");
  }
  return shape;
}

std::vector<TensorDesc::Range> read_ranges(std::size_t count, const int64_t (*pairs)[2],
                                           const char* name) {
  std::vector<TensorDesc::Range> ranges;
  for (std::size_t i = 0; i < count; ++i) {
    const auto [low, high] = not_null(pairs, name)[i];
    if (high != kUnknownSize && low > high) {
      fail(ACL_ERROR_INVALID_PARAM, name, "[", i, "] is [", low, ", ", high,
           "]; expected the lower bound first, or -1 for no upper bound");
    }
    ranges.push_back({low, high});
  }
  return ranges;
}

// 0 while any size is unknown.
std::size_t element_count(const TensorDesc& desc) {
  if (std::any_of(desc.shape.begin(), desc.shape.end(), [](auto size) { return size <= 0; })) {
    return 0;
  }
  std::size_t count = 1;
  for (const std::int64_t size : desc.shape) {
    if (__builtin_mul_overflow(count, size, &count)) {
      fail(ACL_ERROR_INVALID_PARAM, "desc has shape ", list_text(desc.shape),
           ", whose element count overflows 64 bits");
    }
  }
  return count;
}

std::int64_t dimension(const aclTensorDesc* desc, std::size_t index) {
  const auto described = lock(desc);
  if (index >= described->shape.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; expected less than ",
         described->shape.size(), ", the number of dimensions");
  }
  return described->shape[index];
}

// The format that it was created with stays as its origin.
void set_format(aclTensorDesc* desc, aclFormat format) {
  const auto described = lock(desc);
  described->origin_format = described->origin_format.value_or(described->format);
  described->format = format;
}

void set_shape(aclTensorDesc* desc, int numDims, const int64_t* dims) {
  const auto described = lock(desc);
  auto before = std::exchange(described->shape, read_shape(numDims, dims));
  if (described->origin_format && !described->first_shape) {
    described->first_shape = std::move(before);
  }
}

}  // namespace

aclTensorDesc* aclCreateTensorDesc(aclDataType dataType, int numDims, const int64_t* dims,
                                   aclFormat format) {
  TensorDesc desc;
  desc.type = dataType;
  desc.format = format;
  desc.shape = read_shape(numDims, dims);
  return static_cast<aclTensorDesc*>(tensor_descs.insert(std::move(desc)));
}

void aclDestroyTensorDesc(const aclTensorDesc* desc) {
  if (desc != nullptr) {
    tensor_descs.take(desc, "desc");
  }
}

aclDataType aclGetTensorDescType(const aclTensorDesc* desc) {
  return value_or(ACL_DT_UNDEFINED, "aclGetTensorDescType", [&] { return lock(desc)->type; });
}

aclFormat aclGetTensorDescFormat(const aclTensorDesc* desc) {
  return value_or(ACL_FORMAT_UNDEFINED, "aclGetTensorDescFormat",
                  [&] { return lock(desc)->format; });
}

size_t aclGetTensorDescNumDims(const aclTensorDesc* desc) {
  const auto described = lock(desc);
  return has_unknown_rank(described->shape) ? ACL_UNKNOWN_RANK : described->shape.size();
}

int64_t aclGetTensorDescDim(const aclTensorDesc* desc, size_t index) {
  return value_or(kUnknownSize, "aclGetTensorDescDim", [&] { return dimension(desc, index); });
}

void aclGetTensorDescDimV2(const aclTensorDesc* desc, size_t index, int64_t* dimSize) {
  not_null(dimSize, "dimSize");
  *dimSize = dimension(desc, index);
}

size_t aclGetTensorDescElementCount(const aclTensorDesc* desc) {
  return element_count(*lock(desc));
}

size_t aclGetTensorDescSize(const aclTensorDesc* desc) {
  const auto described = lock(desc);
  const std::size_t count = element_count(*described);
  const auto bits = static_cast<std::size_t>(ops::element_bits(described->type));
  if (bits == 0) {
    fail(ACL_ERROR_INVALID_PARAM, "desc is ", type_name(described->type),
         "; expected a type of known size");
  }
  std::size_t size = 0;
  if (__builtin_mul_overflow(count / 8, bits, &size) ||
      __builtin_add_overflow(size, (count % 8 * bits + 7) / 8, &size)) {
    fail(ACL_ERROR_INVALID_PARAM, "desc has shape ", list_text(described->shape),
         ", whose size in bytes overflows 64 bits");
  }
  return size;
}

void aclGetTensorDescDimRange(const aclTensorDesc* desc, size_t index, size_t dimRangeNum,
                              int64_t* dimRange) {
  const auto described = lock(desc);
  not_null(dimRange, "dimRange");
  if (dimRangeNum < ACL_TENSOR_SHAPE_RANGE_NUM) {
    fail(ACL_ERROR_INVALID_PARAM, "dimRangeNum is ", dimRangeNum, "; expected at least 2");
  }
  if (index >= described->shape_ranges.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; expected less than ",
         described->shape_ranges.size(), ", the number of ranges from aclSetTensorShapeRange");
  }
  std::copy_n(described->shape_ranges[index].begin(), ACL_TENSOR_SHAPE_RANGE_NUM, dimRange);
}

void aclSetTensorShapeRange(aclTensorDesc* desc, size_t dimsCount,
                            int64_t dimsRange[][ACL_TENSOR_SHAPE_RANGE_NUM]) {
  const auto described = lock(desc);
  const std::vector<std::int64_t>& shape = described->shape;
  if (has_unknown_rank(shape) ? dimsCount > kMaxDescribedRank
                              : dimsCount != 0 && dimsCount != shape.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "dimsCount is ", dimsCount,
         "; expected one range for each dimension of ", list_text(shape));
  }
  described->shape_ranges = read_ranges(dimsCount, dimsRange, "dimsRange");
}

// Callers print this with no check for null.
const char* aclGetTensorDescName(aclTensorDesc* desc) {
  return value_or("", "aclGetTensorDescName", [&] { return lock(desc)->name.c_str(); });
}

void aclSetTensorDescName(aclTensorDesc* desc, const char* name) {
  lock(desc)->name = not_null(name, "name");
}

void aclSetTensorFormat(aclTensorDesc* desc, aclFormat format) { set_format(desc, format); }

void aclSetTensorStorageFormat(aclTensorDesc* desc, aclFormat format) { set_format(desc, format); }

void aclSetTensorShape(aclTensorDesc* desc, int numDims, const int64_t* dims) {
  set_shape(desc, numDims, dims);
}

void aclSetTensorStorageShape(aclTensorDesc* desc, int numDims, const int64_t* dims) {
  set_shape(desc, numDims, dims);
}

void aclSetTensorOriginFormat(aclTensorDesc* desc, aclFormat format) {
  lock(desc)->origin_format = format;
}

void aclSetTensorOriginShape(aclTensorDesc* desc, int numDims, const int64_t* dims) {
  const auto described = lock(desc);
  described->origin_shape = read_shape(numDims, dims);
}

void aclSetTensorPlaceMent(aclTensorDesc* desc, aclMemType memType) {
  const auto described = lock(desc);
  require_at_most(memType, ACL_MEMTYPE_HOST_COMPILE_INDEPENDENT, "memType", "an aclMemType",
                  ACL_ERROR_INVALID_PARAM);
  described->placement = memType;
}

void aclSetTensorConst(aclTensorDesc* desc, void* dataBuffer, size_t length) {
  const auto described = lock(desc);
  described->constant = offline::single_op::read_host_memory("dataBuffer", dataBuffer, length);
}

void aclSetTensorValueRange(aclTensorDesc* desc, size_t valueCount,
                            int64_t valueRange[][ACL_TENSOR_VALUE_RANGE_NUM]) {
  const auto described = lock(desc);
  if (valueCount > kMaxValueRanges) {
    fail(ACL_ERROR_INVALID_PARAM, "valueCount is ", valueCount, "; expected at most ",
         kMaxValueRanges);
  }
  described->value_ranges = read_ranges(valueCount, valueRange, "valueRange");
}

void aclSetTensorDynamicInput(aclTensorDesc* desc, const char* dynamicInputName) {
  lock(desc)->dynamic_input_name = not_null(dynamicInputName, "dynamicInputName");
}

}  // namespace acl_shim::api
