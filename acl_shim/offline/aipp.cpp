#include "acl_shim/offline/aipp.h"

#include <cstring>
#include <limits>

#include "acl_shim/offline/json.h"

namespace acl_shim::offline {
namespace {

constexpr std::int64_t kMaxSide = AippParameters::kMaxSide;

// Leaves the fields as they are if the key is absent.
template <typename T>
bool read_fields(const Json& json, const char* key, std::initializer_list<T*> fields) {
  if (!json.contains(key)) {
    return false;
  }
  auto value = list_in(json[key], key, fields.size(), fields.size()).begin();
  for (T* field : fields) {
    if constexpr (std::is_integral_v<T>) {
      using Limits = std::numeric_limits<T>;
      *field = static_cast<T>(integer_in(*value++, key, Limits::min(), Limits::max()));
    } else {
      *field = (value++)->template get<T>();
    }
  }
  return true;
}

// One axis of the picture, from its source to the model.
void fit_axis(const char* axis, bool crops, std::int32_t& source, std::int32_t& start,
              std::int32_t& length, std::int64_t before, std::int64_t after, std::int64_t model,
              aclError code) {
  const std::int64_t inner = model - before - after;
  if (before < 0 || after < 0 || inner < 1 || inner > kMaxSide) {
    fail(code, "AIPP pads the ", axis, " by ", before, " and ", after, "; expected 1 to ", kMaxSide,
         " pixels to be left of the model's ", model);
  }
  source = source == 0 ? static_cast<std::int32_t>(inner) : source;
  start = crops ? start : 0;
  length = !crops ? source : length == 0 ? static_cast<std::int32_t>(inner) : length;
  if (source < 1 || source > kMaxSide) {
    fail(code, "AIPP's source has ", axis, " ", source, "; expected 1 to ", kMaxSide);
  }
  if (length != inner) {
    fail(code, "AIPP gives the ", axis, " ", length + before + after,
         ", after any crop and padding; expected the model's, ", model);
  }
  if (start < 0 || start > source - length) {
    fail(code, "AIPP crops ", length, " pixels from ", start, "; expected them within the ", axis,
         " of its source, ", source);
  }
}

void plan_aipp(ops::OperatorPlan& plan, const ops::Tensor& pictures, const ops::Tensor* dynamic,
               ops::Text fixed, const ops::Tensor& out) {
  if (dynamic != nullptr &&
      reinterpret_cast<std::uintptr_t>(dynamic->data) % alignof(AippParameters) != 0) {
    ops::refuse(ACL_DYNAMIC_AIPP_NAME, " is misaligned; expected a multiple of ",
                alignof(AippParameters), " bytes");
  }
  Aipp work{reinterpret_cast<const std::uint8_t*>(pictures.data),
            pictures.element_count,
            out.data,
            out.shape[1],
            out.shape[2],
            out.shape[3],
            dynamic != nullptr ? reinterpret_cast<const AippParameters*>(dynamic->data) : nullptr,
            {}};
  std::memcpy(static_cast<void*>(&work.fixed), fixed.data(), sizeof work.fixed);
  plan.append(PositionalTask{out.type, out.element_count / work.channels, work});
}

// No aclnn function stands for it, so it is not in the registry.
constexpr ops::Parameter kAippParameters[] = {
    {"pictures", ops::Parameter::kTensor, false, Access::kRead},
    {"dynamic", ops::Parameter::kTensor, true, Access::kRead},
    {"fixed", ops::Parameter::kText, false, Access::kRead},
    {"out", ops::Parameter::kTensor, false, Access::kWrite}};
constexpr ops::Operator kAippOperator{"AIPP", kAippParameters, ops::unpack_for<plan_aipp>};

}  // namespace

std::size_t aipp_data_size(std::uint64_t batch) {
  if (batch < 1 || batch > kMaxAippBatch) {
    fail(ACL_ERROR_INVALID_PARAM, "the batch size is ", batch, "; expected 1 to ", kMaxAippBatch);
  }
  return batch * sizeof(AippParameters);
}

AippParameters read_static_aipp(const Json& json) {
  AippParameters to;
  to.format = static_cast<std::int32_t>(integer_in(json.at("format"), "format", 0, INT32_MAX));
  read_fields(json, "source", {&to.width, &to.height});
  to.crops =
      read_fields(json, "crop", {&to.crop_left, &to.crop_top, &to.crop_width, &to.crop_height});
  read_fields(json, "padding", {&to.pad_left, &to.pad_right, &to.pad_top, &to.pad_bottom});
  auto& [red, green, blue] = to.matrix;
  to.converts =
      read_fields(json, "matrix",
                  {red, red + 1, red + 2, green, green + 1, green + 2, blue, blue + 1, blue + 2});
  for (const auto& [key, bias] :
       {std::pair{"input_bias", to.input_bias}, std::pair{"output_bias", to.output_bias}}) {
    read_fields(json, key, {bias, bias + 1, bias + 2});
  }
  for (const auto& [key, values] :
       {std::pair{"mean", to.mean}, std::pair{"min", to.min}, std::pair{"scale", to.scale}}) {
    read_fields(json, key, {values, values + 1, values + 2, values + 3});
  }
  to.pad_value = json.value("padding_value", 0.0F);
  to.swaps_rb = json.value("swap_rb", false);
  to.swaps_alpha = json.value("swap_alpha", false);
  return to;
}

AippParameters fit_aipp(AippParameters given, const ops::Dims& shape, std::size_t size,
                        aclError code) {
  fit_axis("width", given.crops != 0, given.width, given.crop_left, given.crop_width,
           given.pad_left, given.pad_right, shape[3], code);
  fit_axis("height", given.crops != 0, given.height, given.crop_top, given.crop_height,
           given.pad_top, given.pad_bottom, shape[2], code);
  if (given.picture_size() == 0) {
    fail(code, "AIPP's input format is ", given.format,
         "; expected ACL_YUV420SP_U8, ACL_XRGB8888_U8, ACL_RGB888_U8 or ACL_YUV400_U8");
  }
  if (given.format == ACL_YUV420SP_U8 && (given.width | given.height) % 2 != 0) {
    fail(code, "AIPP's source is ", given.width, " by ", given.height,
         "; expected even sizes for ACL_YUV420SP_U8");
  }
  if (static_cast<std::uint64_t>(shape[0]) > size / given.picture_size()) {
    fail(code, "AIPP reads ", shape[0], " pictures of ", given.picture_size(),
         " bytes; expected at most the input's ", size, " bytes");
  }
  return given;
}

ops::Network::Id add_aipp(ops::Network& network, ops::Network::Id pictures,
                          const std::variant<AippParameters, ops::Network::Id>& parameters,
                          aclDataType type, const ops::Dims& shape) {
  if (shape.size() != 4 || shape[1] < 1 || shape[1] > 3 || shape[0] < 1 || shape[2] < 1 ||
      shape[3] < 1 || (type != ACL_FLOAT && type != ACL_FLOAT16)) {
    refuse_model("AIPP would give ", type_name(type), " ", ops::text_of(shape),
                 "; expected FLOAT or FLOAT16 pictures of 1 to 3 channels, as [N, C, H, W]");
  }
  const ops::Network::Id out = network.tensor(type, shape);
  ops::Network::NamedArguments arguments{{"pictures", pictures}, {"out", out}};
  AippParameters fixed;
  if (const auto* dynamic = std::get_if<ops::Network::Id>(&parameters)) {
    if (std::cmp_less(network[*dynamic].span_end, aipp_data_size(shape[0]))) {
      refuse_model("AIPP would give ", shape[0], " pictures, which is more than its input has");
    }
    arguments["dynamic"] = *dynamic;
  } else {
    fixed = fit_aipp(std::get<AippParameters>(parameters), shape, network[pictures].span_end,
                     ACL_ERROR_PARSE_MODEL);
  }
  arguments["fixed"] = std::string(reinterpret_cast<const char*>(&fixed), sizeof fixed);
  network.add(kAippOperator, arguments);
  return out;
}

}  // namespace acl_shim::offline
