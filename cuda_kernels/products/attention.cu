// Attention on tensor cores, with an online softmax: scores never leave the registers.
//
// A block takes a tile of query rows, 16 for each warp, and walks its split of the keys a tile at a
// time. Heads wider than kWidth are multiplied in parts, and each part of the values has a block.

#include "cuda_kernels/math/attention_rows.h"
#include "cuda_kernels/products/tensor_core.cuh"

namespace acl_shim::cuda {
namespace {

using math::QueryRow;

constexpr int kTile = AttentionTask::kTile;
constexpr int kRowsPerWarp = 16;
constexpr int kThreads = kTile / kRowsPerWarp * kWarpSize;
constexpr float kHiddenScore = -math::kInfinity<float>;

// Over the four lanes that share a row.
template <typename Combine>
__device__ __forceinline__ float reduce_row(float value, Combine combine) {
  value = combine(value, __shfl_xor_sync(kWholeWarp, value, 1));
  return combine(value, __shfl_xor_sync(kWholeWarp, value, 2));
}

__device__ __forceinline__ bool lies_in_packs(const Heads& heads, std::int64_t size) {
  return reinterpret_cast<std::uintptr_t>(heads.data) % 16 == 0 &&
         ((size | heads.batch_stride | heads.head_stride | heads.token_stride) & 7) == 0;
}

// `index` counts the rows of all sequences and key heads.
__device__ __forceinline__ float* partial_of(const AttentionTask& task, std::int64_t index,
                                             std::int64_t split) {
  return task.partials + (index * task.splits + split) * (task.value_size + 2);
}

template <typename T, int kWidth>
class AttentionBlock {
 public:
  // The padding puts the eight rows of a matrix into different banks.
  struct alignas(16) Tile {
    T cells[kTile][kWidth + 8];
  };

  __device__ __forceinline__ AttentionBlock(const AttentionTask& task, Tile& queries, Tile& others)
      : task_(task), queries_(queries), others_(others), rows_(task.queries * task.group) {
    batch_ = blockIdx.x;
    first_row_ = split_index(batch_, divide_up(rows_, kTile)) * kTile;
    first_value_ =
        static_cast<int>(split_index(batch_, divide_up(task.value_size, kWidth))) * kWidth;
    split_ = split_index(batch_, task.splits);
    key_head_ = split_index(batch_, task.key_heads);
  }

  __device__ __forceinline__ void run() {
    const std::int64_t per_split = divide_up(divide_up(task_.keys, kTile), task_.splits) * kTile;
    const std::int64_t begin = split_ * per_split;
    const std::int64_t end = min(begin + per_split, query_row(kTile - 1).visible_keys(task_));
    const bool has_rows = first_row_ + warp_row() < rows_;
    const QueryRow own[2] = {query_row(own_row(0)), query_row(own_row(1))};
#pragma unroll 1
    for (std::int64_t key = begin; key < end; key += kTile) {
      Array<Sums, kTile / 8> scores{};
#pragma unroll 1
      for (int part = 0; part < task_.key_size; part += kWidth) {
        __syncthreads();
        if (key == begin || task_.key_size > kWidth) {
          load(queries_, task_.query, part, task_.key_size, rows_ - first_row_,
               [&](int row) { return query_row(row).in(task_.query); });
        }
        load_tokens(task_.key, key, part, task_.key_size);
        if (has_rows) {
          add_scores(scores);
        }
      }
      __syncthreads();
      load_tokens(task_.value, key, first_value_, task_.value_size);
      if (has_rows) {
        weigh(scores, own[0], 0, key);
        weigh(scores, own[1], 1, key);
        add_values(scores);
      }
    }
    write(own[0], 0);
    write(own[1], 1);
  }

 private:
  __device__ __forceinline__ int lane() const { return threadIdx.x % kWarpSize; }
  __device__ __forceinline__ int warp_row() const { return threadIdx.x / kWarpSize * kRowsPerWarp; }
  __device__ __forceinline__ int own_row(int half) const {
    return warp_row() + fragment_line() + 8 * half;
  }
  // Rows past the end repeat the last.
  __device__ __forceinline__ QueryRow query_row(int row) const {
    return {task_, batch_, key_head_, min(first_row_ + row, rows_ - 1)};
  }

  // Zeros stand in for whatever lies past `size` columns or `rows` rows.
  template <typename Offset>
  __device__ __forceinline__ void load(Tile& tile, const Heads& from, int first_column,
                                       std::int64_t size, std::int64_t rows,
                                       const Offset& offset) const {
    constexpr int kPerRow = kWidth / 8;
    constexpr int kSteps = kTile * kPerRow / kThreads;
    const int column = threadIdx.x % kPerRow * 8;
    const auto row = [](int step) { return step * (kThreads / kPerRow) + threadIdx.x / kPerRow; };
    const auto source = [&](int step) {
      return math::elements<T>(from.data) + offset(row(step)) + first_column + column;
    };
    const auto cell = [&](int step) {
      return reinterpret_cast<uint4*>(&tile.cells[row(step)][column]);
    };
    const std::int64_t left = size - first_column - column;
    if (!lies_in_packs(from, size)) {
#pragma unroll 1
      for (int step = 0; step < kSteps; ++step) {
        *cell(step) = load_pack(source(step), row(step) < rows ? left : 0).bits;
      }
      return;
    }
    // All of a thread's loads are in flight together.
    Array<uint4, kSteps> packs{};
#pragma unroll
    for (int step = 0; step < kSteps; ++step) {
      const auto* pack = reinterpret_cast<const uint4*>(source(step));
      if (row(step) < rows && left > 0) {
        packs[step] = *pack;
      }
    }
#pragma unroll
    for (int step = 0; step < kSteps; ++step) {
      *cell(step) = packs[step];
    }
  }

  __device__ __forceinline__ void load_tokens(const Heads& from, std::int64_t first_token,
                                              int first_column, std::int64_t size) const {
    load(others_, from, first_column, size, task_.keys - first_token,
         [&](int row) { return from.offset(batch_, key_head_, first_token + row); });
    __syncthreads();
  }

  __device__ __forceinline__ void add_scores(Array<Sums, kTile / 8>& scores) const {
#pragma unroll
    for (int k = 0; k < kWidth; k += 16) {
      const Pairs a =
          load_matrices<false>(&queries_.cells[warp_row() + lane() % 16][k + lane() / 16 * 8]);
#pragma unroll
      for (int n = 0; n < kTile / 8; n += 2) {
        const Pairs b = load_matrices<false>(
            &others_.cells[8 * (n + lane() / 16) + lane() % 8][k + (lane() & 8)]);
        add_product<T>(scores[n], a, b[0], b[1]);
        add_product<T>(scores[n + 1], a, b[2], b[3]);
      }
    }
  }

  // Turns one row's scores into weights, and rescales what the earlier keys gave.
  __device__ __forceinline__ void weigh(Array<Sums, kTile / 8>& scores, const QueryRow& row,
                                        int half, std::int64_t first_key) {
    const auto for_each_score = [&](auto body) {
#pragma unroll
      for (int i = 0; i < kTile / 4; ++i) {
        body(scores[i / 2][2 * half + i % 2], i / 2 * 8 + 2 * fragment_pair() + i % 2);
      }
    };
    const auto visible = static_cast<int>(
        max(min(row.visible_keys(task_) - first_key, std::int64_t{kTile}), std::int64_t{0}));
    // Keys past the end repeat the last, which spares the loads a branch.
    const auto last = static_cast<int>(min(task_.keys - first_key, std::int64_t{kTile})) - 1;
    for_each_score([&](float& score, int) { score *= task_.scale; });
    if (task_.bias.data != nullptr) {
      const T* bias = math::elements<T>(task_.bias.data) + row.in(task_.bias) + first_key;
      for_each_score([&](float& score, int key) { score += math::widen(bias[min(key, last)]); });
    }
    if (task_.hidden.data != nullptr) {
      const std::byte* hidden = task_.hidden.data + row.in(task_.hidden) + first_key;
      for_each_score([&](float& score, int key) {
        score = hidden[min(key, last)] != std::byte{0} ? kHiddenScore : score;
      });
    }
    for_each_score([&](float& score, int key) { score = key < visible ? score : kHiddenScore; });
    float greatest = greatest_[half];
    for_each_score([&](float& score, int) { greatest = fmaxf(greatest, score); });
    greatest = reduce_row(greatest, [](float a, float b) { return fmaxf(a, b); });
    const float shift = math::shift_for(greatest);
    const float decay = __expf(greatest_[half] - shift);
    greatest_[half] = greatest;
    totals_[half] *= decay;
    for_each_score([&](float& score, int) { totals_[half] += score = __expf(score - shift); });
#pragma unroll
    for (int i = 0; i < kWidth / 4; ++i) {
      sums_[i / 2][2 * half + i % 2] *= decay;
    }
  }

  __device__ __forceinline__ void add_values(const Array<Sums, kTile / 8>& weights) {
#pragma unroll
    for (int k = 0; k < kTile / 8; k += 2) {
      const Pairs a = {{pair_of<T>(weights[k][0], weights[k][1]),
                        pair_of<T>(weights[k][2], weights[k][3]),
                        pair_of<T>(weights[k + 1][0], weights[k + 1][1]),
                        pair_of<T>(weights[k + 1][2], weights[k + 1][3])}};
#pragma unroll
      for (int n = 0; n < kWidth / 8; n += 2) {
        const Pairs b =
            load_matrices<true>(&others_.cells[8 * k + lane() % 16][8 * (n + lane() / 16)]);
        add_product<T>(sums_[n], a, b[0], b[1]);
        add_product<T>(sums_[n + 1], a, b[2], b[3]);
      }
    }
  }

  __device__ __forceinline__ void write(const QueryRow& row, int half) const {
    const float total = reduce_row(totals_[half], [](float a, float b) { return a + b; });
    const std::int64_t index = first_row_ + own_row(half);
    if (index >= rows_) {
      return;
    }
    const bool is_whole = task_.splits == 1;
    float* partial =
        partial_of(task_, (batch_ * task_.key_heads + key_head_) * rows_ + index, split_);
    T* out = math::elements<T>(task_.out.data) + row.in(task_.out);
    const float scale = math::normaliser(total);
#pragma unroll
    for (int i = 0; i < kWidth / 4; ++i) {
      const int column = first_value_ + i / 2 * 8 + 2 * fragment_pair() + i % 2;
      const float sum = sums_[i / 2][2 * half + i % 2];
      if (column < task_.value_size && is_whole) {
        out[column] = math::convert<T>(sum * scale);
      } else if (column < task_.value_size) {
        partial[column] = sum;
      }
    }
    if (first_value_ > 0 || fragment_pair() > 0) {
      return;
    }
    if (is_whole) {
      math::write_log_sum_exp(task_, row, greatest_[half], total);
    } else {
      partial[task_.value_size] = greatest_[half];
      partial[task_.value_size + 1] = total;
    }
  }

  const AttentionTask& task_;
  Tile& queries_;
  Tile& others_;  // Keys, then values.
  std::int64_t rows_;
  std::int64_t batch_;
  std::int64_t key_head_;
  std::int64_t split_;
  std::int64_t first_row_;
  int first_value_;

  Array<Sums, kWidth / 8> sums_{};
  float greatest_[2] = {kHiddenScore, kHiddenScore};
  float totals_[2] = {0, 0};  // This lane's share.
};

// Left to aim for three blocks on a multiprocessor, ptxas spills.
template <typename T, int kWidth>
__global__ void __launch_bounds__(kThreads, 2) attention_kernel(const AttentionTask task) {
  __shared__ typename AttentionBlock<T, kWidth>::Tile tiles[2];
  AttentionBlock<T, kWidth>(task, tiles[0], tiles[1]).run();
}

// A block joins the splits of one row.
template <typename T>
__global__ void __launch_bounds__(kThreads) join_attention_kernel(const AttentionTask task) {
  std::int64_t batch = blockIdx.x;
  const std::int64_t index = split_index(batch, task.queries * task.group);
  const std::int64_t key_head = split_index(batch, task.key_heads);
  const QueryRow row(task, batch, key_head, index);
  float greatest = kHiddenScore;
  for (std::int64_t split = 0; split < task.splits; ++split) {
    greatest = fmaxf(greatest, partial_of(task, blockIdx.x, split)[task.value_size]);
  }
  for (int column = threadIdx.x; column < task.value_size; column += kThreads) {
    float sum = 0;
    float total = 0;
    for (std::int64_t split = 0; split < task.splits; ++split) {
      const float* partial = partial_of(task, blockIdx.x, split);
      const float decay = __expf(partial[task.value_size] - math::shift_for(greatest));
      sum += partial[column] * decay;
      total += partial[task.value_size + 1] * decay;
    }
    math::elements<T>(task.out.data)[row.in(task.out) + column] =
        math::convert<T>(sum * math::normaliser(total));
    if (column == 0) {
      math::write_log_sum_exp(task, row, greatest, total);
    }
  }
}

template <typename T, int kWidth>
cudaError_t launch_as(const AttentionTask& task, const LaunchTarget& target) {
  const std::int64_t heads = task.batch * task.key_heads;
  const std::int64_t rows = task.queries * task.group;
  const cudaError_t status = launch_kernel<attention_kernel<T, kWidth>>(
      target,
      exact_blocks(heads * task.splits * divide_up(task.value_size, kWidth) *
                   divide_up(rows, kTile)),
      kThreads, task);
  if (status != cudaSuccess || task.splits == 1) {
    return status;
  }
  return launch_kernel<join_attention_kernel<T>>(target, exact_blocks(heads * rows), kThreads,
                                                 task);
}

}  // namespace

cudaError_t launch(const AttentionTask& task, const LaunchTarget& target) {
  return launch_for_type(math::HalfTypes{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    return task.key_size <= 64 && task.value_size <= 64 ? launch_as<T, 64>(task, target)
                                                        : launch_as<T, 128>(task, target);
  });
}

}  // namespace acl_shim::cuda
