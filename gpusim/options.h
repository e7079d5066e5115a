// The options, which the launcher hands to the stand-in as GPUSIM_* environment variables.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace gpusim {

inline constexpr int kMaxDevices = 16;

// Rules that no source settles, each with a switch. In the order of kSwitches.
enum class Switch {
  kTopLevelPageable,
  kTopLevelHostNode,
  kTopLevelEventNode,
  kEmptyBody,
  kInvalidatedBody,
  kConditionReset,
  kUpdateInBody,
  kUnlistedUnsafeCall,
  kFreeInUse,
  // NVIDIA's own samples break these two, so only `pedantic` enforces them.
  kFirstLoadInCapture,
  kRootConditional,
};

inline constexpr std::array<std::string_view, 11> kSwitches = {
    "top-level-pageable", "top-level-host-node",   "top-level-event-node", "empty-body",
    "invalidated-body",   "condition-reset",       "update-in-body",       "unlisted-unsafe-call",
    "free-in-use",        "first-load-in-capture", "root-conditional"};

// How the call that --fail-call names fails. In the order of kInjected.
enum class Injected { kError, kMemory, kLost };

inline constexpr std::array<std::string_view, 3> kInjected = {"error", "memory", "lost"};

struct OptionInfo {
  const char* name;
  const char* variable;
  const char* value;  // null for a flag
  const char* help;
};

inline constexpr std::array<OptionInfo, 16> kOptions = {{
    {"seed", "GPUSIM_SEED", "N", "picks the order of work, blocks and warps (1)"},
    {"unconfirmed", "GPUSIM_UNCONFIRMED", "LIST",
     "strict (default), permissive or pedantic; then ,+RULE or ,-RULE"},
    {"driver-version", "GPUSIM_DRIVER_VERSION", "V", "12.4 or 12040; 0 is none (the toolkit's)"},
    {"runtime-version", "GPUSIM_RUNTIME_VERSION", "V",
     "12.0 or 12.2: a libcudart that lacks later calls (the toolkit's)"},
    {"wsl", "GPUSIM_WSL", nullptr, "registered host memory has another device address"},
    {"compute-capability", "GPUSIM_COMPUTE_CAPABILITY", "CC", "7.5 or 75 (9.0)"},
    {"devices", "GPUSIM_DEVICES", "N", "the number of GPUs, 0 to 16 (1)"},
    {"busy-devices", "GPUSIM_BUSY_DEVICES", "LIST", "GPUs that refuse a context, as in 0,2 (none)"},
    {"multiprocessors", "GPUSIM_MULTIPROCESSORS", "N", "how many each GPU reports (16)"},
    {"random-queues", "GPUSIM_RANDOM_QUEUES", nullptr,
     "give streams their hardware queues at random, not in turn"},
    {"delay-ms", "GPUSIM_DELAY_MS", "N", "how long work that nobody waits for is held back (2)"},
    {"fail-call", "GPUSIM_FAIL_CALL", "N", "fail each process's Nth call, from 1 (none)"},
    {"fail-with", "GPUSIM_FAIL_WITH", "KIND", "error (default), memory, or lost, which lasts"},
    {"decode-all", "GPUSIM_DECODE_ALL", nullptr, "decode every kernel when its module loads"},
    {"decode-late", "GPUSIM_DECODE_LATE", nullptr, "decode a kernel only when it is launched"},
    {"stats", "GPUSIM_STATS", nullptr, "print the counters on stderr at exit"},
}};

// Names a file that grows with each violation. The launcher sets it.
inline constexpr const char* kViolationFileVariable = "GPUSIM_VIOLATION_FILE";

struct Options {
  // Throws std::invalid_argument, naming the option and what it expects.
  static Options from_environment();

  bool enforces(Switch rule) const { return enforced.test(static_cast<size_t>(rule)); }
  std::minstd_rand generator() const;

  uint64_t seed = 1;
  std::bitset<kSwitches.size()> enforced;
  int driver_version = GPUSIM_TOOLKIT_VERSION;
  int runtime_version = GPUSIM_TOOLKIT_VERSION;
  bool wsl = false;
  int compute_capability = 90;
  int devices = 1;
  std::bitset<kMaxDevices> busy_devices;
  int multiprocessors = 16;
  bool random_queues = false;
  int delay_ms = 2;
  uint64_t fail_call = 0;
  Injected fail_with = Injected::kError;
  bool decode_all = false;
  bool decode_late = false;
  bool stats = false;
};

}  // namespace gpusim
