#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

#include "acl_shim/runtime/memory/allocation.h"

namespace acl_shim {

// Physical memory. Its handle and its mappings share it.
class Physical {
 public:
  // Fails if there is not enough memory, even after all that was freed has been released.
  Physical(int device_id, std::size_t size);
  ~Physical();

  int device_id() const { return device_id_; }
  std::size_t size() const { return size_; }
  PhysicalMemory& memory() const { return *memory_; }

 private:
  const int device_id_;
  const std::size_t size_;
  std::unique_ptr<PhysicalMemory> memory_;
};

// Reserved addresses, and what the device has mapped there. That can be more than the program has
// mapped: queued work holds addresses, and a held address always has memory behind it.
class Reservation : public std::enable_shared_from_this<Reservation> {
 public:
  Reservation(int device_id, std::size_t size, std::size_t alignment);
  ~Reservation();

  std::byte* begin() const { return begin_; }
  std::size_t size() const { return size_; }
  int device_id() const { return device_id_; }

  // Maps `physical` at addresses that the program has not mapped, and gives a hold on them. If
  // they are still held from an earlier mapping, it waits for the work that uses them first.
  std::shared_ptr<Allocation> map(std::byte* address, const std::shared_ptr<Physical>& physical);

  // To be held from checking that addresses are free until map() has been made known.
  std::mutex mapping_mutex;

 private:
  class Piece {
   public:
    Piece(std::byte* address, std::shared_ptr<Physical> physical);
    ~Piece();
    Piece(const Piece&) = delete;
    Piece& operator=(const Piece&) = delete;

    std::size_t size() const { return physical_->size(); }

   private:
    std::byte* const address_;
    const std::shared_ptr<Physical> physical_;
  };

  void wait_for_users(const std::byte* address, std::size_t size);
  void evict(std::byte* address, std::size_t size, int device_id);
  bool is_held(const std::byte* address, std::size_t size) const;
  void let_go(std::byte* address, std::size_t size, std::uint64_t hold_id);

  Device& device_;
  const int device_id_;
  const std::size_t size_;
  std::byte* begin_ = nullptr;

  std::mutex mutex_;
  std::map<std::byte*, Piece> pieces_;
  std::map<const std::byte*, std::map<std::uint64_t, std::weak_ptr<Allocation>>> holds_by_granule_;
  std::uint64_t hold_count_ = 0;
};

}  // namespace acl_shim
