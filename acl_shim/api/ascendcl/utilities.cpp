// The calls that need no device.

#include <array>
#include <cstdarg>
#include <cstdio>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/core_symbols.h"
#include "acl_shim/api/failure.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/error.h"
#include "core/types/data_type.h"
#include "core/types/half.h"

namespace acl_shim::api {
namespace {

constexpr std::array kCannAttributes = {ACL_CANN_ATTR_INF_NAN, ACL_CANN_ATTR_BF16,
                                        ACL_CANN_ATTR_JIT_COMPILE};

}  // namespace

const char* aclGetRecentErrMsg() { return latest_failure(); }

size_t aclDataTypeSize(aclDataType dataType) { return element_size(dataType); }

float aclFloat16ToFloat(aclFloat16 value) { return math::to_float(math::Float16{value}); }

aclFloat16 aclFloatToFloat16(float value) { return math::to_float16(value).bits; }

void aclrtGetVersion(int32_t* majorVersion, int32_t* minorVersion, int32_t* patchVersion) {
  not_null(majorVersion, "majorVersion");
  not_null(minorVersion, "minorVersion");
  not_null(patchVersion, "patchVersion");
  *majorVersion = ACL_MAJOR_VERSION;
  *minorVersion = ACL_MINOR_VERSION;
  *patchVersion = ACL_PATCH_VERSION;
}

void aclGetCannAttributeList(const aclCannAttr** cannAttrList, size_t* num) {
  not_null(cannAttrList, "cannAttrList");
  not_null(num, "num");
  *cannAttrList = kCannAttributes.data();
  *num = kCannAttributes.size();
}

void aclGetCannAttribute(aclCannAttr cannAttr, int32_t* value) {
  not_null(value, "value");
  switch (cannAttr) {
    case ACL_CANN_ATTR_INF_NAN:
    case ACL_CANN_ATTR_BF16: *value = 1; break;
    case ACL_CANN_ATTR_JIT_COMPILE: *value = 0; break;
    default:
      fail(ACL_ERROR_INVALID_PARAM, "cannAttr is ", static_cast<int>(cannAttr),
           "; expected one that aclGetCannAttributeList gives");
  }
}

}  // namespace acl_shim::api

// There are no log files, so errors go to stderr, and lower levels nowhere.
void ACL_SHIM_CORE(aclAppLog)(aclLogLevel logLevel, const char* func, const char* file,
                              uint32_t line, const char* fmt, va_list arguments) {
  if (logLevel != ACL_ERROR || fmt == nullptr) {
    return;
  }
  std::array<char, 1024> text{};
  std::vsnprintf(text.data(), text.size(), fmt, arguments);
  std::fprintf(stderr, "[ERROR] %s:%u %s: %s\n", file != nullptr ? file : "?", line,
               func != nullptr ? func : "?", text.data());
}
