#pragma once

#include <cstddef>
#include <vector>

#include "ascendc/compiler/tokens.h"

namespace ascendc {

// Positions of tokens, in ascending order. A part that is absent is empty.
struct Parameter {
  std::size_t begin = 0;
  std::size_t name = 0;
  std::size_t after_name = 0;
  std::size_t default_value = 0;  // At its = sign.
  std::size_t end = 0;
  bool is_pack = false;
};

// Those in the parentheses that open at `open`.
std::vector<Parameter> parse_parameters(const Tokens& tokens, std::size_t open);

}  // namespace ascendc
