#include "tests/support/checks.h"

#include <stdexcept>

#include "acl/acl.h"

namespace acl_test {

testing::AssertionResult succeeded(int result, const char* call) {
  if (result == ACL_SUCCESS) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << call << " returned " << result << ": " << aclGetRecentErrMsg();
}

testing::AssertionResult failed(int result, const char* call, int code,
                                const std::vector<std::string>& words) {
  const std::string message = result == ACL_SUCCESS ? "success" : aclGetRecentErrMsg();
  if (result != code) {
    return testing::AssertionFailure()
           << call << " returned " << result << ", not " << code << ": " << message;
  }
  std::vector<std::string> expected = words;
  const std::string text = call;
  if (text.starts_with("acl")) {
    expected.push_back(text.substr(0, text.find('(')));
  }
  return contains(message, expected);
}

void must(int result, const char* call, const char* file, int line) {
  if (const auto outcome = succeeded(result, call); !outcome) {
    throw std::runtime_error(std::string(file) + ":" + std::to_string(line) + ": " +
                             outcome.message());
  }
}

testing::AssertionResult contains(const std::string& text, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (text.find(word) == std::string::npos) {
      return testing::AssertionFailure() << "\"" << word << "\" is missing from: " << text;
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace acl_test
