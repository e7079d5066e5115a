// aclmdlAIPP: the parameters of dynamic AIPP, and questions about a model's AIPP.

#include "acl_shim/offline/aipp.h"

#include <algorithm>

#include "acl_shim/api/ascendcl/offline/dataset.h"
#include "acl_shim/api/ascendcl/offline/model_desc.h"
#include "acl_shim/api/functions.h"

namespace acl_shim::api {
namespace {

constinit HandleTable<std::vector<AippParameters>> aipp_sets(HandleKind::kAipp);

template <typename Set>
void set_all(aclmdlAIPP* aippParmsSet, Set set) {
  std::ranges::for_each(*aipp_sets.lock(aippParmsSet, "aippParmsSet"), set);
}

template <typename Set>
void set_one(aclmdlAIPP* aippParmsSet, uint64_t batchIndex, Set set) {
  const auto pictures = aipp_sets.lock(aippParmsSet, "aippParmsSet");
  if (batchIndex >= pictures->size()) {
    fail(ACL_ERROR_INVALID_PARAM, "batchIndex is ", batchIndex, "; expected less than ",
         pictures->size(), ", the batchSize of aclmdlCreateAIPP");
  }
  set((*pictures)[batchIndex]);
}

template <typename T, std::size_t kCount, typename... Values>
void assign(T (&fields)[kCount], Values... values) {
  const std::array<T, kCount> converted{static_cast<T>(values)...};
  std::ranges::copy(converted, fields);
}

// `input` is the picture's.
void set_aipp(const offline::LoadedModel& loaded, const aclmdlDataset* dataset, std::size_t input,
              const aclmdlAIPP* aippParmsSet) {
  const offline::Signature& signature = *loaded.signature();
  const std::optional<std::size_t> holder = port_at(signature.model.inputs, input).parameters_input;
  if (!holder) {
    fail(ACL_ERROR_INVALID_PARAM, "input ", input, " has no dynamic AIPP");
  }
  std::vector<AippParameters> pictures = aipp_sets.get(aippParmsSet, "aippParmsSet");
  // The gear may be set later, so one that fits is enough. The current one is tried first.
  std::optional<Error> first_refusal;
  const std::size_t current = signature.current_gear;
  const std::size_t count = signature.gears.size();
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t gear = current < count ? (current + i) % count : i;
    const auto shape = signature.gears[gear].aipp_shapes.find(input);
    if (shape == signature.gears[gear].aipp_shapes.end()) {
      return;  // The model does not use the picture.
    }
    try {
      if (shape->second[0] != std::ssize(pictures)) {
        fail(ACL_ERROR_INVALID_PARAM, "aippParmsSet has the batch size ", pictures.size(),
             "; expected the model's, ", shape->second[0]);
      }
      std::vector<AippParameters> fitted;
      fitted.reserve(pictures.size());
      for (const AippParameters& given : pictures) {
        fitted.push_back(offline::fit_aipp(given, shape->second,
                                           signature.model.program_inputs[gear][input][0],
                                           ACL_ERROR_INVALID_PARAM));
      }
      // Else a larger gear would take the rest from an earlier call.
      fitted.resize(signature.input_size(*holder) / sizeof(AippParameters), {.magic = 0});
      fill_input(loaded, dataset, *holder, std::as_bytes(std::span(fitted)));
      return;
    } catch (const Error& error) {
      if (!first_refusal) {
        first_refusal = error;
      }
    }
  }
  throw first_refusal.value_or(Error(ACL_ERROR_INVALID_PARAM, "dynamic AIPP needs bounded shapes"));
}

void write_parameters(const AippParameters& from, aclAippInfo& to) {
  to.inputFormat = static_cast<aclAippInputFormat>(from.format);
  to.srcImageSizeW = from.width;
  to.srcImageSizeH = from.height;
  to.cropSwitch = static_cast<int8_t>(from.crops);
  to.loadStartPosW = from.crop_left;
  to.loadStartPosH = from.crop_top;
  to.cropSizeW = from.crop_width;
  to.cropSizeH = from.crop_height;
  to.leftPaddingSize = from.pad_left;
  to.rightPaddingSize = from.pad_right;
  to.topPaddingSize = from.pad_top;
  to.bottomPaddingSize = from.pad_bottom;
  to.paddingSwitch =
      static_cast<int8_t>((from.pad_left | from.pad_right | from.pad_top | from.pad_bottom) != 0);
  to.cscSwitch = static_cast<int8_t>(from.converts);
  to.rbuvSwapSwitch = static_cast<int8_t>(from.swaps_rb);
  to.axSwapSwitch = static_cast<int8_t>(from.swaps_alpha);
  const auto spread = [](const auto& values, auto&... fields) {
    std::size_t next = 0;
    ((fields = static_cast<std::remove_reference_t<decltype(fields)>>(values[next++])), ...);
  };
  spread(from.matrix[0], to.matrixR0C0, to.matrixR0C1, to.matrixR0C2);
  spread(from.matrix[1], to.matrixR1C0, to.matrixR1C1, to.matrixR1C2);
  spread(from.matrix[2], to.matrixR2C0, to.matrixR2C1, to.matrixR2C2);
  spread(from.output_bias, to.outputBias0, to.outputBias1, to.outputBias2);
  spread(from.input_bias, to.inputBias0, to.inputBias1, to.inputBias2);
  spread(from.mean, to.meanChn0, to.meanChn1, to.meanChn2, to.meanChn3);
  spread(from.min, to.minChn0, to.minChn1, to.minChn2, to.minChn3);
  spread(from.scale, to.varReciChn0, to.varReciChn1, to.varReciChn2, to.varReciChn3);
}

}  // namespace

aclmdlAIPP* aclmdlCreateAIPP(uint64_t batchSize) {
  offline::aipp_data_size(batchSize);
  return static_cast<aclmdlAIPP*>(aipp_sets.insert(std::vector<AippParameters>(batchSize)));
}

void aclmdlDestroyAIPP(const aclmdlAIPP* aippParmsSet) {
  aipp_sets.take(aippParmsSet, "aippParmsSet");
}

void aclmdlGetAippDataSize(uint64_t batchSize, size_t* size) {
  *not_null(size, "size") = offline::aipp_data_size(batchSize);
}

void aclmdlSetAIPPInputFormat(aclmdlAIPP* aippParmsSet, aclAippInputFormat inputFormat) {
  set_all(aippParmsSet, [&](AippParameters& to) { to.format = inputFormat; });
}

void aclmdlSetAIPPSrcImageSize(aclmdlAIPP* aippParmsSet, int32_t srcImageSizeW,
                               int32_t srcImageSizeH) {
  set_all(aippParmsSet, [&](AippParameters& to) {
    to.width = srcImageSizeW;
    to.height = srcImageSizeH;
  });
}

void aclmdlSetAIPPRbuvSwapSwitch(aclmdlAIPP* aippParmsSet, int8_t rbuvSwapSwitch) {
  set_all(aippParmsSet, [&](AippParameters& to) { to.swaps_rb = rbuvSwapSwitch != 0; });
}

void aclmdlSetAIPPAxSwapSwitch(aclmdlAIPP* aippParmsSet, int8_t axSwapSwitch) {
  set_all(aippParmsSet, [&](AippParameters& to) { to.swaps_alpha = axSwapSwitch != 0; });
}

void aclmdlSetAIPPCscParams(aclmdlAIPP* aippParmsSet, int8_t cscSwitch, int16_t cscMatrixR0C0,
                            int16_t cscMatrixR0C1, int16_t cscMatrixR0C2, int16_t cscMatrixR1C0,
                            int16_t cscMatrixR1C1, int16_t cscMatrixR1C2, int16_t cscMatrixR2C0,
                            int16_t cscMatrixR2C1, int16_t cscMatrixR2C2, uint8_t cscOutputBiasR0,
                            uint8_t cscOutputBiasR1, uint8_t cscOutputBiasR2,
                            uint8_t cscInputBiasR0, uint8_t cscInputBiasR1,
                            uint8_t cscInputBiasR2) {
  set_all(aippParmsSet, [&](AippParameters& to) {
    to.converts = cscSwitch != 0;
    assign(to.matrix[0], cscMatrixR0C0, cscMatrixR0C1, cscMatrixR0C2);
    assign(to.matrix[1], cscMatrixR1C0, cscMatrixR1C1, cscMatrixR1C2);
    assign(to.matrix[2], cscMatrixR2C0, cscMatrixR2C1, cscMatrixR2C2);
    assign(to.output_bias, cscOutputBiasR0, cscOutputBiasR1, cscOutputBiasR2);
    assign(to.input_bias, cscInputBiasR0, cscInputBiasR1, cscInputBiasR2);
  });
}

void aclmdlSetAIPPCropParams(aclmdlAIPP* aippParmsSet, int8_t cropSwitch, int32_t cropStartPosW,
                             int32_t cropStartPosH, int32_t cropSizeW, int32_t cropSizeH,
                             uint64_t batchIndex) {
  set_one(aippParmsSet, batchIndex, [&](AippParameters& to) {
    to.crops = cropSwitch != 0;
    to.crop_left = cropStartPosW;
    to.crop_top = cropStartPosH;
    to.crop_width = cropSizeW;
    to.crop_height = cropSizeH;
  });
}

void aclmdlSetAIPPScfParams(aclmdlAIPP* aippParmsSet, int8_t scfSwitch, int32_t scfInputSizeW,
                            int32_t scfInputSizeH, int32_t scfOutputSizeW, int32_t scfOutputSizeH,
                            uint64_t batchIndex) {
  set_one(aippParmsSet, batchIndex, [&](const AippParameters& /*to*/) {
    if (scfSwitch != 0 && (scfInputSizeW != scfOutputSizeW || scfInputSizeH != scfOutputSizeH)) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
           "scfSwitch is on, but AIPP does not resize here; resize the picture first");
    }
  });
}

void aclmdlSetAIPPPaddingParams(aclmdlAIPP* aippParmsSet, int8_t paddingSwitch,
                                int32_t paddingSizeTop, int32_t paddingSizeBottom,
                                int32_t paddingSizeLeft, int32_t paddingSizeRight,
                                uint64_t batchIndex) {
  set_one(aippParmsSet, batchIndex, [&](AippParameters& to) {
    to.pad_top = paddingSwitch != 0 ? paddingSizeTop : 0;
    to.pad_bottom = paddingSwitch != 0 ? paddingSizeBottom : 0;
    to.pad_left = paddingSwitch != 0 ? paddingSizeLeft : 0;
    to.pad_right = paddingSwitch != 0 ? paddingSizeRight : 0;
  });
}

void aclmdlSetAIPPDtcPixelMean(aclmdlAIPP* aippParmsSet, int16_t dtcPixelMeanChn0,
                               int16_t dtcPixelMeanChn1, int16_t dtcPixelMeanChn2,
                               int16_t dtcPixelMeanChn3, uint64_t batchIndex) {
  set_one(aippParmsSet, batchIndex, [&](AippParameters& to) {
    assign(to.mean, dtcPixelMeanChn0, dtcPixelMeanChn1, dtcPixelMeanChn2, dtcPixelMeanChn3);
  });
}

void aclmdlSetAIPPDtcPixelMin(aclmdlAIPP* aippParmsSet, float dtcPixelMinChn0,
                              float dtcPixelMinChn1, float dtcPixelMinChn2, float dtcPixelMinChn3,
                              uint64_t batchIndex) {
  set_one(aippParmsSet, batchIndex, [&](AippParameters& to) {
    assign(to.min, dtcPixelMinChn0, dtcPixelMinChn1, dtcPixelMinChn2, dtcPixelMinChn3);
  });
}

void aclmdlSetAIPPPixelVarReci(aclmdlAIPP* aippParmsSet, float dtcPixelVarReciChn0,
                               float dtcPixelVarReciChn1, float dtcPixelVarReciChn2,
                               float dtcPixelVarReciChn3, uint64_t batchIndex) {
  set_one(aippParmsSet, batchIndex, [&](AippParameters& to) {
    assign(to.scale, dtcPixelVarReciChn0, dtcPixelVarReciChn1, dtcPixelVarReciChn2,
           dtcPixelVarReciChn3);
  });
}

void aclmdlSetInputAIPP(uint32_t modelId, aclmdlDataset* dataset, size_t index,
                        const aclmdlAIPP* aippParmsSet) {
  const auto loaded = offline::find_loaded_model(modelId);
  const auto& inputs = loaded->signature()->model.inputs;
  const auto served = std::ranges::find(inputs, index, &offline::Port::parameters_input);
  if (served == inputs.end()) {
    fail(ACL_ERROR_INVALID_PARAM, "index is ", index, "; expected that of ", ACL_DYNAMIC_AIPP_NAME,
         ", in a model with dynamic AIPP");
  }
  set_aipp(*loaded, dataset, served - inputs.begin(), aippParmsSet);
}

void aclmdlSetAIPPByInputIndex(uint32_t modelId, aclmdlDataset* dataset, size_t index,
                               const aclmdlAIPP* aippParmsSet) {
  set_aipp(*offline::find_loaded_model(modelId), dataset, index, aippParmsSet);
}

void aclmdlGetAippType(uint32_t modelId, size_t index, aclmdlInputAippType* type,
                       size_t* dynamicAttachedDataIndex) {
  const auto signature = offline::find_loaded_model(modelId)->signature();
  const offline::Description& model = signature->model;
  const offline::Port& port = port_at(model.inputs, index);
  not_null(type, "type");
  *not_null(dynamicAttachedDataIndex, "dynamicAttachedDataIndex") =
      port.parameters_input.value_or(ACL_INVALID_NODE_INDEX);
  const bool holds_parameters =
      index >= model.data_input_count && index < model.bound_input_count();
  *type = holds_parameters        ? ACL_DYNAMIC_AIPP_NODE
          : port.parameters_input ? ACL_DATA_WITH_DYNAMIC_AIPP
          : port.static_aipp      ? ACL_DATA_WITH_STATIC_AIPP
                                  : ACL_DATA_WITHOUT_AIPP;
}

void aclmdlGetFirstAippInfo(uint32_t modelId, size_t index, aclAippInfo* aippInfo) {
  const auto signature = offline::find_loaded_model(modelId)->signature();
  const offline::Description& model = signature->model;
  const offline::Port& port = port_at(model.inputs, index);
  not_null(aippInfo, "aippInfo");
  if (!port.static_aipp) {
    fail(ACL_ERROR_NOT_STATIC_AIPP, "input \"", port.name, "\" has no static AIPP");
  }
  std::fill_n(reinterpret_cast<std::byte*>(aippInfo), sizeof *aippInfo, std::byte{});
  write_parameters(*port.static_aipp, *aippInfo);
  aippInfo->srcFormat = port.format;
  aippInfo->srcDatatype = port.type;
  aippInfo->srcDimNum = port.shape.size();
  for (std::size_t gear = 0; gear < signature->gears.size(); ++gear) {
    const auto& shapes = signature->gears[gear].aipp_shapes;
    if (const auto out = shapes.find(index); out != shapes.end()) {
      aclAippDims& dims = aippInfo->outDims[aippInfo->shapeCount++];
      write_dims(port.name, shape_at_gear(model, index, gear), &dims.srcDims);
      dims.srcSize = model.program_inputs[gear][index][0];
      write_dims(port.name, {out->second.begin(), out->second.end()}, &dims.aippOutdims);
      dims.aippOutSize = product(out->second) * sizeof(aclFloat16);
    }
  }
}

}  // namespace acl_shim::api
