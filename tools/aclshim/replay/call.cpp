#include "tools/aclshim/replay/call.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/replay/media/call.h"
#include "tools/aclshim/replay/model.h"
#include "tools/aclshim/replay/operator.h"
#include "tools/aclshim/replay/single_operator.h"

namespace aclshim {
namespace {

using format::Json;

Json member_of(const RecordedCall& call, const char* key) { return Json(call.fields->at(key)); }

ReplayTensors replay_execution(const ReplayDevice& device, const Recording& recording,
                               const RecordedCall& call, Precision precision) {
  const ModelDescription description(recording.description_of(call));
  if (precision == Precision::kFloat64 &&
      (description.draws() || description.model().value("retypes", false))) {
    throw ReplayRefusal(description.draws()
                            ? "a random task cannot run in float64"
                            : "the model reads memory as two types, so it cannot be widened");
  }
  if (precision == Precision::kFloat64 && description.has_pictures()) {
    throw ReplayRefusal("the model has pictures, so it cannot be widened");
  }
  ReplayTensors tensors(device, recording, call, precision, description.tensors());
  replay_model(device, description, tensors, precision);
  return tensors;
}

// The runtime's codes after its first are about contexts, streams, events and captures.
bool is_about_state(std::int64_t status) {
  constexpr std::int64_t kRuntimeCodes = 1000;
  return (status > ACL_ERROR_RT_PARAM_INVALID &&
          status < ACL_ERROR_RT_PARAM_INVALID + kRuntimeCodes) ||
         status == ACL_ERROR_RT_MEMORY_ALLOCATION;
}

// One side of a refused copy.
std::shared_ptr<void> memory_like(const ReplayDevice& device, const Json& side, std::size_t reach) {
  if (side.is_null()) {
    return nullptr;
  }
  if (side == "host") {
    return std::make_shared<std::byte[]>(reach + 1);
  }
  // What lies beyond the copy makes no difference.
  return device.allocate(std::min(side.get<std::size_t>(), reach + 1));
}

void retry_copy(const ReplayDevice& device, const RecordedCall& call) {
  const Json arguments = member_of(call, "arguments");
  const bool has_rows = arguments.contains("height");
  const std::size_t width = arguments.at(has_rows ? "width" : "bytes");
  const std::size_t height = arguments.value("height", std::size_t{1});
  const std::size_t from_pitch = arguments.value("source_pitch", width);
  const std::size_t to_pitch = arguments.value("destination_pitch", width);
  const std::size_t pitch = std::max({width, from_pitch, to_pitch});
  constexpr std::size_t kMostMebibytes = 256;
  if (height > 0 && pitch > (kMostMebibytes << 20) / height) {
    throw ReplayRefusal(fmt::format("the copy spans more than {} MiB", kMostMebibytes));
  }
  const auto from = memory_like(device, arguments.at("source"), pitch * height);
  const auto to = memory_like(device, arguments.at("destination"), pitch * height);
  const auto kind = arguments.at("kind").get<std::int32_t>();
  const bool is_queued = call.name.find("Async") != std::string::npos;
  // The kind may be none of the enumeration's values, so it is passed as an integer.
  const auto copy = [&](const char* name, auto... values) {
    using Blocking = aclError(decltype(values)..., std::int32_t);
    using Queued = aclError(decltype(values)..., std::int32_t, aclrtStream);
    return is_queued ? device.function<Queued>(std::string(name) + "Async")(values..., kind,
                                                                            device.stream())
                     : device.function<Blocking>(name)(values..., kind);
  };
  const void* source = from.get();
  device.require_accepted(
      has_rows ? copy("aclrtMemcpy2d", to.get(), to_pitch, source, from_pitch, width, height)
               : copy("aclrtMemcpy", to.get(), arguments.at("capacity").get<std::size_t>(), source,
                      width));
  device.synchronise();
}

}  // namespace

std::optional<std::string> why_not_rerunnable(const RecordedCall& call) {
  if (!call.is_work()) {
    return "only operators, random tasks and models can be run again";
  }
  if (call.captured) {
    return "it went into a model, and has no data of its own";
  }
  if (call.status != 0) {
    return "it was refused, and has no data";
  }
  if (call.missing) {
    return "the recording lacks its data: " + *call.missing;
  }
  return std::nullopt;
}

ReplayTensors replay_call(const ReplayDevice& device, const Recording& recording,
                          const RecordedCall& call, Precision precision,
                          const ChangeInput& change) {
  if (const std::optional<std::string> why = why_not_rerunnable(call)) {
    throw ReplayRefusal(*why);
  }
  if (call.kind == CallKind::kModel) {
    return replay_execution(device, recording, call, precision);
  }
  if (call.kind == CallKind::kRandom && precision == Precision::kFloat64) {
    throw ReplayRefusal("a random task cannot run in float64");
  }
  if (call.kind == CallKind::kOffline) {
    throw ReplayRefusal("the recording does not hold its model");
  }
  ReplayTensors tensors(device, recording, call, precision, {}, change);
  if (call.kind == CallKind::kAclop) {
    replay_single_operator(device, member_of(call, "arguments"), tensors, precision);
    return tensors;
  }
  if (call.kind == CallKind::kRandom) {
    replay_random(device, member_of(call, "arguments"), member_of(call, "generator"),
                  tensors.views());
    return tensors;
  }
  ReplayOperator op(device, call.name, member_of(call, "arguments"), tensors.views(), precision);
  const DeviceMemory workspace = device.allocate(op.workspace_size());
  op.launch(workspace.get(), op.workspace_size(), device.stream());
  device.synchronise();
  tensors.take_shapes([&](const std::string& name) { return op.shape_of(name); });
  return tensors;
}

void retry_refused(const ReplayDevice& device, const Recording& recording,
                   const RecordedCall& call) {
  if (call.missing || call.fields->contains("unrepeatable")) {
    throw ReplayRefusal(call.missing ? *call.missing
                                     : member_of(call, "unrepeatable").get<std::string>());
  }
  if (call.kind == CallKind::kModel || call.is_offline() || is_about_state(call.status)) {
    throw ReplayRefusal("it was refused for the state of the program, which is not recorded");
  }
  if (call.kind == CallKind::kCopy) {
    retry_copy(device, call);
    return;
  }
  if (call.kind == CallKind::kMedia) {
    replay_media(device, recording, call);
    return;
  }
  const ReplayTensors tensors(device, recording, call, Precision::kAsRecorded);
  const Json arguments = member_of(call, "arguments");
  const bool can_run = tensors.fill_with_zeros();
  if (call.kind == CallKind::kRandom && can_run) {
    replay_random(device, arguments, member_of(call, "generator"), tensors.views());
    return;
  }
  if (call.kind == CallKind::kOperator) {
    ReplayOperator op(device, call.name, arguments, tensors.views(), Precision::kAsRecorded);
    const bool was_short = call.fields->value("workspace_short", false);
    if (was_short && op.workspace_size() == 0) {
      throw ReplayRefusal("it got too little workspace, and this device needs none for it");
    }
    if (can_run) {
      const std::uint64_t size = was_short ? 0 : op.workspace_size();
      const DeviceMemory workspace = device.allocate(size);
      op.launch(workspace.get(), size, device.stream());
      device.synchronise();
    }
  }
  if (!can_run && call.fields->value("phase", 2) != 1) {
    throw ReplayRefusal("it is too large to run without its data");
  }
}

std::vector<ArrayFile> replayed_outputs(const ReplayDevice& device, const Recording& recording,
                                        const RecordedCall& call, Precision precision,
                                        const ChangeInput& change) {
  try {
    if (call.kind == CallKind::kMedia) {
      return replay_media(device, recording, call);
    }
    return replay_call(device, recording, call, precision, change).read_outputs();
  } catch (const ReplayRefusal&) {
    throw;
  } catch (const std::exception& error) {
    fail("{}: call {}, {}: {}", recording.directory().string(), call.number, call.name,
         error.what());
  }
}

}  // namespace aclshim
