#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

// The same work in native CUDA. Each function gives something that queues one run on the peers'
// own stream, or nothing if the toolkit or the device has no such peer.
namespace acl_bench::peers {

// Nothing below is defined in a build without CUDA, so call it under `if constexpr`.
inline constexpr bool kBuilt = ACL_SHIM_BENCHMARK_PEERS;

using Work = std::function<void()>;

// As acl_bench::time_on_device, on the peers' stream.
double time_on_device(const std::function<void(int run)>& enqueue, int runs);
void synchronize();

// `width` picks uint8_t, __half, float or double.
Work cub_add(std::size_t width, const void* self, const void* other, void* out, std::int64_t count);
Work cub_where(std::size_t width, const void* condition, const void* self, const void* other,
               void* out, std::int64_t count);

Work curand_floats(bool normal, float* out, std::int64_t count);

// One launch of values += addends.
Work kernel_add(float* values, const float* addends, int count);
// A graph that chains `length` such launches.
Work graph_of_adds(int length, float* values, const float* addends, int count);
// A graph that copies *passes to *word, and then while *word is not 0, adds *step to it.
Work graph_of_loop(std::int64_t* word, const std::int64_t* passes, const std::int64_t* step);

}  // namespace acl_bench::peers
