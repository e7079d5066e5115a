// The built-in types that only move elements. torch_npu makes its views of tiled tensors with them.

#include "acl_shim/base/list_text.h"
#include "acl_shim/offline/built_ins/built_ins.h"

namespace acl_shim::offline::single_op {
namespace {

std::int64_t only_value(const Builder& b, const BuiltIn& self, std::size_t index) {
  const Shape values = b.values(index);
  if (values.size() != 1) {
    ops::refuse(self.inputs[index].name, " is ", list_text(values), "; expected one number");
  }
  return values[0];
}

Id only_element(const Builder& b, const BuiltIn& self, std::size_t index) {
  if (b[b.input(index)].element_count != 1) {
    ops::refuse(self.inputs[index].name, " is ", text_of(b.operation.inputs[index]),
                "; expected one number");
  }
  return b.network.reshape(b.input(index), {});
}

Id flat(const Builder& b, Id id) { return b.network.reshape(id, {b[id].element_count}); }

Id build_identity(const Builder& b, const BuiltIn& /*self*/) { return b.input(0); }

Id build_broadcast(const Builder& b, const BuiltIn& /*self*/) {
  return b.network.expand(b.input(0), dims_of(b.values(1)));
}

Id build_fill(const Builder& b, const BuiltIn& self) {
  return b.network.expand(only_element(b, self, 1), dims_of(b.values(0)));
}

Id build_constant_like(const Builder& b, const BuiltIn& self) {
  const ops::Tensor x = b[b.input(0)];
  const Id y = b.network.tensor(x.type, shape_of(x));
  b.network.add(self.aclnn, {{"selfRef", y}});
  return y;
}

// An operator of a tensor and a list, which are its first two parameters.
Id build_with_list(const Builder& b, const BuiltIn& self) {
  return b.call(self.aclnn, {{"self", b.input(0)},
                             {ops::find_operator(self.aclnn)->parameters[1].name, b.values(1)}});
}

Id build_confusion_transpose(const Builder& b, const BuiltIn& /*self*/) {
  const ops::Dims perm = dims_of(b.dimensions("perm", {}));
  const ops::Dims shape = dims_of(b.dimensions("shape", {}));
  return b.integer("transpose_first", 0) != 0
             ? b.network.reshape(b.network.permute(b.input(0), perm), shape)
             : b.network.permute(b.network.reshape(b.input(0), shape), perm);
}

Id build_slice(const Builder& b, const BuiltIn& /*self*/) {
  Id part = b.input(0);
  const Shape shape = sizes_of(b[part]);
  const Shape offsets = b.values(1);
  const Shape sizes = b.values(2);
  for (std::size_t dim = 0; dim < std::max({shape.size(), offsets.size(), sizes.size()}); ++dim) {
    if (offsets.size() != shape.size() || sizes.size() != shape.size() || offsets[dim] < 0 ||
        offsets[dim] > shape[dim] || sizes[dim] < -1 || sizes[dim] > shape[dim] - offsets[dim]) {
      ops::refuse("offsets is ", list_text(offsets), " and size is ", list_text(sizes),
                  "; expected a part of each dimension of ", list_text(shape));
    }
    part = b.network.narrow(part, static_cast<std::int64_t>(dim), offsets[dim],
                            sizes[dim] == -1 ? shape[dim] - offsets[dim] : sizes[dim]);
  }
  return part;
}

Id build_strided_slice(const Builder& b, const BuiltIn& self) {
  for (const std::string_view mask : self.attributes) {
    b.require(std::string(mask).c_str(), 0);
  }
  Id part = b.input(0);
  const Shape begin = b.values(1);
  const Shape end = b.values(2);
  const Shape steps = b.values(3);
  if (std::ssize(begin) > b[part].rank || end.size() != begin.size() ||
      steps.size() != begin.size() ||
      std::ranges::any_of(steps, [](std::int64_t step) { return step < 1; })) {
    ops::refuse("begin, end and strides are ", list_text(begin), ", ", list_text(end), " and ",
                list_text(steps), "; expected lists of one length, at most x's rank, and positive ",
                "strides");
  }
  for (int dim = 0; dim < std::ssize(begin); ++dim) {
    const auto place = [size = b[part].shape[dim]](std::int64_t at) {
      return std::clamp<std::int64_t>(at < 0 ? at + size : at, 0, size);
    };
    const std::int64_t span = place(end[dim]) - place(begin[dim]);
    const std::int64_t length = span > 0 ? (span - 1) / steps[dim] + 1 : 0;
    part = b.network.narrow(part, dim, place(begin[dim]), length, length > 1 ? steps[dim] : 1);
  }
  return part;
}

// The three inputs after `index` are the sizes, strides and offset of a view of `storage`.
Id strided(const Builder& b, const BuiltIn& self, Id storage, std::size_t index) {
  return b.network.as_strided(storage, dims_of(b.values(index + 1)), dims_of(b.values(index + 2)),
                              only_value(b, self, index + 3));
}

Id build_as_strided(const Builder& b, const BuiltIn& self) {
  return strided(b, self, b.input(0), 0);
}

Id build_view_copy(const Builder& b, const BuiltIn& self) {
  const ops::Tensor dst = b[b.input(0)];
  const Id places = b.call("aclnnArange",
                           {{"start", integer_scalar(0)},
                            {"end", integer_scalar(dst.element_count)},
                            {"step", integer_scalar(1)}},
                           ACL_INT64);
  const Id source = b.network.expand(strided(b, self, b.input(4), 4), dims_of(b.values(1)));
  return b.network.reshape(
      b.call("aclnnIndexCopy", {{"self", flat(b, b.input(0))},
                                {"dim", 0},
                                {"index", flat(b, strided(b, self, places, 0))},
                                {"source", flat(b, source)}}),
      shape_of(dst));
}

Id build_pad(const Builder& b, const BuiltIn& self) {
  b.require("paddings_contiguous", 1);
  if (const std::string mode = b.text("mode", "constant"); mode != "constant") {
    fail(ACL_ERROR_OP_ATTR_NOT_MATCH, "the attribute mode is \"", mode, "\"; expected constant");
  }
  const Shape pairs = b.values(1);
  if (std::ssize(pairs) != 2 * std::int64_t{b[b.input(0)].rank}) {
    ops::refuse("paddings is ", list_text(pairs), "; expected two numbers for each dimension of x");
  }
  Shape pad;
  for (auto pair = pairs.end(); pair != pairs.begin(); pair -= 2) {
    pad.insert(pad.end(), pair - 2, pair);
  }
  const auto padded = [&](Id x) {
    return b.call("aclnnConstantPadNd", {{"self", x}, {"pad", pad}, {"value", integer_scalar(0)}});
  };
  if (!b.has_input(2)) {
    return padded(b.input(0));
  }
  const Id is_inside = b.network.tensor(ACL_BOOL, shape_of(b[b.input(0)]));
  b.network.add("aclnnInplaceOne", {{"selfRef", is_inside}});
  return b.call("aclnnSWhere", {{"condition", padded(is_inside)},
                                {"self", padded(b.input(0))},
                                {"other", only_element(b, self, 2)}});
}

Id build_join(const Builder& b, const BuiltIn& self) {
  b.require("N", std::ssize(b.inputs));
  return b.call(self.aclnn, {{"tensors", b.inputs},
                             {"dim", b.integer(std::string(self.attributes[0]).c_str(), 0)}});
}

Id build_gather(const Builder& b, const BuiltIn& self) {
  b.require("batch_dims", 0);
  const ops::Dims shape = shape_of(b[b.input(0)]);
  const std::int64_t axis = only_value(b, self, 2);
  ops::check_range("axis", axis, -shape.size(), shape.size() - 1);
  const int dim = static_cast<int>(axis < 0 ? axis + shape.size() : axis);
  ops::check_range("the result's rank", shape.size() - 1 + b[b.input(1)].rank, 0, ops::kMaxRank);
  const Id rows = b.call("aclnnIndexSelect",
                         {{"self", b.input(0)}, {"dim", dim}, {"index", flat(b, b.input(1))}});
  return b.network.reshape(
      rows, shape.slice(0, dim) + shape_of(b[b.input(1)]) + shape.slice(dim + 1, shape.size()));
}

// Until an execution has counted the mask, the result has its largest size.
Id build_masked_select(const Builder& b, const BuiltIn& /*self*/) {
  const ops::Tensor mask = b[b.input(1)];
  if (mask.type != ACL_BOOL || shape_of(mask) != shape_of(b[b.input(0)])) {
    ops::refuse("mask is ", text_of(b.operation.inputs[1]), "; expected ACL_BOOL, and x's shape");
  }
  const Id order = b.call("aclnnSort",
                          {{"self", b.network.copy(flat(b, b.input(1)), ACL_UINT8)},
                           {"stable", 1},
                           {"dim", 0},
                           {"descending", 1},
                           {"values", b.network.tensor()}},
                          ACL_INT64);
  const Id chosen = b.network.narrow(order, 0, 0, b.integer(kTrueCount, mask.element_count));
  return b.call("aclnnIndexSelect", {{"self", flat(b, b.input(0))}, {"dim", 0}, {"index", chosen}});
}

Id build_one_hot(const Builder& b, const BuiltIn& self) {
  return b.call("aclnnOneHot",
                {{"self", b.input(0)},
                 {"depth", b.integer("depth", -1)},
                 {"onValue", only_element(b, self, 1)},
                 {"offValue", only_element(b, self, 2)},
                 {"axis", b.integer("axis", -1)}},
                b[b.input(1)].type);
}

// Replaces one element of each line along a dimension.
Id build_arg_max_gradient(const Builder& b, const BuiltIn& /*self*/) {
  ops::Dims shape = shape_of(b[b.input(0)]);
  const std::int64_t dim = b.integer("dimension", 0);
  ops::check_range("dimension", dim, -shape.size(), shape.size() - 1);
  shape[static_cast<int>(dim < 0 ? dim + shape.size() : dim)] = 1;
  return b.call("aclnnScatter", {{"self", b.input(0)},
                                 {"dim", dim},
                                 {"index", b.network.reshape(b.input(1), shape)},
                                 {"src", b.network.reshape(b.input(2), shape)},
                                 {"reduce", 0}});
}

}  // namespace

void keep_viewed_part(Operation& view_copy, bool is_in_place) {
  for (const std::size_t index : {0, 4}) {
    Operand& storage = view_copy.inputs[index];
    const Shape sizes = values_of(view_copy.inputs[index + 1]);
    const Shape strides = values_of(view_copy.inputs[index + 2]);
    const Shape offset = values_of(view_copy.inputs[index + 3]);
    if ((index == 0 && (!is_in_place || view_copy.outputs[0].tiles)) || storage.tiles ||
        storage.value || sizes.size() != strides.size() || offset.size() != 1) {
      continue;
    }
    std::int64_t end = ops::checked_sum(offset[0], 1);
    for (std::size_t dim = 0; dim < sizes.size(); ++dim) {
      end = ops::checked_sum(
          end, ops::product({std::max<std::int64_t>(sizes[dim], 1) - 1, strides[dim]}));
    }
    storage.shape = {std::clamp<std::int64_t>(end, 0, ops::product(dims_of(storage.shape)))};
    if (index == 0) {
      view_copy.outputs[0].shape = storage.shape;
    }
  }
}

std::vector<BuiltIn> moving_types() {
  constexpr auto kDecides = BuiltIn::Input::kDecidesShapes;
  constexpr auto kRepeats = BuiltIn::Input::kRepeats;
  // clang-format off
  return {
      {"Identity", {{"x"}}, build_identity},
      {"BroadcastTo", {{"x"}, {"shape", kDecides}}, build_broadcast},
      {"Fill", {{"dims", kDecides}, {"value"}}, build_fill},
      {"ZerosLike", {{"x"}}, build_constant_like, "aclnnInplaceZero"},
      {"OnesLike", {{"x"}}, build_constant_like, "aclnnInplaceOne"},
      {"Transpose", {{"x"}, {"perm", kDecides}}, build_with_list, "aclnnPermute", {}, true},
      {"ReverseV2", {{"x"}, {"axis", kDecides}}, build_with_list, "aclnnFlip"},
      {"Tile", {{"x"}, {"multiples", kDecides}}, build_with_list, "aclnnRepeat"},
      {"ConfusionTransposeD", {{"x"}}, build_confusion_transpose, "",
       {"perm", "shape", "transpose_first"}},
      {"Slice", {{"x"}, {"offsets", kDecides}, {"size", kDecides}}, build_slice},
      {"StridedSlice", {{"x"}, {"begin", kDecides}, {"end", kDecides}, {"strides", kDecides}},
       build_strided_slice, "",
       {"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"}},
      {"AsStrided", {{"x"}, {"size", kDecides}, {"stride", kDecides}, {"storage_offset", kDecides}},
       build_as_strided},
      {"ViewCopy", {{"dst"}, {"dst_size", kDecides}, {"dst_stride", kDecides},
                    {"dst_storage_offset", kDecides}, {"src"}, {"src_size", kDecides},
                    {"src_stride", kDecides}, {"src_storage_offset", kDecides}}, build_view_copy},
      {"Pad", {{"x"}, {"paddings", BuiltIn::Input::kDecidesInPairs}}, build_pad},
      {"PadV3", {{"x"}, {"paddings", BuiltIn::Input::kDecidesInPairs},
                 {"constant_values", BuiltIn::Input::kOptional}},
       build_pad, "", {"mode", "paddings_contiguous"}},
      {"ConcatD", {{"x", kRepeats}}, build_join, "aclnnCat", {"concat_dim", "N"}},
      {"Pack", {{"x", kRepeats}}, build_join, "aclnnStack", {"axis", "N"}},
      {"GatherV2", {{"x"}, {"indices"}, {"axis", kDecides}}, build_gather, "", {"batch_dims"}},
      {"MaskedSelect", {{"x"}, {"mask"}}, build_masked_select},
      {"OneHotD", {{"x"}, {"on_value"}, {"off_value"}}, build_one_hot, "", {"depth", "axis"}},
      {"ArgMaxGrad", {{"var"}, {"indices"}, {"updates"}}, build_arg_max_gradient, "", {"dimension"}},
  };
  // clang-format on
}

}  // namespace acl_shim::offline::single_op
