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

// An option of `aclshim record`, and the variable that carries it.
struct RecorderOption {
  const char* flag;
  const char* value_name;
  const char* variable;
  void (Settings::*set)(std::string_view);
  const char* help;
};

constexpr RecorderOption kRecorderOptions[] = {
    {"--only", "NAMES", "ACL_SHIM_RECORD_ONLY", &Settings::set_only,
     "Record only these calls, such as 'aclnnMm,aclnn*Norm,aclrtMemcpy*'"},
    {"--skip", "NAMES", "ACL_SHIM_RECORD_SKIP", &Settings::set_skip, "Leave out these calls"},
    {"--calls", "FIRST:LAST", "ACL_SHIM_RECORD_CALLS", &Settings::set_calls,
     "Record only this range of calls, which count from 1"},
    {"--max-size", "SIZE", "ACL_SHIM_RECORD_MAX_SIZE", &Settings::set_max_size,
     "Stop recording at this size, such as 500M (default 16G)"},
    {"--wait", "SECONDS", "ACL_SHIM_RECORD_WAIT", &Settings::set_wait,
     "Go on without a call's data if its stream stays busy this long (default 30)"},
};

}  // namespace aclshim::format
