// Resizes a plane row by row: two input rows are blended as they lie, each output sample's two
// columns are gathered, and those are blended. The first and last steps are vectorised.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "core/math/pictures.h"

namespace acl_shim::cpu {

// What all rows of a plane share.
struct ColumnTable {
  ColumnTable(const Resample& job, int plane) {
    const ImagePlane& rows = job.in.planes[plane];
    // In packed 4:2:2, luma and chroma have different neighbours.
    unit = plane == 0 && rows.x_shift != 0 ? 1 : rows.period;
    const int bytes = math::row_bytes(rows, job.out.width);
    columns.reserve(bytes / unit);
    weights.reserve(bytes);
    for (int byte = 0; byte < bytes; byte += unit) {
      const math::SamplePair from = math::source_bytes(job, plane, byte);
      columns.push_back({from.first, from.second});
      for (int i = 0; i < unit; ++i) {
        weights.push_back(static_cast<std::int16_t>(from.weight));
      }
    }
  }

  struct Column {
    std::int32_t first;
    std::int32_t second;
  };

  int unit;                           // The bytes that move together.
  std::vector<Column> columns;        // For each unit.
  std::vector<std::int16_t> weights;  // For each byte.
};

class RowResizer {
 public:
  RowResizer(const Resample& job, int plane, const ColumnTable& table)
      : job_(job),
        plane_(plane),
        table_(table),
        blended_(math::row_bytes(job.in.planes[plane], job.in.width) + 1),
        firsts_(table.weights.size() + 1),
        seconds_(table.weights.size() + 1) {}

  void resize(int row, std::uint8_t* out) {
    const ImagePlane& in = job_.in.planes[plane_];
    const math::SamplePair rows = math::source_rows(job_, plane_, row);
    if (job_.is_nearest) {
      visit_unit([&](auto unit) { pick<unit>(math::row_of(in, rows.first), out); });
      return;
    }
    blend_rows(math::row_of(in, rows.first), math::row_of(in, rows.second),
               static_cast<std::int16_t>(rows.weight));
    visit_unit([&](auto unit) { gather<unit>(); });
    blend_columns(out);
  }

 private:
  template <typename Visitor>
  void visit_unit(Visitor visitor) const {
    switch (table_.unit) {
      case 1: return visitor(std::integral_constant<int, 1>{});
      case 2: return visitor(std::integral_constant<int, 2>{});
      case 3: return visitor(std::integral_constant<int, 3>{});
      default: return visitor(std::integral_constant<int, 4>{});
    }
  }

  template <int kUnit>
  void pick(const std::uint8_t* in, std::uint8_t* out) const {
#pragma GCC unroll 4
    for (const ColumnTable::Column& column : table_.columns) {
      std::memcpy(out, in + column.first, kUnit);
      out += kUnit;
    }
  }

  void blend_rows(const std::uint8_t* first, const std::uint8_t* second, std::int16_t weight) {
    std::int16_t* __restrict blended = blended_.data();
    for (std::size_t i = 0, count = blended_.size() - 1; i < count; ++i) {
      blended[i] = math::blend_rows(first[i], second[i], weight);
    }
  }

  template <int kUnit>
  void gather() {
    // Three values move as four, for which each array has room.
    constexpr std::size_t kBytes = std::bit_ceil(kUnit * sizeof(std::int16_t));
    const std::int16_t* blended = blended_.data();
    std::int16_t* first = firsts_.data();
    std::int16_t* second = seconds_.data();
#pragma GCC unroll 4
    for (const ColumnTable::Column& column : table_.columns) {
      std::memcpy(first, blended + column.first, kBytes);
      std::memcpy(second, blended + column.second, kBytes);
      first += kUnit;
      second += kUnit;
    }
  }

  void blend_columns(std::uint8_t* __restrict out) const {
    const std::int16_t* firsts = firsts_.data();
    const std::int16_t* seconds = seconds_.data();
    const std::int16_t* weights = table_.weights.data();
    for (std::size_t i = 0, count = table_.weights.size(); i < count; ++i) {
      out[i] = math::blend_columns(firsts[i], seconds[i], weights[i]);
    }
  }

  const Resample& job_;
  int plane_;
  const ColumnTable& table_;
  std::vector<std::int16_t> blended_;
  std::vector<std::int16_t> firsts_;
  std::vector<std::int16_t> seconds_;
};

}  // namespace acl_shim::cpu
