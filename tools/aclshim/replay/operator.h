#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/aclshim/replay/tensors.h"

namespace aclshim {

// An operator of api/operators/, between its phases. Each function throws ReplayRefusal.
class ReplayOperator {
 public:
  ReplayOperator(const ReplayDevice& device, const std::string& name, const format::Json& arguments,
                 const NamedViews& tensors, Precision precision);
  ~ReplayOperator();
  ReplayOperator(const ReplayOperator&) = delete;
  ReplayOperator& operator=(const ReplayOperator&) = delete;

  std::uint64_t workspace_size() const { return workspace_size_; }
  void launch(void* workspace, std::uint64_t size, aclrtStream stream);

 private:
  const ReplayDevice& device_;
  std::string name_;
  std::vector<std::shared_ptr<void>> arguments_;
  std::uint64_t workspace_size_ = 0;
  aclOpExecutor* executor_ = nullptr;
};

}  // namespace aclshim
