// Pyramids, lookup tables and histograms.

#include <cstring>
#include <numeric>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/dvpp/channel.h"
#include "acl_shim/api/dvpp/queued_decode.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/media/vpc/filters.h"
#include "acl_shim/runtime/memory/own_memory.h"

namespace acl_shim::api {
namespace {

struct HistogramMemory {
  explicit HistogramMemory(const Context& context)
      : device(context, media::kHistogramBytes, MemoryKind::kDevice, Owner::kModel),
        host(context, media::kHistogramBytes, MemoryKind::kPinned, Owner::kModel) {
    clear();
  }

  void clear() const { std::memset(host.begin(), 0, media::kHistogramBytes); }

  OwnMemory device;
  OwnMemory host;
};

// The program writes the tables through their address, which a slot keeps.
constinit HandleTable<media::LookupTables> lut_maps(HandleKind::kLutMap);
constinit HandleTable<std::shared_ptr<HistogramMemory>> histograms(HandleKind::kHistogram);

void check_colour_channel(std::uint32_t dim) {
  require_at_most(dim, kColourChannels - 1, "dim", "0 to 2", ACL_ERROR_INVALID_PARAM);
}

void check_reserve(const void* reserve) {
  if (reserve != nullptr) {
    fail(ACL_ERROR_INVALID_PARAM, "reserve is ", reserve, "; expected null");
  }
}

}  // namespace

void acldvppVpcPyrDownAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                            acldvppPicDesc* outputDesc, void* reserve, aclrtStream stream) {
  open_channel(channelDesc, DVPP_CHNMODE_VPC);
  check_reserve(reserve);
  const auto target = current_stream(stream);
  const media::VpcOperand in(picture_for(*target, inputDesc, "inputDesc"), "inputDesc");
  const media::VpcOperand out(picture_for(*target, outputDesc, "outputDesc"), "outputDesc");
  media::submit_pyramid_step(*target, in, out);
}

acldvppLutMap* acldvppCreateLutMap() {
  media::LookupTables tables;
  for (auto& table : tables) {
    std::iota(table.begin(), table.end(), 0);
  }
  return static_cast<acldvppLutMap*>(lut_maps.insert(tables));
}

void acldvppDestroyLutMap(acldvppLutMap* lutMap) { lut_maps.lock(lutMap, "lutMap").destroy(); }

uint32_t acldvppGetLutMapDims(const acldvppLutMap* lutMap) {
  return static_cast<uint32_t>(lut_maps.lock(lutMap, "lutMap")->size());
}

void acldvppGetLutMapData(const acldvppLutMap* lutMap, uint32_t dim, uint8_t** data,
                          uint32_t* len) {
  const auto tables = lut_maps.lock(lutMap, "lutMap");
  check_colour_channel(dim);
  not_null(data, "data");
  not_null(len, "len");
  *data = (*tables)[dim].data();
  *len = kSampleValues;
}

void acldvppVpcEqualizeHistAsync(const acldvppChannelDesc* channelDesc,
                                 const acldvppPicDesc* inputDesc, acldvppPicDesc* outputDesc,
                                 const acldvppLutMap* lutMap, aclrtStream stream) {
  open_channel(channelDesc, DVPP_CHNMODE_VPC);
  const auto target = current_stream(stream);
  const media::VpcOperand in(picture_for(*target, inputDesc, "inputDesc"), "inputDesc");
  const media::VpcOperand out(picture_for(*target, outputDesc, "outputDesc"), "outputDesc");
  const media::LookupTables tables = lut_maps.get(lutMap, "lutMap");
  media::submit_lookup(*target, in, out, tables);
}

acldvppHist* acldvppCreateHist() {
  return static_cast<acldvppHist*>(
      histograms.insert(std::make_shared<HistogramMemory>(*current_context())));
}

void acldvppDestroyHist(acldvppHist* hist) { histograms.take(hist, "hist"); }

void acldvppClearHist(acldvppHist* hist) { histograms.get(hist, "hist")->clear(); }

uint32_t acldvppGetHistDims(acldvppHist* hist) {
  histograms.lock(hist, "hist");
  return kColourChannels;
}

// Counting cannot fail once it is queued.
uint32_t acldvppGetHistRetCode(acldvppHist* hist) {
  histograms.lock(hist, "hist");
  return 0;
}

void acldvppGetHistData(acldvppHist* hist, uint32_t dim, uint32_t** data, uint16_t* len) {
  const auto memory = histograms.get(hist, "hist");
  check_colour_channel(dim);
  not_null(data, "data");
  not_null(len, "len");
  *data = reinterpret_cast<uint32_t*>(memory->host.begin()) + std::size_t{dim} * kSampleValues;
  *len = kSampleValues;
}

void acldvppVpcCalcHistAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* srcPicDesc,
                             acldvppHist* hist, void* reserve, aclrtStream stream) {
  open_channel(channelDesc, DVPP_CHNMODE_VPC);
  check_reserve(reserve);
  const auto target = current_stream(stream);
  const media::VpcOperand in(picture_for(*target, srcPicDesc, "srcPicDesc"), "srcPicDesc");
  const auto memory = histograms.get(hist, "hist");
  media::submit_histogram(*target, in, memory->device.begin(), memory->host.begin());
}

}  // namespace acl_shim::api
