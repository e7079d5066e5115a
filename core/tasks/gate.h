#pragma once

#include <cstdint>

#include "acl/acl_rt.h"
#include "core/types/host_device.h"

namespace acl_shim {

// In a fault word: the execution never reached its end task.
inline constexpr std::uint64_t kMissedEnd = UINT64_MAX;

// A gate is the short program that decides what a model does next. One thread of a kernel runs it
// in a graph, and the host runs it in the scheduler. It works on the model's flags, which say
// which streams may start and which events were recorded, and has two registers: `active`, which
// guards its effects, and `value`.
struct GateOp {
  enum Code : std::uint8_t {
    kBegin,            // active = true
    kRequire,          // active &= flag[index]
    kRaise,            // if active: flag[index] = 1
    kLower,            // if active: flag[index] = 0
    kLowerMany,        // flag[index], ..., flag[index + operand - 1] = 0
    kLoad,             // value = the 64-bit word at address
    kCompare,          // if active: value = *address `comparison` *operand, both `width` bytes
    kRaiseIfEqual,     // if active and value == operand: flag[index] = 1
    kDecide,           // decision[index] = active
    kDecideIfEqual,    // decision[index] = value == operand
    kDecideIfUnequal,  // decision[index] = value != operand
    kStore,            // the 64-bit word at address = operand
    kFailUnless,       // unless flag[index]: the execution's fault word = kMissedEnd
  };

  Code code;
  std::uint8_t comparison;  // An aclrtCondition.
  std::uint8_t width;
  std::uint32_t index;
  std::uint64_t address;
  std::uint64_t operand;

  bool decides() const {
    return code == kDecide || code == kDecideIfEqual || code == kDecideIfUnequal;
  }
};

ACL_SHIM_HOST_DEVICE bool compare(std::int64_t left, std::uint8_t comparison, std::int64_t right) {
  switch (comparison) {
    case ACL_RT_EQUAL: return left == right;
    case ACL_RT_NOT_EQUAL: return left != right;
    case ACL_RT_GREATER: return left > right;
    case ACL_RT_GREATER_OR_EQUAL: return left >= right;
    case ACL_RT_LESS: return left < right;
    default: return left <= right;
  }
}

// `machine` supplies load(address, width), which extends the sign, store(address, value),
// report_failure(op) and decide(op, outcome).
ACL_SHIM_CALLS_EITHER_SIDE
template <typename Machine>
ACL_SHIM_HOST_DEVICE void run_gate(const GateOp* ops, std::uint32_t count, std::uint8_t* flags,
                                   Machine& machine) {
  bool active = true;
  std::uint64_t value = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const GateOp op = ops[i];
    switch (op.code) {
      case GateOp::kBegin: active = true; break;
      case GateOp::kRequire: active = active && flags[op.index] != 0; break;
      case GateOp::kRaise:
      case GateOp::kLower:
        if (active) {
          flags[op.index] = op.code == GateOp::kRaise;
        }
        break;
      case GateOp::kLowerMany:
        for (std::uint64_t offset = 0; offset < op.operand; ++offset) {
          flags[op.index + offset] = 0;
        }
        break;
      case GateOp::kLoad: value = machine.load(op.address, 8); break;
      case GateOp::kCompare:
        if (active) {
          value = compare(machine.load(op.address, op.width), op.comparison,
                          machine.load(op.operand, op.width));
        }
        break;
      case GateOp::kRaiseIfEqual:
        if (active && value == op.operand) {
          flags[op.index] = 1;
        }
        break;
      case GateOp::kDecide: machine.decide(op, active); break;
      case GateOp::kDecideIfEqual: machine.decide(op, value == op.operand); break;
      case GateOp::kDecideIfUnequal: machine.decide(op, value != op.operand); break;
      case GateOp::kStore: machine.store(op.address, op.operand); break;
      case GateOp::kFailUnless:
        if (flags[op.index] == 0) {
          machine.report_failure(op);
        }
        break;
    }
  }
}

}  // namespace acl_shim
