// Memory that more than this process's device can write: the host's pinned memory, and exports.

#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

Range range_at(const void* pointer, std::size_t size) {
  return {format::address_of(pointer), format::address_of(pointer) + static_cast<Address>(size)};
}

// It is forgotten first: once it is released, another thread may be given its address.
aclError forward_release(Real<aclError(void*)> real, void* pointer) {
  const Entry entry;
  std::size_t size = 0;
  entry.observe([&](Process& process) {
    size = process.pinned.bytes_from(format::address_of(pointer));
    process.pinned.freed(format::address_of(pointer));
  });
  const aclError status = real(pointer);
  if (status != ACL_SUCCESS) {
    entry.observe([&](Process& process) { process.pinned.restored(range_at(pointer, size)); });
  }
  return status;
}

}  // namespace

ACL_SHIM_INTERPOSE aclError aclrtMallocHost(void** hostPtr, size_t size) {
  return forward_then(
      [&] { return ACL_SHIM_REAL(aclrtMallocHost)(hostPtr, size); },
      [&](Process& process) { process.pinned.allocated(range_at(*hostPtr, size)); });
}

ACL_SHIM_INTERPOSE aclError aclrtMallocHostWithCfg(void** ptr, uint64_t size,
                                                   aclrtMallocConfig* cfg) {
  return forward_then([&] { return ACL_SHIM_REAL(aclrtMallocHostWithCfg)(ptr, size, cfg); },
                      [&](Process& process) { process.pinned.allocated(range_at(*ptr, size)); });
}

ACL_SHIM_INTERPOSE aclError aclrtHostRegister(void* ptr, uint64_t size, aclrtHostRegisterType type,
                                              void** devPtr) {
  return forward_then([&] { return ACL_SHIM_REAL(aclrtHostRegister)(ptr, size, type, devPtr); },
                      [&](Process& process) { process.pinned.allocated(range_at(ptr, size)); });
}

ACL_SHIM_INTERPOSE aclError aclrtHostRegisterV2(void* ptr, uint64_t size, uint32_t flag) {
  return forward_then([&] { return ACL_SHIM_REAL(aclrtHostRegisterV2)(ptr, size, flag); },
                      [&](Process& process) { process.pinned.allocated(range_at(ptr, size)); });
}

ACL_SHIM_INTERPOSE aclError aclrtFreeHost(void* hostPtr) {
  return forward_release(ACL_SHIM_REAL(aclrtFreeHost), hostPtr);
}

ACL_SHIM_INTERPOSE aclError aclrtHostUnregister(void* ptr) {
  return forward_release(ACL_SHIM_REAL(aclrtHostUnregister), ptr);
}

ACL_SHIM_INTERPOSE aclError aclrtIpcMemGetExportKey(void* devPtr, size_t size, char* key,
                                                    size_t len, uint64_t flag) {
  return forward_then(
      [&] { return ACL_SHIM_REAL(aclrtIpcMemGetExportKey)(devPtr, size, key, len, flag); },
      [&](Process& process) { process.shadow.abandon(range_at(devPtr, size)); });
}

}  // namespace aclshim::recorder
