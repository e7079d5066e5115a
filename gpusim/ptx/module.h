// One PTX file: its variables, placed in memory, and the text of its functions.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gpusim/memory.h"
#include "gpusim/ptx/syntax.h"

namespace gpusim::ptx {

inline constexpr uint32_t kMaxThreadsPerBlock = 1024;

struct FunctionSource {
  std::string_view name;
  bool is_kernel = false;
  std::vector<Variable> parameters;
  std::vector<Variable> results;
  uint32_t max_threads = kMaxThreadsPerBlock;
  std::string_view body;  // empty if it is only declared
};

struct ModuleVariable {
  Variable declaration;
  uint64_t address = 0;  // shared variables get theirs from each kernel
};

class Module {
 public:
  Module(std::string text, Memory& memory);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  // 75 for compute_75.
  int target() const { return target_; }
  const std::map<std::string_view, FunctionSource>& functions() const { return functions_; }
  const FunctionSource* function(std::string_view name) const;
  const FunctionSource* function_at(uint64_t address) const;
  const ModuleVariable* variable(std::string_view name) const;
  // The address of a function, or of a global or constant variable.
  uint64_t address_of(std::string_view name) const;

 private:
  void parse_function(Lexer& lexer);
  void place_variables(Memory& memory);

  std::string text_;
  int target_ = 0;
  std::map<std::string_view, FunctionSource> functions_;
  std::map<std::string_view, ModuleVariable> variables_;
};

}  // namespace gpusim::ptx
