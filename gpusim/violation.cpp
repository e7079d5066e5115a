#include "gpusim/violation.h"

#include <fcntl.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <tuple>

#include "gpusim/options.h"

namespace gpusim {
namespace {

// Read at load, before the program can clear its environment.
const char* const kViolationFile = std::getenv(kViolationFileVariable);

iovec piece(std::string_view text) { return {const_cast<char*>(text.data()), text.size()}; }

}  // namespace

void report_violation(std::string_view rule, std::string_view message) {
  const std::array line = {piece("gpusim: violation ["), piece(rule), piece("]: "), piece(message),
                           piece("\n")};
  std::ignore = writev(STDERR_FILENO, line.data(), line.size());
  if (kViolationFile != nullptr) {
    const int file = open(kViolationFile, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (file >= 0) {
      std::ignore = write(file, "!", 1);
      close(file);
    }
  }
}

}  // namespace gpusim
