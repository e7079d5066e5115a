#include <cstdint>
#include <cstring>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/host_access.h"

namespace acl_shim::cpu {
namespace {

// A program may steer a running model by writing a word that the model reads. As on a device,
// that must not tear.
template <typename Word>
bool copy_if_one_word(const CopyTask& task) {
  const auto addresses = reinterpret_cast<std::uintptr_t>(task.destination) |
                         reinterpret_cast<std::uintptr_t>(task.source);
  if (task.rows != 1 || task.size != sizeof(Word) || addresses % sizeof(Word) != 0) {
    return false;
  }
  const Word word = __atomic_load_n(reinterpret_cast<const Word*>(task.source), __ATOMIC_ACQUIRE);
  __atomic_store_n(reinterpret_cast<Word*>(task.destination), word, __ATOMIC_RELEASE);
  return true;
}

template <typename Word>
bool fill_if_one_word(const FillTask& task) {
  Word word = 0;
  std::memset(&word, task.value, sizeof word);
  return copy_if_one_word<Word>({task.destination, reinterpret_cast<const std::byte*>(&word),
                                 task.size, task.destination_kind, MemoryKind::kPageable});
}

}  // namespace

template <>
void run(const CopyTask& task) {
  if (!copy_if_one_word<std::uint64_t>(task) && !copy_if_one_word<std::uint32_t>(task)) {
    copy_on_host(task);
  }
}

template <>
void run(const FillTask& task) {
  if (!fill_if_one_word<std::uint64_t>(task) && !fill_if_one_word<std::uint32_t>(task)) {
    std::memset(task.destination, task.value, task.size);
  }
}

template <>
void run(const StoreTask& task) {
  const bool has_faulted = task.notes_fault && __atomic_load_n(task.fault, __ATOMIC_RELAXED) != 0;
  __atomic_store_n(task.word, task.value | (has_faulted ? kAfterFault : 0), __ATOMIC_RELEASE);
}

}  // namespace acl_shim::cpu
