#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/random/distributions.h"
#include "core/random/parameters.h"
#include "core/tasks/random.h"
#include "core/types/host_device.h"

namespace acl_shim::random {

// Moves the counter past a task's blocks, once nothing reads it any more.
ACL_SHIM_HOST_DEVICE void advance_counter(const RandomTask& task, unsigned values_per_block) {
  if (task.counter != nullptr) {
    const std::uint64_t blocks = divide_up(read_count(task), values_per_block);
    store_counter(task.counter, load_counter(task.counter) + blocks);
  }
}

// Writes a task's results a packet at a time. Packets are independent, so any thread may write any
// of them. `Philox::block(counter, seed)` is the device's Philox4x32-10.
template <typename Dist, typename Philox>
class Generator {
  static constexpr unsigned kValueBits = Dist::kValueBits;
  static constexpr bool kIsMask = kValueBits == 1;
  // Sixteen bytes of mask would take 32 blocks in a row, and a mask's traffic is slight anyway.
  static constexpr unsigned kPacketBytes = kIsMask ? 4 : 16;

 public:
  static constexpr unsigned kValuesPerBlock = Dist::kValuesPerBlock;
  static constexpr unsigned kValuesPerPacket = 8 * kPacketBytes / kValueBits;

  ACL_SHIM_HOST_DEVICE explicit Generator(const RandomTask& task)
      : distribution_(task),
        counter_(first_block(task)),
        seed_(read_bits<std::uint64_t>(task.seed)),
        count_(read_count(task)),
        result_(task.result) {
    const bool aligned = reinterpret_cast<std::uintptr_t>(result_) % kPacketBytes == 0;
    whole_packets_ = aligned ? count_ / kValuesPerPacket : 0;
  }

  ACL_SHIM_HOST_DEVICE std::uint64_t packet_count() const {
    return divide_up(count_, kValuesPerPacket);
  }

  ACL_SHIM_HOST_DEVICE void write_packet(std::uint64_t index) const {
    const Packet packet = draw(index);
    std::byte* destination = result_ + index * kPacketBytes;
    if (index < whole_packets_) {
      store(destination, packet);
    } else {
      const std::uint64_t left = count_ - index * kValuesPerPacket;
      store_pieces(destination, packet,
                   left < kValuesPerPacket ? static_cast<unsigned>(left) : kValuesPerPacket);
    }
  }

 private:
  using Word = std::conditional_t<kValueBits == 64, std::uint64_t, std::uint32_t>;
  using Piece = std::conditional_t<kIsMask, std::uint8_t, typename Dist::Value>;
  static constexpr unsigned kWordBits = 8 * sizeof(Word);
  static constexpr unsigned kBlocksPerPacket = kValuesPerPacket / kValuesPerBlock;

  struct alignas(kPacketBytes) Packet {
    Word words[kPacketBytes / sizeof(Word)];
  };

  template <typename T>
  static ACL_SHIM_HOST_DEVICE void store(std::byte* destination, const T& value) {
    *reinterpret_cast<T*>(destination) = value;
  }

  ACL_SHIM_HOST_DEVICE Packet draw(std::uint64_t index) const {
    Packet packet{};
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
    for (unsigned block = 0; block < kBlocksPerPacket; ++block) {
      typename Dist::Value values[kValuesPerBlock];
      const std::uint64_t number = index * kBlocksPerPacket + block;
      const Block words = Philox::block(counter_ + number, seed_);
      if constexpr (std::is_same_v<Dist, Categorical>) {
        distribution_.draw(words, number * kValuesPerBlock, values);
      } else {
        distribution_.draw(words, values);
      }
      for (unsigned i = 0; i < kValuesPerBlock; ++i) {
        const unsigned bit = (block * kValuesPerBlock + i) * kValueBits;
        packet.words[bit / kWordBits] |= Word{values[i]} << (bit % kWordBits);
      }
    }
    return packet;
  }

  // For the last packet, and for results that have only their element's alignment.
  static ACL_SHIM_HOST_DEVICE void store_pieces(std::byte* destination, Packet packet,
                                                unsigned values) {
    if constexpr (kIsMask) {
      packet.words[0] &= ~Word{0} >> (kValuesPerPacket - values);
    }
    for (unsigned bit = 0; bit < 8 * kPacketBytes; bit += 8 * sizeof(Piece)) {
      if (bit < values * kValueBits) {
        store(destination + bit / 8,
              static_cast<Piece>(packet.words[bit / kWordBits] >> (bit % kWordBits)));
      }
    }
  }

  Dist distribution_;
  Counter counter_;
  std::uint64_t seed_;
  std::uint64_t count_;
  std::uint64_t whole_packets_;  // Those that one store can write.
  std::byte* result_;
};

}  // namespace acl_shim::random
