#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>

namespace aclshim {

// A file of settings that a user wrote, of up to 1 MiB. It may have comments.
nlohmann::json read_json_file(const std::filesystem::path& file);

}  // namespace aclshim
