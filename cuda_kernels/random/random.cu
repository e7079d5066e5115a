#include <cuda_runtime.h>
// Not curand_kernel.h, whose tables would add a megabyte of PTX.
#include <curand_philox4x32_x.h>

#include <algorithm>
#include <cstdint>

#include "core/random/generator.h"
#include "core/tasks/random.h"
#include "cuda_kernels/launch.h"

namespace acl_shim::cuda {
namespace {

constexpr unsigned kThreads = 256;
// Enough blocks to keep a multiprocessor busy, with 64 registers a thread.
constexpr unsigned kBlocksPerMultiprocessor = 4;
// Spreads the cost of reading the counter and the parameters.
constexpr unsigned kPacketsPerThread = 16;
constexpr std::uint64_t kMaxBlocks = 0x7fffffff;

struct CurandPhilox {
  static __device__ __forceinline__ random::Block block(random::Counter counter,
                                                        std::uint64_t seed) {
    const uint4 words = curand_Philox4x32_10(
        make_uint4(counter.low, counter.low >> 32, counter.high, counter.high >> 32),
        make_uint2(seed, seed >> 32));
    return {{words.x, words.y, words.z, words.w}};
  }
};

template <typename Generator>
__global__ void __launch_bounds__(kThreads, kBlocksPerMultiprocessor)
    generate_random(RandomTask task) {
  const Generator generator(task);
  const std::uint64_t packets = generator.packet_count();
  const std::uint64_t stride = std::uint64_t{gridDim.x} * kThreads;
#pragma unroll 1
  for (std::uint64_t packet = std::uint64_t{blockIdx.x} * kThreads + threadIdx.x; packet < packets;
       packet += stride) {
    generator.write_packet(packet);
  }
  // A lone block knows when the counter has been read, which saves small tasks a launch.
  if (gridDim.x == 1) {
    __syncthreads();
    if (threadIdx.x == 0) {
      random::advance_counter(task, Generator::kValuesPerBlock);
    }
  }
}

__global__ void advance_random_counter(RandomTask task, unsigned values_per_block) {
  random::advance_counter(task, values_per_block);
}

// Threads take one packet each until the GPU is full, and then more. A count in device memory may
// be far below the capacity, so its grid stops growing there.
unsigned grid_size(const RandomTask& task, unsigned values_per_packet, int multiprocessors) {
  const std::uint64_t needed = random::divide_up(task.capacity, values_per_packet * kThreads);
  std::uint64_t blocks =
      std::min<std::uint64_t>(needed, multiprocessors * kBlocksPerMultiprocessor);
  if (task.count.address == nullptr) {
    blocks = std::max(blocks, random::divide_up(needed, kPacketsPerThread));
  }
  return static_cast<unsigned>(std::clamp<std::uint64_t>(blocks, 1, kMaxBlocks));
}

}  // namespace

template <>
cudaError_t launch(const RandomTask& task, const LaunchTarget& target) {
  return random::visit_distribution(task, [&](auto tag) {
    using Generator = random::Generator<typename decltype(tag)::Type, CurandPhilox>;
    const unsigned blocks =
        grid_size(task, Generator::kValuesPerPacket, target.multiprocessor_count);
    const cudaError_t status =
        launch_kernel<generate_random<Generator>>(target, blocks, kThreads, task);
    if (status != cudaSuccess || blocks == 1 || task.counter == nullptr) {
      return status;
    }
    return launch_kernel<advance_random_counter>(target, 1, 1, task, Generator::kValuesPerBlock);
  });
}

}  // namespace acl_shim::cuda
