#include "acl_shim/media/vpc/filters.h"

#include <cstring>
#include <numeric>

#include "acl_shim/graph/submit.h"
#include "acl_shim/media/vpc/areas.h"
#include "acl_shim/media/vpc/picture_task.h"

namespace acl_shim::media {
namespace {

void submit_filter(Stream& stream, const Task& task, const VpcOperand& in, const VpcOperand& out) {
  const int device_id = stream.context().device_id;
  const MemoryAccess memory[] = {in.checked_access(device_id, Access::kRead),
                                 out.checked_access(device_id, Access::kReadWrite)};
  submit_tasks(stream, {&task, 1}, memory);
}

[[noreturn]] void refuse_format(const VpcOperand& operand, const char* expected) {
  fail(ACL_ERROR_FORMAT_NOT_MATCH, operand.name(), " is ", operand.format().name, "; expected ",
       expected);
}

}  // namespace

void submit_pyramid_step(Stream& stream, const VpcOperand& in, const VpcOperand& out) {
  if (in.format().planes != Planes::kGrey && in.format().planes != Planes::kSemiPlanar) {
    refuse_format(in, "PIXEL_FORMAT_YUV_400 or a semi-planar format");
  }
  if (out.format().planes != Planes::kGrey) {
    refuse_format(out, "PIXEL_FORMAT_YUV_400");
  }
  check_part_size(in);
  // An odd side may be rounded either way.
  const auto half = [](std::uint32_t from, std::uint32_t to) {
    return to == from / 2 ? to : (from + 1) / 2;
  };
  require_size(out, half(in.picture().width, out.picture().width),
               half(in.picture().height, out.picture().height), "half the input");
  require_separate(in, out);
  submit_filter(stream, picture_task(PyramidStep{in.surface(), out.surface()}), in, out);
}

void submit_lookup(Stream& stream, const VpcOperand& in, const VpcOperand& out,
                   const LookupTables& tables) {
  const Picture& from = in.picture();
  const Picture& to = out.picture();
  if (to.format != from.format) {
    refuse_format(out, concat(in.format().name, ", as the input is").c_str());
  }
  check_part_size(in);
  require_size(out, from.width, from.height, "as the input is");
  if (to.data != from.data || to.width_stride != from.width_stride ||
      to.height_stride != from.height_stride) {
    require_separate(in, out);
  }
  TableLookup work{in.surface(), out.surface(), {}};
  std::memcpy(work.tables, tables.data(), sizeof tables);
  std::iota(work.tables + sizeof tables, std::end(work.tables), 0);  // Alpha stays.
  submit_filter(stream, picture_task(work), in, out);
}

void submit_histogram(Stream& stream, const VpcOperand& in, std::byte* device_bins,
                      std::byte* host_bins) {
  check_part_size(in);
  const int device_id = stream.context().device_id;
  const MemoryAccess memory[] = {{"hist", device_bins, kHistogramBytes, 1},
                                 {"hist", host_bins, kHistogramBytes, 1, Access::kWrite},
                                 in.checked_access(device_id, Access::kRead)};
  check_access(memory[0], device_id, ACL_ERROR_INVALID_PARAM);
  const Task tasks[] = {
      FillTask{device_bins, kHistogramBytes, MemoryKind::kDevice, 0},
      picture_task(SampleCount{in.surface(), reinterpret_cast<std::uint32_t*>(device_bins)}),
      CopyTask{host_bins, device_bins, kHistogramBytes, MemoryKind::kPinned, MemoryKind::kDevice}};
  submit_tasks(stream, tasks, memory);
}

}  // namespace acl_shim::media
