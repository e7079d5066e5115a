// What the recorder is told, through the environment.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tools/recorder/format/values.h"

namespace aclshim::format {

constexpr char kFolderVariable[] = "ACL_SHIM_RECORD";
constexpr char kOnlyVariable[] = "ACL_SHIM_RECORD_ONLY";
constexpr char kSkipVariable[] = "ACL_SHIM_RECORD_SKIP";
constexpr char kCallsVariable[] = "ACL_SHIM_RECORD_CALLS";
constexpr char kMaxSizeVariable[] = "ACL_SHIM_RECORD_MAX_SIZE";
constexpr char kWaitVariable[] = "ACL_SHIM_RECORD_WAIT";

struct Settings {
  std::filesystem::path folder;  // Empty: record nothing.
  std::vector<std::string> only;
  std::vector<std::string> skip;
  std::uint64_t first_call = 1;
  std::uint64_t last_call = UINT64_MAX;
  std::uint64_t max_bytes = std::uint64_t{16} << 30;
  double wait_seconds = 30;

  // Throws std::invalid_argument, which names the variable.
  static Settings from_environment();

  // Each throws std::invalid_argument, which says what was expected.
  void set_only(std::string_view patterns);
  void set_skip(std::string_view patterns);
  void set_calls(std::string_view range);
  void set_max_size(std::string_view size);
  void set_wait(std::string_view seconds);

  bool selects(std::uint64_t call, const char* name) const;
  // For a manifest's first line.
  Json filters() const;
};

}  // namespace aclshim::format
