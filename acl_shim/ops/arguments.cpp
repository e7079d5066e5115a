#include "acl_shim/ops/arguments.h"

#include "acl_shim/base/recycle.h"

namespace acl_shim::ops {

void Arguments::start(std::span<const Parameter> parameters) {
  parameters_ = parameters;
  slots_.clear();
  std::apply([](auto&... each) { (recycle(each), ...); }, pools_);
  member_count_ = 0;
}

void Arguments::omit() {
  const Parameter& parameter = next();
  slots_.push_back({.given = false});
  if (parameter.kind == Parameter::kTensor) {
    add(Tensor{.element_count = 0}, parameter.name);
  }
}

void Arguments::add(const Tensor& tensor, const char* name) {
  Tensor& copy = pool<Tensor>().emplace_back(tensor);
  copy.name = name;
  copy.id = static_cast<int>(pool<Tensor>().size() - 1);
  copy.access = parameters_[slots_.size() - 1].access;
  ++slots_.back().count;
}

void Arguments::add(const Scalar& scalar, const char* name) {
  pool<Scalar>().emplace_back(scalar).name = name;
  ++slots_.back().count;
}

const char* Arguments::member_name() {
  if (member_count_ == member_names_.size()) {
    member_names_.push_back(std::make_unique<std::string>());
  }
  std::string& name = member_names_[member_count_++]->assign(parameters_[slots_.size() - 1].name);
  return name.append("[").append(std::to_string(slots_.back().count)).append("]").c_str();
}

}  // namespace acl_shim::ops
