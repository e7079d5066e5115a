#include "tools/aclshim/scan/expansion.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "tools/aclshim/base/failure.h"

namespace aclshim::scan {
namespace {

// Macros can double their output at each level. Work counts the bytes of the tokens handled.
constexpr size_t kMostWorkForOneUse = size_t{16} << 20;
constexpr size_t kMostWorkForOneFile = size_t{256} << 20;
constexpr size_t kDeepestNesting = 200;
constexpr size_t kMostAlternatives = 64;

using Arguments = std::vector<Tokens>;
// Which definition to take, for the macros that do not take their first.
using Choices = std::map<std::string, const Macro*>;

bool accepts(const Macro& macro, const std::optional<Arguments>& arguments) {
  if (!macro.takes_arguments || !arguments) {
    return !macro.takes_arguments;
  }
  if (macro.parameters.empty()) {
    return arguments->size() == 1 && arguments->front().empty();
  }
  return macro.variadic ? arguments->size() + 1 >= macro.parameters.size()
                        : arguments->size() == macro.parameters.size();
}

// Gives one argument for each parameter.
Arguments bind_arguments(const Macro& macro, Arguments arguments) {
  const size_t count = macro.parameters.size();
  for (size_t i = count; macro.variadic && i < arguments.size(); ++i) {
    Tokens& rest = arguments[count - 1];
    rest.push_back({.text = ",", .type = Token::Type::kPunctuation});
    rest.insert(rest.end(), arguments[i].begin(), arguments[i].end());
  }
  arguments.resize(count);
  return arguments;
}

// Expands one use of a macro, with its arguments, until every definition met has been tried.
class UseExpander {
 public:
  UseExpander(MacroTable& macros, TokenSpan use) : macros_(macros), use_(use) {}

  size_t work() const { return work_; }
  bool has_guessed() const { return has_guessed_; }

  std::vector<Tokens> expand_every_way() {
    std::vector<Tokens> results;
    for (untried_.emplace_back(); !untried_.empty(); untried_.pop_front()) {
      results.push_back(expand(use_, 0));
    }
    return results;
  }

 private:
  // The tokens that are still to be read, last first, and the macros that they came from.
  struct Input {
    Tokens reversed;
    std::vector<std::pair<std::string, size_t>> open_macros;  // With the size at which each ends.
  };

  void charge(const Token& token) {
    work_ += sizeof(Token) + token.text.size();
    if (work_ > kMostWorkForOneUse) {
      fail("its expansion is too large");
    }
  }

  Tokens expand(TokenSpan tokens, size_t depth) {
    Input input{Tokens(tokens.rbegin(), tokens.rend()), {}};
    Tokens output;
    while (!input.reversed.empty()) {
      close_finished_macros(input);
      Token token = std::move(input.reversed.back());
      input.reversed.pop_back();
      charge(token);
      if (!token.is_name() || open_.contains(token.text) || !replace(token, input, depth)) {
        output.push_back(std::move(token));
      }
    }
    close_finished_macros(input);
    return output;
  }

  void close_finished_macros(Input& input) {
    while (!input.open_macros.empty() && input.open_macros.back().second >= input.reversed.size()) {
      open_.erase(input.open_macros.back().first);
      input.open_macros.pop_back();
    }
  }

  // Puts the macro's replacement at the front of the input. False if the name is no macro here.
  bool replace(const Token& name, Input& input, size_t depth) {
    std::vector<const Macro*> definitions = macros_.definitions_in_force(name.text);
    if (definitions.empty()) {
      return false;
    }
    if (depth + open_.size() > kDeepestNesting) {
      fail("its macros nest more than {} deep", kDeepestNesting);
    }
    work_ += definitions.size() * sizeof(Token);
    size_t size_after_arguments = 0;
    std::optional<Arguments> arguments = peek_arguments(input.reversed, size_after_arguments);
    const bool builds_name = builds_api_name(*definitions.front());
    std::erase_if(definitions, [&](const Macro* macro) { return !accepts(*macro, arguments); });
    if (definitions.empty()) {
      if (arguments && builds_name) {
        fail("no definition of {} takes {} arguments", name.text, arguments->size());
      }
      return false;
    }
    const Macro& macro = choose(definitions);
    macros_.mark_expanded(macro);
    has_guessed_ |= !macros_.is_visible(name.text);
    Arguments bound;
    if (macro.takes_arguments) {
      input.reversed.resize(size_after_arguments);
      bound = bind_arguments(macro, std::move(*arguments));
    }
    const Tokens replacement = substitute(macro, bound, depth);
    open_.insert(name.text);
    input.open_macros.emplace_back(name.text, input.reversed.size());
    input.reversed.insert(input.reversed.end(), replacement.rbegin(), replacement.rend());
    return true;
  }

  std::optional<Arguments> peek_arguments(const Tokens& reversed, size_t& size_after) {
    if (reversed.empty() || !reversed.back().is("(")) {
      return std::nullopt;
    }
    Arguments arguments(1);
    int nesting = 0;
    for (size_after = reversed.size() - 1; size_after-- > 0;) {
      const Token& token = reversed[size_after];
      charge(token);
      if (nesting == 0 && token.is(")")) {
        return arguments;
      }
      if (nesting == 0 && token.is(",")) {
        arguments.emplace_back();
      } else {
        nesting += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        arguments.back().push_back(token);
      }
    }
    return std::nullopt;
  }

  // Each other definition is tried once, later, with the choices that led here.
  const Macro& choose(const std::vector<const Macro*>& definitions) {
    const std::string& name = definitions.front()->name.text;
    const Choices& choices = untried_.front();
    const auto choice = choices.find(name);
    const bool chosen = choice != choices.end() &&
                        std::count(definitions.begin(), definitions.end(), choice->second) != 0;
    const Macro* taken = chosen ? choice->second : definitions.front();
    planned_.insert(taken);
    for (const Macro* other : definitions) {
      if (planned_.insert(other).second) {
        if (++alternatives_ > kMostAlternatives) {
          fail("its macros have more than {} definitions", kMostAlternatives);
        }
        untried_.emplace_back(choices)[name] = other;
      }
    }
    return *taken;
  }

  Tokens substitute(const Macro& macro, const Arguments& arguments, size_t depth) {
    const Tokens& body = macro.body;
    std::vector<std::optional<Tokens>> expanded(arguments.size());
    Tokens output;
    bool left_is_empty = true;
    for (size_t i = 0; i < body.size(); ++i) {
      if (body[i].is("##")) {
        continue;
      }
      const bool pastes_left = i > 0 && body[i - 1].is("##");
      const bool is_last = i + 1 == body.size();
      Tokens piece;
      if (body[i].is("#") && !is_last && macro.parameter_index(body[i + 1])) {
        piece = {stringify(arguments[*macro.parameter_index(body[++i])])};
      } else if (const std::optional<size_t> index = macro.parameter_index(body[i]); !index) {
        piece = {body[i]};
      } else if (pastes_left || (!is_last && body[i + 1].is("##"))) {
        piece = arguments[*index];
      } else {
        if (!expanded[*index]) {
          expanded[*index] = expand(arguments[*index], depth + 1);
        }
        piece = *expanded[*index];
      }
      // Only names are joined, which leaves the comma of ", ##__VA_ARGS__" alone.
      const bool joins = pastes_left && !left_is_empty && !piece.empty() &&
                         output.back().is_name() && !piece[0].is_string() &&
                         piece[0].type != Token::Type::kPunctuation;
      left_is_empty = piece.empty() && (left_is_empty || !pastes_left);
      if (joins) {
        paste(output.back(), piece[0]);
      }
      for (Token& token : std::span(piece).subspan(joins ? 1 : 0)) {
        charge(token);
        output.push_back(std::move(token));
      }
    }
    return output;
  }

  // A name that is put together is reported where its varying part was written.
  void place_at(Token& token, const Token& part) const {
    const Token& origin = part.in_macro_body ? use_.front() : part;
    token.file = origin.file;
    token.line = origin.line;
    token.in_macro_body = false;
  }

  void paste(Token& left, const Token& right) {
    left.text += right.text;
    left.pasted = true;
    place_at(left, right.in_macro_body ? left : right);
    charge(left);
  }

  Token stringify(const Tokens& argument) const {
    Token string{.text = "", .type = Token::Type::kString};
    for (const Token& token : argument) {
      string.text += (token.follows_space && !string.text.empty() ? " " : "") + token.text;
    }
    place_at(string, argument.empty() ? use_.front() : argument.front());
    return string;
  }

  MacroTable& macros_;
  TokenSpan use_;
  std::set<std::string> open_;   // A macro does not expand inside itself.
  std::deque<Choices> untried_;  // The first is in force.
  std::set<const Macro*> planned_;
  size_t alternatives_ = 1;
  size_t work_ = 0;
  bool has_guessed_ = false;
};

// The end of a name and the parentheses after it, which may belong to a macro that it gives.
size_t end_of_use(size_t name, const std::vector<size_t>& closers) {
  size_t end = name + 1;
  while (end < closers.size() && closers[end] != 0) {
    end = closers[end] + 1;
  }
  return end;
}

}  // namespace

ExpandedSource expand_macros(const ParsedSource& source, MacroTable& macros) {
  const Tokens& code = source.code;
  const std::vector<size_t> closers = closing_parentheses(code);
  std::vector<size_t> leads_before(code.size() + 1);
  for (size_t i = 0; i < code.size(); ++i) {
    leads_before[i + 1] = leads_before[i] + (macros.leads_to_api(code[i]) ? 1 : 0);
  }

  ExpandedSource result;
  Tokens alternatives;
  size_t work = 0;
  auto change = source.changes.begin();
  for (size_t i = 0, end = 0; i < code.size(); i = end) {
    for (; change != source.changes.end() && change->position <= i; ++change) {
      macros.apply(*change);
    }
    const bool is_macro = code[i].is_name() && macros.has(code[i].text);
    end = is_macro ? end_of_use(i, closers) : i + 1;
    const TokenSpan use = TokenSpan(code).subspan(i, end - i);
    std::vector<Tokens> ways;
    if (is_macro && leads_before[end] != leads_before[i] && work <= kMostWorkForOneFile) {
      UseExpander expander(macros, use);
      try {
        ways = expander.expand_every_way();
      } catch (const Failure& failure) {
        result.problems.push_back(
            {code[i].line, code[i].text,
             fmt::format("{} was not expanded: {}", code[i].text, failure.what())});
      }
      // A macro from outside the file's scope is a guess, which must hide nothing.
      if (!ways.empty() && expander.has_guessed()) {
        ways.emplace_back(use.begin(), use.end());
      }
      work += expander.work();
      if (work > kMostWorkForOneFile) {
        result.problems.push_back(
            {code[i].line, code[i].text, "no later macro was expanded: there is too much"});
      }
    }
    const TokenSpan in_place = ways.empty() ? use : TokenSpan(ways.front());
    result.code.insert(result.code.end(), in_place.begin(), in_place.end());
    for (size_t way = 1; way < ways.size(); ++way) {
      // This ends one way, so that it is not read as the start of the next.
      alternatives.push_back({.text = ";", .type = Token::Type::kPunctuation});
      alternatives.insert(alternatives.end(), ways[way].begin(), ways[way].end());
    }
  }
  result.code.insert(result.code.end(), alternatives.begin(), alternatives.end());
  return result;
}

}  // namespace aclshim::scan
