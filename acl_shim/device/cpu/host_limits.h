// How many bytes the host lets this process take.
#pragma once

#include <cstddef>
#include <filesystem>

namespace acl_shim::cpu {

std::size_t machine_memory();

// These two give what is left now, less a margin for the program's own stacks and heap, or SIZE_MAX
// if there is no limit.

// Under RLIMIT_AS and RLIMIT_DATA. The first counts reserved addresses, which can still be filled.
std::size_t room_in_process(std::size_t empty_reserved_bytes = 0);
// Under the process's cgroups, of version 1 or 2, and their ancestors. `root` holds proc and sys.
std::size_t room_in_cgroups(const std::filesystem::path& root);

}  // namespace acl_shim::cpu
