// The fixed numbers and names of the format.
#pragma once

#include <cstddef>

namespace aclshim::format {

constexpr int kVersion = 2;

// What a writer keeps within, and a reader refuses beyond.
constexpr std::size_t kLongestLine = std::size_t{4} << 20;
constexpr std::size_t kLargestDescription = std::size_t{32} << 20;
// Of branches and models within a model.
constexpr int kDeepestModel = 16;
// Of patches on patches.
constexpr std::size_t kLongestChain = 128;
// Of tensors.
constexpr std::size_t kLongestList = 1 << 16;

// What a recording's folder holds.
constexpr char kManifestName[] = "manifest.jsonl";
constexpr char kTensorFolder[] = "tensors";
// In that folder: the file that is being written.
constexpr char kPartialName[] = "partial";
// In the place of .npy: how a tensor differs from another.
constexpr char kPatchExtension[] = ".patch";
constexpr char kDescriptionExtension[] = ".json";
// With a number: the recording of another process of the same program.
constexpr char kProcessFolder[] = "process-";

}  // namespace aclshim::format
