// Attention with an online softmax: a block of queries meets the keys a block at a time.

#include <algorithm>
#include <array>
#include <cmath>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/math/attention_rows.h"

namespace acl_shim::cpu {
namespace {

constexpr std::int64_t kQueriesPerBlock = 128;
constexpr std::int64_t kKeysPerBlock = 256;
constexpr float kHiddenScore = -math::kInfinity<float>;

class AttentionWorker {
 public:
  AttentionWorker(const AttentionTask& task, std::int64_t most_rows)
      : task_(task),
        converter_(task.type),
        queries_(most_rows * task.key_size),
        keys_or_values_(kKeysPerBlock * std::max(task.key_size, task.value_size)),
        scores_(most_rows * kKeysPerBlock),
        sums_(most_rows * task.value_size),
        biases_(kKeysPerBlock) {}

  void attend(std::int64_t batch, std::int64_t key_head, std::int64_t first_row,
              std::int64_t rows) {
    const auto row_at = [&](std::int64_t i) {
      return math::QueryRow::of(task_, batch, key_head, first_row + i);
    };
    for (std::int64_t i = 0; i < rows; ++i) {
      converter_.load(&queries_[i * task_.key_size], task_.query.data, row_at(i).in(task_.query),
                      task_.key_size);
    }
    std::fill_n(sums_.data(), rows * task_.value_size, 0);
    greatest_.fill(kHiddenScore);
    totals_.fill(0);

    const std::int64_t visible = row_at(rows - 1).visible_keys(task_, task_.keys_of(batch));
    for (std::int64_t first = 0; first < visible; first += kKeysPerBlock) {
      const std::int64_t count = std::min(kKeysPerBlock, visible - first);
      std::fill_n(scores_.data(), rows * kKeysPerBlock, 0);
      load_tokens(task_.key, task_.key_size, batch, key_head, first, count);
      math_.add_product({queries_.data(), rows, task_.key_size, task_.key_size, false},
                        {keys_or_values_.data(), task_.key_size, count, task_.key_size, true},
                        task_.scale, scores_.data(), kKeysPerBlock);
      for (std::int64_t i = 0; i < rows; ++i) {
        mask(row_at(i), &scores_[i * kKeysPerBlock], first, count);
        weigh(i, count);
      }
      load_tokens(task_.value, task_.value_size, batch, key_head, first, count);
      math_.add_product({scores_.data(), rows, count, kKeysPerBlock, false},
                        {keys_or_values_.data(), count, task_.value_size, task_.value_size, false},
                        1, sums_.data(), task_.value_size);
    }

    for (std::int64_t i = 0; i < rows; ++i) {
      scale_sums(i, math::normaliser(totals_[i]));
      converter_.store(task_.out.data, row_at(i).in(task_.out), &sums_[i * task_.value_size],
                       task_.value_size);
      math::write_statistics(task_, row_at(i), greatest_[i], totals_[i]);
    }
  }

 private:
  // Widens them into keys_or_values_, a page at a time.
  void load_tokens(const Heads& from, std::int64_t size, std::int64_t sequence, std::int64_t head,
                   std::int64_t first, std::int64_t count) const {
    for (std::int64_t done = 0; done < count;) {
      std::int64_t block = sequence;
      std::int64_t token = first + done;
      std::int64_t run = count - done;
      if (task_.block_table != nullptr) {
        block = math::block_of(task_, sequence, token / task_.block_size);
        token %= task_.block_size;
        run = std::min(run, task_.block_size - token);
      }
      float* const room = &keys_or_values_[done * size];
      if (block < 0) {
        std::fill_n(room, run * size, 0);
      } else if (task_.type == ACL_FLOAT) {
        for (std::int64_t i = 0; i < run; ++i) {
          converter_.load(room + i * size, from.data, from.offset(block, head, token + i), size);
        }
      } else {
        converter_.block(from.data, from.offset(block, head, token), run, size, from.token_stride,
                         false, room);
      }
      done += run;
    }
  }

  void mask(const math::QueryRow& row, float* scores, std::int64_t first,
            std::int64_t count) const {
    if (task_.bias.data != nullptr) {
      converter_.load(biases_.data(), task_.bias.data, row.in(task_.bias) + first, count);
      std::transform(scores, scores + count, biases_.data(), scores, std::plus());
    }
    if (task_.hidden.data != nullptr) {
      const std::byte* hidden = task_.hidden.data + row.in(task_.hidden) + first;
      for (std::int64_t key = 0; key < count; ++key) {
        if (hidden[key] != std::byte{0}) {
          scores[key] = kHiddenScore;
        }
      }
    }
    const std::int64_t visible = row.visible_keys(task_, task_.keys_of(row.batch));
    std::fill(scores + std::clamp<std::int64_t>(visible - first, 0, count), scores + count,
              kHiddenScore);
  }

  // Turns a row's scores into weights, and rescales what the earlier keys gave.
  void weigh(std::int64_t i, std::int64_t count) {
    float* const scores = &scores_[i * kKeysPerBlock];
    const float greatest = std::max(greatest_[i], math_.maximum(scores, count));
    const float shift = math::shift_for(greatest);
    const float decay = std::exp(greatest_[i] - shift);
    math_.exponentiate(scores, count, shift);
    totals_[i] = totals_[i] * decay + static_cast<float>(math_.sum(scores, count));
    greatest_[i] = greatest;
    scale_sums(i, decay);
  }

  void scale_sums(std::int64_t i, float factor) const {
    float* const sums = &sums_[i * task_.value_size];
    std::for_each(sums, sums + task_.value_size, [&](float& sum) { sum *= factor; });
  }

  const AttentionTask& task_;
  const DenseMath<float>& math_ = dense_math<float>();
  Converter<float> converter_;
  WorkArray<float> queries_;
  WorkArray<float> keys_or_values_;
  WorkArray<float> scores_;
  WorkArray<float> sums_;
  WorkArray<float> biases_;
  std::array<float, kQueriesPerBlock> greatest_{};
  std::array<float, kQueriesPerBlock> totals_{};
};

}  // namespace

template <>
void run(const AttentionTask& task) {
  const std::int64_t rows = task.queries * task.group;
  const std::int64_t most_rows = std::min(rows, kQueriesPerBlock);
  const std::int64_t blocks = divide_up(rows, most_rows);
  const auto work = [&](std::int64_t begin, std::int64_t end) {
    AttentionWorker worker(task, most_rows);
    for (std::int64_t index = begin; index < end; ++index) {
      const std::int64_t first = index % blocks * most_rows;
      worker.attend(index / blocks / task.key_heads, index / blocks % task.key_heads, first,
                    std::min(most_rows, rows - first));
    }
  };
  parallel_for(task.batch * task.key_heads * blocks,
               grain_for((most_rows / 8 + 1) * task.keys * task.key_size), work);
}

}  // namespace acl_shim::cpu
