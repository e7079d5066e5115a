// A decoded kernel, with the functions that it calls.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gpusim/ptx/floats.h"
#include "gpusim/ptx/module.h"
#include "gpusim/ptx/types.h"

namespace gpusim::ptx {

class Warp;
struct Function;
struct Instruction;

// Runs one instruction for the given lanes, of which there is at least one.
using Handler = void (*)(Warp&, const Instruction&, Mask);

// Every operand is a row of one 64-bit word per lane, in a frame's registers or among its
// function's constants. The bits above a value's width are arbitrary, and readers ignore them.
// A predicate is a Mask in its row's first word.
struct Operand {
  uint32_t offset = 0;  // in words
  bool constant = false;
  bool negated = false;
};

// Where a parameter lies in its function's local memory, or among a kernel's arguments.
struct Slot {
  uint32_t offset = 0;
  uint32_t size = 0;
};

struct Call {
  const Function* callee = nullptr;  // null if it is indirect or built in
  std::vector<Slot> arguments;
  std::vector<Slot> results;
};

struct Instruction {
  Handler run = nullptr;
  bool guarded = false;
  bool ends_block = false;  // other lanes of the warp may run, or join, after it
  bool falls_through = true;
  Operand guard;
  std::array<Operand, 4> out{};
  std::array<Operand, 5> in{};
  int64_t offset = 0;  // added to an address

  // Modifiers; each handler reads the ones it needs.
  Type type;
  Type source_type;
  Space space = Space::kGeneric;
  FloatMode float_mode;
  uint8_t count = 1;  // vector length
  uint8_t mode = 0;   // the variant, in the handler's own numbering
  bool flag = false;
  Handler inner = nullptr;
  double (*math)(double, double, double) = nullptr;

  std::vector<Operand> fragments;  // the sources of mma, which `in` cannot hold
  std::vector<uint32_t> targets;
  std::shared_ptr<const Call> call;
  // Of two divergent paths the lower rank runs first, so that they meet again.
  uint32_t rank = 0;
  std::string_view text;
};

struct Function {
  bool is_decoded = false;  // from when that begins, which lets a function call itself
  std::vector<Instruction> code;
  std::vector<uint64_t> constants;
  uint32_t register_words = 0;
  uint32_t local_bytes = 0;
  std::vector<Slot> parameters;
  std::vector<Slot> results;
};

class Program {
 public:
  Program(const Module& module, const FunctionSource& kernel) : module_(module), source_(kernel) {}

  const Module& module() const { return module_; }
  const FunctionSource& source() const { return source_; }
  const Function& kernel() const { return *kernel_; }
  std::string name() const;
  uint32_t static_shared_bytes() const { return shared_end_ - kStaticSharedBase; }
  bool uses_printf() const { return uses_printf_; }
  void note_printf() { uses_printf_ = true; }

  // It has no code until it is decoded.
  Function& function(const FunctionSource& source) { return functions_[&source]; }
  uint32_t place_shared(const Variable& variable);

 private:
  const Module& module_;
  const FunctionSource& source_;
  std::map<const FunctionSource*, Function> functions_;
  std::map<const char*, uint32_t> shared_addresses_;  // by where the name is declared
  uint32_t shared_end_ = kStaticSharedBase;
  bool uses_printf_ = false;
  const Function* kernel_ = &function(source_);
};

// Sets `rank` and `ends_block` from the control flow.
void rank_instructions(std::vector<Instruction>& code);

}  // namespace gpusim::ptx
