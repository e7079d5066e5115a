#pragma once

#include <cstddef>
#include <vector>

#include "ascendc/compiler/tokens.h"

namespace ascendc {

// Positions of tokens, in ascending order. A part that is absent is empty.
struct Parameter {
  std::size_t begin;
  std::size_t name;
  std::size_t after_name;
  std::size_t default_value;  // At its = sign.
  std::size_t end;
  bool is_pack;
};

// Those in the parentheses that open at `open`.
std::vector<Parameter> parse_parameters(const Tokens& tokens, std::size_t open);

}  // namespace ascendc
