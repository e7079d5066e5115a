// Finds an earlier tensor that a new one differs little from.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim::format {

constexpr std::string_view kPatchMagic = "ACLPATCH";
constexpr std::size_t kHashDigits = 32;

// Its bytes follow it.
struct PatchRun {
  std::uint64_t start;
  std::uint64_t size;
};

// Keeps a hash of each block of the large tensors that were stored lately, and none of their data.
class Patcher {
 public:
  // Gives the contents of a patch file, or nothing if the tensor is better stored whole. Either way
  // it must then be stored. Tensors of one `layout` have the same type and shape.
  std::string patch_for(const std::string& layout, const std::string& hash,
                        std::span<const std::byte> data);

 private:
  using Blocks = std::vector<std::uint32_t>;

  // What a patch may be made on, and the blocks that have changed since.
  struct Base {
    std::string hash;
    Blocks changed;
  };
  struct Version {
    std::vector<std::uint64_t> block_hashes;
    std::uint64_t updates = 0;  // Since it was stored whole.
    std::vector<Base> bases;    // One for each hex digit of `updates`.
    std::uint64_t last_use = 0;
  };
  using Versions = std::list<Version>;

  static Versions::iterator nearest(Versions& versions, const Version& next, Blocks& changed);
  void keep(Versions& versions, Version version);
  void drop(Versions& versions, Versions::iterator version);

  std::map<std::string, Versions> by_layout_;  // The latest is first.
  std::size_t kept_hashes_ = 0;
  std::uint64_t clock_ = 0;
};

}  // namespace aclshim::format
