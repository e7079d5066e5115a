#include "acl_shim/ops/checks.h"

#include <algorithm>
#include <vector>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/overlap.h"

namespace acl_shim::ops {
namespace {

constexpr std::pair<std::uint32_t, const char*> kTypeNames[] = {
    {type_bits(ACL_BOOL), "ACL_BOOL"},
    {static_cast<std::uint32_t>(Types::kIntegers), "an integer of 8 to 64 bits"},
    {type_bits(ACL_FLOAT16), "ACL_FLOAT16, ACL_BF16"},
    {type_bits(ACL_FLOAT), "ACL_FLOAT, ACL_DOUBLE"},
    {type_bits(ACL_COMPLEX64), "ACL_COMPLEX64, ACL_COMPLEX128"}};

bool is_same_view(const Tensor& input, const Tensor& out) {
  bool same = input.data == out.data && element_size(input.type) == element_size(out.type);
  for (int back = 0; same && back < out.rank; ++back) {
    same = stride_at(input, back) == stride_at(out, back);
  }
  return same;
}

bool shares_memory(const Tensor* other, const Tensor& out) {
  return other != nullptr && other->has_address && other->element_count > 0 && overlap(*other, out);
}

}  // namespace

void refuse_type(const char* name, aclDataType type, Types accepted) {
  std::string expected;
  for (const auto& [members, names] : kTypeNames) {
    if ((static_cast<std::uint32_t>(accepted) & members) == members) {
      expected += (expected.empty() ? "" : ", ") + std::string(names);
    }
  }
  expected = accepted == Types::kIndices ? "ACL_INT32, ACL_INT64" : expected;
  if (const std::size_t last = expected.rfind(", "); last != std::string::npos) {
    expected.replace(last, 2, " or ");
  }
  refuse(name, " is ", type_name(type), "; expected ", expected);
}

void check_type(const Tensor& tensor, aclDataType expected, const char* source) {
  if (tensor.type != expected) {
    refuse(tensor.name, " is ", type_name(tensor.type), "; expected ", type_name(expected),
           ", as given by ", source);
  }
}

void check_weight_type(const char* name, aclDataType type) {
  if (type != ACL_INT8 && !is_in(Types::kFloats, type)) {
    refuse(name, " is ", type_name(type),
           "; expected ACL_INT8, ACL_FLOAT16, ACL_BF16, ACL_FLOAT or ACL_DOUBLE");
  }
}

void check_cube_math_type(std::int8_t value) { check_range("cubeMathType", value, 0, 4); }

void refuse_mode(std::initializer_list<const Tensor*> arguments, const char* mode) {
  for (const Tensor* argument : arguments) {
    if (argument != nullptr && argument->element_count > 0) {
      refuse(argument->name, " is given, and ", mode, " is not supported; expected null");
    }
  }
}

std::string text_of(const Dims& values) {
  return list_text(std::span(values.begin(), values.end()));
}

void check_rank(const Tensor& tensor, int least, int most) {
  if (tensor.rank < least || tensor.rank > most) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected ", least,
           least < most ? concat(" to ", most) : "", most == 1 ? " dimension" : " dimensions");
  }
}

void check_shape(const Tensor& tensor, const Dims& expected, const char* why) {
  if (shape_of(tensor) != expected) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected ", text_of(expected),
           why);
  }
}

Dims allowing_shape_1(const Dims& shape, const Tensor& out) {
  return shape.empty() && shape_of(out) == Dims{1} ? Dims{1} : shape;
}

void check_channels_first(const Tensor& tensor) {
  if (tensor.format == ACL_FORMAT_NHWC || tensor.format == ACL_FORMAT_NDHWC ||
      tensor.format == ACL_FORMAT_HWCN) {
    refuse(tensor.name, " has format ", static_cast<int>(tensor.format),
           ", with its channels last; expected a shape with the channels first, and strides that "
           "give the layout");
  }
}

void check_broadcasts(const Tensor& tensor, const Dims& shape) {
  bool fits = tensor.rank <= shape.size();
  for (int dim = 0; fits && dim < tensor.rank; ++dim) {
    fits = tensor.shape[dim] == 1 || tensor.shape[dim] == shape[shape.size() - tensor.rank + dim];
  }
  if (!fits) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
           "; expected one that broadcasts to ", text_of(shape));
  }
}

Dims broadcast_shape(const Tensor& a, int a_rank, const Tensor& b, int b_rank) {
  Dims shape;
  for (int back = std::max(a_rank, b_rank); back > 0; --back) {
    const std::int64_t of_a = back <= a_rank ? a.shape[a_rank - back] : 1;
    const std::int64_t of_b = back <= b_rank ? b.shape[b_rank - back] : 1;
    if (of_a != of_b && of_a != 1 && of_b != 1) {
      refuse(a.name, " has shape ", text_of(shape_of(a)), " and ", b.name, " has shape ",
             text_of(shape_of(b)), "; expected ", a_rank == a.rank ? "shapes" : "batch dimensions",
             " that broadcast");
    }
    shape.push_back(of_a == 1 ? of_b : of_a);
  }
  return shape;
}

void check_range(const char* name, std::int64_t value, std::int64_t least, std::int64_t most) {
  if (value < least || value > most) {
    refuse(name, " is ", value, "; expected ", least,
           most == INT64_MAX ? " or more"
           : most > least    ? concat(" to ", most)
                             : "");
  }
}

int wrap_dim(const char* name, std::int64_t dim, int rank) {
  rank = std::max(rank, 1);
  check_range(name, dim, -rank, rank - 1);
  return static_cast<int>(dim < 0 ? dim + rank : dim);
}

Dims wrap_dims(IntArray dims, int rank) {
  rank = std::max(rank, 1);
  Dims wrapped;
  for (const std::int64_t dim : dims) {
    if (dim < -rank || dim >= rank || wrapped.contains((dim + rank) % rank)) {
      refuse(dims.name, " is ", list_text(dims), "; expected different dimensions from ", -rank,
             " to ", rank - 1);
    }
    wrapped.push_back((dim + rank) % rank);
  }
  return wrapped;
}

void check_overlap(const Tensor& out, std::span<const Tensor* const> others,
                   std::span<const Tensor* const> reusable) {
  if (out.element_count == 0) {
    return;
  }
  if (overlaps_itself(out)) {
    refuse(out.name, " overlaps itself, with shape ", text_of(shape_of(out)), " and strides ",
           list_text(std::span(out.strides.data(), out.rank)),
           "; expected an address of its own for each element");
  }
  if (!out.has_address) {
    return;
  }
  for (const Tensor* other : others) {
    if (shares_memory(other, out)) {
      refuse(out.name, " overlaps ", other->name, "; expected separate memory");
    }
  }
  for (const Tensor* input : reusable) {
    if (input != nullptr && !is_same_view(*input, out) && shares_memory(input, out)) {
      refuse(out.name, " partly overlaps ", input->name,
             "; expected separate memory, or the same address, strides and element size");
    }
  }
}

namespace {

// An output and another member that share memory, or two nulls. It goes in the order of their
// addresses, so that only those whose spans meet are compared.
std::pair<const Tensor*, const Tensor*> find_overlap(TensorList outputs, TensorList inputs) {
  struct Member {
    const Tensor* tensor;
    std::size_t place;
    bool is_output;
  };
  std::vector<Member> members;
  for (const TensorList* list : {&outputs, &inputs}) {
    for (std::size_t place = 0; place < list->size(); ++place) {
      if (const Tensor& tensor = (*list)[place]; tensor.has_address && tensor.element_count > 0) {
        members.push_back({&tensor, place, list == &outputs});
      }
    }
  }
  std::ranges::stable_sort(members, {}, [](const Member& each) { return each.tensor->begin(); });
  for (auto a = members.begin(); a != members.end(); ++a) {
    for (auto b = a + 1; b != members.end() && b->tensor->begin() < a->tensor->end(); ++b) {
      if (a->place != b->place && (a->is_output || b->is_output) &&
          shares_memory(a->tensor, *b->tensor)) {
        return {(a->is_output ? a : b)->tensor, (a->is_output ? b : a)->tensor};
      }
    }
  }
  return {};
}

}  // namespace

bool lists_lie_apart(TensorList outputs, TensorList inputs) {
  return find_overlap(outputs, inputs).first == nullptr;
}

void check_lists_apart(TensorList outputs, TensorList inputs) {
  if (const auto [out, other] = find_overlap(outputs, inputs); out != nullptr) {
    check_overlap(*out, {other});
  }
}

}  // namespace acl_shim::ops
