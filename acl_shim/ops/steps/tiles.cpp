#include "acl_shim/ops/steps/tiles.h"

#include "acl_shim/ops/steps/staging.h"
#include "acl_shim/runtime/memory/converted_weights.h"

namespace acl_shim::ops {

void recognise_tiles(Tensor& view, std::span<const std::int64_t> storage) {
  const int batch_rank = view.rank - 2;
  if (view.format != ACL_FORMAT_FRACTAL_NZ || batch_rank < 0 || view.element_count == 0 ||
      view.data_offset != 0 || element_bits(view.type) < 8 ||
      std::ssize(storage) != view.rank + 2 ||
      !std::equal(view.shape.begin(), view.shape.begin() + batch_rank, storage.begin())) {
    return;
  }
  const auto tiles = storage.last<4>();
  const std::int64_t width = tiles[3];
  if (tiles[2] != kTileHeight || (width != 8 && width != 16 && width != 32)) {
    return;
  }
  // A lone row or column is dense both ways, so this looks at the strides that do not matter too.
  const bool is_transposed = view.strides[batch_rank + 1] != 1 ||
                             (view.strides[batch_rank] == 1 && extent_at(view, 0) > 1);
  const Tensor stored = is_transposed ? transpose(view, batch_rank, batch_rank + 1) : view;
  if (is_dense(stored) && tiles[0] == divide_up(extent_at(stored, 0), width) &&
      tiles[1] == divide_up(extent_at(stored, 1), kTileHeight)) {
    view.tile_width = static_cast<int>(width);
    view.has_transposed_tiles = is_transposed;
  }
}

Tensor in_rows(OperatorPlan& plan, const Tensor& tensor) {
  if (tensor.tile_width == 0) {
    return tensor;
  }
  const auto as_stored = [&](const Tensor& matrices) {
    return tensor.has_transposed_tiles ? transpose(matrices, tensor.rank - 2, tensor.rank - 1)
                                       : matrices;
  };
  const Tensor stored = as_stored(tensor);
  const Dims batch = shape_of(stored).slice(0, tensor.rank - 2);
  const std::int64_t rows = extent_at(stored, 1);
  const std::int64_t columns = extent_at(stored, 0);
  const std::int64_t width = tensor.tile_width;
  const std::int64_t strips = divide_up(columns, width);
  // It is taken even for a converted weight, as the workspace must not depend on an address.
  const Tensor copy = scratch(plan, tensor.type, batch + Dims{rows, strips * width});
  if (is_in_converted_weight({tensor.data, tensor.data + tensor.span_end})) {
    return tensor;
  }
  const Tensor tiles =
      as_dense(tensor, {product(batch), strips, divide_up(rows, kTileHeight) * kTileHeight, width});
  plan.reads_tiles(tensor, tiles.span_end);
  append_copy(plan, as_dense(copy, {product(batch), rows, strips, width}),
              transpose(narrow(tiles, 2, 0, rows), 1, 2));
  Tensor result = as_stored(narrow(copy, tensor.rank - 1, 0, columns));
  result.name = tensor.name;
  return result;
}

}  // namespace acl_shim::ops
