#include "acl_shim/api/opapi/operator_arguments.h"

#include <algorithm>

#include "acl_shim/api/opapi/descriptors.h"
#include "acl_shim/api/opapi/sequences.h"
#include "acl_shim/base/list_text.h"

namespace acl_shim {
namespace {

constexpr std::size_t kMaxTextSize = 4096;

bool has_layout_of(const ops::Tensor& operand, const TensorDescriptor& tensor) {
  const ops::Tensor& view = tensor.view;
  if (!tensor.defect.empty() || view.type != operand.type || view.rank != operand.rank ||
      view.data_offset != operand.data_offset || view.first_bit != operand.first_bit ||
      view.tiled_rank != operand.tiled_rank) {
    return false;
  }
  for (int dim = 0; dim < view.rank; ++dim) {
    const std::int64_t size = operand.shape[dim];
    const bool stride_matters = size > 1 && operand.element_count > 0;
    if ((size != view.shape[dim] && (dim > 0 || size != tensor.described_rows)) ||
        (stride_matters && view.strides[dim] != operand.strides[dim])) {
      return false;
    }
  }
  return true;
}

std::string layout_text(const ops::Tensor& view) {
  return concat(view.tiled_rank > 0 ? "tiled " : "", type_name(view.type), " ",
                list_text(std::span(view.shape).first(view.rank)), " with strides ",
                list_text(std::span(view.strides).first(view.rank)), " and an offset of ",
                view.data_offset, " bytes");
}

}  // namespace

void OperatorArguments::clear() {
  parameters_.clear();
  std::apply([](auto&... each) { (recycle(each), ...); }, pools_);
  recycle(tensor_handles_);
  member_count_ = 0;
}

void OperatorArguments::copy(const aclTensor* tensor, const char* name) {
  const auto descriptor = tensor_handles().lock(tensor, name);
  if (!descriptor->defect.empty()) {
    fail(ACLNN_ERR_PARAM_INVALID, name, " ", descriptor->defect);
  }
  pool<ops::Tensor>().emplace_back(descriptor->view).name = name;
  tensor_handles_.push_back(tensor);
}

void OperatorArguments::copy(const aclScalar* scalar, const char* name) {
  pool<ops::Scalar>().emplace_back(scalar_handles().get(scalar, name)).name = name;
}

const char* OperatorArguments::member_name(const char* list_name, std::size_t index) {
  if (member_count_ == member_names_.size()) {
    member_names_.push_back(std::make_unique<std::string>());
  }
  std::string& name = *member_names_[member_count_++];
  return name.assign(list_name).append("[").append(std::to_string(index)).append("]").c_str();
}

template <typename T>
void OperatorArguments::append_values(std::span<const T> values, const char* name) {
  parameters_.push_back({name, pool<T>().size(), values.size()});
  pool<T>().insert(pool<T>().end(), values.begin(), values.end());
}

template <typename T, typename Handle>
void OperatorArguments::append_members(const std::vector<Handle>& members, const char* name) {
  parameters_.push_back({name, pool<T>().size(), members.size()});
  for (std::size_t i = 0; i < members.size(); ++i) {
    copy(members[i], member_name(name, i));
  }
}

// These two are flattened, as every launch makes several such calls.
[[gnu::flatten]] void OperatorArguments::resolve(const aclTensor* tensor, const char* name) {
  parameters_.push_back({name, pool<ops::Tensor>().size(), 1});
  copy(tensor, name);
}

[[gnu::flatten]] void OperatorArguments::resolve(const aclScalar* scalar, const char* name) {
  parameters_.push_back({name, pool<ops::Scalar>().size(), 1});
  copy(scalar, name);
}

void OperatorArguments::resolve(const aclIntArray* array, const char* name) {
  append_values<std::int64_t>(*int_array_handles().lock(array, name), name);
}

void OperatorArguments::resolve(const aclFloatArray* array, const char* name) {
  append_values<float>(*float_array_handles().lock(array, name), name);
}

void OperatorArguments::resolve(const aclBoolArray* array, const char* name) {
  append_values<std::uint8_t>(*bool_array_handles().lock(array, name), name);
}

void OperatorArguments::resolve(const aclTensorList* list, const char* name) {
  append_members<ops::Tensor>(*tensor_list_handles().lock(list, name), name);
}

void OperatorArguments::resolve_optional(const aclTensorList* list, const char* name) {
  if (list == nullptr) {
    omit(name, false);
    return;
  }
  const auto members = tensor_list_handles().lock(list, name);
  parameters_.push_back({name, pool<ops::Tensor>().size(), members->size()});
  for (std::size_t i = 0; i < members->size(); ++i) {
    if (const aclTensor* member = (*members)[i]) {
      copy(member, member_name(name, i));
    } else {
      append_omitted_tensor(member_name(name, i));
    }
  }
}

void OperatorArguments::resolve(const aclScalarList* list, const char* name) {
  append_members<ops::Scalar>(*scalar_list_handles().lock(list, name), name);
}

void OperatorArguments::resolve(const char* text, const char* name) {
  const std::size_t size = strnlen(not_null(text, name, ACLNN_ERR_PARAM_NULLPTR), kMaxTextSize + 1);
  if (size > kMaxTextSize) {
    fail(ACLNN_ERR_PARAM_INVALID, name, " is too long; expected at most ", kMaxTextSize, " bytes");
  }
  append_values<char>({text, size}, name);
}

void OperatorArguments::omit(const char* name, bool is_tensor) {
  parameters_.push_back({.name = name, .given = false});
  if (is_tensor) {
    append_omitted_tensor(name);
  }
}

void OperatorArguments::append_omitted_tensor(const char* name) {
  pool<ops::Tensor>().push_back({.name = name, .element_count = 0});
  tensor_handles_.push_back(nullptr);
}

ops::Tensor& OperatorArguments::tensor_to_rebind(std::size_t index, const aclTensor* tensor) {
  std::vector<ops::Tensor>& all = pool<ops::Tensor>();
  if (index >= all.size()) {
    fail(ACLNN_ERR_PARAM_INVALID, "index is ", index, "; expected less than ", all.size(),
         ", the number of the operator's tensors");
  }
  if (tensor_handles_[index] == nullptr) {
    fail(ACLNN_ERR_PARAM_INVALID, "index is ", index, ", which is ", all[index].name,
         "; expected a tensor that was not null in phase one");
  }
  if (tensor == tensor_handles_[index]) {
    return all[index];
  }
  const auto descriptor = tensor_handles().lock(tensor, "tensor");
  const auto known = std::find(tensor_handles_.begin(), tensor_handles_.end(), tensor);
  if (known != tensor_handles_.end()) {
    const std::size_t expected = known - tensor_handles_.begin();
    fail(ACLNN_ERR_PARAM_INVALID, "index is ", index, ", which is ", all[index].name,
         ", but tensor was given to phase one as ", all[expected].name, "; expected index ",
         expected);
  }
  if (!has_layout_of(all[index], *descriptor)) {
    fail(ACLNN_ERR_PARAM_INVALID, "tensor ",
         descriptor->defect.empty() ? "is " + layout_text(descriptor->view) : descriptor->defect,
         "; expected ", layout_text(all[index]), ", as index ", index, " is ", all[index].name);
  }
  return all[index];
}

}  // namespace acl_shim
