#include "ascendc/compiler/messages.h"

#include <fnmatch.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>
#include <vector>

#include "ascendc/compiler/tokens.h"

namespace ascendc {
namespace {

struct KnownName {
  const char* pattern;
  const char* missing_feature;  // Null if it is provided.
};

constexpr KnownName kKnownNames[] = {
#define ASCENDC_PROVIDED(name) {name, nullptr},
#define ASCENDC_MISSING(pattern, feature) {pattern, feature},
#include "generated/ascendc/names.def"
};

std::string in_usual_form(std::string line) {
  const std::size_t close = line.find("): ");
  const std::size_t open = line.rfind('(', close);
  if (close != std::string::npos && open != std::string::npos && open + 1 < close &&
      line.find_first_not_of("0123456789", open + 1) == close) {
    line.erase(close, 1)[open] = ':';
  }
  return line;
}

// Names and paths. A compiler's guess at what was meant is left out.
std::vector<std::string> words_of(std::string text) {
  text = text.substr(0, text.find("did you mean"));
  const auto separates = [](char letter) {
    return letter != '/' && letter != '.' && (!is_word_character(letter) || (letter & 0x80) != 0);
  };
  std::ranges::replace_if(text, separates, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::string explanation_of(const std::string& error) {
  const bool is_bad_call = error.find("no matching function") != std::string::npos;
  for (const std::string& word : words_of(error)) {
    for (const auto& [pattern, missing_feature] : kKnownNames) {
      if (fnmatch(pattern, word.c_str(), 0) != 0) {
        continue;
      }
      if (missing_feature != nullptr) {
        return "error: acl-shim does not provide " + word + ": " + missing_feature;
      }
      if (is_bad_call) {
        return "note: acl-shim has no such form of " + word +
               "; its vector calls take a count, and no mask or repeats";
      }
    }
  }
  return "";
}

}  // namespace

Names missed_on_gpu(const std::string& messages) {
  constexpr std::string_view kComplaint = "\" is undefined in device code";
  Names names;
  for (std::size_t end = 0; (end = messages.find(kComplaint, end + 1)) != std::string::npos;) {
    const std::size_t start = messages.find_last_of("\":", end - 1) + 1;
    names.insert(messages.substr(start, end - start));
  }
  return names;
}

std::string explained(const std::string& messages) {
  std::string explanations;
  std::string rest;
  std::set<std::string> said;
  std::istringstream lines(messages);
  for (std::string line; std::getline(lines, line);) {
    line = in_usual_form(line);
    rest += line + '\n';
    const std::size_t error = line.find("error: ");
    if (error == std::string::npos || line.starts_with(' ')) {
      continue;
    }
    const std::string explanation = explanation_of(line.substr(error));
    if (!explanation.empty() && said.insert(explanation).second) {
      explanations += line.substr(0, line.rfind(": ", error)) + ": " + explanation + '\n';
    }
  }
  return explanations + rest;
}

}  // namespace ascendc
