// A network's views. Their arguments come from files, so none may reach outside its tensor.

#include "acl_shim/ops/network.h"

namespace acl_shim::ops {
namespace {

// Fails unless a tensor of that type could have the shape. Gives its element count.
std::int64_t count_of_shape(aclDataType type, const Dims& shape) {
  Tensor dense{.type = type};
  if (const std::string defect = describe_layout(dense, shape, nullptr, 0); !defect.empty()) {
    refuse("the view ", defect);
  }
  return dense.element_count;
}

}  // namespace

// The functions of views.h move `data`, which is null in a slot.
Network::Id Network::add_view(Id id, Tensor view) {
  view.data_offset += reinterpret_cast<std::intptr_t>(std::exchange(view.data, nullptr));
  slots_.push_back({view, slot(id).base, true});
  return Id{slots_.size() - 1};
}

Network::Id Network::reshape(Id id, const Dims& shape) {
  if (count_of_shape(known(id).type, shape) != known(id).element_count) {
    refuse("shape is ", text_of(shape), "; expected as many elements as in ",
           text_of(shape_of(known(id))));
  }
  if (const std::optional<Tensor> same_memory = view(known(id), shape)) {
    return add_view(id, *same_memory);
  }
  const Id dense = copy(id);
  return add_view(dense, as_dense(known(dense), shape));
}

Network::Id Network::permute(Id id, const Dims& dims) {
  const Dims all = Dims::range(0, known(id).rank);
  if (!std::ranges::is_permutation(dims, all)) {
    refuse("dims is ", text_of(dims), "; expected each of ", text_of(all), " once");
  }
  return add_view(id, ops::permute(known(id), dims));
}

Network::Id Network::narrow(Id id, std::int64_t dim, std::int64_t start, std::int64_t length,
                            std::int64_t step) {
  const Tensor& tensor = known(id);
  check_range("dim", dim, 0, tensor.rank - 1);
  check_range("length", length, 0, tensor.shape[dim]);
  if (length > 0) {
    check_range("start", start, 0, tensor.shape[dim] - 1);
    check_range("the last position", checked_sum(start, product({length - 1, step})), 0,
                tensor.shape[dim] - 1);
  }
  return add_view(id, ops::narrow(tensor, static_cast<int>(dim), start, length, step));
}

Network::Id Network::as_strided(Id id, const Dims& shape, const Dims& strides,
                                std::int64_t offset) {
  const std::int64_t count = known(id).element_count;
  const bool is_empty = count_of_shape(known(id).type, shape) == 0;
  bool fits = strides.size() == shape.size() && offset >= 0;
  std::int64_t last = offset;
  for (int dim = 0; fits && !is_empty && dim < shape.size(); ++dim) {
    fits = strides[dim] >= 0;
    last = checked_sum(last, product({shape[dim] - 1, strides[dim]}));
  }
  if (!fits || (!is_empty && last >= count)) {
    refuse("the view has shape ", text_of(shape), ", strides ", text_of(strides), " and offset ",
           offset, "; expected it within ", count, " elements, with no negative stride");
  }
  const Id dense = is_dense(known(id)) ? id : copy(id);
  return add_view(dense, ops::as_strided(known(dense), shape, strides, is_empty ? 0 : offset));
}

Network::Id Network::expand(Id id, const Dims& shape) {
  Tensor tensor = known(id);
  tensor.name = "the tensor";
  count_of_shape(tensor.type, shape);
  check_broadcasts(tensor, shape);
  return add_view(id, ops::expand(tensor, shape));
}

}  // namespace acl_shim::ops
