// Local memory: TPipe shares it out among queues and plain buffers.
#pragma once

#include <cstdint>

#include "ascendc/barriers.h"
#include "ascendc/tensor.h"

namespace AscendC {

enum class TPosition { GM, A1, A2, B1, B2, C1, C2, CO1, CO2, VECIN, VECOUT, VECCALC };
using QuePosition = TPosition;

namespace detail {

// Equal buffers that lie one after another.
template <TPosition kPosition>
struct Buffers {
  static_assert(kPosition >= TPosition::VECIN,
                "acl-shim does not provide the cube unit's buffers; expected VECIN, VECOUT or "
                "VECCALC");

  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> view(std::uint32_t index) const {
    return {first + std::size_t{index} * bytes_each, bytes_each, bytes_each};
  }

  std::uint8_t* first = nullptr;
  std::uint32_t bytes_each = 0;
};

}  // namespace detail

template <TPosition kPosition = TPosition::VECCALC>
class TBuf {
 public:
  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> Get() const {
    return buffers_.template view<T>(0);
  }

  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> Get(std::uint32_t size) const {
    return GetWithOffset<T>(size, 0);
  }

  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> GetWithOffset(std::uint32_t size, std::uint32_t bytes) const {
    LocalTensor<T> tensor = Get<std::uint8_t>()[bytes].template ReinterpretCast<T>();
    detail::operand(tensor, size);
    tensor.SetSize(size);
    return tensor;
  }

 private:
  friend class TPipe;

  detail::Buffers<kPosition> buffers_;
};

// Each buffer is free, held by the kernel, or queued.
template <TPosition kPosition, std::int32_t kDepth>
class TQue {
  static_assert(kDepth > 0, "acl-shim does not provide queues of depth 0");

 public:
  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> AllocTensor() {
    if (free_ == 0) {
      detail::fail(detail::Fault::kNoFreeBuffer, count_);
    }
    std::uint32_t index = 0;
    while ((free_ >> index & 1) == 0) {
      ++index;
    }
    free_ &= free_ - 1;
    return hold<T>(index);
  }

  template <typename T>
  ACL_SHIM_AICORE void FreeTensor(const LocalTensor<T>& tensor) {
    free_ |= std::uint64_t{1} << let_go(tensor);
  }

  template <typename T>
  ACL_SHIM_AICORE bool EnQue(const LocalTensor<T>& tensor) {
    const std::uint32_t index = let_go(tensor);
    if (!VacantInQue()) {
      detail::fail(detail::Fault::kQueueFull, kDepth);
    }
    // Only constant subscripts let a GPU keep the queue in registers.
    for (std::int32_t place = 0; place < kDepth; ++place) {
      queued_[place] = place == length_ ? index : queued_[place];
    }
    ++length_;
    return true;
  }

  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> DeQue() {
    if (!HasTensorInQue()) {
      detail::fail(detail::Fault::kQueueEmpty);
    }
    const std::uint32_t index = queued_[0];
    for (std::int32_t place = 1; place < kDepth; ++place) {
      queued_[place - 1] = queued_[place];
    }
    --length_;
    return hold<T>(index);
  }

  ACL_SHIM_AICORE bool VacantInQue() const { return length_ < kDepth; }
  ACL_SHIM_AICORE bool HasTensorInQue() const { return length_ > 0; }
  ACL_SHIM_AICORE std::int32_t GetTensorCountInQue() const { return length_; }
  ACL_SHIM_AICORE bool HasIdleBuffer() const { return free_ != 0; }

 private:
  friend class TPipe;

  template <typename T>
  ACL_SHIM_AICORE LocalTensor<T> hold(std::uint32_t index) {
    held_ |= std::uint64_t{1} << index;
    return buffers_.template view<T>(index);
  }

  template <typename T>
  ACL_SHIM_AICORE std::uint32_t let_go(const LocalTensor<T>& tensor) {
    const std::uintptr_t offset =
        detail::to_integer(tensor.GetPhyAddr()) - detail::to_integer(buffers_.first);
    if (offset >= std::uintptr_t{count_} * buffers_.bytes_each) {
      detail::fail(detail::Fault::kNotHeld);
    }
    const std::uint32_t index = static_cast<std::uint32_t>(offset) / buffers_.bytes_each;
    if ((held_ >> index & 1) == 0) {
      detail::fail(detail::Fault::kNotHeld);
    }
    held_ &= ~(std::uint64_t{1} << index);
    return index;
  }

  detail::Buffers<kPosition> buffers_;
  std::uint64_t free_ = 0;
  std::uint64_t held_ = 0;
  std::uint32_t count_ = 0;
  std::int32_t length_ = 0;
  std::uint32_t queued_[kDepth] = {};
};

// Its state is the core's, so that a kernel's class, of which it is a member, can stay in
// registers.
class TPipe {
 public:
  TPipe() = default;
  ACL_SHIM_AICORE ~TPipe() { Reset(); }
  TPipe(const TPipe&) = delete;
  TPipe& operator=(const TPipe&) = delete;

  template <TPosition kPosition, std::int32_t kDepth>
  ACL_SHIM_AICORE bool InitBuffer(TQue<kPosition, kDepth>& queue, std::int64_t count,
                                  std::uint32_t bytes) {
    if (count < 1 || count > 64) {
      detail::fail(detail::Fault::kBadBufferCount);
    }
    queue = {};
    queue.buffers_ = allocate<kPosition>(count, bytes);
    queue.count_ = count;
    queue.free_ = UINT64_MAX >> (64 - count);
    return true;
  }

  template <TPosition kPosition>
  ACL_SHIM_AICORE bool InitBuffer(TBuf<kPosition>& buffer, std::uint32_t bytes) {
    buffer.buffers_ = allocate<kPosition>(1, bytes);
    return true;
  }

  ACL_SHIM_AICORE void Reset() { detail::core().shared_used = detail::core().scratch_used = 0; }
  ACL_SHIM_AICORE void Destroy() { Reset(); }

  // Every call has ended when it returns, so one event serves all.
  ACL_SHIM_AICORE TEventID FetchEventID(HardEvent /*event*/) { return EVENT_ID0; }
  template <HardEvent>
  ACL_SHIM_AICORE TEventID FetchEventID() {
    return EVENT_ID0;
  }
  template <HardEvent>
  ACL_SHIM_AICORE TEventID AllocEventID() {
    return EVENT_ID0;
  }
  template <HardEvent>
  ACL_SHIM_AICORE void ReleaseEventID(TEventID /*id*/) {}

 private:
  template <TPosition kPosition>
  static ACL_SHIM_AICORE detail::Buffers<kPosition> allocate(std::uint32_t count,
                                                             std::uint32_t bytes) {
    // Even an empty buffer takes a block, as its address tells it from the others.
    const std::uint64_t each = detail::whole_blocks(bytes > 0 ? bytes : 1);
    return {take(each * count), static_cast<std::uint32_t>(each)};
  }

  static ACL_SHIM_AICORE_OUTLINED std::uint8_t* take(std::uint64_t bytes) {
    detail::Core& core = detail::core();
    const std::uint64_t total = core.shared_used + core.scratch_used + bytes;
    if (total > detail::abi::kLocalBytes) {
      detail::fail(detail::Fault::kNoLocalMemory, total - detail::abi::kLocalBytes);
    }
    const bool fits = core.shared_used + bytes <= core.launch->shared_bytes;
    std::uint32_t& used = fits ? core.shared_used : core.scratch_used;
    std::uint8_t* address = (fits ? detail::shared_memory() : detail::scratch_memory()) + used;
    used += bytes;
    return address;
  }
};

// A TPipe has no state, so any address will do.
ACL_SHIM_AICORE TPipe* GetTPipePtr() { return reinterpret_cast<TPipe*>(&detail::core()); }

}  // namespace AscendC

using AscendC::GetTPipePtr;
