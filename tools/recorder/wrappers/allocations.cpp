// The calls that give and take memory: the device's, and the host's that a kernel can reach.

#include "acl/ops/acl_dvpp.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

void note_malloc(Process& process, void** pointer, size_t size, aclrtMemMallocPolicy /*policy*/) {
  process.tags.allocated(range_at(*pointer, size));
  process.shadow.follow(range_at(*pointer, size));
}

// It is forgotten first: once it is released, another thread may be given its address.
template <MemoryTags Process::*kMemory>
aclError forward_release(Real<aclError(void*)> real, void* pointer) {
  const Entry entry;
  Range range;
  entry.observe([&](Process& process) {
    range = range_at(pointer, (process.*kMemory).bytes_from(format::address_of(pointer)));
    (process.*kMemory).freed(range.begin);
    if (kMemory == &Process::tags) {
      process.shadow.abandon(range);
    }
  });
  const aclError status = real(pointer);
  if (status != ACL_SUCCESS) {
    entry.observe([&](Process& process) { (process.*kMemory).restored(range); });
  }
  return status;
}

}  // namespace

ACL_SHIM_WRAP(aclrtMalloc, forward_to<note_malloc>)
ACL_SHIM_WRAP(aclrtMallocAlign32, forward_to<note_malloc>)
ACL_SHIM_WRAP(aclrtFree, forward_release<&Process::tags>)
ACL_SHIM_WRAP(acldvppFree, forward_release<&Process::tags>)
ACL_SHIM_WRAP(aclrtFreeHost, forward_release<&Process::pinned>)
ACL_SHIM_WRAP(aclrtHostUnregister, forward_release<&Process::pinned>)

// A program that runs on the Ascend itself writes this memory directly, so only the host's gets a
// shadow.
static void note_image_memory(Process& process, Range range) {
  process.tags.allocated(range);
  aclrtRunMode mode = ACL_DEVICE;
  if (ACL_SHIM_REAL(aclrtGetRunMode)(&mode) == ACL_SUCCESS && mode == ACL_HOST) {
    process.shadow.follow(range);
  }
}

ACL_SHIM_AFTER(acldvppMalloc, void** pointer, size_t size) {
  note_image_memory(process, range_at(*pointer, size));
}

ACL_SHIM_AFTER(acldvppMallocWithCfg, void** pointer, size_t size, aclrtMemMallocPolicy,
               aclrtMallocConfig*) {
  note_image_memory(process, range_at(*pointer, size));
}

// The host can write it, so it gets no shadow.
ACL_SHIM_AFTER(aclrtMallocCached, void** pointer, size_t size, aclrtMemMallocPolicy) {
  process.tags.allocated(range_at(*pointer, size));
}

ACL_SHIM_AFTER(aclrtMapMem, void* pointer, size_t size, size_t, aclrtDrvMemHandle, uint64_t) {
  process.tags.allocated(range_at(pointer, size));
}

// Another process can write it from now on.
ACL_SHIM_AFTER(aclrtIpcMemGetExportKey, void* pointer, size_t size, char*, size_t, uint64_t) {
  process.shadow.abandon(range_at(pointer, size));
}

ACL_SHIM_AFTER(aclrtMallocHost, void** pointer, size_t size) {
  process.pinned.allocated(range_at(*pointer, size));
}

ACL_SHIM_AFTER(aclrtMallocHostWithCfg, void** pointer, uint64_t size, aclrtMallocConfig*) {
  process.pinned.allocated(range_at(*pointer, size));
}

ACL_SHIM_AFTER(aclrtHostRegister, void* pointer, uint64_t size, aclrtHostRegisterType, void**) {
  process.pinned.allocated(range_at(pointer, size));
}

ACL_SHIM_AFTER(aclrtHostRegisterV2, void* pointer, uint64_t size, uint32_t) {
  process.pinned.allocated(range_at(pointer, size));
}

}  // namespace aclshim::recorder
