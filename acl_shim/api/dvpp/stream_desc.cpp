#include "acl_shim/api/dvpp/stream_desc.h"

#include "acl_shim/api/functions.h"

namespace acl_shim::api {

acldvppStreamDesc* acldvppCreateStreamDesc() {
  return static_cast<acldvppStreamDesc*>(stream_descs.insert({}));
}

void acldvppDestroyStreamDesc(acldvppStreamDesc* streamDesc) {
  stream_descs.lock(streamDesc, "streamDesc").destroy();
}

void acldvppSetStreamDescData(acldvppStreamDesc* streamDesc, void* dataDev) {
  stream_descs.lock(streamDesc, "streamDesc")->data = dataDev;
}

void* acldvppGetStreamDescData(const acldvppStreamDesc* streamDesc) {
  return stream_descs.lock(streamDesc, "streamDesc")->data;
}

void acldvppSetStreamDescSize(acldvppStreamDesc* streamDesc, uint32_t size) {
  stream_descs.lock(streamDesc, "streamDesc")->size = size;
}

uint32_t acldvppGetStreamDescSize(const acldvppStreamDesc* streamDesc) {
  return stream_descs.lock(streamDesc, "streamDesc")->size;
}

void acldvppSetStreamDescFormat(acldvppStreamDesc* streamDesc, acldvppStreamFormat format) {
  stream_descs.lock(streamDesc, "streamDesc")->format = format;
}

acldvppStreamFormat acldvppGetStreamDescFormat(const acldvppStreamDesc* streamDesc) {
  return stream_descs.lock(streamDesc, "streamDesc")->format;
}

void acldvppSetStreamDescTimestamp(acldvppStreamDesc* streamDesc, uint64_t timestamp) {
  stream_descs.lock(streamDesc, "streamDesc")->timestamp = timestamp;
}

uint64_t acldvppGetStreamDescTimestamp(const acldvppStreamDesc* streamDesc) {
  return stream_descs.lock(streamDesc, "streamDesc")->timestamp;
}

void acldvppSetStreamDescRetCode(acldvppStreamDesc* streamDesc, uint32_t retCode) {
  stream_descs.lock(streamDesc, "streamDesc")->return_code = retCode;
}

uint32_t acldvppGetStreamDescRetCode(const acldvppStreamDesc* streamDesc) {
  return stream_descs.lock(streamDesc, "streamDesc")->return_code;
}

void acldvppSetStreamDescEos(acldvppStreamDesc* streamDesc, uint8_t eos) {
  stream_descs.lock(streamDesc, "streamDesc")->eos = eos;
}

uint8_t acldvppGetStreamDescEos(const acldvppStreamDesc* streamDesc) {
  return stream_descs.lock(streamDesc, "streamDesc")->eos;
}

}  // namespace acl_shim::api
