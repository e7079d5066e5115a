#include "ascendc/compiler/parameters.h"

namespace ascendc {
namespace {

bool is_qualifier(const Tokens& tokens, std::size_t index) {
  return tokens.is_one_of(index, {"const", "volatile", "__restrict", "__restrict__", "struct",
                                  "class", "enum", "union", "typename"});
}

bool is_built_in_type(const Tokens& tokens, std::size_t index) {
  return tokens.is_one_of(index, {"bool", "char", "short", "int", "long", "signed", "unsigned",
                                  "float", "double", "void", "auto"});
}

// The name is the first word that comes after a type, and is not part of it.
void find_name(const Tokens& tokens, Parameter& parameter) {
  bool has_type = false;
  int angles = 0;
  std::size_t index = parameter.begin;
  for (; index < parameter.default_value; ++index) {
    angles += tokens[index] == "<" ? 1 : tokens[index] == ">" ? -1 : 0;
    if (tokens.is_one_of(index, {"__attribute__", "decltype"}) && tokens[index + 1] == "(") {
      has_type = has_type || tokens[index] == "decltype";
      index = tokens.partner(index + 1);
    } else if (tokens[index] == "[" && tokens[index + 1] != "[" && angles == 0) {
      break;
    } else if (tokens[index] == "[" || (tokens[index] == "(" && angles > 0)) {
      index = tokens.partner(index);
    } else if (angles > 0 || is_qualifier(tokens, index)) {
      continue;
    } else if (tokens.is_one_of(index, {"(", "&"})) {
      tokens.fail_at(index,
                     "a kernel takes values and plain pointers, not references or functions");
    } else if (tokens[index] == "...") {
      parameter.is_pack = true;
    } else if (tokens.is_word(index)) {
      if (has_type && !is_built_in_type(tokens, index) && tokens[index] != "template" &&
          !tokens.is_one_of(index - 1, {"::", "template"})) {
        parameter.name = index;
        parameter.after_name = index + 1;
        return;
      }
      has_type = true;
    }
  }
  parameter.name = parameter.after_name = index;
}

}  // namespace

std::vector<Parameter> parse_parameters(const Tokens& tokens, std::size_t open) {
  const std::size_t close = tokens.partner(open);
  std::vector<Parameter> parameters;
  if (close == open + 2 && tokens[open + 1] == "void") {
    return parameters;
  }
  for (std::size_t index = open + 1; index < close; ++index) {
    Parameter parameter{.begin = index};
    for (int angles = 0; index < close && (angles > 0 || tokens[index] != ","); ++index) {
      if (tokens.is_one_of(index, {"(", "[", "{"})) {
        index = tokens.partner(index);
      } else if (parameter.default_value == 0) {
        angles += tokens[index] == "<" ? 1 : tokens[index] == ">" ? -1 : 0;
        parameter.default_value = angles == 0 && tokens[index] == "=" ? index : 0;
      }
    }
    parameter.end = index;
    parameter.default_value = parameter.default_value != 0 ? parameter.default_value : index;
    find_name(tokens, parameter);
    parameters.push_back(parameter);
  }
  return parameters;
}

}  // namespace ascendc
