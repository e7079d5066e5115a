#include "core/math/pictures.h"

#include <array>
#include <mutex>
#include <vector>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/pictures/resampling.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {
namespace {

// Calls body(begin, end) for ranges of rows.
template <typename Body>
void for_rows(int count, int steps_per_row, Body body) {
  parallel_for(count, grain_for(steps_per_row), [&](std::int64_t begin, std::int64_t end) {
    body(static_cast<int>(begin), static_cast<int>(end));
  });
}

void run_work(const Resampling& work) { run_resampling(work); }

void run_work(const Bordering& work) {
  for (const Border& each : work.jobs) {
    for_rows(each.picture.height, each.picture.width, [&](int begin, int end) {
      const Border job = each;  // No store can change a copy.
      for (int y = begin; y < end; ++y) {
        const bool has_gap = math::is_inner(y, job.top, job.inner_height);
        for (int x = 0; x < job.picture.width; ++x) {
          if (has_gap && x == job.left) {
            x += job.inner_width - 1;
          } else {
            math::fill_border(job, x, y);
          }
        }
      }
    });
  }
}

void run_work(const PyramidStep& work) {
  const int width = work.in.width;
  for_rows(work.out.height, width, [&](int begin, int end) {
    std::vector<std::uint16_t> padded(width + 4);
    std::uint16_t* __restrict sums = padded.data() + 2;
    for (int y = begin; y < end; ++y) {
      std::array<const std::uint8_t*, 5> in{};
      for (int i = 0; i < 5; ++i) {
        in[i] = math::row_of(work.in.planes[0], math::border_source(2 * y + i - 2, work.in.height,
                                                                    BorderKind::kReflect101));
      }
      for (int x = 0; x < width; ++x) {
        sums[x] = static_cast<std::uint16_t>(
            math::binomial_sum(in[0][x], in[1][x], in[2][x], in[3][x], in[4][x]));
      }
      for (const int x : {-2, -1, width, width + 1}) {
        sums[x] = sums[math::border_source(x, width, BorderKind::kReflect101)];
      }
      std::uint8_t* out = math::row_of(work.out.planes[0], y);
      for (std::ptrdiff_t x = 0, count = work.out.width; x < count; ++x) {
        const std::uint16_t* at = sums + 2 * x;
        out[x] = math::pyramid_sample(math::binomial_sum(at[-2], at[-1], at[0], at[1], at[2]));
      }
    }
  });
}

void run_work(const TableLookup& work) {
  for (int index = 0; index < work.in.plane_count; ++index) {
    const ImagePlane& plane = work.in.planes[index];
    const int bytes = math::row_bytes(plane, work.in.width);
    for_rows(math::subsampled(work.in.height, plane.y_shift), bytes, [&](int begin, int end) {
      for (int y = begin; y < end; ++y) {
        const std::uint8_t* in = math::row_of(plane, y);
        std::uint8_t* out = math::row_of(work.out.planes[index], y);
        for (int phase = 0, period = plane.period; phase < period; ++phase) {
          const int table = math::channel_at(plane, phase) * kSampleValues;
          for (int i = phase, count = bytes; i < count; i += period) {
            out[i] = work.tables[table + in[i]];
          }
        }
      }
    });
  }
}

void run_work(const SampleCount& work) {
  std::mutex mutex;
  for (int index = 0; index < work.in.plane_count; ++index) {
    const ImagePlane& plane = work.in.planes[index];
    const int bytes = math::row_bytes(plane, work.in.width);
    for_rows(math::subsampled(work.in.height, plane.y_shift), bytes, [&](int begin, int end) {
      std::uint32_t bins[Surface::kChannels * kSampleValues] = {};
      for (int y = begin; y < end; ++y) {
        const std::uint8_t* in = math::row_of(plane, y);
        for (int phase = 0, period = plane.period; phase < period; ++phase) {
          const int table = math::channel_at(plane, phase) * kSampleValues;
          for (int i = phase, count = bytes; i < count; i += period) {
            ++bins[table + in[i]];
          }
        }
      }
      const std::lock_guard lock(mutex);
      for (int i = 0; i < kColourChannels * kSampleValues; ++i) {
        work.bins[i] += bins[i];
      }
    });
  }
}

}  // namespace

template <>
void run(const PictureTask& task) {
  std::visit([](const auto& work) { run_work(work); }, task.work->kind);
}

}  // namespace acl_shim::cpu
