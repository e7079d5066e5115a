#include "gpusim/ptx/module.h"

#include <cstring>
#include <utility>

#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

std::vector<Variable> parse_parameters(Lexer& lexer) {
  std::vector<Variable> parameters;
  if (lexer.accept("(")) {
    while (!lexer.accept(")")) {
      parameters.push_back(parse_variable_name(lexer, parse_variable_type(lexer)));
      lexer.accept(",");
    }
  }
  return parameters;
}

}  // namespace

Module::Module(std::string text, Memory& memory) : text_(std::move(text)) {
  for (Lexer lexer(text_); !lexer.done();) {
    if (lexer.accept(".visible") || lexer.accept(".extern") || lexer.accept(".weak") ||
        lexer.accept(".common") || lexer.accept(";")) {
      continue;
    }
    if (lexer.accept(".version") || lexer.accept(".address_size") || lexer.accept(".pragma") ||
        lexer.accept(",")) {
      lexer.next();
    } else if (lexer.accept(".target")) {
      target_ = std::stoi(std::string(lexer.next().substr(std::strlen("sm_"))));
    } else if (lexer.accept(".section")) {
      lexer.next();
      lexer.take_braces();
    } else if (lexer.peek() == ".entry" || lexer.peek() == ".func") {
      parse_function(lexer);
    } else {
      Variable variable = parse_variable_name(lexer, parse_variable_type(lexer));
      lexer.expect(";");
      const std::string_view name = variable.name;
      variables_[name] = {std::move(variable)};
    }
  }
  place_variables(memory);
}

void Module::parse_function(Lexer& lexer) {
  FunctionSource function;
  function.is_kernel = lexer.next() == ".entry";
  function.results = parse_parameters(lexer);
  function.name = lexer.next();
  function.parameters = parse_parameters(lexer);
  while (lexer.peek() != "{" && lexer.peek() != ";") {
    if (lexer.accept(".maxntid") || lexer.accept(".reqntid")) {
      function.max_threads = 1;
      do {
        function.max_threads *= static_cast<uint32_t>(parse_literal(lexer).bits);
      } while (lexer.accept(","));
    } else if (lexer.accept(".pragma")) {
      lexer.skip_past(";");
    } else {
      lexer.next();
    }
  }
  if (!lexer.accept(";")) {
    function.body = lexer.take_braces();
  }
  if (FunctionSource& known = functions_[function.name]; known.body.empty()) {
    known = std::move(function);
  }
}

void Module::place_variables(Memory& memory) {
  for (auto& [name, variable] : variables_) {
    const Variable& declaration = variable.declaration;
    if (declaration.space != Space::kShared && declaration.size > 0) {
      const auto kind = declaration.managed ? MemoryKind::kManaged : MemoryKind::kVariable;
      const Allocation* allocation = memory.allocate(kind, declaration.size, kAnyDevice);
      if (allocation == nullptr) {
        unsupported(concat("no room for the ", declaration.size, " bytes of ", name));
      }
      Memory::fill(*allocation, allocation->address, 0, declaration.size);
      variable.address = allocation->address;
    }
  }
  for (auto& [name, variable] : variables_) {
    const std::vector<InitialValue> values = std::move(variable.declaration.initial);
    const uint32_t width = variable.declaration.type.bytes();
    std::byte* next = values.empty() ? nullptr : memory.find(variable.address)->data;
    for (const InitialValue& value : values) {
      const uint64_t bits = value.bits + (value.symbol.empty() ? 0 : address_of(value.symbol));
      std::memcpy(next, &bits, width);
      next += width;
    }
  }
}

const FunctionSource* Module::function(std::string_view name) const {
  const auto found = functions_.find(name);
  return found == functions_.end() ? nullptr : &found->second;
}

const FunctionSource* Module::function_at(uint64_t address) const {
  for (const auto& [name, function] : functions_) {
    if (reinterpret_cast<uint64_t>(&function) == address) {
      return &function;
    }
  }
  return nullptr;
}

const ModuleVariable* Module::variable(std::string_view name) const {
  const auto found = variables_.find(name);
  return found == variables_.end() ? nullptr : &found->second;
}

uint64_t Module::address_of(std::string_view name) const {
  if (const ModuleVariable* found = variable(name); found != nullptr && found->address != 0) {
    return found->address;
  }
  if (const FunctionSource* found = function(name)) {
    return reinterpret_cast<uint64_t>(found);
  }
  unsupported(concat("unknown symbol '", name, "'"));
}

}  // namespace gpusim::ptx
