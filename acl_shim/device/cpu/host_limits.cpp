#include "acl_shim/device/cpu/host_limits.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>

namespace acl_shim::cpu {
namespace {

namespace fs = std::filesystem;

// The number after `key`, on the first line that starts with it. Nothing for "max".
std::optional<std::size_t> number_in_file(const fs::path& path, std::string_view key = "") {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(key)) {
      const std::size_t start = std::min(line.find_first_not_of(" \t", key.size()), line.size());
      std::size_t number = 0;
      const auto result = std::from_chars(line.data() + start, line.data() + line.size(), number);
      return result.ec == std::errc{} ? std::optional(number) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::size_t room_under(std::size_t limit, std::size_t used) {
  constexpr std::size_t kMostMargin = std::size_t{256} << 20;
  const std::size_t taken = used + std::min(limit / 16, kMostMargin);
  return limit - std::min(limit, taken);
}

bool lists_memory(const std::string& names) {
  return ("," + names + ",").find(",memory,") != std::string::npos;
}

// Where a version of cgroups keeps its figures.
struct CgroupFiles {
  const char* limit;
  const char* usage;
  const char* active_cache;
  const char* inactive_cache;
};

constexpr CgroupFiles kCgroupV1 = {"memory.limit_in_bytes", "memory.usage_in_bytes",
                                   "total_active_file ", "total_inactive_file "};
constexpr CgroupFiles kCgroupV2 = {"memory.max", "memory.current", "active_file ",
                                   "inactive_file "};

std::size_t room_in_cgroup(const fs::path& group, const CgroupFiles& files) {
  // Version 1 writes "no limit" as a number near 2^63.
  constexpr std::size_t kNoLimit = std::size_t{1} << 62;
  const fs::path stat = group / "memory.stat";
  // The second is version 1's, and covers the ancestors that a container cannot see.
  const std::size_t limit =
      std::min(number_in_file(group / files.limit).value_or(kNoLimit),
               number_in_file(stat, "hierarchical_memory_limit ").value_or(kNoLimit));
  if (limit >= kNoLimit) {
    return SIZE_MAX;
  }
  // Linux gives up cached files before it kills a process.
  const std::size_t cache = number_in_file(stat, files.active_cache).value_or(0) +
                            number_in_file(stat, files.inactive_cache).value_or(0);
  const std::size_t usage = number_in_file(group / files.usage).value_or(0);
  return room_under(limit, usage - std::min(usage, cache));
}

// From lines such as "4:memory:/path" and, for version 2, "0::/path".
fs::path own_cgroup(const fs::path& root, bool is_v2) {
  std::ifstream file(root / "proc/self/cgroup");
  std::string id;
  std::string controllers;
  std::string path;
  while (std::getline(file, id, ':') && std::getline(file, controllers, ':') &&
         std::getline(file, path)) {
    if (is_v2 ? controllers.empty() : lists_memory(controllers)) {
      return path;
    }
  }
  return {};
}

// `below` leads from the top of a mount to the process's group, unless that is outside the mount.
std::size_t room_along(fs::path group, const fs::path& below, const CgroupFiles& files) {
  std::size_t room = room_in_cgroup(group, files);
  for (const fs::path& name : below) {
    if (name == "." || name == "..") {
      break;
    }
    group /= name;
    room = std::min(room, room_in_cgroup(group, files));
  }
  return room;
}

}  // namespace

std::size_t machine_memory() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

std::size_t room_in_process(std::size_t empty_reserved_bytes) {
  std::size_t room = SIZE_MAX;
  for (const auto& [resource, key] : {std::pair(RLIMIT_AS, +"VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
      const std::size_t used = number_in_file("/proc/self/status", key).value_or(0) * 1024;
      const std::size_t empty = resource == RLIMIT_AS ? std::min(used, empty_reserved_bytes) : 0;
      room = std::min(room, room_under(limit.rlim_cur, used - empty));
    }
  }
  return room;
}

std::size_t room_in_cgroups(const fs::path& root) {
  std::size_t room = SIZE_MAX;
  std::ifstream mounts(root / "proc/self/mountinfo");
  // Each line is "ID PARENT DEVICE TOP MOUNT_POINT ... - TYPE SOURCE OPTIONS".
  for (std::string line; std::getline(mounts, line);) {
    const std::size_t dash = line.find(" - cgroup");
    if (dash == std::string::npos) {
      continue;
    }
    std::string unused;
    std::string top;
    std::string mount_point;
    std::string type;
    std::string options;
    std::istringstream(line) >> unused >> unused >> unused >> top >> mount_point;
    std::istringstream(line.substr(dash)) >> unused >> type >> unused >> options;
    const bool is_v2 = type == "cgroup2";
    if (is_v2 || lists_memory(options)) {
      room = std::min(room, room_along(root / fs::path(mount_point).relative_path(),
                                       own_cgroup(root, is_v2).lexically_relative(top),
                                       is_v2 ? kCgroupV2 : kCgroupV1));
    }
  }
  return room;
}

}  // namespace acl_shim::cpu
