// What a recording's folder holds.
#pragma once

namespace aclshim::format {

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
