#include "tools/aclshim/replay/media/vpc.h"

#include <deque>
#include <numeric>
#include <tuple>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

using format::Json;

// Gives a call's arguments in order, by type. Of two with one type, the first is about the input.
class VpcLaunch {
 public:
  VpcLaunch(const ReplayDevice& device, MediaHandles& handles, const Json& arguments,
            const NamedViews& memory)
      : device_(device), handles_(handles), arguments_(arguments), memory_(memory) {}

  template <typename... Parameters>
  void call(aclError (*function)(Parameters...), aclrtStream stream) {
    // Braces give the order.
    std::tuple<Parameters...> values{next(Parameters{})...};
    std::get<sizeof...(Parameters) - 1>(values) = stream;
    device_.require_accepted(std::apply(function, values));
  }

  acldvppHist* histogram = nullptr;

 private:
  acldvppChannelDesc* next(const acldvppChannelDesc* /*type*/) {
    return handles_.channel(arguments_.at("channel"));
  }

  acldvppPicDesc* next(const acldvppPicDesc* /*type*/) {
    auto* desc = handles_.make<acldvppPicDesc>("acldvpp", "PicDesc");
    describe(desc, next_side(), 0);
    return desc;
  }

  acldvppBatchPicDesc* next(acldvppBatchPicDesc* /*type*/) {
    const std::string side = next_side();
    const auto count = static_cast<std::uint32_t>(arguments_.at(side + "s").size());
    auto* batch = handles_.make<acldvppBatchPicDesc>("acldvpp", "BatchPicDesc", count);
    for (std::uint32_t i = 0; i < count; ++i) {
      describe(ACL_SHIM_LOADED(device_, acldvppGetPicDesc)(batch, i), side, i);
    }
    return batch;
  }

  std::uint32_t* next(std::uint32_t* /*type*/) {
    arguments_.at("crops_per_input").get_to(counts_);
    if (std::accumulate(counts_.begin(), counts_.end(), std::size_t{0}) != output_count()) {
      fail("crops_per_input does not add up to its {} outputs", output_count());
    }
    return counts_.data();
  }
  std::uint32_t next(std::uint32_t /*type*/) { return static_cast<std::uint32_t>(counts_.size()); }

  acldvppRoiConfig* next(acldvppRoiConfig* /*type*/) {
    return *next(static_cast<acldvppRoiConfig**>(nullptr));
  }
  acldvppRoiConfig** next(acldvppRoiConfig** /*type*/) {
    const Json& list = one_for_each_output(areas_.empty() ? "crop" : "paste");
    std::vector<acldvppRoiConfig*>& made = areas_.emplace_back();
    for (const std::array<std::uint32_t, 4> edges : list) {
      made.push_back(handles_.make<acldvppRoiConfig>("acldvpp", "RoiConfig", edges[0], edges[1],
                                                     edges[2], edges[3]));
    }
    return made.data();
  }

  acldvppResizeConfig* next(acldvppResizeConfig* /*type*/) {
    const Json& interpolation = arguments_.at("interpolation");
    if (interpolation.is_null()) {
      return nullptr;
    }
    auto* config = handles_.make<acldvppResizeConfig>("acldvpp", "ResizeConfig");
    ACL_SHIM_PREPARE(device_, acldvppSetResizeConfigInterpolation, config, interpolation);
    return config;
  }

  acldvppBorderConfig* next(const acldvppBorderConfig* /*type*/) {
    return *next(static_cast<acldvppBorderConfig**>(nullptr));
  }
  acldvppBorderConfig** next(acldvppBorderConfig** /*type*/) {
    for (const Json& border : one_for_each_output("border")) {
      auto* config = handles_.make<acldvppBorderConfig>("acldvpp", "BorderConfig");
      for (const auto& [member, field] :
           {std::pair("type", "BorderType"), std::pair("left", "Left"), std::pair("right", "Right"),
            std::pair("top", "Top"), std::pair("bottom", "Bottom")}) {
        const auto set = device_.function<aclError(acldvppBorderConfig*, std::uint32_t)>(
            std::string("acldvppSetBorderConfig") + field);
        device_.require_prepared(set(config, border.at(member)) == ACL_SUCCESS);
      }
      for (std::uint32_t i = 0; i < format::kBorderValues; ++i) {
        ACL_SHIM_PREPARE(device_, acldvppSetBorderConfigValue, config, i,
                         format::real_from_json(border.at("values").at(i)));
      }
      borders_.push_back(config);
    }
    return borders_.data();
  }

  acldvppLutMap* next(const acldvppLutMap* /*type*/) {
    auto* map = handles_.make<acldvppLutMap>("acldvpp", "LutMap");
    std::uint32_t dim = 0;
    for (const Json& hex : arguments_.at("tables")) {
      std::uint8_t* table = nullptr;
      std::uint32_t length = 0;
      ACL_SHIM_PREPARE(device_, acldvppGetLutMapData, map, dim++, &table, &length);
      format::bytes_from_hex(hex, as_writable_bytes(std::span(table, length)));
    }
    return map;
  }

  acldvppHist* next(acldvppHist* /*type*/) {
    return histogram = handles_.make<acldvppHist>("acldvpp", "Hist");
  }
  // A reserved pointer, or the stream.
  static void* next(void* /*type*/) { return nullptr; }

  std::string next_side() { return std::exchange(side_, "output"); }
  std::size_t output_count() const { return arguments_.at("outputs").size(); }

  const Json& one_for_each_output(const char* name) const {
    const Json& list = arguments_.at(name);
    if (list.empty() || list.size() != output_count()) {
      fail("{} has {} members; expected one for each output", name, list.size());
    }
    return list;
  }

  void describe(acldvppPicDesc* desc, const std::string& side, std::size_t index) const {
    const std::string name = fmt::format("{}[{}]", side, index);
    if (!memory_.contains(name)) {
      fail("it lacks the memory of {}", name);
    }
    handles_.describe(desc, format::picture_from_json(arguments_.at(side + "s").at(index)),
                      format::pointer_to(memory_.at(name).address));
  }

  const ReplayDevice& device_;
  MediaHandles& handles_;
  const Json& arguments_;
  const NamedViews& memory_;
  const char* side_ = "input";
  std::vector<std::uint32_t> counts_;
  std::deque<std::vector<acldvppRoiConfig*>> areas_;
  std::vector<acldvppBorderConfig*> borders_;
};

}  // namespace

acldvppHist* launch_vpc(const ReplayDevice& device, MediaHandles& handles, const std::string& name,
                        const Json& arguments, const NamedViews& memory, aclrtStream stream) {
  VpcLaunch launch(device, handles, arguments, memory);
#define ACL_SHIM_LAUNCH_IF_NAMED(function)                  \
  if (name == #function) {                                  \
    launch.call(ACL_SHIM_LOADED(device, function), stream); \
    return launch.histogram;                                \
  }
  ACL_SHIM_VPC_CALLS(ACL_SHIM_LAUNCH_IF_NAMED)
  throw ReplayRefusal(fmt::format("this version does not know the call {:.80}", name));
}

std::vector<ArrayFile> read_histogram(const ReplayDevice& device, acldvppHist* histogram) {
  std::vector<ArrayFile> arrays;
  for (std::uint32_t dim = 0; dim < ACL_SHIM_LOADED(device, acldvppGetHistDims)(histogram); ++dim) {
    std::uint32_t* bins = nullptr;
    std::uint16_t length = 0;
    ACL_SHIM_PREPARE(device, acldvppGetHistData, histogram, dim, &bins, &length);
    const auto bytes = as_bytes(std::span(bins, length));
    arrays.emplace_back(fmt::format("histogram[{}]", dim), Dtype::kUint32, Shape{length},
                        std::vector(bytes.begin(), bytes.end()));
  }
  return arrays;
}

}  // namespace aclshim
