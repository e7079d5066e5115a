#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "acl_shim/base/error.h"
#include "acl_shim/base/light_mutex.h"

namespace acl_shim {

enum class HandleKind : std::uint8_t {
  kContext,
  kStream,
  kEvent,
  kModel,
  kCondition,
  kTaskGroup,
  kPhysicalMemory,
  kDataBuffer,
  kTensorDesc,
  kModelDesc,
  kDataset,
  kAipp,
  kOpAttr,
  kOpHandle,
  kProfilerConfig,
  kProfilerStep,
  kProfilerStamp,
  kPicture,
  kPictureBatch,
  kImageChannel,
  kRoiConfig,
  kResizeConfig,
  kBorderConfig,
  kLutMap,
  kHistogram,
  kJpegeConfig,
  kStreamDesc,
  kVdecChannel,
  kVdecFrameConfig,
  kVencChannel,
  kVencFrameConfig,
  // From here on they are aclnn's, which has codes of its own.
  kTensor,
  kScalar,
  kIntArray,
  kFloatArray,
  kBoolArray,
  kTensorList,
  kScalarList,
  kExecutor,
};

// A handle is no address. From the top, it holds a byte that names its kind, the 32-bit generation
// of its slot and the slot's 24-bit index. So a stale, foreign or wrong-kind handle is recognised
// without touching the memory that it seems to point at.
namespace handle_bits {
inline constexpr int kIndexBits = 24;
inline constexpr int kTagShift = 56;
inline constexpr std::uint64_t kFirstTag = 0x4A;
// Python programs keep handles in signed 64-bit arrays.
static_assert(kFirstTag + static_cast<std::uint64_t>(HandleKind::kExecutor) < 0x80);
inline constexpr std::uint32_t kIndexCount = 1U << kIndexBits;
}  // namespace handle_bits

// Threads take turns at a few free lists, so that they keep to slots of their own.
inline constexpr std::uint32_t kFreeListCount = 64;
std::uint32_t this_threads_free_list();

[[noreturn]] void refuse_handle(const void* handle, const char* name, HandleKind expected);
[[noreturn]] void refuse_more_handles(HandleKind kind);

// Maps handles to values. Threads that use different handles share no lock. Slots are reused with
// their values, which keeps the capacity of what a value holds, and are never freed.
template <typename T>
class HandleTable {
 public:
  // A live slot, locked.
  class Entry {
   public:
    T& operator*() const { return table_.slot(index_).value; }
    T* operator->() const { return &**this; }

    // Makes the handle stale. The value stays, for the next create() to overwrite.
    void destroy() {
      table_.slot(index_).handle = nullptr;
      lock_.unlock();
      table_.recycle(index_);
    }

   private:
    friend HandleTable;
    Entry(HandleTable& table, std::uint32_t index)
        : table_(table), index_(index), lock_(table.slot(index).mutex) {}

    HandleTable& table_;
    std::uint32_t index_;
    std::unique_lock<LightMutex> lock_;
  };

  constexpr explicit HandleTable(HandleKind kind) : kind_(kind) {}

  // Calls initialise(value, handle), and keeps the handle unless that throws.
  template <typename Initialise>
  void* create(Initialise&& initialise) {
    const std::uint32_t index = claim();
    Entry entry(*this, index);
    Slot& claimed = slot(index);
    const std::uint64_t tag = handle_bits::kFirstTag + static_cast<std::uint64_t>(kind_);
    auto* handle = reinterpret_cast<void*>(
        tag << handle_bits::kTagShift |
        std::uint64_t{++claimed.generation} << handle_bits::kIndexBits | index);
    try {
      initialise(claimed.value, handle);
    } catch (...) {
      entry.destroy();
      throw;
    }
    claimed.handle = handle;
    return handle;
  }

  void* insert(T value) {
    return create([&](T& stored, void*) { stored = std::move(value); });
  }

  // Empty if the handle is not live.
  std::optional<Entry> lock_if_live(const void* handle) {
    if (may_be_live(handle)) {
      Entry entry(*this, index_of(handle));
      if (slot(index_of(handle)).handle == handle) {
        return entry;
      }
    }
    return std::nullopt;
  }

  // Fails, naming the argument `name`, unless the handle is live.
  Entry lock(const void* handle, const char* name) {
    if (auto entry = lock_if_live(handle)) {
      return std::move(*entry);
    }
    refuse_handle(handle, name, kind_);
  }

  T get(const void* handle, const char* name) { return *lock(handle, name); }

  // A default T if the handle is not live.
  T find(const void* handle) {
    const auto entry = lock_if_live(handle);
    return entry ? **entry : T{};
  }

  T take(const void* handle, const char* name) {
    Entry entry = lock(handle, name);
    T value = std::exchange(*entry, T{});
    entry.destroy();
    return value;
  }

  // Destroys every handle whose value satisfies `predicate`, and gives those values.
  template <typename Predicate>
  std::vector<T> take_if(Predicate&& predicate) {
    std::vector<T> values;
    for (std::uint32_t index = 0; index < size_.load(std::memory_order_acquire); ++index) {
      Entry entry(*this, index);
      if (slot(index).handle != nullptr && predicate(*entry)) {
        values.push_back(std::exchange(*entry, T{}));
        entry.destroy();
      }
    }
    return values;
  }

 private:
  static constexpr std::uint32_t kChunkSize = 256;
  static constexpr std::uint32_t kNoSlot = handle_bits::kIndexCount;

  // A cache line apart, so that threads do not slow each other.
  struct alignas(64) Slot {
    LightMutex mutex;
    const void* handle = nullptr;
    std::uint32_t generation = 0;
    std::uint32_t free_list = 0;  // It always returns to the list that first needed it.
    std::atomic<std::uint32_t> next_free = kNoSlot;
    T value{};
  };

  static std::uint32_t index_of(const void* handle) {
    return reinterpret_cast<std::uintptr_t>(handle) % handle_bits::kIndexCount;
  }

  bool may_be_live(const void* handle) const {
    return handle != nullptr && index_of(handle) < size_.load(std::memory_order_acquire);
  }

  Slot& slot(std::uint32_t index) { return chunks_[index / kChunkSize][index % kChunkSize]; }

  // A lock-free stack. Its head carries a count of changes against ABA.
  struct alignas(64) FreeList {
    std::atomic<std::uint64_t> head = kNoSlot;
  };

  static std::uint64_t next_head(std::uint64_t head, std::uint32_t index) {
    return ((head >> 32) + 1) << 32 | index;
  }

  std::uint32_t claim() {
    const std::uint32_t list = this_threads_free_list();
    auto& free_head = free_lists_[list].head;
    std::uint64_t head = free_head.load(std::memory_order_acquire);
    while (static_cast<std::uint32_t>(head) != kNoSlot) {
      const auto index = static_cast<std::uint32_t>(head);
      const std::uint32_t next = slot(index).next_free.load(std::memory_order_relaxed);
      if (free_head.compare_exchange_weak(head, next_head(head, next))) {
        return index;
      }
    }
    const std::uint32_t index = grow();
    slot(index).free_list = list;
    return index;
  }

  void recycle(std::uint32_t index) {
    auto& free_head = free_lists_[slot(index).free_list].head;
    std::uint64_t head = free_head.load(std::memory_order_relaxed);
    do {
      slot(index).next_free.store(static_cast<std::uint32_t>(head), std::memory_order_relaxed);
    } while (!free_head.compare_exchange_weak(head, next_head(head, index)));
  }

  std::uint32_t grow() {
    const std::lock_guard lock(growth_mutex_);
    const std::uint32_t index = size_.load(std::memory_order_relaxed);
    if (index == handle_bits::kIndexCount) {
      refuse_more_handles(kind_);
    }
    if (chunks_ == nullptr) {
      // Left uninitialised, so that only the pages in use are ever touched.
      chunks_ = new Slot*[handle_bits::kIndexCount / kChunkSize];
    }
    if (index % kChunkSize == 0) {
      chunks_[index / kChunkSize] = new Slot[kChunkSize];
    }
    size_.store(index + 1, std::memory_order_release);
    return index;
  }

  const HandleKind kind_;
  Slot** chunks_ = nullptr;
  std::atomic<std::uint32_t> size_ = 0;
  std::mutex growth_mutex_;
  std::array<FreeList, kFreeListCount> free_lists_;
};

}  // namespace acl_shim
