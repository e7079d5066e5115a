// Writes the keys and values of new tokens into a paged cache.

#include <algorithm>
#include <string_view>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/steps/indexed_move.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/attention.h"
#include "core/tasks/elementwise_tiling.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace {

void check_all_are(const std::optional<IntArray>& values, std::int64_t expected) {
  if (values && std::ranges::count(*values, expected) != std::ssize(*values)) {
    refuse(values->name, " is ", list_text(*values), ", which is not supported; expected null, or ",
           list_text(std::array{expected, expected}));
  }
}

// Gives [blocks, slots of a block, ...], in which the rest has a token's elements in order.
Tensor cache_by_slot(const Tensor& cache, const Tensor& tokens, bool is_tiled) {
  check_type(cache, tokens.type, tokens.name);
  check_rank(cache, 4, is_tiled ? 5 : 4);
  const Dims token = shape_of(tokens).slice(1, 3);
  if (!is_tiled) {
    check_shape(cache, shape_of(cache).slice(0, 2) + token);
    return cache;
  }
  const int slot = cache.rank - 2;
  const Tensor by_slot = permute(cache, Dims{0, slot} + Dims::range(1, slot) + Dims{slot + 1});
  if (product(shape_of(by_slot).slice(2, cache.rank)) != product(token)) {
    refuse(cache.name, " has shape ", text_of(shape_of(cache)),
           R"( and cacheMode is "PA_NZ"; expected [blocks, )", product(token),
           R"( / n, slots, n], or cacheMode "Norm")");
  }
  return by_slot;
}

// `work` has the slots.
void append_cache_scatter(OperatorPlan& plan, CacheScatter work, const Tensor& tokens,
                          const Tensor& cache) {
  if (tokens.element_count == 0) {
    return;
  }
  const ScratchScope scope(plan);
  const Dims shape = Dims{tokens.shape[0]} + shape_of(cache).slice(2, cache.rank);
  const Tensor source =
      *view(stage_input(plan, tokens, tokens.type, view(tokens, shape).has_value()), shape);
  const Dims strides = strides_of(cache);
  work.indices.limit = product({cache.shape[0], cache.shape[1]});
  work.table = cache.data;
  work.block_step = strides[0];
  work.table_step = strides[1];
  work.block_size = cache.shape[1];
  work.listed = source.data;
  for (int dim = source.rank - 1; dim > 0; --dim) {
    work.shape.append(shape[dim], {{strides[dim + 1], source.strides[dim], 0, 0}});
  }
  work.shape.append(shape[0], {{0, source.strides[0], work.uses.index_stride, 1}});
  append_indexed_move(plan, work, element_size(tokens.type));
}

}  // namespace

void plan_scatter_pa_kv_cache(OperatorPlan& plan, const Tensor& key, const Tensor& keyCacheRef,
                              const Tensor& slotMapping, const Tensor& value,
                              const Tensor& valueCacheRef, const Tensor* compressLens,
                              const Tensor* compressSeqOffsets, const Tensor* seqLens,
                              std::optional<Text> cacheMode, std::optional<Text> scatterMode,
                              std::optional<IntArray> strides, std::optional<IntArray> offsets) {
  refuse_mode({compressLens, compressSeqOffsets, seqLens}, "a compressed cache");
  const std::string_view layout = cacheMode.value_or(Text{{"Norm"}});
  if (layout != "Norm" && layout != "PA_NZ") {
    refuse("cacheMode is \"", layout, R"("; expected null, "Norm" or "PA_NZ")");
  }
  if (const std::string_view mode = scatterMode.value_or(Text{{"None"}}); mode != "None") {
    refuse("scatterMode is \"", mode, R"(", which is not supported; expected null or "None")");
  }
  check_all_are(strides, 1);
  check_all_are(offsets, 0);
  check_type(key, Types::kReals);
  check_type(value, key.type, "key");
  check_rank(key, 3, 3);
  check_rank(value, 3, 3);
  check_shape(value, {key.shape[0], key.shape[1], value.shape[2]});
  check_type(slotMapping, Types::kIndices);
  const std::int64_t count = key.shape[0];
  check_shape(slotMapping, {count});
  const Tensor keys = cache_by_slot(keyCacheRef, key, layout == "PA_NZ");
  const Tensor values = cache_by_slot(valueCacheRef, value, layout == "PA_NZ");
  if (shape_of(values).slice(0, 2) != shape_of(keys).slice(0, 2)) {
    refuse("valueCacheRef has shape ", text_of(shape_of(valueCacheRef)), "; expected ",
           keys.shape[0], " blocks of ", keys.shape[1], " slots, as in keyCacheRef");
  }
  check_overlap(keyCacheRef, {&key, &slotMapping, &value});
  check_overlap(valueCacheRef, {&key, &slotMapping, &value, &keyCacheRef});
  if (key.element_count == 0 && value.element_count == 0) {
    return;
  }

  CacheScatter work{};
  work.indices = {slotMapping.data, slotMapping.type == ACL_INT64, 0, nullptr};
  work.uses.index_stride = strides_of(slotMapping)[0];
  if (count > 1) {
    work.uses.log2_slots = ceil_log2(product({count, 4})) - 1;
    const Tensor slots = scratch(plan, ACL_UINT64, {std::int64_t{1} << work.uses.log2_slots});
    work.uses.slots = math::elements<std::uint64_t>(slots.data);
    append_zero(plan, slots);
    plan.append(PositionalTask{ACL_UINT64, count, HashIndices{work.indices, work.uses}});
  }
  append_cache_scatter(plan, work, key, keys);
  append_cache_scatter(plan, work, value, values);
}

}  // namespace acl_shim::ops
