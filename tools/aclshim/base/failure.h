#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace aclshim {

constexpr int kExitFine = 0;
constexpr int kExitFinding = 1;
constexpr int kExitCouldNotRun = 2;

// Why a command cannot go on, in words for its user. main prints it and exits with status 2.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Values>
[[noreturn]] void fail(fmt::format_string<Values...> text, Values&&... values) {
  throw Failure(fmt::format(text, std::forward<Values>(values)...));
}

}  // namespace aclshim
