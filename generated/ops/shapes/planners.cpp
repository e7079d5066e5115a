// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/shapes/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnArangeParameters[] = {
    {"start", Parameter::kScalar, false, Access::kRead},
    {"end", Parameter::kScalar, false, Access::kRead},
    {"step", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnArange{"aclnnArange", aclnnArangeParameters, unpack_for<plan_arange>};
constexpr Parameter aclnnCastParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dtype", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCast{"aclnnCast", aclnnCastParameters, unpack_for<plan_cast>};
constexpr Parameter aclnnCatParameters[] = {
    {"tensors", Parameter::kTensorList, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnCat{"aclnnCat", aclnnCatParameters, unpack_for<plan_cat>};
constexpr Parameter aclnnChunkCatParameters[] = {
    {"tensors", Parameter::kTensorList, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"numChunks", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnChunkCat{"aclnnChunkCat", aclnnChunkCatParameters, unpack_for<plan_chunk_cat>};
constexpr Parameter aclnnConstantPadNdParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"pad", Parameter::kIntArray, false, Access::kRead},
    {"value", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnConstantPadNd{"aclnnConstantPadNd", aclnnConstantPadNdParameters, unpack_for<plan_constant_pad_nd>};
constexpr Parameter aclnnExpandParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"size", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnExpand{"aclnnExpand", aclnnExpandParameters, unpack_for<plan_expand>};
constexpr Parameter aclnnEyeParameters[] = {
    {"n", Parameter::kInteger, false, Access::kRead},
    {"m", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnEye{"aclnnEye", aclnnEyeParameters, unpack_for<plan_eye>};
constexpr Parameter aclnnFlattenParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"axis", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFlatten{"aclnnFlatten", aclnnFlattenParameters, unpack_for<plan_flatten>};
constexpr Parameter aclnnFlipParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnFlip{"aclnnFlip", aclnnFlipParameters, unpack_for<plan_flip>};
constexpr Parameter aclnnInplaceCopyParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"src", Parameter::kTensor, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceCopy{"aclnnInplaceCopy", aclnnInplaceCopyParameters, unpack_for<plan_inplace_copy>};
constexpr Parameter aclnnInplaceFillDiagonalParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kReadWrite},
    {"fillValue", Parameter::kScalar, false, Access::kRead},
    {"wrap", Parameter::kInteger, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFillDiagonal{"aclnnInplaceFillDiagonal", aclnnInplaceFillDiagonalParameters, unpack_for<plan_inplace_fill_diagonal>};
constexpr Parameter aclnnInplaceFillScalarParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
    {"value", Parameter::kScalar, false, Access::kRead},
};
extern constinit const Operator aclnnInplaceFillScalar{"aclnnInplaceFillScalar", aclnnInplaceFillScalarParameters, unpack_for<plan_inplace_fill_scalar>};
constexpr Parameter aclnnInplaceOneParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnInplaceOne{"aclnnInplaceOne", aclnnInplaceOneParameters, unpack_for<plan_inplace_one>};
constexpr Parameter aclnnInplaceZeroParameters[] = {
    {"selfRef", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnInplaceZero{"aclnnInplaceZero", aclnnInplaceZeroParameters, unpack_for<plan_inplace_zero>};
constexpr Parameter aclnnLinspaceParameters[] = {
    {"start", Parameter::kScalar, false, Access::kRead},
    {"end", Parameter::kScalar, false, Access::kRead},
    {"steps", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLinspace{"aclnnLinspace", aclnnLinspaceParameters, unpack_for<plan_linspace>};
constexpr Parameter aclnnLogSpaceParameters[] = {
    {"start", Parameter::kScalar, false, Access::kRead},
    {"end", Parameter::kScalar, false, Access::kRead},
    {"steps", Parameter::kInteger, false, Access::kRead},
    {"base", Parameter::kReal, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLogSpace{"aclnnLogSpace", aclnnLogSpaceParameters, unpack_for<plan_log_space>};
constexpr Parameter aclnnPermuteParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dims", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnPermute{"aclnnPermute", aclnnPermuteParameters, unpack_for<plan_permute>};
constexpr Parameter aclnnRangeParameters[] = {
    {"start", Parameter::kScalar, false, Access::kRead},
    {"end", Parameter::kScalar, false, Access::kRead},
    {"step", Parameter::kScalar, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRange{"aclnnRange", aclnnRangeParameters, unpack_for<plan_range>};
constexpr Parameter aclnnRepeatParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"repeats", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRepeat{"aclnnRepeat", aclnnRepeatParameters, unpack_for<plan_repeat>};
constexpr Parameter aclnnRepeatInterleaveIntParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"repeats", Parameter::kInteger, false, Access::kRead},
    {"outputSize", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRepeatInterleaveInt{"aclnnRepeatInterleaveInt", aclnnRepeatInterleaveIntParameters, unpack_for<plan_repeat_interleave_int>};
constexpr Parameter aclnnRepeatInterleaveIntWithDimParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"repeats", Parameter::kInteger, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"outputSize", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRepeatInterleaveIntWithDim{"aclnnRepeatInterleaveIntWithDim", aclnnRepeatInterleaveIntWithDimParameters, unpack_for<plan_repeat_interleave>};
constexpr Parameter aclnnRollParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"shifts", Parameter::kIntArray, false, Access::kRead},
    {"dims", Parameter::kIntArray, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnRoll{"aclnnRoll", aclnnRollParameters, unpack_for<plan_roll>};
constexpr Parameter aclnnSliceParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"start", Parameter::kInteger, false, Access::kRead},
    {"end", Parameter::kInteger, false, Access::kRead},
    {"step", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSlice{"aclnnSlice", aclnnSliceParameters, unpack_for<plan_slice>};
constexpr Parameter aclnnSplitWithSizeParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"splitSizes", Parameter::kIntArray, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensorList, false, Access::kWrite},
};
extern constinit const Operator aclnnSplitWithSize{"aclnnSplitWithSize", aclnnSplitWithSizeParameters, unpack_for<plan_split_with_size>};
constexpr Parameter aclnnStackParameters[] = {
    {"tensors", Parameter::kTensorList, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnStack{"aclnnStack", aclnnStackParameters, unpack_for<plan_stack>};

}  // namespace registered

}  // namespace acl_shim::ops
