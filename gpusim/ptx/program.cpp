#include "gpusim/ptx/program.h"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>

#include "gpusim/fault.h"

namespace gpusim::ptx {
namespace {

// Orders basic blocks so that each follows its predecessors, and all of a loop precedes what
// comes after it. nvcc's own layout moves unlikely blocks to the end, so it will not do.
class BlockOrder {
 public:
  explicit BlockOrder(std::vector<std::vector<uint32_t>> successors)
      : successors_(std::move(successors)), visit_(successors_.size(), kUnseen) {
    search(0);
    std::reverse(order_.begin(), order_.end());
  }

  const std::vector<uint32_t>& blocks() const { return order_; }

 private:
  static constexpr uint32_t kUnseen = 0;
  static constexpr uint32_t kPlaced = UINT32_MAX;

  // Tarjan's search for strongly connected components, repeated inside each without its head.
  uint32_t search(uint32_t block) {
    const size_t depth = stack_.size();
    stack_.push_back(block);
    uint32_t lowest = visit_[block] = ++clock_;
    for (const uint32_t next : successors_[block]) {
      lowest = std::min(lowest, visit_[next] == kUnseen ? search(next) : visit_[next]);
    }
    if (lowest < visit_[block]) {
      return lowest;
    }
    for (; stack_.size() > depth; stack_.pop_back()) {
      visit_[stack_.back()] = kUnseen;
    }
    visit_[block] = kPlaced;
    for (const uint32_t next : successors_[block]) {
      if (visit_[next] == kUnseen) {
        search(next);
      }
    }
    order_.push_back(block);
    return kPlaced;
  }

  std::vector<std::vector<uint32_t>> successors_;
  std::vector<uint32_t> visit_;
  std::vector<uint32_t> stack_;
  std::vector<uint32_t> order_;
  uint32_t clock_ = 0;
};

}  // namespace

void rank_instructions(std::vector<Instruction>& code) {
  for (const Instruction& instruction : code) {
    for (const uint32_t target : instruction.targets) {
      if (target > 0) {
        code[target - 1].ends_block = true;
      }
    }
  }
  // A block is known by its first instruction.
  std::vector<std::vector<uint32_t>> successors(code.size());
  for (uint32_t first = 0, last = 0; last < code.size(); ++last) {
    if (code[last].ends_block) {
      successors[first] = code[last].targets;
      if (code[last].falls_through || code[last].guarded) {
        successors[first].push_back(last + 1);
      }
      first = last + 1;
    }
  }
  const BlockOrder order(std::move(successors));
  uint32_t rank = 0;
  for (uint32_t index : order.blocks()) {
    do {
      code[index].rank = ++rank;
    } while (!code[index++].ends_block);
  }
}

std::string Program::name() const {
  const std::string mangled(source_.name);
  const std::unique_ptr<char, decltype(&std::free)> readable(
      abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr), &std::free);
  return readable == nullptr || !mangled.starts_with("_Z") ? mangled : readable.get();
}

uint32_t Program::place_shared(const Variable& variable) {
  if (variable.size == 0) {
    return kDynamicSharedBase;
  }
  const auto [entry, is_new] = shared_addresses_.try_emplace(variable.name.data());
  if (is_new) {
    entry->second = lay_out(variable, shared_end_);
  }
  if (static_shared_bytes() > kMaxStaticSharedBytes) {
    unsupported("more than 48 KiB of static shared memory");
  }
  return entry->second;
}

}  // namespace gpusim::ptx
