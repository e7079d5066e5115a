#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <random>
#include <string>

// The part of compare_fuzz that needs only the readers.
namespace aclshim {

constexpr std::array kContainerSamples{"expected.npz", "types.safetensors", "checkpoint.pt",
                                       "legacy.pth"};

std::string mutated_container(const std::filesystem::path& sample, std::mt19937_64& random);

// Reads the start and the end of each array. Returns how many elements they have in all, or
// nothing if the file was refused.
std::optional<uint64_t> read_container_in_part(const std::filesystem::path& path);

}  // namespace aclshim
