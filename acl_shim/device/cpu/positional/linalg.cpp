#include "core/positional/linalg.h"

#include <atomic>

#include "acl_shim/device/cpu/positional/family.h"

namespace acl_shim::cpu {
namespace {

struct OneThreadTeam {
  static constexpr int kLanes = 1;
  static constexpr int kPairStride = 1;

  static int lane() { return 0; }
  static int first_pair() { return 0; }
  static bool any(bool value) { return value; }
  static void raise(std::int32_t* flag) {
    std::atomic_ref(*flag).store(1, std::memory_order_relaxed);
  }

  // Partial sums, so that the compiler may use vectors.
  static math::ColumnProducts products(const double* x, const double* y, std::int64_t size) {
    constexpr int kParts = 4;
    double xx[kParts] = {};
    double xy[kParts] = {};
    double yy[kParts] = {};
    const auto add = [&](int part, std::int64_t i) {
      xx[part] += x[i] * x[i];
      xy[part] += x[i] * y[i];
      yy[part] += y[i] * y[i];
    };
    std::int64_t i = 0;
    for (; i + kParts <= size; i += kParts) {
      for (int part = 0; part < kParts; ++part) {
        add(part, i + part);
      }
    }
    for (; i < size; ++i) {
      add(0, i);
    }
    const auto total = [](const double* parts) {
      return parts[0] + parts[1] + parts[2] + parts[3];
    };
    return {total(xx), total(xy), total(yy)};
  }
};

void run_jacobi(const PositionalTask& task) {
  const auto work = task.work.reporting_to<JacobiRound>(nullptr);
  const std::int64_t pairs = work.columns.column_pairs();
  for_each_index(task.count, 8 * pairs * pairs * work.columns.length, [&](std::int64_t position) {
    math::run_jacobi_round(work, position, OneThreadTeam{});
  });
}

[[maybe_unused]] const bool kHasLinalg =
    (add_kind(PositionalWork::kIdOf<JacobiRound>, run_jacobi), add_kinds(linalg_family::Kinds{}));

}  // namespace
}  // namespace acl_shim::cpu
