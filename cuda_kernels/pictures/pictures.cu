// The kernels for borders, pyramids, lookup tables and histograms. A warp works along a row.

#include "core/math/pictures.h"
#include "core/tasks/strided_shape.h"
#include "cuda_kernels/elementwise/pack.cuh"
#include "cuda_kernels/pictures/launchers.h"

namespace acl_shim::cuda {
namespace {

constexpr int kWarps = 8;
constexpr int kThreads = kWarps * kWarpSize;
constexpr int kRowsPerWarp = 8;
constexpr int kPackBytes = 16;
constexpr int kTableSize = Surface::kChannels * kSampleValues;

// A thread has one column, in kRowsPerWarp adjacent rows.
dim3 grid_of(int columns, int rows, int depth) {
  return {exact_blocks(divide_up(columns, kWarpSize)),
          exact_blocks(divide_up(rows, kWarps * kRowsPerWarp)), exact_blocks(depth)};
}

__device__ __forceinline__ int own_column() {
  return blockIdx.x * kWarpSize + threadIdx.x % kWarpSize;
}

__device__ __forceinline__ int first_own_row() {
  return (blockIdx.y * kWarps + threadIdx.x / kWarpSize) * kRowsPerWarp;
}

struct BorderBatch {
  Border jobs[kJobsPerLaunch<Border>];
};

__global__ void __launch_bounds__(kThreads)
    border_kernel(const __grid_constant__ BorderBatch batch) {
  const Border& job = batch.jobs[blockIdx.z];
  const int x = own_column();
  const int end = min(first_own_row() + kRowsPerWarp, job.picture.height);
#pragma unroll 1
  for (int y = first_own_row(); x < job.picture.width && y < end; ++y) {
    if (!math::is_inner(x, job.left, job.inner_width) ||
        !math::is_inner(y, job.top, job.inner_height)) {
      math::fill_border(job, x, y);
    }
  }
}

cudaError_t launch_work(const Bordering& work, const LaunchTarget& target) {
  cudaError_t status = cudaSuccess;
  for (auto job = work.jobs.begin(); job != work.jobs.end() && status == cudaSuccess;) {
    BorderBatch batch{};
    int count = 0;
    int width = 0;
    int height = 0;
    for (; job != work.jobs.end() && count < kJobsPerLaunch<Border>; ++job) {
      batch.jobs[count++] = *job;
      width = std::max(width, job->picture.width);
      height = std::max(height, job->picture.height);
    }
    status = launch_kernel<border_kernel>(target, grid_of(width, height, count), kThreads, batch);
  }
  return status;
}

// Each output row needs two new input rows, and keeps three sums from the row above.
__global__ void __launch_bounds__(kThreads) pyramid_kernel(const PyramidStep work) {
  const int x = own_column();
  const int top = first_own_row();
  if (x >= work.out.width || top >= work.out.height) {
    return;
  }
  int at[5];
#pragma unroll
  for (int i = 0; i < 5; ++i) {
    at[i] = math::border_source(2 * x + i - 2, work.in.width, BorderKind::kReflect101);
  }
  const auto sum = [&](int y) {
    const std::uint8_t* in = math::row_of(
        work.in.planes[0], math::border_source(y, work.in.height, BorderKind::kReflect101));
    return math::binomial_sum(in[at[0]], in[at[1]], in[at[2]], in[at[3]], in[at[4]]);
  };
  int3 above = {sum(2 * top - 2), sum(2 * top - 1), sum(2 * top)};
#pragma unroll 1
  for (int y = top; y < min(top + kRowsPerWarp, work.out.height); ++y) {
    const int3 below = {above.z, sum(2 * y + 1), sum(2 * y + 2)};
    math::row_of(work.out.planes[0], y)[x] =
        math::pyramid_sample(math::binomial_sum(above.x, above.y, above.z, below.y, below.z));
    above = below;
  }
}

cudaError_t launch_work(const PyramidStep& work, const LaunchTarget& target) {
  return launch_kernel<pyramid_kernel>(target, grid_of(work.out.width, work.out.height, 1),
                                       kThreads, work);
}

// A column is 16 bytes, and the grid's depth is the planes.
dim3 grid_of_packs(const Surface& picture) {
  const int bytes = std::max(math::row_bytes(picture.planes[0], picture.width),
                             math::row_bytes(picture.planes[1], picture.width));
  return grid_of(static_cast<int>(divide_up(bytes, kPackBytes)), picture.height,
                 picture.plane_count);
}

// Calls visit(y, byte, count, entry) for the thread's packs. entry(i) is the place of the pack's
// sample i in the tables of all channels.
template <typename Visitor>
__device__ __forceinline__ void for_each_pack(const Surface& picture, Visitor visit) {
  const ImagePlane& plane = picture.planes[blockIdx.z];
  const int byte = own_column() * kPackBytes;
  const int count = math::row_bytes(plane, picture.width) - byte;
  int tables[kPackBytes];
  int phase = byte % plane.period;
#pragma unroll
  for (int& table : tables) {
    table = math::channel_at(plane, phase) * kSampleValues;
    phase = phase + 1 < plane.period ? phase + 1 : 0;
  }
  const int end =
      min(first_own_row() + kRowsPerWarp, math::subsampled(picture.height, plane.y_shift));
#pragma unroll 1
  for (int y = first_own_row(); count > 0 && y < end; ++y) {
    const auto pack = load_pack(math::row_of(plane, y) + byte, count);
    visit(y, byte, count, [&](int i) { return tables[i] + pack[i]; });
  }
}

__global__ void __launch_bounds__(kThreads)
    lookup_kernel(const __grid_constant__ TableLookup work) {
  __shared__ std::uint8_t tables[kTableSize];
  for (int i = threadIdx.x; i < kTableSize; i += kThreads) {
    tables[i] = work.tables[i];
  }
  __syncthreads();
  for_each_pack(work.in, [&](int y, int byte, int count, auto entry) {
    store_pack(math::row_of(work.out.planes[blockIdx.z], y) + byte, count,
               Pack<std::uint8_t, kPackBytes>::of([&](int i) { return tables[entry(i)]; }));
  });
}

cudaError_t launch_work(const TableLookup& work, const LaunchTarget& target) {
  return launch_kernel<lookup_kernel>(target, grid_of_packs(work.in), kThreads, work);
}

__global__ void __launch_bounds__(kThreads)
    histogram_kernel(const __grid_constant__ SampleCount work) {
  __shared__ std::uint32_t bins[kTableSize];
  for (int i = threadIdx.x; i < kTableSize; i += kThreads) {
    bins[i] = 0;
  }
  __syncthreads();
  for_each_pack(work.in, [&](int, int, int count, auto entry) {
#pragma unroll
    for (int i = 0; i < kPackBytes; ++i) {
      if (i < count) {
        atomicAdd(&bins[entry(i)], 1);
      }
    }
  });
  __syncthreads();
  for (int i = threadIdx.x; i < kColourChannels * kSampleValues; i += kThreads) {
    if (bins[i] != 0) {
      atomicAdd(&work.bins[i], bins[i]);
    }
  }
}

cudaError_t launch_work(const SampleCount& work, const LaunchTarget& target) {
  return launch_kernel<histogram_kernel>(target, grid_of_packs(work.in), kThreads, work);
}

}  // namespace

template <>
cudaError_t launch(const PictureTask& task, const LaunchTarget& target) {
  return std::visit([&](const auto& work) { return launch_work(work, target); }, task.work->kind);
}

}  // namespace acl_shim::cuda
