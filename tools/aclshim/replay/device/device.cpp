#include "tools/aclshim/replay/device/device.h"

#include "aclshim/aclshim.h"
#include "tools/aclshim/base/failure.h"

namespace aclshim {

ReplayDevice::ReplayDevice() {
  if (ACL_SHIM_LOADED(*this, aclInit)(nullptr) != ACL_SUCCESS ||
      ACL_SHIM_LOADED(*this, aclrtSetDevice)(0) != ACL_SUCCESS ||
      ACL_SHIM_LOADED(*this, aclrtCreateStream)(&stream_) != ACL_SUCCESS) {
    fail("no device to replay on: {}", recent_error());
  }
}

ReplayDevice::~ReplayDevice() {
  ACL_SHIM_LOADED(*this, aclrtDestroyStream)(stream_);
  ACL_SHIM_LOADED(*this, aclrtResetDevice)(0);
  ACL_SHIM_LOADED(*this, aclFinalize)();
}

std::string ReplayDevice::name() const { return ACL_SHIM_LOADED(*this, aclshimGetDeviceName)(0); }

void ReplayDevice::synchronise_loops() const {
  const aclError status = ACL_SHIM_LOADED(*this, aclrtSynchronizeStreamWithTimeout)(
      stream_, static_cast<std::int32_t>(loop_limit.count()));
  if (status == ACL_ERROR_RT_STREAM_SYNC_TIMEOUT) {
    ACL_SHIM_LOADED(*this, aclrtStreamAbort)(stream_);
    ACL_SHIM_LOADED(*this, aclrtSynchronizeStream)(stream_);
    throw ReplayRefusal(fmt::format("the model was still running after {} s",
                                    std::chrono::duration<double>(loop_limit).count()));
  }
  require_ran(status);
}

DeviceMemory ReplayDevice::allocate(std::size_t size) const {
  if (size == 0) {
    return nullptr;
  }
  void* memory = nullptr;
  require_prepared(ACL_SHIM_LOADED(*this, aclrtMalloc)(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST) ==
                   ACL_SUCCESS);
  return {memory, ACL_SHIM_LOADED(*this, aclrtFree)};
}

DeviceMemory ReplayDevice::copy_of(std::span<const std::byte> bytes) const {
  DeviceMemory memory = allocate(bytes.size());
  if (memory) {
    upload(memory.get(), bytes);
  }
  return memory;
}

format::Bytes ReplayDevice::download(format::Range range) const {
  format::Bytes image(range.size());
  require_prepared(ACL_SHIM_LOADED(*this, aclrtMemcpy)(
                       image.data(), range.size(), format::pointer_to(range.begin), range.size(),
                       ACL_MEMCPY_DEVICE_TO_HOST) == ACL_SUCCESS);
  return image;
}

void ReplayDevice::upload(void* memory, std::span<const std::byte> bytes) const {
  require_prepared(ACL_SHIM_LOADED(*this, aclrtMemcpy)(memory, bytes.size(), bytes.data(),
                                                       bytes.size(),
                                                       ACL_MEMCPY_HOST_TO_DEVICE) == ACL_SUCCESS);
}

}  // namespace aclshim
