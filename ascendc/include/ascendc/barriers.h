// An Ascend's units run apart, and these order them. Here each call has ended when it returns, so
// they have nothing left to do. Only the caches that lie between blocks need a fence.
#pragma once

#include <cstdint>

#include "ascendc/tensor.h"

enum pipe_t { PIPE_S, PIPE_V, PIPE_M, PIPE_MTE1, PIPE_MTE2, PIPE_MTE3, PIPE_ALL, PIPE_FIX };
enum event_t {
  EVENT_ID0,
  EVENT_ID1,
  EVENT_ID2,
  EVENT_ID3,
  EVENT_ID4,
  EVENT_ID5,
  EVENT_ID6,
  EVENT_ID7,
};

ACL_SHIM_AICORE void pipe_barrier(pipe_t /*pipe*/) {}
ACL_SHIM_AICORE void set_flag(pipe_t /*from*/, pipe_t /*to*/, event_t /*id*/) {}
ACL_SHIM_AICORE void wait_flag(pipe_t /*from*/, pipe_t /*to*/, event_t /*id*/) {}

namespace AscendC {

using TEventID = std::int8_t;

enum HardEvent : std::uint8_t {
  S_V,
  V_S,
  V_V,
  S_MTE2,
  MTE2_S,
  S_MTE3,
  MTE3_S,
  V_MTE2,
  MTE2_V,
  V_MTE3,
  MTE3_V,
  MTE2_MTE3,
  MTE3_MTE2,
};

enum class CacheLine { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum class DcciDst { CACHELINE_ALL, CACHELINE_UB, CACHELINE_OUT, CACHELINE_ATOMIC };

template <pipe_t>
ACL_SHIM_AICORE void PipeBarrier() {}

template <HardEvent>
ACL_SHIM_AICORE void SetFlag(std::int32_t /*id*/) {}

template <HardEvent>
ACL_SHIM_AICORE void WaitFlag(std::int32_t /*id*/) {}

// Without it, a compiler may read a word that another block writes only once.
template <typename T, CacheLine, DcciDst = DcciDst::CACHELINE_OUT>
ACL_SHIM_AICORE void DataCacheCleanAndInvalid(const GlobalTensor<T>& /*tensor*/) {
#ifdef __CUDACC__
  __threadfence();
#else
  __sync_synchronize();
#endif
}

}  // namespace AscendC
