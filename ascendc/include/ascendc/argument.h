// How a launch shows its arguments to `aclshim record`. As in abi.h, these layouts never change.
#pragma once

#include <cstddef>
#include <cstdint>

namespace acl_shim::ascendc {

enum class ArgumentKind : std::uint32_t { kPointer, kSigned, kUnsigned, kReal, kStructure };

struct KernelArgument {
  ArgumentKind kind;
  std::size_t size;
  const void* value;
};

}  // namespace acl_shim::ascendc

#pragma GCC visibility push(default)
// Applies to this thread's next aclshimLaunchKernel. The runtime has no use for it.
extern "C" void aclshimDescribeLaunch(const acl_shim::ascendc::KernelArgument* arguments,
                                      std::size_t count);
#pragma GCC visibility pop
