// The calls that resize, crop, paste, convert and add borders.

#include <numeric>

#include "acl_shim/api/dvpp/channel.h"
#include "acl_shim/api/dvpp/queued_decode.h"
#include "acl_shim/api/dvpp/vpc_config.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/api/member_name.h"

namespace acl_shim::api {
namespace {

using media::ResamplingPlan;
using media::VpcOperand;

ResamplingPlan begin_plan(const acldvppChannelDesc* channelDesc, aclrtStream stream,
                          media::Interpolation interpolation = media::Interpolation::kBilinear) {
  const acldvppCscMatrix matrix = open_channel(channelDesc, DVPP_CHNMODE_VPC).matrix;
  return {current_stream(stream), matrix, interpolation};
}

ResamplingPlan begin_plan(const acldvppChannelDesc* channelDesc, aclrtStream stream,
                          const acldvppResizeConfig* resizeConfig) {
  return begin_plan(channelDesc, stream, resize_configs.get(resizeConfig, "resizeConfig"));
}

VpcOperand operand_of(const ResamplingPlan& plan, const acldvppPicDesc* picture,
                      const std::string& name, media::Strides strides = media::Strides::kUsual) {
  return {picture_for(plan.stream(), picture, name.c_str()), name, strides};
}

VpcOperand cropped(const VpcOperand& in, const acldvppRoiConfig* area, const std::string& name) {
  return media::crop_of(in, roi_configs.get(area, name.c_str()), name);
}

VpcOperand pasted(const VpcOperand& out, const acldvppRoiConfig* area, const std::string& name) {
  return media::paste_of(out, roi_configs.get(area, name.c_str()), name);
}

void submit_crop(ResamplingPlan plan, const acldvppPicDesc* inputDesc,
                 const acldvppPicDesc* outputDesc, const acldvppRoiConfig* cropArea) {
  const VpcOperand in = cropped(operand_of(plan, inputDesc, "inputDesc"), cropArea, "cropArea");
  plan.add(in, operand_of(plan, outputDesc, "outputDesc"));
  plan.submit();
}

void submit_paste(ResamplingPlan plan, const acldvppPicDesc* inputDesc,
                  const acldvppPicDesc* outputDesc, const acldvppRoiConfig* cropArea,
                  const acldvppRoiConfig* pasteArea) {
  const VpcOperand in = cropped(operand_of(plan, inputDesc, "inputDesc"), cropArea, "cropArea");
  plan.add(in, pasted(operand_of(plan, outputDesc, "outputDesc"), pasteArea, "pasteArea"));
  plan.submit();
}

// The arguments that all batch calls have.
struct CropBatch {
  static constexpr std::uint64_t kMaxCrops = 4096;

  // Calls add(crop, output, index) for each crop.
  template <typename Add>
  void for_each(const ResamplingPlan& plan, Add add) const {
    const auto inputs = picture_batches.get(sources, "srcBatchPicDescs");
    const auto outputs = picture_batches.get(destinations, "dstBatchPicDescs");
    not_null(counts, "roiNums");
    not_null(areas, "cropAreas");
    if (size == 0 || size > inputs.size()) {
      fail(ACL_ERROR_INVALID_PARAM, "size is ", size, "; expected 1 to ", inputs.size(),
           ", the pictures of srcBatchPicDescs");
    }
    const auto total = std::accumulate(counts, counts + size, std::uint64_t{0});
    if (total == 0 || total > outputs.size() || total > kMaxCrops) {
      fail(ACL_ERROR_INVALID_PARAM, "roiNums adds up to ", total, "; expected 1 to ", kMaxCrops,
           ", and no more than the ", outputs.size(), " pictures of dstBatchPicDescs");
    }
    for (std::size_t input = 0, index = 0; input < size; ++input) {
      const VpcOperand in = operand_of(plan, inputs[input], member_name("srcBatchPicDescs", input));
      for (std::uint32_t i = 0; i < counts[input]; ++i, ++index) {
        const VpcOperand crop = cropped(in, areas[index], member_name("cropAreas", index));
        add(crop, operand_of(plan, outputs[index], member_name("dstBatchPicDescs", index)), index);
      }
    }
  }

  const acldvppBatchPicDesc* sources;
  const std::uint32_t* counts;
  std::uint32_t size;
  const acldvppBatchPicDesc* destinations;
  acldvppRoiConfig* const* areas;
};

void submit_crops(ResamplingPlan plan, const CropBatch& batch) {
  batch.for_each(plan,
                 [&](const auto& crop, const auto& out, std::size_t) { plan.add(crop, out); });
  plan.submit();
}

void submit_pastes(ResamplingPlan plan, const CropBatch& batch, acldvppRoiConfig** pasteAreas) {
  not_null(pasteAreas, "pasteAreas");
  batch.for_each(plan, [&](const auto& crop, const auto& out, std::size_t index) {
    plan.add(crop, pasted(out, pasteAreas[index], member_name("pasteAreas", index)));
  });
  plan.submit();
}

}  // namespace

void acldvppVpcResizeAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                           acldvppPicDesc* outputDesc, acldvppResizeConfig* resizeConfig,
                           aclrtStream stream) {
  ResamplingPlan plan = begin_plan(channelDesc, stream, resizeConfig);
  const media::Picture from = picture_for(plan.stream(), inputDesc, "inputDesc");
  const media::Picture to = picture_for(plan.stream(), outputDesc, "outputDesc");
  const bool is_8k =
      std::max({from.width, from.height_stride, to.width, to.height_stride}) > media::kMaxVpcSide;
  const auto strides = is_8k ? media::Strides::k8K : media::Strides::kUsual;
  const VpcOperand in(from, "inputDesc", strides);
  plan.add(in, {to, "outputDesc", strides}, 2 * media::kMaxVpcSide);
  plan.submit();
}

void acldvppVpcConvertColorAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                 acldvppPicDesc* outputDesc, aclrtStream stream) {
  ResamplingPlan plan = begin_plan(channelDesc, stream);
  const VpcOperand in = operand_of(plan, inputDesc, "inputDesc");
  const VpcOperand out = operand_of(plan, outputDesc, "outputDesc", media::Strides::kUsualOrNone);
  media::require_size(out, in.picture().width, in.picture().height, "as the input is");
  plan.add(in, out);
  plan.submit();
}

void acldvppVpcMakeBorderAsync(const acldvppChannelDesc* channelDesc,
                               const acldvppPicDesc* inputDesc, acldvppPicDesc* outputDesc,
                               const acldvppBorderConfig* borderConfig, aclrtStream stream) {
  ResamplingPlan plan = begin_plan(channelDesc, stream);
  const VpcOperand in = operand_of(plan, inputDesc, "inputDesc");
  const VpcOperand out = operand_of(plan, outputDesc, "outputDesc");
  const media::BorderSettings border = border_configs.get(borderConfig, "borderConfig");
  media::require_size(out, std::uint64_t{border.left} + in.picture().width + border.right,
                      std::uint64_t{border.top} + in.picture().height + border.bottom,
                      "the input with its borders");
  plan.add_with_border(in, out, border, "borderConfig");
  plan.submit();
}

void acldvppVpcCropAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                         acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                         aclrtStream stream) {
  submit_crop(begin_plan(channelDesc, stream), inputDesc, outputDesc, cropArea);
}

void acldvppVpcCropResizeAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                               acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                               acldvppResizeConfig* resizeConfig, aclrtStream stream) {
  submit_crop(begin_plan(channelDesc, stream, resizeConfig), inputDesc, outputDesc, cropArea);
}

void acldvppVpcCropAndPasteAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                 acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                                 acldvppRoiConfig* pasteArea, aclrtStream stream) {
  submit_paste(begin_plan(channelDesc, stream), inputDesc, outputDesc, cropArea, pasteArea);
}

void acldvppVpcCropResizePasteAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                                    acldvppPicDesc* outputDesc, acldvppRoiConfig* cropArea,
                                    acldvppRoiConfig* pasteArea, acldvppResizeConfig* resizeConfig,
                                    aclrtStream stream) {
  submit_paste(begin_plan(channelDesc, stream, resizeConfig), inputDesc, outputDesc, cropArea,
               pasteArea);
}

void acldvppVpcBatchCropAsync(acldvppChannelDesc* channelDesc,
                              acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                              uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                              acldvppRoiConfig** cropAreas, aclrtStream stream) {
  submit_crops(begin_plan(channelDesc, stream),
               {srcBatchPicDescs, roiNums, size, dstBatchPicDescs, cropAreas});
}

void acldvppVpcBatchCropResizeAsync(acldvppChannelDesc* channelDesc,
                                    acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                                    uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                                    acldvppRoiConfig** cropAreas, acldvppResizeConfig* resizeConfig,
                                    aclrtStream stream) {
  submit_crops(begin_plan(channelDesc, stream, resizeConfig),
               {srcBatchPicDescs, roiNums, size, dstBatchPicDescs, cropAreas});
}

void acldvppVpcBatchCropAndPasteAsync(acldvppChannelDesc* channelDesc,
                                      acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                                      uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                                      acldvppRoiConfig** cropAreas, acldvppRoiConfig** pasteAreas,
                                      aclrtStream stream) {
  submit_pastes(begin_plan(channelDesc, stream),
                {srcBatchPicDescs, roiNums, size, dstBatchPicDescs, cropAreas}, pasteAreas);
}

void acldvppVpcBatchCropResizePasteAsync(acldvppChannelDesc* channelDesc,
                                         acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
                                         uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs,
                                         acldvppRoiConfig** cropAreas,
                                         acldvppRoiConfig** pasteAreas,
                                         acldvppResizeConfig* resizeConfig, aclrtStream stream) {
  submit_pastes(begin_plan(channelDesc, stream, resizeConfig),
                {srcBatchPicDescs, roiNums, size, dstBatchPicDescs, cropAreas}, pasteAreas);
}

void acldvppVpcBatchCropResizeMakeBorderAsync(
    acldvppChannelDesc* channelDesc, acldvppBatchPicDesc* srcBatchPicDescs, uint32_t* roiNums,
    uint32_t size, acldvppBatchPicDesc* dstBatchPicDescs, acldvppRoiConfig** cropAreas,
    acldvppBorderConfig** borderCfgs, acldvppResizeConfig* resizeConfig, aclrtStream stream) {
  ResamplingPlan plan = begin_plan(channelDesc, stream, resizeConfig);
  not_null(borderCfgs, "borderCfgs");
  const CropBatch batch{srcBatchPicDescs, roiNums, size, dstBatchPicDescs, cropAreas};
  batch.for_each(plan, [&](const auto& crop, const auto& out, std::size_t index) {
    const std::string name = member_name("borderCfgs", index);
    plan.add_with_border(crop, out, border_configs.get(borderCfgs[index], name.c_str()), name);
  });
  plan.submit();
}

}  // namespace acl_shim::api
