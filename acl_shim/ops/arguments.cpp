#include "acl_shim/ops/arguments.h"

#include "acl_shim/base/recycle.h"

namespace acl_shim::ops {

void Arguments::start(std::span<const Parameter> parameters) {
  parameters_ = parameters;
  slots_.resize(parameters.size());
  std::apply([](auto&... each) { (recycle(each), ...); }, pools_);
  filled_ = member_count_ = 0;
}

void Arguments::omit() {
  const Parameter& parameter = next();
  slots_[filled_++] = {.given = false};
  if (parameter.kind == Parameter::kTensor) {
    add(Tensor{.element_count = 0}, parameter.name);
  }
}

const char* Arguments::member_name() {
  if (member_count_ == member_names_.size()) {
    member_names_.push_back(std::make_unique<std::string>());
  }
  std::string& name = member_names_[member_count_++]->assign(parameters_[filled_ - 1].name);
  return name.append("[").append(std::to_string(slots_[filled_ - 1].count)).append("]").c_str();
}

}  // namespace acl_shim::ops
