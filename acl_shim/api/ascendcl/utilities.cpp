// The calls that need no device.

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <string_view>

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

// The same as in cmake/ToolkitLayout.cmake.
constexpr aclCANNPackageVersion kToolkitVersion{"8.5.0", "8", "5", "0", "", ""};
constexpr aclCANNPackageVersion kDriverVersion{"25.0.0", "25", "0", "0", "", ""};

// Those of CANN's packages that acl-shim stands in for.
constexpr std::string_view kPackages[] = {
    "asc-devkit", "dvpp",     "ge-compiler", "ge-executor",     "opbase", "ops_cv",
    "ops_legacy", "ops_math", "ops_nn",      "ops_transformer", "pyACL",  "runtime"};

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

void aclsysGetCANNVersion(aclCANNPackageName name, aclCANNPackageVersion* version) {
  not_null(version, "version");
  require_at_most(name, ACL_PKG_NAME_DRIVER, "name", "an aclCANNPackageName",
                  ACL_ERROR_INVALID_PARAM);
  if (name == ACL_PKG_NAME_HCCL) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "name is ACL_PKG_NAME_HCCL, which is not provided");
  }
  *version = name == ACL_PKG_NAME_DRIVER ? kDriverVersion : kToolkitVersion;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is ACL's.
void aclsysGetVersionStr(char* pkgName, char* versionStr) {
  const std::string_view name = not_null(pkgName, "pkgName");
  not_null(versionStr, "versionStr");
  if (std::ranges::count(kPackages, name) == 0) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "pkgName is \"", name,
         "\"; expected a package that is provided, such as \"runtime\"");
  }
  std::memcpy(versionStr, kToolkitVersion.version, std::strlen(kToolkitVersion.version) + 1);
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
