#include "acl_shim/offline/built_ins/tilings.h"

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/steps/tiles.h"

namespace acl_shim::offline::single_op {
namespace {

using ops::Dims;

// The origin is seen as `plain`, padded, and then seen as `split`, whose dimensions are reordered.
struct Tiling {
  Dims plain;
  Dims padded;
  Dims split;
  Dims order;
  Dims stored;
};

Tiling matrix_tiling(Dims shape, std::int64_t width) {
  while (shape.size() < 2) {
    shape.push_back(1);
  }
  const Dims batch = shape.slice(0, shape.size() - 2);
  const std::int64_t count = ops::product(batch);
  const std::int64_t rows = shape[batch.size()];
  const std::int64_t columns = shape[batch.size() + 1];
  const std::int64_t strips = divide_up(columns, width);
  const std::int64_t tiles = divide_up(rows, ops::kTileHeight);
  return {{count, rows, columns},
          {count, tiles * ops::kTileHeight, strips * width},
          {count, tiles * ops::kTileHeight, strips, width},
          {0, 2, 1, 3},
          batch + Dims{strips, tiles, ops::kTileHeight, width}};
}

// Of [N, C, D, H, W]. A filter pads N too, which counts the output's channels.
Tiling image_tiling(const Dims& shape, std::int64_t width, aclFormat format) {
  const bool is_filter = format == ACL_FORMAT_FRACTAL_Z || format == ACL_FRACTAL_Z_3D;
  const std::int64_t tiles = divide_up(shape[0], ops::kTileHeight);
  const std::int64_t count = is_filter ? tiles * ops::kTileHeight : shape[0];
  const std::int64_t groups = divide_up(shape[1], width);
  const std::int64_t depth = shape[2];
  const std::int64_t pixels = ops::product(shape.slice(3, 5));
  const Dims image = Dims{count} + (format == ACL_FORMAT_NDC1HWC0 ? Dims{depth} : Dims{}) +
                     Dims{groups, shape[3], shape[4], width};
  return {{shape[0], shape[1], depth, pixels},
          {count, groups * width, depth, pixels},
          {count, groups, width, depth, pixels},
          is_filter ? Dims{3, 1, 4, 0, 2} : Dims{0, 3, 1, 4, 2},
          is_filter ? Dims{ops::product({depth, groups, pixels}), tiles, ops::kTileHeight, width}
                    : image};
}

// None if the origin cannot be in that format.
std::optional<Tiling> tiling_of(const Operand& operand) {
  const auto& [format, stored] = *operand.tiles;
  const std::int64_t width = stored.empty() ? 0 : stored.back();
  if (operand.varies() || (width != 8 && width != 16 && width != 32)) {
    return {};
  }
  Dims shape = dims_of(operand.shape);
  if (format == ACL_FORMAT_FRACTAL_NZ) {
    return matrix_tiling(shape, width);
  }
  const bool has_depth = format == ACL_FORMAT_NDC1HWC0 || format == ACL_FRACTAL_Z_3D;
  if ((has_depth ? shape.size() != 5 : shape.size() > 4) ||
      (operand.format != ACL_FORMAT_ND &&
       operand.format != (has_depth ? ACL_FORMAT_NCDHW : ACL_FORMAT_NCHW))) {
    return {};
  }
  if (!has_depth) {
    // With fewer dimensions, the first is the channels.
    shape = shape.size() < 4 ? (Dims{1} + shape + Dims{1, 1, 1}).slice(0, 4) : shape;
    shape = {shape[0], shape[1], 1, shape[2], shape[3]};
  }
  return image_tiling(shape, width, format);
}

}  // namespace

bool is_tiled(aclFormat format) {
  return format == ACL_FORMAT_FRACTAL_NZ || format == ACL_FORMAT_NC1HWC0 ||
         format == ACL_FORMAT_FRACTAL_Z || format == ACL_FORMAT_NDC1HWC0 ||
         format == ACL_FRACTAL_Z_3D;
}

void check_tiles(const Operand& operand, const char* name) {
  if (operand.value || operand.is_on_host) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name,
         " is tiled and on the host; expected a plain format, or device memory");
  }
  const std::optional<Tiling> tiling = tiling_of(operand);
  if (!tiling || tiling->stored.size() > ops::kMaxRank ||
      !std::ranges::equal(tiling->stored, operand.tiles->shape)) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " is stored as ", list_text(operand.tiles->shape),
         " format ", static_cast<int>(operand.tiles->format),
         "; expected the tiles of its origin, ", list_text(operand.shape), " format ",
         static_cast<int>(operand.format), ", in at most ", ops::kMaxRank, " dimensions");
  }
}

Id from_storage(ops::Network& network, Id stored, const Operand& operand) {
  if (!operand.tiles) {
    return stored;
  }
  const Tiling tiling = tiling_of(operand).value();
  Dims ordered;
  Dims inverse = tiling.order;
  for (int dim = 0; dim < tiling.order.size(); ++dim) {
    ordered.push_back(tiling.split[static_cast<int>(tiling.order[dim])]);
    inverse[static_cast<int>(tiling.order[dim])] = dim;
  }
  Id origin =
      network.reshape(network.permute(network.reshape(stored, ordered), inverse), tiling.padded);
  for (int dim = 0; dim < tiling.plain.size(); ++dim) {
    origin = network.narrow(origin, dim, 0, tiling.plain[dim]);
  }
  return network.reshape(origin, dims_of(operand.shape));
}

std::string without_padding(const std::string& stored, const Operand& operand) {
  const Tiling tiling = tiling_of(operand).value();
  const std::size_t size = element_size(operand.type);
  std::string kept;
  for (std::size_t at = 0; at < stored.size(); at += size) {
    auto rest = static_cast<std::int64_t>(at / size);
    std::int64_t place = 0;  // In the padded origin.
    for (int i = tiling.order.size() - 1; i >= 0; --i) {
      const int dim = static_cast<int>(tiling.order[i]);
      place +=
          rest % tiling.split[dim] * ops::product(tiling.split.slice(dim + 1, tiling.split.size()));
      rest /= tiling.split[dim];
    }
    bool is_inside = true;
    for (int dim = tiling.padded.size() - 1; dim >= 0; place /= tiling.padded[dim--]) {
      is_inside &= place % tiling.padded[dim] < tiling.plain[dim];
    }
    kept.append(stored, at, is_inside ? size : 0);
  }
  return kept;
}

Id to_storage(const Builder& builder, Id origin, const Operand& operand) {
  if (!operand.tiles) {
    return origin;
  }
  const Tiling tiling = tiling_of(operand).value();
  ops::Network& network = builder.network;
  Id padded = network.reshape(origin, tiling.plain);
  if (tiling.padded != tiling.plain) {
    Shape pad;
    for (int dim = tiling.plain.size() - 1; dim >= 0; --dim) {
      pad.insert(pad.end(), {0, tiling.padded[dim] - tiling.plain[dim]});
    }
    padded = builder.call("aclnnConstantPadNd",
                          {{"self", padded}, {"pad", pad}, {"value", integer_scalar(0)}});
  }
  return network.permute(network.reshape(padded, tiling.split), tiling.order);
}

}  // namespace acl_shim::offline::single_op
