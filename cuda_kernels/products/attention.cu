// Attention on tensor cores, with an online softmax: scores never leave the registers.
//
// A block takes a tile of query rows, and walks its split of the keys a tile at a time. Values
// arrive while it multiplies by the keys, and the next keys while it multiplies by the values.
// Heads wider than kWidth are multiplied in parts, and each part of the values has a block.

#include <numeric>

#include "core/math/attention_rows.h"
#include "cuda_kernels/products/shared_tile.cuh"
#include "cuda_kernels/products/tensor_core.cuh"

namespace acl_shim::cuda {
namespace {

using math::QueryRow;

constexpr int kTile = 64;  // Of queries, and of keys.
constexpr std::int64_t kMostSplits = 64;
constexpr int kWidestPart = 128;
constexpr int kWarps = 4;
constexpr int kThreads = kWarps * kWarpSize;
constexpr int kKeysPerLane = kTile / 4;
constexpr float kHiddenScore = -math::kInfinity<float>;

// Few queries leave a GPU idle, unless their keys are cut into parts of whole tiles. For each query
// and part, the workspace holds value_size sums, then the greatest score and the total weight.
struct SplitAttention : AttentionTask {
  std::int64_t splits;
};

std::int64_t splits_of(const AttentionTask& task) {
  constexpr std::int64_t kBlocksToFillAGpu = 396;
  constexpr std::int64_t kLeastKeysPerSplit = 128;
  const std::int64_t blocks =
      divide_up(task.queries * task.group, kTile) * task.key_heads * task.batch;
  return std::clamp<std::int64_t>(
      std::min(kBlocksToFillAGpu / blocks, task.keys / kLeastKeysPerSplit), 1, kMostSplits);
}

// What the host works out for all blocks.
struct AttentionGrid {
  Divisor group;
  Divisor block_size;
  std::int64_t row_tiles;
  std::int64_t value_parts;
  std::int64_t keys_per_split;
  // Blocks take turns among this many heads or parts: few enough that their keys stay in the cache,
  // and enough that the longest causal rows of all of them start early.
  std::int64_t interleaved;
  bool query_is_in_packs;
  bool key_is_in_packs;
  bool value_is_in_packs;
  bool out_is_in_packs;
};

// Over the four lanes that share a row.
template <typename Combine>
__device__ __forceinline__ float reduce_row(float value, Combine combine) {
  value = combine(value, __shfl_xor_sync(kWholeWarp, value, 1));
  return combine(value, __shfl_xor_sync(kWholeWarp, value, 2));
}

// Unlike __expf, it spends nothing on subnormal results.
__device__ __forceinline__ float weight_of(float shifted_score) {
  constexpr float kLog2OfE = 1.44269504F;
  float weight;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(weight) : "f"(shifted_score * kLog2OfE));
  return weight;
}

__device__ __forceinline__ int clamp_to(std::int64_t value, int most) {
  return static_cast<int>(max(min(value, std::int64_t{most}), std::int64_t{0}));
}

// `index` counts the rows of all sequences and key heads.
__device__ __forceinline__ float* partial_of(const SplitAttention& task, std::int64_t index,
                                             std::int64_t split) {
  return math::elements<float>(task.workspace.data) +
         (index * task.splits + split) * (task.value_size + 2);
}

// A warp has kBands of 16 rows. With two, each key that it reads from shared memory serves both.
// A ragged task lists its keys or has a block table, which takes more registers.
template <typename T, int kWidth, int kBands, bool kIsRagged>
class AttentionBlock {
 public:
  static constexpr int kRows = kWarps * 16 * kBands;
  using QueryTile = SharedTile<T, kRows, kWidth, kThreads>;
  using TokenTile = SharedTile<T, kTile, kWidth, kThreads>;

  struct Tiles {
    QueryTile queries;
    TokenTile keys;
    TokenTile values;
  };

  __device__ __forceinline__ AttentionBlock(const SplitAttention& task, const AttentionGrid& grid,
                                            Tiles& tiles)
      : task_(task), grid_(grid), tiles_(tiles) {
    std::int64_t index = blockIdx.x;
    const std::int64_t turn = split_index(index, grid.interleaved);
    first_row_ = (grid.row_tiles - 1 - split_index(index, grid.row_tiles)) * kRows;
    batch_ = index * grid.interleaved + turn;
    first_value_ = static_cast<int>(split_index(batch_, grid.value_parts)) * kWidth;
    split_ = split_index(batch_, task.splits);
    key_head_ = split_index(batch_, task.key_heads);
    rows_ = clamp_to(task.queries * task.group - first_row_, kRows);
    first_token_ = first_row_;
    first_member_ = static_cast<int>(split_index(first_token_, task.group));
#pragma unroll
    for (int row = 0; row < kOwnRows; ++row) {
      greatest_[row] = kHiddenScore;
    }
  }

  __device__ __forceinline__ void run() {
    const std::int64_t begin = split_ * grid_.keys_per_split;
    const std::int64_t end = min(begin + grid_.keys_per_split, visible_keys(kRows - 1));
    const bool has_rows = warp_row() < rows_;
    const bool is_wide = kTakesWideKeys && task_.key_size > kWidth;
    if (begin < end) {
      copy_queries(0);
      copy_keys(begin, 0);
    }
#pragma unroll 1
    for (std::int64_t key = begin; key < end; key += kTile) {
      finish_copies();
      copy_tokens(tiles_.values, task_.value, grid_.value_is_in_packs, key, first_value_,
                  task_.value_size);
      Scores scores{};
#pragma unroll 1
      for (int next_part = kWidth;; next_part += kWidth) {
        if (has_rows) {
          add_scores(scores);
        }
        finish_copies();
        if (!kTakesWideKeys || next_part >= task_.key_size) {
          break;
        }
        copy_queries(next_part);
        copy_keys(key, next_part);
        finish_copies();
      }
      if (key + kTile < end) {
        copy_keys(key + kTile, 0);
        if (is_wide) {
          copy_queries(0);
        }
      }
      if (has_rows) {
        adjust(scores, key);
        weigh(scores);
        add_values(scores);
      }
    }
#pragma unroll
    for (int row = 0; row < kOwnRows; ++row) {
      write(row);
    }
  }

 private:
  static constexpr int kOwnRows = 2 * kBands;
  static constexpr bool kTakesWideKeys = kWidth == kWidestPart && kBands == 1;
  template <int kColumns>
  using Fragments = Array<Array<Sums, kColumns / 8>, kBands>;
  using Scores = Fragments<kTile>;

  // Value i of those that this lane holds of one of its rows.
  template <typename Matrix>
  static __device__ __forceinline__ float& cell(Matrix& matrix, int row, int i) {
    return matrix[row / 2][i / 2][2 * (row % 2) + i % 2];
  }

  static __device__ __forceinline__ int lane() { return threadIdx.x % kWarpSize; }
  static __device__ __forceinline__ int warp_row() { return threadIdx.x / kWarpSize * 16 * kBands; }
  static __device__ __forceinline__ int own_row(int row) {
    return warp_row() + fragment_line() + 8 * row;
  }

  // Rows past the end repeat the last.
  __device__ __forceinline__ QueryRow query_row(int row) const {
    std::uint32_t tokens = first_member_ + min(row, rows_ - 1);
    const std::uint32_t member = grid_.group.split(tokens);
    return {batch_, key_head_ * task_.group + member, first_token_ + tokens};
  }

  __device__ __forceinline__ std::int64_t keys() const {
    return kIsRagged ? task_.keys_of(batch_) : task_.keys;
  }

  __device__ __forceinline__ std::int64_t visible_keys(int row) const {
    return query_row(row).visible_keys(task_, keys());
  }

  __device__ __forceinline__ void copy_queries(int first_column) const {
    const int column = first_column + QueryTile::copied_column();
    const auto row = [](int step) {
      return QueryTile::first_copied_row() + step * QueryTile::kRowsPerStep;
    };
    tiles_.queries.start_copy(
        grid_.query_is_in_packs,
        [&](int step) {
          return math::elements<T>(task_.query.data) + query_row(row(step)).in(task_.query) +
                 column;
        },
        [&](int step) {
          return row(step) < rows_ ? static_cast<int>(task_.key_size) - column : 0;
        });
  }

  struct Tokens {
    const T* first;
    int count;  // Of those left in the tile; none in a bad block.
  };

  __device__ __forceinline__ Tokens locate(const Heads& from, std::int64_t first_token,
                                           int token) const {
    const int count = clamp_to(keys() - first_token, kTile) - token;
    std::int64_t block = batch_;
    std::int64_t place = first_token + token;
    if (kIsRagged && task_.block_table != nullptr && count > 0) {
      auto page = static_cast<std::uint32_t>(place);
      place = grid_.block_size.split(page);
      block = math::block_of(task_, batch_, page);
    }
    return {math::elements<T>(from.data) + from.offset(block, key_head_, place),
            kIsRagged && block < 0 ? 0 : count};
  }

  // Row 8j + 2t + e of the tile takes token 16t + 2j + e. A lane's scores are then those of
  // adjacent keys, and their bias and mask are whole packs.
  __device__ __forceinline__ void copy_tokens(TokenTile& tile, const Heads& from, bool is_in_packs,
                                              std::int64_t first_token, int first_column,
                                              std::int64_t size) const {
    constexpr int kTokensPerStep = TokenTile::kRowsPerStep / 4;
    const int row = TokenTile::first_copied_row();
    const int token = row % 8 / 2 * kKeysPerLane + row / 8 * 2 + row % 2;
    const int column = first_column + TokenTile::copied_column();
    const int columns_left = static_cast<int>(size) - column;
    if (kIsRagged && !is_in_packs) {
      const auto at = [&](int step) {
        return locate(from, first_token, token + step * kTokensPerStep);
      };
      tile.start_copy(
          false, [&](int step) { return at(step).first + column; },
          [&](int step) { return at(step).count > 0 ? columns_left : 0; });
      return;
    }
    const Tokens run = locate(from, first_token, token);
    tile.start_copy(
        is_in_packs,
        [&](int step) { return run.first + column + step * kTokensPerStep * from.token_stride; },
        [&](int step) { return step * kTokensPerStep < run.count ? columns_left : 0; });
  }

  __device__ __forceinline__ void copy_keys(std::int64_t first_token, int first_column) const {
    copy_tokens(tiles_.keys, task_.key, grid_.key_is_in_packs, first_token, first_column,
                task_.key_size);
  }

  __device__ __forceinline__ void add_scores(Scores& scores) const {
#pragma unroll
    for (int pack = 0; pack < kWidth / 8; pack += 2) {
      Array<Pairs, kBands> a;
#pragma unroll
      for (int band = 0; band < kBands; ++band) {
        a[band] = load_matrices<false>(
            tiles_.queries.at(warp_row() + lane() % 16, pack | lane() / 16, 2 * band));
      }
#pragma unroll
      for (int n = 0; n < kTile / 8; n += 2) {
        const Pairs b = load_matrices<false>(
            tiles_.keys.at(lane() / 16 * 8 + lane() % 8, pack | lane() / 8 % 2, n));
#pragma unroll
        for (int band = 0; band < kBands; ++band) {
          add_product<T>(scores[band][n], a[band], b[0], b[1]);
          add_product<T>(scores[band][n + 1], a[band], b[2], b[3]);
        }
      }
    }
  }

  // Calls body(score, element) with the element of `per_key` for each score.
  template <typename Element, typename Body>
  __device__ __forceinline__ void for_each_key(Scores& scores, const Heads& per_key,
                                               std::int64_t first_key, const Body& body) const {
    constexpr int kSize = 16 / sizeof(Element);
    const int count = clamp_to(keys() - first_key, kKeysPerLane);
#pragma unroll
    for (int first_row = 0; first_row < kOwnRows; first_row += 2) {
      Array<Array<Pack<Element, kSize>, kKeysPerLane / kSize>, 2> packs;
#pragma unroll
      for (int row = 0; row < 2; ++row) {
        const Element* first = math::elements<Element>(per_key.data) +
                               query_row(own_row(first_row + row)).in(per_key) + first_key;
#pragma unroll
        for (int i = 0; i < kKeysPerLane; i += kSize) {
          packs[row][i / kSize] = load_pack(first + i, count - i);
        }
      }
#pragma unroll
      for (int row = 0; row < 2; ++row) {
#pragma unroll
        for (int i = 0; i < kKeysPerLane; ++i) {
          body(cell(scores, first_row + row, i), packs[row][i / kSize][i % kSize]);
        }
      }
    }
  }

  // Applies the scale, the bias and the masks.
  __device__ __forceinline__ void adjust(Scores& scores, std::int64_t tile_key) const {
    const std::int64_t first_key = tile_key + fragment_pair() * kKeysPerLane;
#pragma unroll
    for (int i = 0; i < kOwnRows * kKeysPerLane; ++i) {
      cell(scores, i / kKeysPerLane, i % kKeysPerLane) *= task_.scale;
    }
    if (task_.bias.data != nullptr) {
      for_each_key<T>(scores, task_.bias, first_key,
                      [](float& score, T bias) { score += math::widen(bias); });
    }
    if (task_.hidden.data != nullptr) {
      for_each_key<std::uint8_t>(scores, task_.hidden, first_key, [](float& score, int hidden) {
        score = hidden != 0 ? kHiddenScore : score;
      });
    }
    if (tile_key + kTile <= visible_keys(0)) {
      return;
    }
#pragma unroll
    for (int row = 0; row < kOwnRows; ++row) {
      const int visible = clamp_to(visible_keys(own_row(row)) - first_key, kKeysPerLane);
#pragma unroll
      for (int i = 0; i < kKeysPerLane; ++i) {
        cell(scores, row, i) = i < visible ? cell(scores, row, i) : kHiddenScore;
      }
    }
  }

  // Turns scores into weights, and rescales what the earlier keys gave.
  __device__ __forceinline__ void weigh(Scores& scores) {
#pragma unroll
    for (int row = 0; row < kOwnRows; ++row) {
      float greatest = greatest_[row];
#pragma unroll
      for (int i = 0; i < kKeysPerLane; ++i) {
        greatest = fmaxf(greatest, cell(scores, row, i));
      }
      greatest = reduce_row(greatest, [](float a, float b) { return fmaxf(a, b); });
      const float shift = math::shift_for(greatest);
      const float decay = weight_of(greatest_[row] - shift);
      greatest_[row] = greatest;
      totals_[row] *= decay;
#pragma unroll
      for (int i = 0; i < kKeysPerLane; ++i) {
        totals_[row] += cell(scores, row, i) = weight_of(cell(scores, row, i) - shift);
      }
#pragma unroll
      for (int i = 0; i < kWidth / 4; ++i) {
        cell(sums_, row, i) *= decay;
      }
    }
  }

  __device__ __forceinline__ void add_values(const Scores& weights) {
#pragma unroll
    for (int k = 0; k < kTile / 8; k += 2) {
      Array<Pairs, kBands> a;
#pragma unroll
      for (int i = 0; i < 4 * kBands; ++i) {
        const Sums& four = weights[i / 4][k + i % 4 / 2];
        a[i / 4][i % 4] = pair_of<T>(four[2 * (i % 2)], four[2 * (i % 2) + 1]);
      }
#pragma unroll
      for (int n = 0; n < kWidth / 8; n += 2) {
        const Pairs b = load_matrices<true>(tiles_.values.at(lane() % 16, n | lane() / 16, k));
#pragma unroll
        for (int band = 0; band < kBands; ++band) {
          add_product<T>(sums_[band][n], a[band], b[0], b[1]);
          add_product<T>(sums_[band][n + 1], a[band], b[2], b[3]);
        }
      }
    }
  }

  __device__ __forceinline__ void write(int row) {
    const float total = reduce_row(totals_[row], [](float a, float b) { return a + b; });
    if (own_row(row) >= rows_) {
      return;
    }
    const int first_column = first_value_ + 2 * fragment_pair();
    const int columns_left = static_cast<int>(task_.value_size) - first_column;
    // Calls store(column, sum, next sum) for every `step` sums, with columns from the lane's first.
    const auto for_each_sum = [&](int step, const auto& store) {
#pragma unroll
      for (int i = 0; i < kWidth / 4; i += step) {
        if (const int column = i / 2 * 8 + i % 2; column < columns_left) {
          store(column, cell(sums_, row, i), cell(sums_, row, i | 1));
        }
      }
    };
    if (kBands == 1 && task_.splits > 1) {
      const std::int64_t head = batch_ * task_.key_heads + key_head_;
      float* partial =
          partial_of(task_, head * task_.queries * task_.group + first_row_ + own_row(row), split_);
      for_each_sum(1, [&](int column, float sum, float) { partial[first_column + column] = sum; });
      if (first_column == 0) {
        partial[task_.value_size] = greatest_[row];
        partial[task_.value_size + 1] = total;
      }
      return;
    }
    const QueryRow query = query_row(own_row(row));
    T* out = math::elements<T>(task_.out.data) + query.in(task_.out) + first_column;
    const float scale = math::normaliser(total);
    if (grid_.out_is_in_packs) {
      for_each_sum(2, [&](int column, float sum, float next) {
        *reinterpret_cast<std::uint32_t*>(out + column) = pair_of<T>(sum * scale, next * scale);
      });
    } else {
      for_each_sum(
          1, [&](int column, float sum, float) { out[column] = math::convert<T>(sum * scale); });
    }
    if (first_column == 0) {
      math::write_statistics(task_, query, greatest_[row], total);
    }
  }

  const SplitAttention& task_;
  const AttentionGrid& grid_;
  Tiles& tiles_;
  std::int64_t batch_;
  std::int64_t key_head_;
  std::int64_t split_;
  std::int64_t first_row_;
  std::int64_t first_token_;
  int first_member_;  // Of the heads that share the keys.
  int rows_;
  int first_value_;

  Fragments<kWidth> sums_{};
  float greatest_[kOwnRows];
  float totals_[kOwnRows] = {};  // This lane's share.
};

// As many blocks on a multiprocessor as leave each the registers that it needs.
template <typename T, int kWidth, int kBands, bool kIsRagged>
__global__ void __launch_bounds__(kThreads, kBands == 2 || kIsRagged ? 2 : 3)
    attention_kernel(const SplitAttention task, const AttentionGrid grid) {
  using Block = AttentionBlock<T, kWidth, kBands, kIsRagged>;
  extern __shared__ uint4 attention_tiles[];
  Block(task, grid, *reinterpret_cast<typename Block::Tiles*>(attention_tiles)).run();
}

// A block joins the splits of one row.
template <typename T>
__global__ void __launch_bounds__(kThreads) join_attention_kernel(const SplitAttention task) {
  static_assert(kMostSplits <= kThreads);
  __shared__ float2 statistics[kMostSplits];  // The greatest score and the total.
  const auto splits = static_cast<int>(task.splits);
  if (threadIdx.x < splits) {
    const float* last_two = partial_of(task, blockIdx.x, threadIdx.x) + task.value_size;
    statistics[threadIdx.x] = {last_two[0], last_two[1]};
  }
  std::int64_t batch = blockIdx.x;
  const std::int64_t index = split_index(batch, task.queries * task.group);
  const std::int64_t key_head = split_index(batch, task.key_heads);
  const QueryRow row = QueryRow::of(task, batch, key_head, index);
  __syncthreads();
  float greatest = kHiddenScore;
  for (int split = 0; split < splits; ++split) {
    greatest = fmaxf(greatest, statistics[split].x);
  }
  for (int column = threadIdx.x; column < task.value_size; column += kThreads) {
    float sum = 0;
    float total = 0;
#pragma unroll 8
    for (int split = 0; split < splits; ++split) {
      const float decay = weight_of(statistics[split].x - math::shift_for(greatest));
      sum += partial_of(task, blockIdx.x, split)[column] * decay;
      total += statistics[split].y * decay;
    }
    math::elements<T>(task.out.data)[row.in(task.out) + column] =
        math::convert<T>(sum * math::normaliser(total));
    if (column == 0) {
      math::write_statistics(task, row, greatest, total);
    }
  }
}

bool lies_in_packs(const Heads& heads, std::int64_t size) {
  return reinterpret_cast<std::uintptr_t>(heads.data) % 16 == 0 &&
         ((size | heads.batch_stride | heads.head_stride | heads.token_stride) & 7) == 0;
}

template <typename T, int kWidth, int kBands, bool kIsRagged>
cudaError_t launch_blocks(const SplitAttention& task, const LaunchTarget& target) {
  using Block = AttentionBlock<T, kWidth, kBands, kIsRagged>;
  constexpr std::int64_t kMostInterleaved = 8;
  const std::int64_t value_parts = divide_up(task.value_size, kWidth);
  const std::int64_t parts = task.batch * task.key_heads * task.splits * value_parts;
  // A thread copies from a run of kKeysPerLane tokens, which must then lie in one block.
  const bool has_whole_runs = task.block_size % kKeysPerLane == 0;
  const AttentionGrid grid{Divisor::of(task.group),
                           Divisor::of(std::max<std::int64_t>(task.block_size, 1)),
                           divide_up(task.queries * task.group, Block::kRows),
                           value_parts,
                           divide_up(divide_up(task.keys, kTile), task.splits) * kTile,
                           std::gcd(parts, kMostInterleaved),
                           lies_in_packs(task.query, task.key_size),
                           has_whole_runs && lies_in_packs(task.key, task.key_size),
                           has_whole_runs && lies_in_packs(task.value, task.value_size),
                           lies_in_packs(task.out, task.value_size)};
  return launch_kernel<attention_kernel<T, kWidth, kBands, kIsRagged>>(
      target, exact_blocks(parts * grid.row_tiles), {kThreads, sizeof(typename Block::Tiles)}, task,
      grid);
}

template <typename T, int kWidth>
cudaError_t launch_as(const SplitAttention& task, const LaunchTarget& target) {
  const std::int64_t heads = task.batch * task.key_heads;
  const std::int64_t rows = task.queries * task.group;
  const bool is_ragged = task.lists_keys || task.block_table != nullptr;
  if (!is_ragged && task.splits == 1 && task.key_size <= kWidth && rows > kTile &&
      heads * divide_up(rows, 2 * kTile) >= target.multiprocessor_count) {
    return launch_blocks<T, kWidth, 2, false>(task, target);
  }
  const cudaError_t status = is_ragged ? launch_blocks<T, kWidth, 1, true>(task, target)
                                       : launch_blocks<T, kWidth, 1, false>(task, target);
  if (status != cudaSuccess || task.splits == 1) {
    return status;
  }
  return launch_kernel<join_attention_kernel<T>>(target, exact_blocks(heads * rows), kThreads,
                                                 task);
}

}  // namespace

template <>
std::size_t workspace_size(const AttentionTask& task) {
  const std::int64_t splits = splits_of(task);
  return splits > 1 ? Workspace::size_of({task.batch, task.key_heads, task.queries, task.group,
                                          splits, task.value_size + 2, sizeof(float)})
                    : 0;
}

template <>
cudaError_t launch(const AttentionTask& task, const LaunchTarget& target) {
  const SplitAttention split{task, splits_of(task)};
  return launch_for_type(math::HalfTypes{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    return task.key_size <= 64 && task.value_size <= 64 ? launch_as<T, 64>(split, target)
                                                        : launch_as<T, kWidestPart>(split, target);
  });
}

}  // namespace acl_shim::cuda
