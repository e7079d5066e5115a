#include "acl_shim/api/dvpp/picture_desc.h"

#include "acl_shim/api/functions.h"

namespace acl_shim::api {
namespace {

constexpr std::uint32_t kMaxBatchSize = 65536;

void destroy_members(const std::vector<acldvppPicDesc*>& members) {
  for (const acldvppPicDesc* member : members) {
    pictures.lock(member, "a member of the batch").destroy();
  }
}

void state_shape(acldvppPicDesc* picDesc, ShapeIndex field, std::uint32_t value) {
  const auto picture = pictures.lock(picDesc, "picDesc");
  (*picture).*kShapeFields[field].member = picture->stated[field] = value;
}

}  // namespace

acldvppPicDesc* acldvppCreatePicDesc() { return static_cast<acldvppPicDesc*>(pictures.insert({})); }

void acldvppDestroyPicDesc(acldvppPicDesc* picDesc) {
  auto picture = pictures.lock(picDesc, "picDesc");
  if (picture->is_in_batch) {
    fail(ACL_ERROR_INVALID_PARAM, "picDesc belongs to a batch; call acldvppDestroyBatchPicDesc");
  }
  picture.destroy();
}

acldvppBatchPicDesc* acldvppCreateBatchPicDesc(uint32_t batchSize) {
  if (batchSize == 0 || batchSize > kMaxBatchSize) {
    fail(ACL_ERROR_INVALID_PARAM, "batchSize is ", batchSize, "; expected 1 to ", kMaxBatchSize);
  }
  std::vector<acldvppPicDesc*> members;
  members.reserve(batchSize);
  try {
    while (members.size() < batchSize) {
      members.push_back(static_cast<acldvppPicDesc*>(pictures.insert({{}, true})));
    }
    return static_cast<acldvppBatchPicDesc*>(picture_batches.insert(members));
  } catch (...) {
    destroy_members(members);
    throw;
  }
}

void acldvppDestroyBatchPicDesc(acldvppBatchPicDesc* batchPicDesc) {
  destroy_members(picture_batches.take(batchPicDesc, "batchPicDesc"));
}

acldvppPicDesc* acldvppGetPicDesc(acldvppBatchPicDesc* batchPicDesc, uint32_t index) {
  const auto batch = picture_batches.lock(batchPicDesc, "batchPicDesc");
  if (index >= batch->size()) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; the batch has ", batch->size(),
         " pictures");
  }
  return (*batch)[index];
}

void acldvppSetPicDescData(acldvppPicDesc* picDesc, void* dataDev) {
  pictures.lock(picDesc, "picDesc")->data = dataDev;
}

void* acldvppGetPicDescData(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->data;
}

void acldvppSetPicDescSize(acldvppPicDesc* picDesc, uint32_t size) {
  const auto picture = pictures.lock(picDesc, "picDesc");
  picture->size = size;
  picture->programs_size.reset();
}

uint32_t acldvppGetPicDescSize(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->size;
}

void acldvppSetPicDescFormat(acldvppPicDesc* picDesc, acldvppPixelFormat format) {
  const auto picture = pictures.lock(picDesc, "picDesc");
  picture->format = format;
  picture->has_format = true;
}

acldvppPixelFormat acldvppGetPicDescFormat(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->format;
}

void acldvppSetPicDescWidth(acldvppPicDesc* picDesc, uint32_t width) {
  state_shape(picDesc, kShapeWidth, width);
}

uint32_t acldvppGetPicDescWidth(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->width;
}

void acldvppSetPicDescHeight(acldvppPicDesc* picDesc, uint32_t height) {
  state_shape(picDesc, kShapeHeight, height);
}

uint32_t acldvppGetPicDescHeight(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->height;
}

void acldvppSetPicDescWidthStride(acldvppPicDesc* picDesc, uint32_t widthStride) {
  state_shape(picDesc, kShapeWidthStride, widthStride);
}

uint32_t acldvppGetPicDescWidthStride(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->width_stride;
}

void acldvppSetPicDescHeightStride(acldvppPicDesc* picDesc, uint32_t heightStride) {
  state_shape(picDesc, kShapeHeightStride, heightStride);
}

uint32_t acldvppGetPicDescHeightStride(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->height_stride;
}

void acldvppSetPicDescRetCode(acldvppPicDesc* picDesc, uint32_t retCode) {
  pictures.lock(picDesc, "picDesc")->return_code = retCode;
}

uint32_t acldvppGetPicDescRetCode(const acldvppPicDesc* picDesc) {
  return pictures.lock(picDesc, "picDesc")->return_code;
}

}  // namespace acl_shim::api
