// The steps of the Cholesky and singular value decompositions that are not products. Matrices are
// dense, and stored by columns.
#pragma once

#include <cmath>

#include "core/tasks/linalg.h"
#include "core/types/convert.h"

namespace acl_shim {

// Replaces the square at the top of the panel by its lower factor. A position is a matrix.
struct CholeskyCorner {
  static constexpr const char* kName = "Cholesky corner";

  Panel panel;
};

// Of each square matrix, the columns that one-sided Jacobi rotates until they are orthogonal. They
// are divided by its greatest element, so that no square overflows.
struct JacobiColumns {
  // They meet a group at a time, so that a step's columns stay in the cache.
  static constexpr int kGroup = 16;
  // A column that is shorter counts as 0.
  static constexpr double kNegligible = 1e-20;

  double* values;
  std::int64_t size;
  // If it is twice `size`, the identity starts under the matrix, and so gathers the rotations.
  std::int64_t length;

  ACL_SHIM_HOST_DEVICE double* column(std::int64_t matrix, std::int64_t index) const {
    return values + (matrix * size + index) * length;
  }
  ACL_SHIM_HOST_DEVICE std::int64_t group_pairs() const {
    return (size + 2 * kGroup - 1) / (2 * kGroup);
  }
  // Of columns, in a pair of groups.
  ACL_SHIM_HOST_DEVICE int column_pairs() const {
    return size < 2 * kGroup ? static_cast<int>(size + 1) / 2 : kGroup;
  }
};

// A position per element of `matrices`.
struct JacobiStart {
  static constexpr const char* kName = "Jacobi start";

  const std::byte* matrices;
  const double* scales;  // The greatest magnitude in each.
  JacobiColumns columns;
};

// One round of a tournament among the groups. In a sweep of all rounds, each column meets every
// other. A position is a pair of groups of a matrix.
struct JacobiRound {
  static constexpr const char* kName = "Jacobi round";

  JacobiColumns columns;
  std::int64_t round;
  int repeats;       // At most. A matrix of one pair of groups needs no further task.
  double tolerance;  // For the cosine of two columns.
  // A flag for each matrix that is not yet orthogonal: after the last sweep, and after this one.
  const std::int32_t* was_open;  // Null in the first sweep.
  std::int32_t* is_open;
};

// Gives the singular values, and the columns in their order. A position is a column, or with
// `directions` an element.
struct JacobiFinish {
  static constexpr const char* kName = "Jacobi finish";

  JacobiColumns columns;
  const double* scales;
  const double* norms;
  const std::int64_t* order;
  const std::int32_t* is_open;
  std::byte* singular_values;
  std::byte* directions;  // Of length 1 or 0. This and `rotations` may be null.
  std::byte* rotations;
};

// Makes the greatest element of each column of `q` positive, and turns the columns of `partners`
// that must follow. Those belong to the columns of q @ r. A position is a column.
struct SingularSigns {
  static constexpr const char* kName = "singular signs";

  std::byte* q;
  const std::byte* r;
  std::byte* partners;
  std::int64_t size;
};

}  // namespace acl_shim

namespace acl_shim::math {

TypeList<float, double> types_of(const CholeskyCorner&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CholeskyCorner& work, std::int64_t matrix) {
  const Panel& panel = work.panel;
  T* const corner = panel.corner<T>(matrix);
  for (int j = 0; j < panel.width; ++j) {
    T* const column = corner + j * panel.rows;
    const T pivot = column[j] > 0 ? std::sqrt(column[j]) : T(NAN);
    for (int row = 0; row < panel.width; ++row) {
      column[row] = row < j ? 0 : row == j ? pivot : column[row] / pivot;
    }
    for (int later = j + 1; later < panel.width; ++later) {
      for (int row = later; row < panel.width; ++row) {
        corner[later * panel.rows + row] -= column[row] * column[later];
      }
    }
  }
}

TypeList<float, double> types_of(const JacobiStart&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const JacobiStart& work, std::int64_t position) {
  const std::int64_t size = work.columns.size;
  std::int64_t matrix = position;
  const std::int64_t row = split_index(matrix, size);
  const std::int64_t index = split_index(matrix, size);
  const double scale = work.scales[matrix];
  double* const column = work.columns.column(matrix, index);
  column[row] = scale > 0 ? elements<T>(work.matrices)[position] / scale : 0;
  if (work.columns.length > size) {
    column[size + row] = row == index ? 1 : 0;
  }
}

struct Pairing {
  std::int64_t first;
  std::int64_t second;

  // A round robin: in 2 * pairs - 1 rounds, each of 2 * pairs players meets every other.
  static ACL_SHIM_HOST_DEVICE Pairing of(int pairs, int round, int pair) {
    const int last = 2 * pairs - 1;
    const int a = pair == 0 ? last : (round + pair) % last;
    const int b = (round + last - pair) % last;
    return a < b ? Pairing{a, b} : Pairing{b, a};
  }
};

struct ColumnProducts {
  double xx;
  double xy;
  double yy;
};

// Rotates two columns so that they are orthogonal, and says whether they were far from that.
template <typename Team>
ACL_SHIM_HOST_DEVICE bool orthogonalise(const JacobiRound& work, double* x, double* y, Team team) {
  constexpr double kLeastSquare = JacobiColumns::kNegligible * JacobiColumns::kNegligible;
  const ColumnProducts sums = team.products(x, y, work.columns.size);
  const double allowed = work.tolerance * std::sqrt(sums.xx * sums.yy);
  if (!(std::fabs(sums.xy) > allowed && sums.xx >= kLeastSquare && sums.yy >= kLeastSquare)) {
    return false;
  }
  const double zeta = (sums.yy - sums.xx) / (2 * sums.xy);
  const double tangent = std::copysign(1.0, zeta) / (std::fabs(zeta) + std::sqrt(1 + zeta * zeta));
  const double secant = std::sqrt(1 + tangent * tangent);
  const double sine = tangent / secant;
  // A cosine that rounds to 1 would lengthen both columns each time.
  const double half_tangent = tangent / (1 + secant);
  for (std::int64_t i = team.lane(); i < work.columns.length; i += Team::kLanes) {
    const double a = x[i];
    const double b = y[i];
    x[i] = a - sine * (b + half_tangent * a);
    y[i] = b + sine * (a - half_tangent * b);
  }
  // Rounding alone must not keep a matrix open.
  return std::fabs(sums.xy) > 4 * allowed;
}

// A team is the threads that share a position: its lanes share a pair of columns.
template <typename Team>
ACL_SHIM_HOST_DEVICE void run_jacobi_round(const JacobiRound& work, std::int64_t position,
                                           Team team) {
  constexpr int kGroup = JacobiColumns::kGroup;
  const JacobiColumns& columns = work.columns;
  std::int64_t matrix = position;
  const auto place = static_cast<int>(split_index(matrix, columns.group_pairs()));
  if (work.was_open != nullptr && work.was_open[matrix] == 0) {
    return;
  }
  const Pairing groups =
      Pairing::of(static_cast<int>(columns.group_pairs()), static_cast<int>(work.round), place);
  const auto column_in = [&](std::int64_t slot) {
    return (slot < kGroup ? groups.first : groups.second) * kGroup + slot % kGroup;
  };
  // The columns of one group meet each other only in the first round.
  const int pairs = columns.column_pairs();
  const int steps = work.round == 0 ? 2 * pairs - 1 : kGroup;
  for (int repeat = 0; repeat < work.repeats; ++repeat) {
    bool is_open = false;
    for (int step = 0; step < steps; ++step) {
      for (int pair = team.first_pair(); pair < pairs; pair += Team::kPairStride) {
        const Pairing slots = work.round == 0 ? Pairing::of(pairs, step, pair)
                                              : Pairing{pair, kGroup + (pair + step) % kGroup};
        if (column_in(slots.second) < columns.size) {
          is_open |= orthogonalise(work, columns.column(matrix, column_in(slots.first)),
                                   columns.column(matrix, column_in(slots.second)), team);
        }
      }
      is_open = team.any(is_open);
    }
    if (!is_open) {
      return;
    }
  }
  team.raise(work.is_open + matrix);
}

TypeList<float, double> types_of(const JacobiFinish&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const JacobiFinish& work, std::int64_t position) {
  const std::int64_t size = work.columns.size;
  std::int64_t place = position;
  const std::int64_t row = work.directions != nullptr ? split_index(place, size) : 0;
  const std::int64_t matrix = place / size;
  const double scale = work.scales[matrix];
  const bool has_failed = !std::isfinite(scale) || work.is_open[matrix] != 0;
  const double norm = work.norms[matrix * size + work.order[place]];
  if (row == 0) {
    elements<T>(work.singular_values)[place] = convert<T>(has_failed ? NAN : norm * scale);
  }
  if (work.directions != nullptr) {
    const double* const column = work.columns.column(matrix, work.order[place]);
    const double direction = norm >= JacobiColumns::kNegligible ? column[row] / norm : 0;
    elements<T>(work.directions)[position] = convert<T>(has_failed ? NAN : direction);
    elements<T>(work.rotations)[position] = convert<T>(has_failed ? NAN : column[size + row]);
  }
}

TypeList<float, double> types_of(const SingularSigns&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const SingularSigns& work, std::int64_t position) {
  const std::int64_t start = position * work.size;
  T* const column = elements<T>(work.q) + start;
  T greatest = 0;
  for (std::int64_t row = 0; row < work.size; ++row) {
    greatest = std::fabs(column[row]) > std::fabs(greatest) ? column[row] : greatest;
  }
  const T diagonal = elements<T>(work.r)[start + position % work.size];
  const T sign = std::isnan(diagonal) ? diagonal : greatest < 0 ? -1 : 1;
  for (std::int64_t row = 0; row < work.size; ++row) {
    column[row] *= sign;
    elements<T>(work.partners)[start + row] *= diagonal < 0 ? -sign : sign;
  }
}

}  // namespace acl_shim::math

namespace acl_shim::linalg_family {
// Each device adds JacobiRound itself, with a team of its own.
using Kinds = math::TypeList<CholeskyCorner, JacobiStart, JacobiFinish, SingularSigns>;
}  // namespace acl_shim::linalg_family
