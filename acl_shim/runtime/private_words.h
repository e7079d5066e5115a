#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "acl_shim/runtime/memory.h"
#include "acl_shim/runtime/milestone.h"

namespace acl_shim {

// A few zeroed words that the library keeps for itself. Queued work may still use them when their
// owner goes, and letting go must not make it wait.
class PrivateWords {
 public:
  PrivateWords(const Context& context, std::size_t count, MemoryKind kind);
  PrivateWords(const PrivateWords&) = delete;
  PrivateWords& operator=(const PrivateWords&) = delete;
  ~PrivateWords();

  std::uint64_t* get() const { return reinterpret_cast<std::uint64_t*>(memory_->begin()); }
  const std::shared_ptr<Allocation>& memory() const { return memory_; }

 private:
  std::shared_ptr<Allocation> memory_;
};

FailureWord make_failure_word(const Context& context, const Error& error);
// The one that operators set when an index is out of range.
FailureWord make_task_fault_word(const Context& context, bool is_in_model);

}  // namespace acl_shim
