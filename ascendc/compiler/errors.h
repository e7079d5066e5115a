#pragma once

#include <stdexcept>

namespace ascendc {

// Its text is a whole diagnostic, which starts with a file and a line.
class SourceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ascendc
