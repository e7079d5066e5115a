// Launches of Ascend C kernels.

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "ascendc/include/ascendc/abi.h"
#include "ascendc/include/ascendc/argument.h"
#include "tools/recorder/wrappers/launch.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

using acl_shim::ascendc::ArgumentKind;
using acl_shim::ascendc::KernelArgument;

// What this thread has been told of its next launch.
struct NextLaunch {
  std::optional<std::int64_t> blocks;
  aclrtStream stream = nullptr;
  std::span<const KernelArgument> arguments;
};
thread_local NextLaunch next_launch;

// The kernel's own type is local to it, as in "add(float*)::acl_shim_local".
std::string kernel_name(const acl_shim::ascendc::Kernel& kernel) {
  const std::string name = readable_name(kernel.local_type);
  return name.substr(0, name.rfind("::acl_shim_local"));
}

template <typename T>
T value_of(const KernelArgument& argument) {
  T value{};
  std::memcpy(&value, argument.value, std::min(sizeof value, argument.size));
  return value;
}

// Adds a launch's arguments to its work.
struct KernelReader {
  const Process& process;
  std::vector<format::View> live_tensors;
  Operation& operation;

  // Cuts a region where the live tensors of its type begin and end.
  void add_parts(Range range, const ElementType& type, std::vector<Operand>& parts) const {
    RangeMap<bool> described;
    for (const format::View& view : live_tensors) {
      const Range own = view.range();
      if (view.type == &type && (own.begin - range.begin) % type.stored_bytes() == 0) {
        described.assign(own, true);
      }
    }
    if (&type == &format::byte_type()) {
      described.assign(range, true);
    }
    for (const auto& [part, is_described] : described.covering(range, false)) {
      parts.push_back({.name = "",
                       .use = format::Use::kUpdated,
                       .view = format::View::filling(part, type),
                       .has_stale_type = !is_described});
    }
  }

  // A kernel may touch all from a pointer to the end of its allocation.
  bool add_memory(const std::string& name, Address address) const {
    const bool on_host = process.tags.bytes_from(address) == 0;
    const MemoryTags& tags = on_host ? process.pinned : process.tags;
    const Range range = range_at(address, tags.bytes_from(address));
    constexpr std::size_t kMostParts = 64;
    std::vector<Operand> parts;
    for (const Region& region : tags.regions_of(range)) {
      add_parts(shifted(region.range, address), *region.type, parts);
      if (parts.size() > kMostParts) {
        parts.clear();
        add_parts(range, format::byte_type(), parts);
        parts.front().has_stale_type = true;
        break;
      }
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
      parts[i].name = parts.size() > 1 ? name + '[' + std::to_string(i) + ']' : name;
      parts[i].on_host = on_host;
      operation.operands.push_back(parts[i]);
    }
    return !parts.empty();
  }

  void add_pointer(const std::string& name, const void* pointer) const {
    if (pointer == nullptr) {
      operation.arguments[name] = nullptr;
    } else if (!add_memory(name, format::address_of(pointer))) {
      operation.arguments[name] = "host";
      operation.missing = name + " points into an allocation that the recorder did not see";
    }
  }

  void add_structure(const std::string& name, const KernelArgument& argument) const {
    const auto* start = static_cast<const std::byte*>(argument.value);
    std::vector<std::byte> bytes(start, start + argument.size);
    for (std::size_t at = 0; at + sizeof(Address) <= bytes.size(); at += sizeof(Address)) {
      Address word = 0;
      std::memcpy(&word, &bytes[at], sizeof word);
      if (word > 0 && word < INT64_MAX && add_memory(name + '+' + std::to_string(at), word)) {
        std::memset(&bytes[at], 0, sizeof word);
      }
    }
    operation.arguments[name] = {{"bytes", format::bytes_to_hex(bytes)}};
  }

  void add(const std::string& name, const KernelArgument& argument) const {
    const int unused_bits = 64 - 8 * static_cast<int>(std::min<std::size_t>(argument.size, 8));
    switch (argument.kind) {
      case ArgumentKind::kPointer: add_pointer(name, value_of<const void*>(argument)); break;
      case ArgumentKind::kSigned:
        operation.arguments[name] = value_of<std::int64_t>(argument) << unused_bits >> unused_bits;
        break;
      case ArgumentKind::kUnsigned:
        operation.arguments[name] = value_of<std::uint64_t>(argument);
        break;
      case ArgumentKind::kReal:
        operation.arguments[name] =
            format::real_to_json(argument.size == sizeof(float) ? value_of<float>(argument)
                                                                : value_of<double>(argument));
        break;
      case ArgumentKind::kStructure: add_structure(name, argument); break;
    }
  }
};

// The arguments of CANN's own launch functions are not known. All take at most eight words.
using Word = std::uintptr_t;

template <typename Function, typename... Words>
aclError forward_opaque_launch(Real<Function> real, Words... words) {
  const auto launch = [&] { return real(words...); };
  return forward_and_observe(launch, [&](Process& process, aclError status) {
    process.shadow.abandon_all();
    Call call(process.session, "kernel", real.name);
    call.line()["missing"] = "the recorder cannot read this function's arguments";
    call.finish(status);
  });
}

}  // namespace

ACL_SHIM_INTERPOSE void aclshimConfigureLaunch(std::int64_t blocks, void* stream) {
  next_launch = {blocks, stream, {}};
  const Real<void(std::int64_t, void*)> real{"aclshimConfigureLaunch"};
  real(blocks, stream);
}

ACL_SHIM_INTERPOSE void aclshimDescribeLaunch(const KernelArgument* arguments, std::size_t count) {
  next_launch.arguments = {arguments, count};
}

ACL_SHIM_INTERPOSE int aclshimLaunchKernel(acl_shim::ascendc::Kernel* kernel, const void* arguments,
                                           const void* const* pointers, std::size_t pointer_count) {
  const Entry entry;
  const NextLaunch next = std::exchange(next_launch, {});
  std::optional<Launch> launch;
  entry.observe([&](Process& process) {
    Operation operation;
    operation.arguments["blocks"] = next.blocks ? Json(*next.blocks) : Json();
    const KernelReader reader{process, process.descriptors.tensors(), operation};
    for (std::size_t i = 0; i < pointer_count; ++i) {
      // A kernel from an earlier compiler shows only its pointers.
      if (i < next.arguments.size()) {
        reader.add("arg" + std::to_string(i), next.arguments[i]);
      } else if (pointers[i] != nullptr) {
        reader.add_pointer("arg" + std::to_string(i), pointers[i]);
      }
    }
    launch.emplace(process, "kernel", kernel_name(*kernel).c_str(), std::move(operation),
                   next.stream);
  });
  const int status = ACL_SHIM_REAL(aclshimLaunchKernel)(kernel, arguments, pointers, pointer_count);
  entry.observe([&](Process&) { launch->finish(status); });
  return status;
}

#define ACL_SHIM_OF_WORDS                                                     \
  aclError, (Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h), \
      (real, a, b, c, d, e, f, g, h)
ACL_SHIM_WRAP_AS(aclrtLaunchKernel, forward_opaque_launch, ACL_SHIM_OF_WORDS)
ACL_SHIM_WRAP_AS(aclrtLaunchKernelV2, forward_opaque_launch, ACL_SHIM_OF_WORDS)
ACL_SHIM_WRAP_AS(aclrtLaunchKernelWithConfig, forward_opaque_launch, ACL_SHIM_OF_WORDS)
ACL_SHIM_WRAP_AS(aclrtLaunchKernelWithHostArgs, forward_opaque_launch, ACL_SHIM_OF_WORDS)

}  // namespace aclshim::recorder
