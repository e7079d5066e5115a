// Queues one operator or random task.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tools/aclshim/replay/device/tensors.h"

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
  // As its descriptor has it now.
  std::vector<std::int64_t> shape_of(const std::string& tensor) const;

 private:
  const ReplayDevice& device_;
  std::string name_;
  std::vector<std::shared_ptr<void>> arguments_;
  std::map<std::string, const aclTensor*> handles_;
  std::uint64_t workspace_size_ = 0;
  aclOpExecutor* executor_ = nullptr;
};

// Both throw ReplayRefusal.

// Queues a random task. `tensors` has its result, its counter, and each value that is null.
void launch_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& seed, const NamedViews& tensors, aclrtStream stream);

// Runs a random task from its recorded seed and counter, and waits for it.
void replay_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& generator, NamedViews tensors);

}  // namespace aclshim
