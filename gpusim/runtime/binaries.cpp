#include "gpusim/runtime/binaries.h"

#include <cstring>

#include "gpusim/fault.h"
#include "gpusim/ptx/decoder.h"
#include "gpusim/runtime/errors.h"
#include "gpusim/text.h"

namespace gpusim {
namespace {

// The layout of a fat binary is observed, not documented.
constexpr uint32_t kWrapperMagic = 0x466243B1;
constexpr uint32_t kHeaderMagic = 0xBA55ED50;
constexpr uint16_t kPtxEntry = 1;
constexpr uint64_t kCompressedFlags = 0x2000 | 0x8000;

// The newest PTX that the device can run.
std::string_view choose_ptx(const void* image, int compute_capability) {
  const auto* start = static_cast<const char*>(image);
  const char* header =
      read_as<uint32_t>(start) == kWrapperMagic ? read_as<const char*>(start + 8) : start;
  if (read_as<uint32_t>(header) != kHeaderMagic) {
    refuse("no-ptx", cudaErrorInvalidKernelImage, "the fat binary has an unknown layout");
  }
  const char* entry = header + read_as<uint16_t>(header + 6);
  const char* end = entry + read_as<uint64_t>(header + 8);
  std::string_view best;
  for (int best_target = 0; entry < end;) {
    const char* payload = entry + read_as<uint32_t>(entry + 4);
    const auto size = read_as<uint64_t>(entry + 8);
    const auto target = read_as<int32_t>(entry + 28);
    if (read_as<uint16_t>(entry) == kPtxEntry &&
        (read_as<uint64_t>(entry + 40) & kCompressedFlags) == 0 && target <= compute_capability &&
        target > best_target) {
      best = {payload, strnlen(payload, size)};
      best_target = target;
    }
    entry = payload + size;
  }
  if (best.empty()) {
    refuse("no-ptx", cudaErrorNoKernelImageForDevice,
           concat("the binary has no uncompressed PTX for compute_", compute_capability,
                  " or older; build it with --no-compress and a code=compute_NN entry"));
  }
  return best;
}

}  // namespace

void Binaries::add_kernel(Binary& binary, const void* stub, const char* name) {
  kernels_[stub] = &storage_.emplace_back(Kernel{&binary, name, nullptr, std::nullopt});
}

void Binaries::add_variable(Binary& binary, const void* shadow, const char* name) {
  variables_[shadow] = {&binary, name};
}

void Binaries::forget(const Binary& binary) {
  std::erase_if(kernels_, [&](const auto& entry) { return entry.second->binary == &binary; });
  std::erase_if(variables_, [&](const auto& entry) { return entry.second.first == &binary; });
}

void Binaries::unload_all(int device) {
  for (Kernel& kernel : storage_) {
    kernel.loaded_on.reset(device);
  }
}

const ptx::Module& Binaries::module_of(Binary& binary) {
  if (binary.module == nullptr) {
    binary.module = std::make_unique<ptx::Module>(
        std::string(choose_ptx(binary.image, options_.compute_capability)), memory_);
  }
  return *binary.module;
}

Kernel& Binaries::kernel(const void* stub) {
  const auto found = kernels_.find(stub);
  if (found == kernels_.end()) {
    refuse("invalid-handle", cudaErrorInvalidDeviceFunction, concat(stub, " is not a kernel"));
  }
  return *found->second;
}

const Kernel& Binaries::decode(Kernel& kernel) {
  if (kernel.program != nullptr) {
    return kernel;
  }
  try {
    const ptx::Module& module = module_of(*kernel.binary);
    const ptx::FunctionSource* source = module.function(kernel.name);
    if (source == nullptr) {
      refuse("no-ptx", cudaErrorInvalidDeviceFunction, "the PTX lacks " + kernel.name);
    }
    auto program = std::make_unique<ptx::Program>(module, *source);
    ptx::decoded(*program, *source);
    kernel.program = std::move(program);
    return kernel;
  } catch (const Fault& fault) {
    refuse(fault.kind.rule, cudaErrorInvalidPtx, concat(fault.message, " in ", kernel.name));
  }
}

const Allocation& Binaries::variable(const void* shadow) {
  const auto found = variables_.find(shadow);
  if (found == variables_.end()) {
    refuse("invalid-handle", cudaErrorInvalidSymbol, concat(shadow, " is not a device variable"));
  }
  return *memory_.find(module_of(*found->second.first).address_of(found->second.second));
}

void Binaries::decode_all(Binary& binary) {
  for (Kernel& kernel : storage_) {
    try {
      if (kernel.binary == &binary) {
        decode(kernel);
      }
    } catch (const Failure&) {
      continue;  // it has been reported
    }
  }
}

}  // namespace gpusim
