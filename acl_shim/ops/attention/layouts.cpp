#include "acl_shim/ops/attention/layouts.h"

#include "acl_shim/ops/checks.h"

namespace acl_shim::ops::attention {

Tensor as_heads(const Tensor& tensor, std::string_view layout, std::int64_t heads) {
  if (tensor.rank != std::ssize(layout)) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected ", layout.size(),
           " dimensions, as inputLayout is \"", layout, "\"");
  }
  if (layout.back() == 'H') {
    if (tensor.shape[2] % heads != 0) {
      refuse(tensor.name, " has shape ", text_of(shape_of(tensor)),
             "; expected a last dimension that is a multiple of its ", heads, " heads");
    }
    const Tensor rows = layout == "SBH" ? transpose(tensor, 0, 1) : tensor;
    const Dims strides = strides_of(rows);
    const std::int64_t size = rows.shape[2] / heads;
    return as_strided(rows, {rows.shape[0], heads, rows.shape[1], size},
                      {strides[0], heads > 1 ? size * strides[2] : 0, strides[1], strides[2]});
  }
  const Tensor view = layout == "BNSD"
                          ? tensor
                          : transpose(layout == kPacked ? unsqueeze(tensor, 0) : tensor, 1, 2);
  if (view.shape[kHead] != heads) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), " in layout ", layout,
           "; expected ", heads, " heads");
  }
  return view;
}

Dims in_layout(const Dims& shape, std::string_view layout) {
  if (layout.back() == 'H') {
    const std::int64_t width = product({shape[kHead], shape[kWithin]});
    return layout == "SBH" ? Dims{shape[kToken], shape[kBatch], width}
                           : Dims{shape[kBatch], shape[kToken], width};
  }
  const Dims tokens = {shape[kToken], shape[kHead], shape[kWithin]};
  return layout == "BNSD" ? shape : layout == kPacked ? tokens : Dims{shape[kBatch]} + tokens;
}

void check_mask_type(const Tensor& mask) {
  if (mask.type != ACL_BOOL && mask.type != ACL_UINT8 && mask.type != ACL_INT8) {
    refuse(mask.name, " is ", type_name(mask.type), "; expected ACL_BOOL, ACL_UINT8 or ACL_INT8");
  }
}

}  // namespace acl_shim::ops::attention
