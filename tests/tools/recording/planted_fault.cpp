// Preloaded behind the recorder, this makes the machine faulty. PLANTED_FAULT is one of:
//   element N I   the Nth aclnnAdd gets its float at index I slightly wrong
//   nan N I       it gives NaN there
//   saturation N  it gives 65504 where float16 overflows
//   clobber N I   it zeroes its input's float at index I
//   stray N I     it zeroes the float at index I from the start of its output
//   short KIND    aclrtMemcpyAsync moves half its bytes, for that aclrtMemcpyKind
//   memset        aclrtMemsetAsync sets half its bytes
//   bias          the uniform generator favours small numbers
//   disk N        the disk is full after N bytes

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "aclnnop/aclnn_add.h"

#define NEXT(name) reinterpret_cast<decltype(&(name))>(dlsym(RTLD_NEXT, #name))

namespace {

struct Fault {
  Fault() { std::istringstream(std::getenv("PLANTED_FAULT")) >> kind >> number >> index; }

  std::string kind;
  std::size_t number = 0;
  std::size_t index = 0;
};

void* latest_input = nullptr;
void* latest_output = nullptr;

template <typename T, typename Change>
void tamper(aclrtStream stream, void* memory, std::size_t count, Change change) {
  std::vector<T> values(count);
  const std::size_t bytes = count * sizeof(T);
  NEXT(aclrtSynchronizeStream)(stream);
  NEXT(aclrtMemcpy)(values.data(), bytes, memory, bytes, ACL_MEMCPY_DEVICE_TO_HOST);
  std::transform(values.begin(), values.end(), values.begin(), change);
  NEXT(aclrtMemcpy)(memory, bytes, values.data(), bytes, ACL_MEMCPY_HOST_TO_DEVICE);
}

}  // namespace

aclnnStatus aclnnAddGetWorkspaceSize(const aclTensor* self, const aclTensor* other,
                                     const aclScalar* alpha, aclTensor* out,
                                     uint64_t* workspaceSize, aclOpExecutor** executor) {
  NEXT(aclGetRawTensorAddr)(self, &latest_input);
  NEXT(aclGetRawTensorAddr)(out, &latest_output);
  return NEXT(aclnnAddGetWorkspaceSize)(self, other, alpha, out, workspaceSize, executor);
}

aclnnStatus aclnnAdd(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                     aclrtStream stream) {
  constexpr std::uint16_t kHalfInfinity = 0x7c00;
  constexpr std::size_t kHalves = 8;
  static std::size_t adds = 0;
  const aclnnStatus status = NEXT(aclnnAdd)(workspace, workspaceSize, executor, stream);
  const Fault fault;
  if (++adds != fault.number) {
    return status;
  }
  if (fault.kind == "saturation") {
    tamper<std::uint16_t>(stream, latest_output, kHalves, [](std::uint16_t bits) {
      return bits - (bits == kHalfInfinity ? 1 : 0);
    });
  } else if (fault.kind == "element" || fault.kind == "nan") {
    tamper<float>(stream, static_cast<float*>(latest_output) + fault.index, 1,
                  [&](float value) { return fault.kind == "nan" ? NAN : value * 1.0001F; });
  } else if (fault.kind == "clobber" || fault.kind == "stray") {
    auto* start = static_cast<float*>(fault.kind == "stray" ? latest_output : latest_input);
    tamper<float>(stream, start + fault.index, 1, [](float) { return 0.0F; });
  }
  return status;
}

aclError aclrtMemcpyAsync(void* dst, size_t destMax, const void* src, size_t count,
                          aclrtMemcpyKind kind, aclrtStream stream) {
  const Fault fault;
  const bool is_short = fault.kind == "short" && fault.number == static_cast<std::size_t>(kind);
  return NEXT(aclrtMemcpyAsync)(dst, destMax, src, is_short ? count / 2 : count, kind, stream);
}

aclError aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value, size_t count,
                          aclrtStream stream) {
  return NEXT(aclrtMemsetAsync)(devPtr, maxCount, value,
                                Fault().kind == "memset" ? count / 2 : count, stream);
}

aclError aclrtRandomNumAsync(const aclrtRandomNumTaskInfo* taskInfo, aclrtStream stream,
                             void* reserve) {
  const aclError status = NEXT(aclrtRandomNumAsync)(taskInfo, stream, reserve);
  if (Fault().kind == "bias") {
    std::uint64_t count = 0;
    std::memcpy(&count, taskInfo->randomNum.valueOrAddr, sizeof count);
    tamper<float>(stream, taskInfo->randomResultAddr, count,
                  [](float value) { return std::pow(value, 1.15F); });
  }
  return status;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved.
ssize_t pwrite(int file, const void* data, size_t size, off_t position) {
  static std::size_t written = 0;
  // A file in memory has no name, and needs no disk.
  struct stat status {};
  const bool is_on_disk = fstat(file, &status) == 0 && status.st_nlink > 0;
  if (const Fault fault; fault.kind == "disk" && is_on_disk) {
    if (written == fault.number) {
      errno = ENOSPC;
      return -1;
    }
    size = std::min(size, fault.number - written);
    written += size;
  }
  return NEXT(pwrite)(file, data, size, position);
}
