// What a recording's folder holds.
#pragma once

namespace aclshim::format {

constexpr char kManifestName[] = "manifest.jsonl";
constexpr char kTensorFolder[] = "tensors";
// In that folder: the file that is being written.
constexpr char kPartialName[] = "partial";
// With a number: the recording of another process of the same program.
constexpr char kProcessFolder[] = "process-";

}  // namespace aclshim::format
