// Records the calls that resize, crop, paste and convert pictures.

#include <algorithm>
#include <numeric>
#include <tuple>

#include "tools/recorder/format/media_calls.h"
#include "tools/recorder/wrappers/model_ports.h"
#include "tools/recorder/wrappers/pictures.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// What a line of the manifest has room for.
constexpr std::uint64_t kMostPictures = 2048;

// Takes a call's arguments in order. Of two with one type, the first is about the input.
class VpcArguments {
 public:
  VpcArguments(Process& process, MediaOperation& media)
      : process_(process), media_(media), arguments_(media.operation.arguments) {}

  void add(const acldvppChannelDesc* channel) { media_.add_channel(channel); }
  void add(const acldvppPicDesc* picture) {
    (inputs_.empty() ? inputs_ : outputs_).push_back(picture);
  }

  void add(acldvppBatchPicDesc* batch) {
    if (counts_ == nullptr) {
      input_batch_ = batch;
      return;
    }
    if (input_count_ > kMostPictures || !take_members(input_batch_, input_count_, inputs_)) {
      return;
    }
    arguments_["crops_per_input"] = std::vector(counts_, counts_ + input_count_);
    take_members(batch, std::accumulate(counts_, counts_ + input_count_, std::uint64_t{0}),
                 outputs_);
  }
  void add(std::uint32_t* counts) { counts_ = counts; }
  void add(std::uint32_t count) { input_count_ = count; }

  void add(acldvppRoiConfig* area) { add(&area); }
  void add(acldvppRoiConfig** areas) {
    const bool is_paste = arguments_.contains("crop");
    Json list = Json::array();
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      const auto area = areas != nullptr ? process_.media.areas.find(areas[i]) : std::nullopt;
      if (!area) {
        lacks("one of its areas is not known");
        break;
      }
      list.push_back({area->left, area->right, area->top, area->bottom});
      (is_paste ? pastes_ : crops_).push_back(*area);
    }
    arguments_[is_paste ? "paste" : "crop"] = std::move(list);
  }

  void add(acldvppResizeConfig* config) {
    arguments_["interpolation"] =
        config != nullptr ? Json(ACL_SHIM_REAL(acldvppGetResizeConfigInterpolation)(config))
                          : Json();
  }

  void add(acldvppBorderConfig** borders) {
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      add(borders != nullptr ? borders[i] : nullptr);
    }
  }
  void add(const acldvppBorderConfig* border) {
    if (border == nullptr) {
      lacks("one of its borders is null");
      return;
    }
    Json values = Json::array();
    for (std::uint32_t i = 0; i < format::kBorderValues; ++i) {
      values.push_back(format::real_to_json(ACL_SHIM_REAL(acldvppGetBorderConfigValue)(border, i)));
    }
    arguments_["border"].push_back(
        {{"type", static_cast<int>(ACL_SHIM_REAL(acldvppGetBorderConfigBorderType)(border))},
         {"left", ACL_SHIM_REAL(acldvppGetBorderConfigLeft)(border)},
         {"right", ACL_SHIM_REAL(acldvppGetBorderConfigRight)(border)},
         {"top", ACL_SHIM_REAL(acldvppGetBorderConfigTop)(border)},
         {"bottom", ACL_SHIM_REAL(acldvppGetBorderConfigBottom)(border)},
         {"values", values}});
  }

  void add(const acldvppLutMap* map) {
    const std::uint32_t count = map != nullptr ? ACL_SHIM_REAL(acldvppGetLutMapDims)(map) : 0;
    for (std::uint32_t dim = 0; dim < count; ++dim) {
      std::uint8_t* table = nullptr;
      std::uint32_t length = 0;
      if (ACL_SHIM_REAL(acldvppGetLutMapData)(map, dim, &table, &length) == ACL_SUCCESS) {
        arguments_["tables"].push_back(format::bytes_to_hex(as_bytes(std::span(table, length))));
      }
    }
    if (count == 0) {
      lacks("its tables are not known");
    }
  }

  void add(acldvppHist* counts) {
    histogram_ = counts;
    if (counts == nullptr) {
      lacks("its histogram is null");
    }
  }
  // A reserved pointer, or the stream.
  void add(void* /*pointer*/) {}

  void finish() {
    if (inputs_.empty()) {
      lacks("its batch is not known");
    }
    std::size_t next = 0;
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      format::Area reach;
      const std::size_t end = std::min(crops_.size(), next + (counts_ != nullptr ? counts_[i] : 1));
      for (; next < end; ++next) {
        reach.right = std::max(reach.right, crops_[next].right);
        reach.bottom = std::max(reach.bottom, crops_[next].bottom);
      }
      media_.add_input(describe_picture(inputs_[i]), reach);
    }
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      media_.add_output(describe_picture(outputs_[i]),
                        i < pastes_.size() ? std::optional(pastes_[i]) : std::nullopt);
    }
  }

  void add_histogram() {
    const std::uint32_t count =
        histogram_ != nullptr ? ACL_SHIM_REAL(acldvppGetHistDims)(histogram_) : 0;
    for (std::uint32_t dim = 0; dim < count; ++dim) {
      std::uint32_t* bins = nullptr;
      std::uint16_t length = 0;
      if (ACL_SHIM_REAL(acldvppGetHistData)(histogram_, dim, &bins, &length) != ACL_SUCCESS) {
        lacks("acldvppGetHistData does not give its counts");
        return;
      }
      media_.operation.operands.push_back(
          {.name = name_at("histogram", dim),
           .use = format::Use::kWritten,
           .view = format::View::contiguous(*format::find_element_type(ACL_UINT32), {length},
                                            format::address_of(bins)),
           .on_host = true});
    }
  }

 private:
  void lacks(const std::string& why) { media_.unreadable = media_.unrepeatable = why; }

  bool take_members(acldvppBatchPicDesc* batch, std::uint64_t count,
                    std::vector<const acldvppPicDesc*>& members) {
    if (count > kMostPictures) {
      lacks("its batch has more than " + std::to_string(kMostPictures) + " pictures");
      return false;
    }
    for (std::uint32_t i = 0; i < count; ++i) {
      members.push_back(batch != nullptr ? ACL_SHIM_REAL(acldvppGetPicDesc)(batch, i) : nullptr);
      if (members.back() == nullptr) {
        members.clear();
        lacks("its batch has too few pictures");
        return false;
      }
    }
    return true;
  }

  Process& process_;
  MediaOperation& media_;
  Json& arguments_;
  std::vector<const acldvppPicDesc*> inputs_;
  std::vector<const acldvppPicDesc*> outputs_;
  std::vector<format::Area> crops_;
  std::vector<format::Area> pastes_;
  acldvppBatchPicDesc* input_batch_ = nullptr;
  const std::uint32_t* counts_ = nullptr;
  std::uint32_t input_count_ = 0;
  acldvppHist* histogram_ = nullptr;
};

template <typename Function, typename... Arguments>
aclError forward_vpc(Real<Function> real, Arguments... arguments) {
  std::optional<VpcArguments> taken;
  return record_media(
      real.name, std::get<sizeof...(arguments) - 1>(std::tuple(arguments...)),
      [&] { return real(arguments...); },
      [&](Process& process, MediaOperation& media) {
        taken.emplace(process, media);
        (taken->add(arguments), ...);
        taken->finish();
      },
      [&](MediaOperation& /*media*/) { taken->add_histogram(); });
}

}  // namespace

#define ACL_SHIM_WRAP_VPC(name) ACL_SHIM_WRAP(name, forward_vpc)
ACL_SHIM_VPC_CALLS(ACL_SHIM_WRAP_VPC)

}  // namespace aclshim::recorder
