// Reads a tensor that a recording stores as patches on another.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

class Patch {
 public:
  explicit Patch(const std::filesystem::path& path);

  // The hash of the tensor that it changes.
  const std::string& base() const { return base_; }
  void apply(std::span<std::byte> data) const;

 private:
  InputFile file_;
  std::string base_;
};

// `chain` has the newest patch first. The result must have the hash in the file name `name`.
ArrayFile patched(const ArrayFile& base, std::span<const Patch> chain,
                  const std::filesystem::path& name);

}  // namespace aclshim
