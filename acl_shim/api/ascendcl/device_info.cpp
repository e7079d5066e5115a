// What a device is. An attribute that only an Ascend has is refused.

#include <algorithm>
#include <optional>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/error.h"
#include "acl_shim/runtime/context/devices.h"

namespace acl_shim::api {
namespace {

DeviceProperties properties_of(std::int64_t device_id) {
  require_device(device_id);
  return device_properties(static_cast<int>(device_id));
}

std::optional<std::int64_t> value_of(const DeviceProperties& device, aclrtDevAttr attribute) {
  switch (attribute) {
    // A multiprocessor, like a thread, does both matrix and vector work.
    case ACL_DEV_ATTR_AICORE_CORE_NUM:
    case ACL_DEV_ATTR_CUBE_CORE_NUM:
    case ACL_DEV_ATTR_VECTOR_CORE_NUM: return device.cores;
    case ACL_DEV_ATTR_WARP_SIZE: return device.warp_size;
    case ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE: return device.memory_bytes;
    case ACL_DEV_ATTR_L2_CACHE_SIZE: return device.l2_cache_bytes;
    case ACL_DEV_ATTR_AICPU_CORE_NUM:
    case ACL_DEV_ATTR_MAX_THREAD_PER_VECTOR_CORE:
    case ACL_DEV_ATTR_LOCAL_MEM_PER_VECTOR_CORE:
    case ACL_DEV_ATTR_SMP_ID:
    case ACL_DEV_ATTR_PHY_CHIP_ID:
    case ACL_DEV_ATTR_SUPER_POD_DEVIDE_ID:
    case ACL_DEV_ATTR_SUPER_POD_SERVER_ID:
    case ACL_DEV_ATTR_SUPER_POD_ID:
    case ACL_DEV_ATTR_CUST_OP_PRIVILEGE:
    case ACL_DEV_ATTR_MAINBOARD_ID:
    case ACL_DEV_ATTR_IS_VIRTUAL: return std::nullopt;
    default:
      fail(ACL_ERROR_RT_PARAM_INVALID, "attr is ", static_cast<int>(attribute),
           "; expected an aclrtDevAttr");
  }
}

std::optional<std::int64_t> value_of(const DeviceProperties& device, aclDeviceInfo info) {
  switch (info) {
    case ACL_DEVICE_INFO_AI_CORE_NUM:
    case ACL_DEVICE_INFO_VECTOR_CORE_NUM: return device.cores;
    case ACL_DEVICE_INFO_L2_SIZE: return device.l2_cache_bytes;
    default:
      fail(ACL_ERROR_RT_PARAM_INVALID, "deviceInfo is ", static_cast<int>(info),
           "; expected a core count or the L2 size");
  }
}

template <typename Attribute>
std::int64_t query(std::uint32_t device_id, Attribute attribute, const char* name) {
  const auto value = value_of(properties_of(device_id), attribute);
  if (!value) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, name, " is ", static_cast<int>(attribute), ", which ",
         device_name(static_cast<int>(device_id)), " does not have");
  }
  return *value;
}

}  // namespace

void aclGetDeviceCapability(uint32_t deviceId, aclDeviceInfo deviceInfo, int64_t* value) {
  not_null(value, "value");
  *value = query(deviceId, deviceInfo, "deviceInfo");
}

void aclrtGetDeviceInfo(uint32_t deviceId, aclrtDevAttr attr, int64_t* value) {
  not_null(value, "value");
  *value = query(deviceId, attr, "attr");
}

void aclrtDeviceGetUuid(int32_t deviceId, aclrtUuid* uuid) {
  not_null(uuid, "uuid");
  const DeviceProperties device = properties_of(deviceId);
  std::copy(device.uuid.begin(), device.uuid.end(), uuid->bytes);
}

void aclrtGetLogicDevIdByUserDevId(const int32_t userDevid, int32_t* const logicDevId) {
  not_null(logicDevId, "logicDevId");
  require_device(userDevid, "userDevid");
  *logicDevId = device_ordinal(userDevid);
}

}  // namespace acl_shim::api
