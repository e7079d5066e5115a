// Work in which each position is computed by itself, from its number. The families in
// core/positional define its kinds, so a new kind rebuilds only its family. Strides count elements.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "acl/acl_base.h"
#include "core/types/name_hash.h"

namespace acl_shim {

template <typename Work, typename = void>
inline constexpr bool kHasFaultWord = false;
template <typename Work>
inline constexpr bool kHasFaultWord<Work, std::void_t<decltype(Work::fault)>> = true;

template <typename Work, typename = void>
inline constexpr bool kChecksIndices = false;
template <typename Work>
inline constexpr bool kChecksIndices<Work, std::void_t<decltype(Work::indices.fault)>> = true;

// A copy of any kind of work. The devices find its code by `id`.
class PositionalWork {
 public:
  static constexpr std::size_t kMaxSize = 512;

  template <typename Work>
  static constexpr std::uint64_t kIdOf = hash_of_name(Work::kName);

  template <typename Work, typename = decltype(Work::kName)>
  PositionalWork(const Work& work)
      : name(Work::kName), id(kIdOf<Work>), may_fault(kHasFaultWord<Work> || kChecksIndices<Work>) {
    static_assert(sizeof work <= kMaxSize && std::is_trivially_copyable_v<Work>);
    std::memcpy(bytes_, &work, sizeof work);
  }

  // It must be of that kind.
  template <typename Work>
  Work reporting_to([[maybe_unused]] std::uint64_t* fault) const {
    Work work;
    std::memcpy(static_cast<void*>(&work), bytes_, sizeof work);
    if constexpr (kHasFaultWord<Work>) {
      work.fault = fault;
    } else if constexpr (kChecksIndices<Work>) {
      work.indices.fault = fault;
    }
    return work;
  }

  const char* name;
  std::uint64_t id;
  bool may_fault;

 private:
  std::byte bytes_[kMaxSize];
};

struct PositionalTask {
  aclDataType type;  // For work that only moves elements, the unsigned integer of their width.
  std::int64_t count;
  PositionalWork work;
  std::uint64_t* fault = nullptr;

  bool may_fault() const { return work.may_fault; }

  template <typename Text>
  void describe(Text& text) const {
    text(work.name, " of ", count, " positions, as ", type);
  }
};

}  // namespace acl_shim
