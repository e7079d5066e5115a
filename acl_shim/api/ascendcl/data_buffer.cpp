#include "acl_shim/api/ascendcl/data_buffer.h"

#include <cstdint>

#include "acl_shim/api/functions.h"

namespace acl_shim::api {

aclDataBuffer* aclCreateDataBuffer(void* data, size_t size) {
  return static_cast<aclDataBuffer*>(data_buffers.insert({data, size}));
}

void aclDestroyDataBuffer(const aclDataBuffer* dataBuffer) {
  data_buffers.lock(dataBuffer, "dataBuffer").destroy();
}

void aclUpdateDataBuffer(aclDataBuffer* dataBuffer, void* data, size_t size) {
  *data_buffers.lock(dataBuffer, "dataBuffer") = {data, size};
}

void* aclGetDataBufferAddr(const aclDataBuffer* dataBuffer) {
  return data_buffers.get(dataBuffer, "dataBuffer").data;
}

size_t aclGetDataBufferSizeV2(const aclDataBuffer* dataBuffer) {
  return data_buffers.get(dataBuffer, "dataBuffer").size;
}

uint32_t aclGetDataBufferSize(const aclDataBuffer* dataBuffer) {
  const std::size_t size = data_buffers.get(dataBuffer, "dataBuffer").size;
  if (size > UINT32_MAX) {
    fail(ACL_ERROR_INVALID_PARAM, "dataBuffer has ", size,
         " bytes, which 32 bits cannot hold; call aclGetDataBufferSizeV2");
  }
  return static_cast<uint32_t>(size);
}

}  // namespace acl_shim::api
