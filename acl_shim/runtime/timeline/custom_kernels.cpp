#include "acl_shim/runtime/timeline/custom_kernels.h"

#include <cxxabi.h>
#include <dlfcn.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/device/choice/gpu_code_list.h"

namespace acl_shim {
namespace {

struct KernelRegistry {
  std::mutex mutex;
  std::deque<CustomKernel> by_id;
};

std::string demangled(const char* symbol) {
  const std::unique_ptr<char, decltype(&std::free)> text(
      abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), &std::free);
  return text ? text.get() : symbol;
}

// As "add<float>(float*)". Two compilers mangle a file's own names differently, but these agree.
std::string signature_of(const ascendc::Kernel& kernel) {
  const std::string local_type = demangled(kernel.local_type);
  return local_type.substr(0, local_type.rfind("::"));
}

std::string without_parameters(const std::string& signature) {
  int depth = 0;
  for (std::size_t end = signature.size(); signature.ends_with(')') && end-- > 0;) {
    depth += signature[end] == ')' ? 1 : signature[end] == '(' ? -1 : 0;
    if (depth == 0) {
      return signature.substr(0, end);
    }
  }
  return signature;
}

// Replaces each stretch of text that begins with `start`, up to and with the next `end`.
std::string replaced(std::string text, std::string_view start, std::string_view end,
                     std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(start, at)) != std::string::npos;
       at += replacement.size()) {
    const std::size_t last = std::min(text.find(end, at + start.size()), text.size());
    text.replace(at, last + end.size() - at, replacement);
  }
  return text;
}

// As its source spells it.
std::string name_of(const std::string& signature) {
  std::string name = replaced(without_parameters(signature), "(anonymous namespace)", "::", "");
  name = replaced(name, "AscendC::detail::Narrow<acl_shim::math::Float16", ">", "half");
  return replaced(name, "AscendC::detail::Narrow<acl_shim::math::BFloat16", ">", "bfloat16_t");
}

// nvcc puts a file's own names into a namespace of its making.
std::string without_file_namespace(const std::string& name) {
  return replaced(name, "_INTERNAL_", "::", "");
}

// An entry is gpu_entry<BODY, ...>, where BODY is a lambda inside the kernel.
const ascendc::GpuEntry* find_gpu_entry(const ascendc::GpuCode& code,
                                        const std::string& signature) {
  const std::string wanted = concat("gpu_entry<", without_file_namespace(signature));
  // Of a static kernel in extern "C", GCC gives only the name, and nvcc the parameters too.
  std::vector<const ascendc::GpuEntry*> namesakes;
  for (const ascendc::GpuEntry& entry : std::span(code.entries, code.entry_count)) {
    const std::string symbol = without_file_namespace(demangled(entry.symbol));
    if (symbol.find(wanted + "::") != std::string::npos) {
      return &entry;
    }
    if (symbol.find(wanted + "(") != std::string::npos) {
      namesakes.push_back(&entry);
    }
  }
  return namesakes.size() == 1 ? namesakes[0] : nullptr;
}

// Queued work and models may need its code after the program has closed it.
void keep_loaded(const void* address) {
  Dl_info library{};
  if (dladdr(address, &library) != 0 &&
      dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE) == nullptr) {
    dlerror();  // It is the program itself.
  }
}

std::string describe_fault(ascendc::Fault fault, const std::string& amount) {
  using enum ascendc::Fault;
  const std::string past_buffer = concat(" ran ", amount, " bytes past the end of a local buffer");
  switch (fault) {
    case kVectorOverrun: return "a vector call" + past_buffer;
    case kCopyOverrun: return "a copy" + past_buffer;
    case kElementOverrun: return "an access to an element" + past_buffer;
    case kGlobalOverrun:
      return concat("a GlobalTensor was used ", amount,
                    " bytes past the end of its allocation, or is not device memory");
    case kMisaligned:
      return concat("a local operand starts ", amount,
                    " bytes into a block; expected a multiple of 32 bytes");
    case kNoLocalMemory:
      return concat("InitBuffer asked for ", amount, " bytes more than the core's ",
                    ascendc::kLocalBytes, " of local memory");
    case kBadBufferCount: return "InitBuffer was given a queue's count; expected 1 to 64 buffers";
    case kNoFreeBuffer:
      return concat("AllocTensor found none of the queue's ", amount,
                    " buffers free; expected InitBuffer, or a FreeTensor, first");
    case kQueueFull: return concat("EnQue found the queue full, at its depth of ", amount);
    case kQueueEmpty: return "DeQue found the queue empty; expected an EnQue first";
    case kNotHeld:
      return "EnQue or FreeTensor was given a tensor that is free, queued or not that queue's; "
             "expected one from its AllocTensor or DeQue";
    case kBadOffset: return "an offset of Gather is not that of an element of its source";
    case kBadArgument:
      return "a count is negative or too large, a reduction is empty, or GatherMask's pattern is "
             "not 1 to 7";
    case kBadFormat:
      return "printf has too few arguments, more than 32, or a conversion with *, $, n, L or ls";
    case kTrap: return "it called Trap";
  }
  return "its fault word was overwritten";
}

std::string saturated_text(std::uint64_t value, std::uint64_t most) {
  return concat(value, value == most ? " or more" : "");
}

}  // namespace

void register_gpu_code(const ascendc::GpuCode& code) {
  keep_loaded(&code);
  add_gpu_code(code);
}

const CustomKernel& registered(ascendc::Kernel& kernel) {
  const std::atomic_ref registration(kernel.registration);
  if (registration.load(std::memory_order_acquire) == nullptr) {
    keep_loaded(&kernel);
    const std::string signature = signature_of(kernel);
    const Locked<KernelRegistry> registry;
    if (registry->by_id.size() > ascendc::kMaxKernelId) {
      fail(ACL_ERROR_RT_OVER_LIMIT, "a process can launch ", registry->by_id.size(), " kernels");
    }
    if (registration.load() == nullptr) {
      registry->by_id.push_back({kernel, static_cast<std::uint32_t>(registry->by_id.size()),
                                 name_of(signature), find_gpu_entry(*kernel.gpu_code, signature)});
      registration.store(&registry->by_id.back());
    }
  }
  return *static_cast<const CustomKernel*>(registration.load(std::memory_order_acquire));
}

std::string describe_kernel_fault(std::uint64_t word) {
  using namespace ascendc;
  const Locked<KernelRegistry> registry;
  const std::uint64_t id = word >> kFaultKernelShift & kMaxKernelId;
  return concat("kernel ", id < registry->by_id.size() ? registry->by_id[id].name : "?",
                " failed in block ",
                saturated_text(word >> kFaultCoreShift & kMaxFaultCore, kMaxFaultCore), ": ",
                describe_fault(static_cast<Fault>(word & 0xff),
                               saturated_text(word >> kFaultAmountShift, kMaxFaultAmount)));
}

}  // namespace acl_shim
