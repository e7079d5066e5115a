#include "tools/aclshim/scan/directives.h"

#include <algorithm>
#include <map>

#include "tools/aclshim/base/text.h"

namespace aclshim::scan {
namespace {

constexpr size_t kMostParameters = 256;
constexpr size_t kMostNamedHeaders = 16;  // For one macro.

std::optional<bool> constant_condition(TokenSpan condition) {
  while (condition.size() > 2 && condition.front().is("(") && condition.back().is(")")) {
    condition = condition.subspan(1, condition.size() - 2);
  }
  if (condition.empty()) {
    return std::nullopt;
  }
  const bool alone = condition.size() == 1;
  const bool has_alternative =
      std::ranges::any_of(condition, [](const Token& t) { return t.is("|") || t.is("?"); });
  if (is_one_of(condition[0].text, {"0", "false"}) &&
      (alone || (condition[1].is("&&") && !has_alternative))) {
    return false;
  }
  return alone && is_one_of(condition[0].text, {"1", "true"}) ? std::optional(true) : std::nullopt;
}

// X for "#ifndef X" and "#if !defined(X)".
std::string absent_name(std::string_view directive, TokenSpan operands) {
  if (directive == "ifndef" && !operands.empty()) {
    return operands[0].text;
  }
  if (operands.size() > 2 && operands[0].is("!") && operands[1].is("defined")) {
    return operands.size() == 3 ? operands[2].text : operands.size() == 5 ? operands[3].text : "";
  }
  return "";
}

class Conditions {
 public:
  bool live() const { return open_.empty() || open_.back().live; }

  bool is_conditional() const { return !open_.empty() && open_.back().is_conditional; }

  void take(std::string_view directive, TokenSpan operands) {
    // An include guard is no choice of the build's.
    if (directive == "define" && !operands.empty() && !guard_.empty() &&
        operands[0].text == guard_) {
      open_.back().is_conditional = open_.back().is_inside_condition;
    }
    guard_.clear();
    if (is_one_of(directive, {"if", "ifdef", "ifndef"})) {
      open_.push_back({.live = false,
                       .settled = !live(),
                       .is_inside_condition = is_conditional(),
                       .is_conditional = is_conditional()});
      guard_ = absent_name(directive, operands);
    } else if (open_.empty() ||
               !is_one_of(directive, {"elif", "elifdef", "elifndef", "else", "endif"})) {
      return;
    }
    if (directive == "endif") {
      open_.pop_back();
      return;
    }
    const std::optional<bool> value = constant_condition(operands);
    Group& group = open_.back();
    group.live = !group.settled && value.value_or(true);
    group.settled |= value.value_or(false);
    group.is_conditional |= directive == "else" ? group.has_choice : !value;
    group.has_choice |= !value;
  }

 private:
  struct Group {
    bool live;
    bool settled;  // No later branch can be taken.
    bool is_inside_condition;
    bool is_conditional;
    bool has_choice = false;
  };

  std::vector<Group> open_;
  std::string guard_;  // The name, if the last directive asked for one to be absent.
};

// The path in "path" or <path>, or else nothing.
std::string header_path(TokenSpan tokens) {
  if (!tokens.empty() && tokens[0].is_string()) {
    return tokens[0].text;
  }
  std::string path;
  if (!tokens.empty() && tokens[0].is("<")) {
    for (size_t i = 1; i < tokens.size() && !tokens[i].is(">") && !tokens[i].is("<"); ++i) {
      path += tokens[i].text;
    }
  }
  return path;
}

Macro parse_definition(TokenSpan tokens) {
  Macro macro;
  macro.name = tokens[0];
  macro.takes_arguments = tokens.size() > 1 && tokens[1].is("(") && !tokens[1].follows_space;
  size_t next = 1;
  if (macro.takes_arguments) {
    for (; next < tokens.size() && !tokens[next - 1].is(")"); ++next) {
      if (tokens[next].is("...")) {
        macro.variadic = true;
        if (next == 2 || !tokens[next - 1].is_name()) {
          macro.parameters.emplace_back("__VA_ARGS__");
        }
      } else if (tokens[next].is_name() && macro.parameters.size() < kMostParameters) {
        macro.parameters.push_back(tokens[next].text);
      }
    }
  }
  for (const Token& token : tokens.subspan(next)) {
    macro.body.emplace_back(token).in_macro_body = true;
  }
  return macro;
}

// `named_headers` holds the macros so far whose value is the path of a header.
void add_includes(const Token& hash, TokenSpan operands,
                  const std::multimap<std::string, Include>& named_headers, ParsedSource& source) {
  if (!operands[0].is_name()) {
    source.includes.push_back({header_path(operands), hash.line, operands[0].is_string()});
    return;
  }
  auto [header, end] = named_headers.equal_range(operands[0].text);
  const auto count = static_cast<size_t>(std::distance(header, end));
  if (count == 0 || count > kMostNamedHeaders) {
    source.includes.push_back({.path = operands[0].text, .line = hash.line, .is_computed = true});
    return;
  }
  for (; header != end; ++header) {
    source.includes.push_back(header->second);
  }
}

}  // namespace

Tokens Macro::whole_names() const {
  Tokens tokens = body;
  for (size_t i = 0; i < body.size(); ++i) {
    const bool is_part =
        (i > 0 && body[i - 1].is("##")) || (i + 1 < body.size() && body[i + 1].is("##"));
    if (body[i].is_name() && (is_part || parameter_index(body[i]))) {
      tokens[i].text = "__";
    }
  }
  return tokens;
}

std::optional<size_t> Macro::parameter_index(const Token& token) const {
  const auto found = std::ranges::find(parameters, token.text);
  if (!token.is_name() || found == parameters.end()) {
    return std::nullopt;
  }
  return found - parameters.begin();
}

ParsedSource parse_directives(Tokens tokens) {
  ParsedSource source;
  Conditions conditions;
  std::set<std::string> probed_headers;
  std::multimap<std::string, Include> named_headers;
  if (const auto bad = std::ranges::find_if(tokens, &Token::follows_bad_byte);
      bad != tokens.end()) {
    source.first_undecoded_line = bad->line;
  }
  for (auto start = tokens.begin(), end = start; start != tokens.end(); start = end) {
    end = std::find_if(start + 1, tokens.end(), [](const Token& t) { return t.starts_line; });
    if (!start->is("#")) {
      if (conditions.live()) {
        std::for_each(start, end,
                      [&](Token& t) { t.is_conditional = conditions.is_conditional(); });
        source.code.insert(source.code.end(), std::move_iterator(start), std::move_iterator(end));
      }
      continue;
    }
    if (end - start < 2) {
      continue;
    }
    const std::string& directive = start[1].text;
    const TokenSpan operands(start + 2, end);
    conditions.take(directive, operands);
    if (!conditions.live() || operands.empty()) {
      continue;
    }
    if (is_one_of(directive, {"define", "undef"}) && operands[0].is_name()) {
      source.changes.push_back(
          {source.code.size(), directive == "undef", parse_definition(operands)});
      source.changes.back().macro.name.is_conditional = conditions.is_conditional();
      if (const std::string path = header_path(operands.subspan(1));
          !path.empty() && named_headers.count(operands[0].text) <= kMostNamedHeaders) {
        named_headers.emplace(operands[0].text,
                              Include{path, start->line, operands[1].is_string()});
      }
    } else if (is_one_of(directive, {"include", "include_next"})) {
      add_includes(*start, operands, named_headers, source);
      source.includes.back().optional = probed_headers.contains(source.includes.back().path);
    } else if (is_one_of(directive, {"ifdef", "ifndef", "elifdef", "elifndef"})) {
      source.tested_names.insert(operands[0].text);
    }
    for (size_t i = 0; i + 1 < operands.size(); ++i) {
      if (operands[i].is("defined")) {
        source.tested_names.insert(
            operands[operands[i + 1].is("(") && i + 2 < operands.size() ? i + 2 : i + 1].text);
      }
    }
    for (size_t i = 0; i + 2 < operands.size(); ++i) {
      if (operands[i].is("__has_include")) {
        probed_headers.insert(header_path(operands.subspan(i + 2)));
      }
    }
  }
  return source;
}

}  // namespace aclshim::scan
