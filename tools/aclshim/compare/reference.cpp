#include "tools/aclshim/compare/reference.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace aclshim {
namespace {

double rounded(double value, const DtypeInfo& type) {
  if (!std::isfinite(value)) {
    return value;
  }
  const double gap =
      std::ldexp(type.epsilon, std::ilogb(std::max(std::abs(value), type.least_normal)));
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

ReferenceRun Reference::run(const Recording& recording, const RecordedCall& call,
                            Precision precision) {
  if (std::optional<std::string> reason = why_not_rerunnable(call)) {
    return {{}, std::move(*reason)};
  }
  try {
    if (!device_) {
      device_.emplace("cpu");
    }
    std::vector<ArrayFile> outputs = device_->run(recording, call, precision);
    for (size_t i = 0; i < outputs.size(); ++i) {
      outputs[i] = rounded(outputs[i], call.outputs.at(i));
    }
    return {std::move(outputs), ""};
  } catch (const std::exception& error) {
    // Whatever the cause, the call is then not judged by a reference, and the report says why.
    return {{}, error.what()};
  }
}

}  // namespace aclshim
