#include "ascendc/compiler/rewrite.h"

#include <algorithm>
#include <map>
#include <vector>

#include "ascendc/compiler/parameters.h"
#include "ascendc/compiler/tokens.h"

namespace ascendc {
namespace {

class Rewriter {
 public:
  Rewriter(std::string_view text, Side side, const Names& constants)
      : text_(text),
        tokens_(text),
        constants_(constants),
        on_core_(side == Side::kGpu ? " __attribute__((device)) " : "") {}

  Rewritten run() {
    if (!constants_.empty()) {
      put_constants_on_core();
    }
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      if (tokens_[index] == "__global__" || is_core_keyword(index)) {
        rewrite_printf_calls(index);
      }
      if (tokens_[index] == "__global__") {
        rewrite_kernel(index);
      } else if (is_core_keyword(index)) {
        replacements_.try_emplace(index, on_core_);
      } else if (is_chevrons(index, "<") && tokens_[index - 1] != "operator") {
        rewrite_launch(index);
      } else if (tokens_.is_one_of(index, {"__cube__", "__mix__"})) {
        tokens_.fail_at(
            index, "acl-shim does not provide " + std::string(tokens_[index]) + ": the cube unit");
      }
    }
    return {edited(), defines_kernels_};
  }

 private:
  bool is_core_keyword(std::size_t index) const {
    return tokens_.is_one_of(index, {"__aicore__", "__vector__"});
  }

  bool is_chevrons(std::size_t index, std::string_view sign) const {
    return tokens_[index] == sign && tokens_[index + 1] == sign && tokens_[index + 2] == sign;
  }

  void erase(std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) {
      replacements_[index] = "";
    }
  }

  void put_before(std::size_t index, const std::string& text) {
    replacements_.try_emplace(index, tokens_[index]).first->second.insert(0, text);
  }

  void put_on_core(std::size_t declaration, std::size_t name) {
    replacements_.erase(declaration);
    // nvcc refuses an inline variable that other files could see.
    for (std::size_t index = declaration; index < name; ++index) {
      if (tokens_[index] == "inline") {
        erase(index, index + 1);
      }
    }
    put_before(declaration, on_core_);
  }

  // Reads the declarations of each namespace, and steps over all other brackets.
  void put_constants_on_core() {
    struct Declaration {
      std::size_t begin = 0;
      bool is_const = false;
      bool is_constexpr = false;
      bool is_namespace = false;
      bool in_value = false;
    } current;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      const std::string_view token = tokens_[index];
      current.is_constexpr = current.is_constexpr || token == "constexpr";
      current.is_namespace = current.is_namespace || token == "namespace";
      current.in_value = token == "=" || (current.in_value && token != ",");
      if (!current.in_value) {
        current.is_const = token == "const" || (current.is_const && token != "*");
        if ((current.is_const || current.is_constexpr) && constants_.contains(token) &&
            tokens_.is_one_of(index + 1, {"=", "[", "{"})) {
          put_on_core(current.begin, index);
        }
      }
      const bool opens_scope = current.is_namespace || tokens_[index - 2] == "extern";
      if (token == "(" || token == "[" || (token == "{" && !opens_scope)) {
        index = tokens_.partner(index);
      }
      if (tokens_.is_one_of(index, {";", "{", "}"}) && tokens_[index + 1] != ",") {
        current = {.begin = index + 1};
      }
    }
  }

  // Erases the declaration's keywords, and gives the ( of its parameters.
  std::size_t take_kernel_head(std::size_t keyword) {
    std::size_t index = keyword;
    while (tokens_.is_word(index - 1)) {
      --index;
    }
    for (int angles = 0; index < tokens_.size() && !tokens_.is_one_of(index, {";", "{"}); ++index) {
      angles += tokens_[index] == "<" ? 1 : tokens_[index] == ">" ? -1 : 0;
      if (index == keyword || is_core_keyword(index)) {
        erase(index, index + 1);
      } else if (tokens_[index] == "(") {
        if (angles == 0 &&
            !tokens_.is_one_of(index - 1, {"__attribute__", "decltype", "__mix__"})) {
          return index;
        }
        index = tokens_.partner(index);
      }
    }
    tokens_.fail_at(keyword, "expected a function after __global__");
  }

  // void name(T a) { BODY }  becomes
  // void name(T acl_shim_0) { submit<LOCAL_TYPE>(GPU_CODE, [](T a) { BODY }, acl_shim_0); }
  void rewrite_kernel(std::size_t keyword) {
    const std::size_t open = take_kernel_head(keyword);
    const std::size_t close = tokens_.partner(open);
    std::size_t body = close;
    while (body < tokens_.size() && !tokens_.is_one_of(body, {";", "{"})) {
      ++body;
    }
    if (tokens_[body] != "{") {
      return;
    }
    std::string declared;
    std::string passed;
    int count = 0;
    for (const Parameter& parameter : parse_parameters(tokens_, open)) {
      const std::string name = " acl_shim_" + std::to_string(count++);
      declared += (declared.empty() ? "" : ",") + tokens_.joined(parameter.begin, parameter.name) +
                  name + tokens_.joined(parameter.after_name, parameter.end);
      passed += "," + name + (parameter.is_pack ? "..." : "");
      erase(parameter.default_value, parameter.end);
    }
    put_before(open, "(" + declared + tokens_.joined(close, body) +
                         " { enum acl_shim_local {}; ::AscendC::detail::submit<acl_shim_local>("
                         "&::acl_shim_gpu_code, []" +
                         on_core_);
    erase(close + 1, body);
    replacements_[close] = ") -> void";
    replacements_[tokens_.partner(body)] = "}" + passed + "); }";
    keep_name(open, body);
    defines_kernels_ = true;
  }

  // In the lambda, __func__ would be "operator()".
  void keep_name(std::size_t open, std::size_t body) {
    const std::size_t name = (tokens_[open - 1] == ">" ? tokens_.partner(open - 1) : open) - 1;
    for (std::size_t index = body, end = tokens_.partner(body); index < end; ++index) {
      if (tokens_.is_one_of(index, {"__func__", "__FUNCTION__"})) {
        replacements_[index] = '"' + std::string(tokens_[name]) + '"';
      }
    }
  }

  bool is_name(std::size_t index) const {
    return tokens_.is_word(index) && !tokens_.is_one_of(index, {"return", "else", "do"});
  }

  // The end of the function that is declared at `index`, with its body.
  std::size_t end_of_function(std::size_t index) const {
    for (; index < tokens_.size() && !tokens_.is_one_of(index, {";", "}", ")"}); ++index) {
      if (tokens_.is_one_of(index, {"(", "{"})) {
        index = tokens_.partner(index);
        // Braces may also initialise a member.
        if (tokens_[index] == "}" && !tokens_.is_one_of(index + 1, {",", "{"})) {
          break;
        }
      }
    }
    return index;
  }

  // On a core, C's printf becomes Ascend C's. Even under `using namespace AscendC`, a call with
  // only a format would otherwise go to C's.
  void rewrite_printf_calls(std::size_t keyword) {
    for (std::size_t index = keyword, end = end_of_function(keyword); index < end; ++index) {
      if (tokens_[index] != "printf" || tokens_[index + 1] != "(") {
        continue;
      }
      std::size_t start = index;
      start -= tokens_[start - 1] == "::" && tokens_[start - 2] == "std" ? 2 : 0;
      start -= tokens_[start - 1] == "::" ? 1 : 0;
      if (!is_name(start - 1) && !tokens_.is_one_of(start - 1, {".", "->"})) {
        erase(start, index);
        replacements_[index] = " ::AscendC::printf";
      }
    }
  }

  // Such as add, ns::add<T>, kernels[i] or (*kernel).
  std::size_t start_of_callee(std::size_t chevrons) const {
    std::size_t start = chevrons;
    while (true) {
      while (tokens_[start - 1] == "]") {
        start = tokens_.partner(start - 1);
      }
      const bool has_brackets = tokens_.is_one_of(start - 1, {">", ")"});
      start = has_brackets ? tokens_.partner(start - 1) : start;
      if (!is_name(start - 1)) {
        return start;
      }
      start -= tokens_[start - 2] == "template" ? 2 : 1;
      if (!tokens_.is_one_of(start - 1, {"::", ".", "->"})) {
        return start;
      }
      if (--start; tokens_[start] == "::" && !is_name(start - 1) && tokens_[start - 1] != ">") {
        return start;
      }
    }
  }

  // The last >>> before a ( in the statement, as an earlier one may close templates.
  std::size_t end_of_configuration(std::size_t chevrons) const {
    std::size_t found = 0;
    for (std::size_t index = chevrons + 3;
         index < tokens_.size() && !tokens_.is_one_of(index, {";", ")", "}"}) &&
         !is_chevrons(index, "<");
         ++index) {
      if (tokens_.is_one_of(index, {"(", "{"})) {
        found = tokens_[index] == "(" && is_chevrons(index - 3, ">") ? index - 3 : found;
        index = tokens_.partner(index);
      }
    }
    if (found == 0) {
      tokens_.fail_at(chevrons, "expected kernel<<<blocks, nullptr, stream>>>(arguments)");
    }
    return found;
  }

  // kernel<<<CONFIGURATION>>>(ARGUMENTS)  becomes
  // launcher([&](auto... a) { kernel(a...); }, CONFIGURATION)(ARGUMENTS)
  void rewrite_launch(std::size_t chevrons) {
    const std::size_t callee = start_of_callee(chevrons);
    const std::size_t end = end_of_configuration(chevrons);
    put_before(callee, " ::AscendC::detail::launcher([&](auto... acl_shim_values) -> decltype(" +
                           tokens_.joined(callee, chevrons) + "(acl_shim_values...)) { return ");
    erase(chevrons, chevrons + 3);
    replacements_[chevrons] = "(acl_shim_values...); }, ";
    erase(end, end + 3);
    replacements_[end] = ")";
    // Once passed on, NULL would be an integer.
    for (std::size_t index = end + 3, last = tokens_.partner(index); index < last; ++index) {
      if (tokens_[index] == "__null") {
        replacements_[index] = "nullptr";
      }
    }
  }

  std::string edited() const {
    std::string result;
    std::size_t done = 0;
    for (const auto& [index, replacement] : replacements_) {
      result.append(text_.substr(done, tokens_.offset(index) - done)).append(replacement);
      // Where it can, this keeps the columns too.
      result.append(tokens_[index].size() - std::min(tokens_[index].size(), replacement.size()),
                    ' ');
      done = tokens_.offset(index) + tokens_[index].size();
    }
    return result.append(text_.substr(done));
  }

  const std::string_view text_;
  const Tokens tokens_;
  const Names& constants_;
  const std::string on_core_;
  std::map<std::size_t, std::string> replacements_;
  bool defines_kernels_ = false;
};

}  // namespace

Rewritten rewrite(std::string_view text, Side side, const Names& constants) {
  return Rewriter(text, side, constants).run();
}

}  // namespace ascendc
