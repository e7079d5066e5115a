#include "acl_shim/device/cpu/pictures/resampling.h"

#include "acl_shim/device/cpu/elementwise_loops.h"
#include "acl_shim/device/cpu/pictures/row_converter.h"
#include "acl_shim/device/cpu/pictures/row_resizer.h"
#include "acl_shim/device/cpu/workers.h"

namespace acl_shim::cpu {
namespace {

// One thread's share of a job. It goes by pairs of rows, since a pair may share its chroma.
class RowPairs {
 public:
  RowPairs(const Resample& job, const std::vector<ColumnTable>& tables, const ColourMatrix& matrix)
      : job_(job), converter_(job, matrix), resized_(4 * longest_row()) {
    for (const ColumnTable& table : tables) {
      resizers_.emplace_back(job, static_cast<int>(resizers_.size()), table);
    }
  }

  void compute(int y) {
    std::array<PlaneRows, 2> rows{};
    for (int plane = 0; plane < job_.in.plane_count; ++plane) {
      const int shift = job_.in.planes[plane].y_shift;
      const int row_count = shift == 0 && y + 1 < job_.out.height ? 2 : 1;
      for (int i = 0; i < row_count; ++i) {
        rows[i][plane] = rows[1][plane] = sized_row(plane, (y >> shift) + i);
      }
    }
    if (job_.converts) {
      converter_.convert(rows, y);
    }
  }

 private:
  std::size_t longest_row() const { return std::size_t{Surface::kChannels} * job_.out.width; }

  // A row at the output's size, in the input's format.
  const std::uint8_t* sized_row(int plane, int row) {
    if (!job_.resizes) {
      return math::row_of(job_.in.planes[plane], row);
    }
    std::uint8_t* out = job_.converts ? &resized_[(2 * plane + row % 2) * longest_row()]
                                      : math::row_of(job_.out.planes[plane], row);
    resizers_[plane].resize(row, out);
    return out;
  }

  const Resample& job_;
  RowConverter converter_;
  std::vector<std::uint8_t> resized_;
  std::vector<RowResizer> resizers_;
};

[[gnu::flatten]] void compute_baseline(RowPairs& pairs, int y) { pairs.compute(y); }

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] void compute_avx2(RowPairs& pairs, int y) {
  pairs.compute(y);
}
#endif

void run_job(const Resample& job, const ColourMatrix& matrix) {
  auto* compute = compute_baseline;
#ifdef __x86_64__
  if (has_avx2()) {
    compute = compute_avx2;
  }
#endif
  std::vector<ColumnTable> tables;
  for (int plane = 0; job.resizes && plane < job.in.plane_count; ++plane) {
    tables.emplace_back(job, plane);
  }
  parallel_for(math::subsampled(job.out.height, 1), grain_for(job.in.width / 4 + job.out.width),
               [&](std::int64_t begin, std::int64_t end) {
                 RowPairs pairs(job, tables, matrix);
                 for (std::int64_t pair = begin; pair < end; ++pair) {
                   compute(pairs, static_cast<int>(2 * pair));
                 }
               });
}

}  // namespace

void run_resampling(const Resampling& work) {
  parallel_for(std::ssize(work.jobs), 1, [&](std::int64_t begin, std::int64_t end) {
    for (std::int64_t index = begin; index < end; ++index) {
      const Resample& job = work.jobs[index];
      run_job(job, job.out.is_rgb ? work.to_rgb : work.to_yuv);
    }
  });
}

}  // namespace acl_shim::cpu
