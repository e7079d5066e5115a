// Turns the text of one function into instructions.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gpusim/ptx/program.h"
#include "gpusim/ptx/syntax.h"

namespace gpusim::ptx {

// An operand as it is written.
struct Argument {
  enum Kind { kName, kLiteral, kAddress, kList };
  Kind kind = kName;
  std::string_view name;
  Literal literal;  // also the offset from a name
  bool negated = false;
  std::vector<Argument> items;  // of `{a, b}`, `(a, b)` or `a|b`

  // A scalar counts as a list of one.
  size_t size() const { return kind == kList ? items.size() : 1; }
  const Argument& operator[](size_t index) const { return kind == kList ? items.at(index) : *this; }
};

// Each family of opcodes takes the modifiers that it understands, and fills the instruction. One
// that is left over, or a null handler, makes the instruction unknown.
class Decoder {
 public:
  Decoder(Program& program, const FunctionSource& source, Function& function);
  void decode();

  // The statement in hand.
  std::string_view opcode() const { return opcode_; }
  bool is(auto... opcodes) const { return ((opcode_ == opcodes) || ...); }
  size_t argument_count() const { return arguments_.size(); }
  const Argument& argument(size_t index) const;
  bool take(std::string_view modifier);
  // The position in `modifiers` of the one that was there.
  std::optional<uint8_t> take_one_of(std::initializer_list<std::string_view> modifiers);
  uint8_t require_one_of(std::initializer_list<std::string_view> modifiers);
  void ignore(std::initializer_list<std::string_view> modifiers);
  void ignore_cache_hints();
  Type take_type();
  bool has_float_type() const;
  Space take_space();
  FloatMode take_float_mode();
  [[noreturn]] void reject() const;

  Operand destination(const Argument& argument);
  Operand source(const Argument& argument, Type type);
  // The value of `[base+offset]`.
  Operand address(const Argument& argument);
  Operand constant(uint64_t value);
  Operand scratch();
  // Argument 0 is the destination, and the rest are sources of the given type.
  void bind(Instruction& instruction, Type type);
  // Sets `in[index]` and `offset`, and corrects `space` for parameters in local memory.
  void bind_address(Instruction& instruction, const Argument& address, size_t index = 0);
  // If the argument is a special register or a local address, makes the instruction yield it.
  bool bind_computed(Instruction& instruction, const Argument& argument);
  bool is_register(const Argument& argument);
  bool is_predicate(const Argument& argument);
  Slot slot(const Argument& argument);
  // Adds a label, or each label of a .branchtargets list, to the instruction's targets.
  void branch_to(std::string_view label);
  Program& program() { return program_; }

 private:
  struct Symbol {
    Space space = Space::kRegister;
    uint32_t size = 0;
    std::optional<uint64_t> address;  // a register gets its row on first use
  };
  struct Jump {
    size_t instruction;
    size_t target;
    std::string_view label;
  };
  struct Scope {
    std::unordered_map<std::string, Symbol> symbols;
    std::unordered_map<std::string_view, uint32_t> labels;
    std::vector<Jump> jumps;
  };

  Slot declare(const Variable& variable);
  void decode_scope();
  void decode_directive();
  void decode_label(std::string_view name);
  void decode_instruction(std::string_view first);
  Argument parse_argument();
  Symbol* find(std::string_view name);
  Operand allocate_register(uint32_t rows = 1);
  uint64_t address_of(std::string_view name);

  Program& program_;
  const FunctionSource& source_;
  Function& function_;
  Lexer lexer_;
  std::vector<Scope> scopes_;
  std::map<uint64_t, Operand> constants_;
  std::map<std::string_view, std::vector<std::string_view>> target_lists_;
  std::optional<Operand> scratch_;

  std::string_view text_;
  std::string_view opcode_;
  std::vector<std::string_view> modifiers_;
  std::vector<Argument> arguments_;
  std::vector<std::string_view> labels_;
};

template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

// Null for a name that is not listed.
template <class Value = Handler>
Value by_name(std::string_view name, std::initializer_list<Named<Value>> choices) {
  const auto found = std::ranges::find(choices, name, &Named<Value>::name);
  return found == choices.end() ? nullptr : found->value;
}

// Decodes on first use. Throws a Fault that names the first instruction or call it does not know.
const Function& decoded(Program& program, const FunctionSource& source);

// The families. Each returns null for an opcode that is not its own, and takes nothing then.
Handler decode_control(Decoder& decoder, Instruction& instruction);
Handler decode_memory(Decoder& decoder, Instruction& instruction);
Handler decode_async(Decoder& decoder, Instruction& instruction);
Handler decode_move(Decoder& decoder, Instruction& instruction);
Handler decode_compare(Decoder& decoder, Instruction& instruction);
Handler decode_collective(Decoder& decoder, Instruction& instruction);
Handler decode_matrix(Decoder& decoder, Instruction& instruction);
Handler decode_float_arithmetic(Decoder& decoder, Instruction& instruction);
Handler decode_bits(Decoder& decoder, Instruction& instruction);
Handler decode_integer_arithmetic(Decoder& decoder, Instruction& instruction);

// Runs `handler` in the instruction's rounding mode.
Handler with_rounding(Instruction& instruction, Handler handler);

// These return null for a name that they do not know.
Handler special_register(std::string_view name, Instruction& instruction);
Handler builtin_function(std::string_view name);

inline void do_nothing(Warp& /*warp*/, const Instruction& /*instruction*/, Mask /*lanes*/) {}
void add_words(Warp& warp, const Instruction& instruction, Mask lanes);
void read_local_address(Warp& warp, const Instruction& instruction, Mask lanes);
void return_from_function(Warp& warp, const Instruction& instruction, Mask lanes);

}  // namespace gpusim::ptx
