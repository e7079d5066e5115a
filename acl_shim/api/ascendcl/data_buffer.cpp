// aclDataBuffer: an address and a size. It owns no memory.

#include <cstdint>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/handle_table.h"

namespace acl_shim::api {
namespace {

struct DataBuffer {
  void* data = nullptr;
  std::size_t size = 0;
};

constinit HandleTable<DataBuffer> buffers(HandleKind::kDataBuffer);

}  // namespace

aclDataBuffer* aclCreateDataBuffer(void* data, size_t size) {
  return static_cast<aclDataBuffer*>(buffers.insert({data, size}));
}

void aclDestroyDataBuffer(const aclDataBuffer* dataBuffer) {
  buffers.lock(dataBuffer, "dataBuffer").destroy();
}

void aclUpdateDataBuffer(aclDataBuffer* dataBuffer, void* data, size_t size) {
  *buffers.lock(dataBuffer, "dataBuffer") = {data, size};
}

void* aclGetDataBufferAddr(const aclDataBuffer* dataBuffer) {
  return buffers.get(dataBuffer, "dataBuffer").data;
}

size_t aclGetDataBufferSizeV2(const aclDataBuffer* dataBuffer) {
  return buffers.get(dataBuffer, "dataBuffer").size;
}

uint32_t aclGetDataBufferSize(const aclDataBuffer* dataBuffer) {
  const std::size_t size = buffers.get(dataBuffer, "dataBuffer").size;
  if (size > UINT32_MAX) {
    fail(ACL_ERROR_INVALID_PARAM, "dataBuffer has ", size,
         " bytes, which 32 bits cannot hold; call aclGetDataBufferSizeV2");
  }
  return static_cast<uint32_t>(size);
}

}  // namespace acl_shim::api
