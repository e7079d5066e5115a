#include "gpusim/ptx/decoder.h"

#include <algorithm>
#include <utility>

#include "gpusim/text.h"

namespace gpusim::ptx {

const Function& decoded(Program& program, const FunctionSource& source) {
  Function& function = program.function(source);
  if (!std::exchange(function.is_decoded, true)) {
    Decoder(program, source, function).decode();
  }
  return function;
}

Decoder::Decoder(Program& program, const FunctionSource& source, Function& function)
    : program_(program), source_(source), function_(function), lexer_(source.body), scopes_(1) {}

void Decoder::decode() {
  uint32_t argument_bytes = 0;
  for (const Variable& parameter : source_.parameters) {
    if (source_.is_kernel) {
      const Slot slot{lay_out(parameter, argument_bytes), static_cast<uint32_t>(parameter.size)};
      scopes_.back().symbols[std::string(parameter.name)] = {Space::kParam, slot.size, slot.offset};
      function_.parameters.push_back(slot);
    } else {
      function_.parameters.push_back(declare(parameter));
    }
  }
  for (const Variable& result : source_.results) {
    function_.results.push_back(declare(result));
  }
  lexer_.expect("{");
  decode_scope();
  if (!scopes_.back().jumps.empty()) {
    unsupported(concat("unknown label '", scopes_.back().jumps[0].label, "'"));
  }
  Instruction& last = function_.code.emplace_back();
  last.run = return_from_function;
  last.ends_block = true;
  last.falls_through = false;
  rank_instructions(function_.code);
}

Slot Decoder::declare(const Variable& variable) {
  auto& symbols = scopes_.back().symbols;
  const std::string name(variable.name);
  const auto size = static_cast<uint32_t>(variable.size);
  if (variable.space == Space::kRegister) {
    for (uint32_t index = 0; index < std::max(variable.range, 1U); ++index) {
      symbols[variable.range == 0 ? name : name + std::to_string(index)].size = size;
    }
    return {};
  }
  if (variable.space == Space::kShared) {
    symbols[name] = {Space::kShared, size, program_.place_shared(variable)};
    return {};
  }
  if (variable.space != Space::kLocal && variable.space != Space::kParam) {
    unsupported(concat("'", name, "' is a global or constant variable inside a function"));
  }
  const uint32_t offset = lay_out(variable, function_.local_bytes);
  symbols[name] = {Space::kLocal, size, offset};
  return {offset, size};
}

void Decoder::decode_scope() {
  scopes_.emplace_back();
  while (!lexer_.accept("}")) {
    if (lexer_.accept("{")) {
      decode_scope();
    } else if (lexer_.peek().starts_with('.')) {
      decode_directive();
    } else if (const std::string_view first = lexer_.next(); lexer_.accept(":")) {
      decode_label(first);
    } else if (first != ";") {
      decode_instruction(first);
    }
  }
  const Scope closed = std::move(scopes_.back());
  scopes_.pop_back();
  for (const Jump& jump : closed.jumps) {
    if (const auto label = closed.labels.find(jump.label); label != closed.labels.end()) {
      function_.code[jump.instruction].targets[jump.target] = label->second;
    } else {
      scopes_.back().jumps.push_back(jump);
    }
  }
}

void Decoder::decode_directive() {
  if (lexer_.accept(".pragma")) {
    lexer_.skip_past(";");
    return;
  }
  const Variable type = parse_variable_type(lexer_);
  do {
    declare(parse_variable_name(lexer_, type));
  } while (lexer_.accept(","));
  lexer_.expect(";");
}

void Decoder::decode_label(std::string_view name) {
  if (lexer_.accept(".callprototype") || lexer_.accept(".calltargets")) {
    lexer_.skip_past(";");
  } else if (lexer_.accept(".branchtargets")) {
    do {
      target_lists_[name].push_back(lexer_.next());
    } while (lexer_.accept(","));
    lexer_.expect(";");
  } else {
    scopes_.back().labels[name] = static_cast<uint32_t>(function_.code.size());
  }
}

void Decoder::decode_instruction(std::string_view first) {
  Instruction instruction;
  std::string_view words = first;
  if (first == "@") {
    instruction.guarded = true;
    const bool negated = lexer_.accept("!");
    instruction.guard = destination({.name = lexer_.next(), .literal = {}, .items = {}});
    instruction.guard.negated = negated;
    words = lexer_.next();
  }
  opcode_ = words.substr(0, words.find('.'));
  modifiers_.clear();
  for (words.remove_prefix(opcode_.size()); !words.empty() || lexer_.peek().starts_with('.');) {
    words = (words.empty() ? lexer_.next() : words).substr(1);
    modifiers_.push_back(words.substr(0, words.find('.')));
    words.remove_prefix(modifiers_.back().size());
  }
  arguments_.clear();
  while (lexer_.peek() != ";") {
    arguments_.push_back(parse_argument());
    lexer_.accept(",");
  }
  text_ = {first.data(), static_cast<size_t>(lexer_.next().data() - first.data())};
  instruction.text = text_;

  labels_.clear();
  for (const auto family :
       {decode_control, decode_memory, decode_async, decode_move, decode_compare, decode_collective,
        decode_matrix, decode_float_arithmetic, decode_bits, decode_integer_arithmetic}) {
    const size_t untaken = modifiers_.size();
    instruction.run = family(*this, instruction);
    if (instruction.run != nullptr || modifiers_.size() != untaken) {
      break;
    }
  }
  if (instruction.run == nullptr || !modifiers_.empty()) {
    reject();
  }
  instruction.targets.resize(labels_.size());
  for (size_t target = 0; target < labels_.size(); ++target) {
    scopes_.back().jumps.push_back({function_.code.size(), target, labels_[target]});
  }
  function_.code.push_back(std::move(instruction));
}

Argument Decoder::parse_argument() {
  Argument argument;
  if (lexer_.peek() == "{" || lexer_.peek() == "(") {
    const std::string_view close = lexer_.next() == "{" ? "}" : ")";
    argument.kind = Argument::kList;
    while (!lexer_.accept(close)) {
      argument.items.push_back(parse_argument());
      lexer_.accept(",");
    }
  } else if (lexer_.accept("[")) {
    argument = parse_argument();
    argument.kind = Argument::kAddress;
    lexer_.skip_past("]");  // texture coordinates follow, in instructions that are unknown anyway
  } else if (starts_literal(lexer_.peek())) {
    argument.kind = Argument::kLiteral;
    argument.literal = parse_literal(lexer_);
  } else {
    argument.negated = lexer_.accept("!");
    argument.name = lexer_.next();
    if (lexer_.accept("+") || lexer_.peek() == "-") {
      argument.literal = parse_literal(lexer_);
    } else if (lexer_.accept("|")) {
      Argument pair;
      pair.kind = Argument::kList;
      pair.items = {argument, parse_argument()};
      return pair;
    }
  }
  return argument;
}

void Decoder::reject() const { unsupported(concat("unknown instruction '", text_, "'")); }

const Argument& Decoder::argument(size_t index) const {
  if (index >= arguments_.size()) {
    reject();
  }
  return arguments_[index];
}

bool Decoder::take(std::string_view modifier) { return std::erase(modifiers_, modifier) > 0; }

std::optional<uint8_t> Decoder::take_one_of(std::initializer_list<std::string_view> modifiers) {
  uint8_t index = 0;
  for (const std::string_view modifier : modifiers) {
    if (take(modifier)) {
      return index;
    }
    ++index;
  }
  return std::nullopt;
}

uint8_t Decoder::require_one_of(std::initializer_list<std::string_view> modifiers) {
  const auto index = take_one_of(modifiers);
  if (!index) {
    reject();
  }
  return *index;
}

void Decoder::ignore(std::initializer_list<std::string_view> modifiers) {
  for (const std::string_view modifier : modifiers) {
    take(modifier);
  }
}

void Decoder::ignore_cache_hints() {
  ignore({"ca", "cg", "cs", "lu", "wb", "wt", "nc"});
  if (take("L2::cache_hint")) {
    arguments_.pop_back();
  }
  std::erase_if(modifiers_, [](std::string_view modifier) {
    return modifier.starts_with("L1::") || modifier.starts_with("L2::");
  });
}

Type Decoder::take_type() {
  for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier) {
    if (const auto type = parse_type(*modifier)) {
      modifiers_.erase(modifier);
      return *type;
    }
  }
  reject();
}

bool Decoder::has_float_type() const {
  return std::any_of(modifiers_.begin(), modifiers_.end(), [](std::string_view modifier) {
    return parse_type(modifier).value_or(kB32).is_float();
  });
}

Space Decoder::take_space() {
  for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier) {
    if (const auto space = parse_space(*modifier)) {
      modifiers_.erase(modifier);
      return *space;
    }
  }
  return Space::kGeneric;
}

FloatMode Decoder::take_float_mode() {
  return {static_cast<Rounding>(take_one_of({"rn", "rz", "rm", "rp"}).value_or(0)), take("ftz"),
          take("sat"), take("relu"), take("satfinite")};
}

Decoder::Symbol* Decoder::find(std::string_view name) {
  const std::string key(name);
  for (size_t depth = scopes_.size(); depth-- > 0;) {
    auto& symbols = scopes_[depth].symbols;
    if (const auto found = symbols.find(key); found != symbols.end()) {
      return &found->second;
    }
  }
  return nullptr;
}

Operand Decoder::allocate_register(uint32_t rows) {
  return {std::exchange(function_.register_words, function_.register_words + rows * kWarpSize)};
}

Operand Decoder::scratch() {
  if (!scratch_) {
    scratch_ = allocate_register();
  }
  return *scratch_;
}

Operand Decoder::constant(uint64_t value) {
  const auto [entry, is_new] = constants_.try_emplace(value);
  if (is_new) {
    entry->second = {static_cast<uint32_t>(function_.constants.size()), true};
    function_.constants.insert(function_.constants.end(), kWarpSize, value);
  }
  return entry->second;
}

bool Decoder::is_register(const Argument& argument) {
  const Symbol* symbol = find(argument.name);
  return symbol != nullptr && symbol->space == Space::kRegister;
}

bool Decoder::is_predicate(const Argument& argument) {
  return is_register(argument) && find(argument.name)->size == kPredicate.bytes();
}

Operand Decoder::destination(const Argument& argument) {
  if (argument.name == "_") {
    return scratch();
  }
  if (!is_register(argument)) {
    reject();
  }
  Symbol& symbol = *find(argument.name);
  if (!symbol.address) {
    symbol.address = allocate_register(symbol.size > sizeof(uint64_t) ? 2 : 1).offset;
  }
  return {static_cast<uint32_t>(*symbol.address), false, argument.negated};
}

uint64_t Decoder::address_of(std::string_view name) {
  if (const Symbol* symbol = find(name)) {
    return symbol->address.value_or(0);
  }
  const ModuleVariable* variable = program_.module().variable(name);
  if (variable != nullptr && variable->declaration.space == Space::kShared) {
    return program_.place_shared(variable->declaration);
  }
  return program_.module().address_of(name);
}

bool Decoder::bind_computed(Instruction& instruction, const Argument& argument) {
  if (const Symbol* symbol = find(argument.name)) {
    if (symbol->space != Space::kLocal) {
      return false;
    }
    instruction.run = read_local_address;
    instruction.offset = static_cast<int64_t>(address_of(argument.name) + argument.literal.bits);
    return true;
  }
  instruction.run = special_register(argument.name, instruction);
  return instruction.run != nullptr;
}

Operand Decoder::source(const Argument& argument, Type type) {
  if (argument.kind == Argument::kList) {
    if (argument.size() != 1) {
      reject();
    }
    return source(argument[0], type);
  }
  if (argument.name.empty()) {
    return constant(argument.literal.as(type));
  }
  if (is_register(argument)) {
    return destination(argument);
  }
  if (Instruction prelude; bind_computed(prelude, argument)) {
    prelude.out[0] = allocate_register();
    return function_.code.emplace_back(std::move(prelude)).out[0];
  }
  return constant(address_of(argument.name) + argument.literal.bits);
}

Operand Decoder::address(const Argument& argument) {
  if (!is_register(argument) || argument.literal.bits == 0) {
    return source(argument, kB64);
  }
  Instruction prelude;
  prelude.run = add_words;
  prelude.in = {destination(argument), constant(argument.literal.bits)};
  prelude.out[0] = allocate_register();
  return function_.code.emplace_back(std::move(prelude)).out[0];
}

void Decoder::bind(Instruction& instruction, Type type) {
  if (arguments_.size() > instruction.in.size() + 1) {
    reject();
  }
  instruction.out[0] = destination(argument(0)[0]);
  instruction.out[1] = argument(0).size() > 1 ? destination(argument(0)[1]) : scratch();
  instruction.in.fill(constant(0));
  for (size_t index = 1; index < arguments_.size(); ++index) {
    instruction.in[index - 1] = source(arguments_[index], type);
  }
}

void Decoder::bind_address(Instruction& instruction, const Argument& address, size_t index) {
  if (address.kind != Argument::kAddress) {
    reject();
  }
  Argument base = address;
  base.literal = {};
  instruction.in.at(index) = source(base, kB64);
  instruction.offset = static_cast<int64_t>(address.literal.bits);
  if (const Symbol* symbol = find(address.name); symbol != nullptr && !is_register(address)) {
    instruction.space = symbol->space;
  }
}

Slot Decoder::slot(const Argument& argument) {
  const Symbol* symbol = find(argument.name);
  if (symbol == nullptr || symbol->space != Space::kLocal) {
    reject();
  }
  return {static_cast<uint32_t>(address_of(argument.name)), symbol->size};
}

void Decoder::branch_to(std::string_view label) {
  if (const auto list = target_lists_.find(label); list != target_lists_.end()) {
    labels_ = list->second;
  } else {
    labels_ = {label};
  }
}

}  // namespace gpusim::ptx
