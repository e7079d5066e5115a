#include "tools/aclshim/compare/calls/reference.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>

namespace aclshim {
namespace {

double rounded(double value, const DtypeInfo& type) {
  if (!std::isfinite(value)) {
    return value;
  }
  const double gap = type.ulp(value);
  const double nearest = std::nearbyint(value / gap) * gap;
  const double overflow = 4 / type.least_normal;
  return std::abs(nearest) < overflow ? nearest : std::copysign(HUGE_VAL, value);
}

ArrayFile rounded(const ArrayFile& wide, const RecordedTensor& recorded) {
  const std::optional<Dtype> dtype = dtype_named(recorded.dtype);
  if (!dtype || !info(*dtype).is_float() || info(*dtype).part == Dtype::kFloat64 ||
      info(wide.dtype()).part != Dtype::kFloat64) {
    return wide;
  }
  std::vector<std::byte> bytes = wide.read_all();
  for (size_t at = 0; at < bytes.size(); at += sizeof(double)) {
    double value = 0;
    std::memcpy(&value, &bytes[at], sizeof value);
    value = rounded(value, info(*dtype));
    std::memcpy(&bytes[at], &value, sizeof value);
  }
  return {"the reference", wide.dtype(), wide.shape(), std::move(bytes)};
}

}  // namespace

const ReplayDevice& Reference::device() {
  if (!device_) {
    setenv("ACL_SHIM_DEVICE", "cpu", 1);
    device_.emplace();
  }
  return *device_;
}

ReferenceRun Reference::run(const Recording& recording, const RecordedCall& call,
                            Precision precision) {
  ReferenceRun run = run_unrounded(recording, call, precision, {});
  run.unrounded = run.outputs;
  for (size_t i = 0; i < run.outputs.size(); ++i) {
    run.outputs[i] = rounded(run.outputs[i], call.outputs.at(i));
  }
  return run;
}

ReferenceRun Reference::run_unrounded(const Recording& recording, const RecordedCall& call,
                                      Precision precision, const ChangeInput& change) {
  if (std::optional<std::string> reason = why_not_rerunnable(call)) {
    return {{}, std::move(*reason)};
  }
  try {
    return {replayed_outputs(device(), recording, call, precision, change), ""};
  } catch (const std::exception& error) {
    // Whatever the cause, the call is then not judged by a reference, and the report says why.
    return {{}, error.what()};
  }
}

}  // namespace aclshim
