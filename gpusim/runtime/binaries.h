// The fat binaries that the program registers, and the kernels and variables in them.
#pragma once

#include <bitset>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "gpusim/memory.h"
#include "gpusim/options.h"
#include "gpusim/ptx/program.h"

namespace gpusim {

inline constexpr uint32_t kDefaultSharedBytesPerBlock = 48 << 10;

struct Binary {
  const void* image = nullptr;          // a fat binary, or the wrapper that nvcc puts around one
  std::unique_ptr<ptx::Module> module;  // parsed on first use
};

struct Kernel {
  uint32_t max_dynamic_shared_bytes() const {
    return dynamic_shared_limit.value_or(kDefaultSharedBytesPerBlock -
                                         program->static_shared_bytes());
  }

  Binary* binary = nullptr;
  std::string name;
  std::unique_ptr<ptx::Program> program;  // decoded on first use
  std::optional<uint32_t> dynamic_shared_limit;
  std::bitset<kMaxDevices> loaded_on{};
};

// Nothing here is ever freed, as queued work may outlive the library that registered it.
class Binaries {
 public:
  Binaries(const Options& options, Memory& memory) : options_(options), memory_(memory) {}

  void add_kernel(Binary& binary, const void* stub, const char* name);
  void add_variable(Binary& binary, const void* shadow, const char* name);
  void forget(const Binary& binary);
  void unload_all(int device);

  // These refuse what is not registered, or cannot be decoded.
  Kernel& kernel(const void* stub);
  const Kernel& decode(Kernel& kernel);
  const Allocation& variable(const void* shadow);
  // Reports every kernel of the binary that cannot be decoded.
  void decode_all(Binary& binary);
  const ptx::Module& module_of(Binary& binary);

 private:
  const Options& options_;
  Memory& memory_;
  std::unordered_map<const void*, Kernel*> kernels_;
  std::unordered_map<const void*, std::pair<Binary*, std::string>> variables_;
  std::deque<Kernel> storage_;
};

}  // namespace gpusim
