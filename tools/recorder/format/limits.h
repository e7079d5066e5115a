// What a writer keeps within, and a reader refuses beyond.
#pragma once

#include <cstddef>

namespace aclshim::format {

constexpr int kVersion = 2;

constexpr std::size_t kLongestLine = std::size_t{4} << 20;
constexpr std::size_t kLargestDescription = std::size_t{32} << 20;
// Of branches and models within a model.
constexpr int kDeepestModel = 16;
// Of patches on patches.
constexpr std::size_t kLongestChain = 128;

}  // namespace aclshim::format
