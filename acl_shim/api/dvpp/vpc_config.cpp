#include "acl_shim/api/dvpp/vpc_config.h"

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/functions.h"

namespace acl_shim::api {

acldvppRoiConfig* acldvppCreateRoiConfig(uint32_t left, uint32_t right, uint32_t top,
                                         uint32_t bottom) {
  return static_cast<acldvppRoiConfig*>(roi_configs.insert({left, right, top, bottom}));
}

void acldvppDestroyRoiConfig(acldvppRoiConfig* roiConfig) {
  roi_configs.lock(roiConfig, "roiConfig").destroy();
}

void acldvppSetRoiConfig(acldvppRoiConfig* config, uint32_t left, uint32_t right, uint32_t top,
                         uint32_t bottom) {
  *roi_configs.lock(config, "config") = {left, right, top, bottom};
}

void acldvppSetRoiConfigLeft(acldvppRoiConfig* config, uint32_t left) {
  roi_configs.lock(config, "config")->left = left;
}

void acldvppSetRoiConfigRight(acldvppRoiConfig* config, uint32_t right) {
  roi_configs.lock(config, "config")->right = right;
}

void acldvppSetRoiConfigTop(acldvppRoiConfig* config, uint32_t top) {
  roi_configs.lock(config, "config")->top = top;
}

void acldvppSetRoiConfigBottom(acldvppRoiConfig* config, uint32_t bottom) {
  roi_configs.lock(config, "config")->bottom = bottom;
}

acldvppResizeConfig* acldvppCreateResizeConfig() {
  return static_cast<acldvppResizeConfig*>(resize_configs.insert(media::Interpolation::kBilinear));
}

void acldvppDestroyResizeConfig(acldvppResizeConfig* resizeConfig) {
  resize_configs.lock(resizeConfig, "resizeConfig").destroy();
}

void acldvppSetResizeConfigInterpolation(acldvppResizeConfig* resizeConfig,
                                         uint32_t interpolation) {
  const auto config = resize_configs.lock(resizeConfig, "resizeConfig");
  require_at_most(interpolation, 1, "interpolation", "0 (bilinear) or 1 (nearest)",
                  ACL_ERROR_INVALID_PARAM);
  *config = static_cast<media::Interpolation>(interpolation);
}

uint32_t acldvppGetResizeConfigInterpolation(const acldvppResizeConfig* resizeConfig) {
  return static_cast<uint32_t>(resize_configs.get(resizeConfig, "resizeConfig"));
}

acldvppBorderConfig* acldvppCreateBorderConfig() {
  return static_cast<acldvppBorderConfig*>(border_configs.insert({}));
}

void acldvppDestroyBorderConfig(acldvppBorderConfig* borderConfig) {
  border_configs.lock(borderConfig, "borderConfig").destroy();
}

void acldvppSetBorderConfigValue(acldvppBorderConfig* borderConfig, uint32_t index, double value) {
  const auto config = border_configs.lock(borderConfig, "borderConfig");
  require_at_most(index, config->values.size() - 1, "index", "0 to 3", ACL_ERROR_INVALID_PARAM);
  if (!(value >= 0 && value <= UINT8_MAX)) {
    fail(ACL_ERROR_INVALID_PARAM, "value is ", value, "; expected 0 to 255");
  }
  config->values[index] = value;
}

double acldvppGetBorderConfigValue(const acldvppBorderConfig* borderConfig, uint32_t index) {
  const auto config = border_configs.lock(borderConfig, "borderConfig");
  require_at_most(index, config->values.size() - 1, "index", "0 to 3", ACL_ERROR_INVALID_PARAM);
  return config->values[index];
}

void acldvppSetBorderConfigBorderType(acldvppBorderConfig* borderConfig,
                                      acldvppBorderType borderType) {
  const auto config = border_configs.lock(borderConfig, "borderConfig");
  require_at_most(borderType, BORDER_REFLECT_101, "borderType", "an acldvppBorderType",
                  ACL_ERROR_INVALID_PARAM);
  config->type = borderType;
}

acldvppBorderType acldvppGetBorderConfigBorderType(const acldvppBorderConfig* borderConfig) {
  return border_configs.lock(borderConfig, "borderConfig")->type;
}

void acldvppSetBorderConfigLeft(acldvppBorderConfig* borderConfig, uint32_t left) {
  border_configs.lock(borderConfig, "borderConfig")->left = left;
}

uint32_t acldvppGetBorderConfigLeft(const acldvppBorderConfig* borderConfig) {
  return border_configs.lock(borderConfig, "borderConfig")->left;
}

void acldvppSetBorderConfigRight(acldvppBorderConfig* borderConfig, uint32_t right) {
  border_configs.lock(borderConfig, "borderConfig")->right = right;
}

uint32_t acldvppGetBorderConfigRight(const acldvppBorderConfig* borderConfig) {
  return border_configs.lock(borderConfig, "borderConfig")->right;
}

void acldvppSetBorderConfigTop(acldvppBorderConfig* borderConfig, uint32_t top) {
  border_configs.lock(borderConfig, "borderConfig")->top = top;
}

uint32_t acldvppGetBorderConfigTop(const acldvppBorderConfig* borderConfig) {
  return border_configs.lock(borderConfig, "borderConfig")->top;
}

void acldvppSetBorderConfigBottom(acldvppBorderConfig* borderConfig, uint32_t bottom) {
  border_configs.lock(borderConfig, "borderConfig")->bottom = bottom;
}

uint32_t acldvppGetBorderConfigBottom(const acldvppBorderConfig* borderConfig) {
  return border_configs.lock(borderConfig, "borderConfig")->bottom;
}

}  // namespace acl_shim::api
