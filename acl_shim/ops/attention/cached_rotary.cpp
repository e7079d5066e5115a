// The rotary embedding whose cosines and sines are looked up by position.

#include <algorithm>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/attention/rotation.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/attention/planners.h"

namespace acl_shim::ops {
namespace {

constexpr std::int64_t kInterleavedSections = 3;

void check_sections(const Tensor& positions, const std::optional<IntArray>& sections,
                    std::int64_t angles, bool interleaves) {
  std::int64_t left = angles;
  for (const std::int64_t size : sections.value_or(IntArray{})) {
    left = size < 0 || size > left ? -1 : left - size;
  }
  if (!sections || std::ssize(*sections) != positions.shape[0] || left != 0) {
    refuse("mropeSection is ", sections ? list_text(*sections) : "null", "; expected ",
           positions.shape[0], " sizes, one for each row of positions, that add up to ", angles);
  }
  if (interleaves && positions.shape[0] != kInterleavedSections) {
    refuse("cacheMode is 1 and positions has shape ", text_of(shape_of(positions)), "; expected ",
           kInterleavedSections, " rows");
  }
}

// Gives [tokens, 2, angles]: the cosines, and the sines.
Tensor append_angle_lookup(OperatorPlan& plan, const Tensor& positions, const Tensor& cache,
                           const std::optional<IntArray>& sections, bool interleaves) {
  const std::int64_t angles = cache.shape[1] / 2;
  const Tensor table = *view(cache, {cache.shape[0], 2, angles});
  const Tensor found = scratch(plan, cache.type, {positions.shape[positions.rank - 1], 2, angles});
  const auto look_up = [&](std::int64_t row, std::int64_t first, std::int64_t count,
                           std::int64_t step) {
    const Tensor index =
        positions.rank == 1 ? positions : permute(narrow(positions, 0, row, 1), {1});
    append_gather(plan, narrow(found, 2, first, count, step),
                  SimpleLookup::of_slices(narrow(table, 2, first, count, step), 0, index));
  };
  if (positions.rank == 1 || interleaves) {
    look_up(0, 0, angles, 1);
    for (std::int64_t row = 1; positions.rank > 1 && row < std::min(kInterleavedSections, angles);
         ++row) {
      const std::int64_t room = divide_up(angles - row, kInterleavedSections);
      look_up(row, row, std::min((*sections)[1], room), kInterleavedSections);
    }
  } else {
    for (std::int64_t row = 0, first = 0; row < positions.shape[0]; first += (*sections)[row++]) {
      look_up(row, first, (*sections)[row], 1);
    }
  }
  return found;
}

void append_rotated_heads(OperatorPlan& plan, const Tensor& x, const Tensor& found,
                          std::int64_t head_size, bool are_adjacent, const Tensor& out) {
  if (out.element_count == 0) {
    return;
  }
  const Dims heads = {x.shape[0], x.shape[1] / head_size, head_size};
  const std::int64_t width = 2 * found.shape[2];
  const auto part = [&](const Tensor& rows, std::int64_t first, std::int64_t end) {
    return narrow(*view(rows, heads), 2, first, end - first);
  };
  const auto for_both_sides = [&](int function) {
    const Tensor each = expand(narrow(found, 1, function, 1), {heads[0], heads[1], width / 2});
    return attention::Pairs{each, each};
  };
  attention::append_rotation(plan, attention::pairs_of(part(x, 0, width), are_adjacent),
                             for_both_sides(0), for_both_sides(1),
                             attention::pairs_of(part(out, 0, width), are_adjacent));
  append_copy(plan, part(out, width, head_size), part(x, width, head_size));
}

}  // namespace

void plan_rope_with_sin_cos_cache_v2(OperatorPlan& plan, const Tensor& positions,
                                     const Tensor& query, const Tensor& key,
                                     const Tensor& cosSinCache,
                                     std::optional<IntArray> mropeSection, int64_t headSize,
                                     bool isNeoxStyle, int64_t cacheMode, const Tensor& queryOut,
                                     const Tensor& keyOut) {
  check_type(positions, Types::kIndices);
  check_rank(positions, 1, 2);
  check_type(query, Types::kFloats);
  check_range("headSize", headSize, 2);
  check_range("cacheMode", cacheMode, 0, 1);
  const std::int64_t tokens = positions.shape[positions.rank - 1];
  for (const Tensor* x : {&query, &key}) {
    check_type(*x, query.type, "query");
    if (x->rank != 2 || x->shape[0] != tokens || x->shape[1] % headSize != 0) {
      refuse(x->name, " has shape ", text_of(shape_of(*x)), "; expected a row for each of ", tokens,
             " positions, whose length is a multiple of headSize, which is ", headSize);
    }
  }
  check_type(cosSinCache, query.type, "query");
  check_rank(cosSinCache, 2, 2);
  const std::int64_t width = cosSinCache.shape[1];
  if (width == 0 || width % 2 != 0 || width > headSize) {
    refuse("cosSinCache has shape ", text_of(shape_of(cosSinCache)),
           "; expected rows of an even length from 2 to headSize, which is ", headSize);
  }
  if (positions.rank == 2) {
    check_sections(positions, mropeSection, width / 2, cacheMode == 1);
  }
  plan.output(queryOut, shape_of(query), like(query));
  plan.output(keyOut, shape_of(key), like(key));
  check_overlap(queryOut, {&positions, &key, &cosSinCache}, {&query});
  check_overlap(keyOut, {&positions, &query, &cosSinCache, &queryOut}, {&key});
  if (queryOut.element_count == 0 && keyOut.element_count == 0) {
    return;
  }
  const Tensor found =
      append_angle_lookup(plan, positions, cosSinCache, mropeSection, cacheMode == 1);
  append_rotated_heads(plan, query, found, headSize, !isNeoxStyle, queryOut);
  append_rotated_heads(plan, key, found, headSize, !isNeoxStyle, keyOut);
}

void plan_rope_with_sin_cos_cache(OperatorPlan& plan, const Tensor& positions, const Tensor& query,
                                  const Tensor& key, const Tensor& cosSinCache,
                                  std::optional<IntArray> mropeSection, int64_t headSize,
                                  bool isNeoxStyle, const Tensor& queryOut, const Tensor& keyOut) {
  plan_rope_with_sin_cos_cache_v2(plan, positions, query, key, cosSinCache, mropeSection, headSize,
                                  isNeoxStyle, 0, queryOut, keyOut);
}

}  // namespace acl_shim::ops
