// Runs each program of the manual, and fails unless it prints what its page shows.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "program.h"

namespace {

std::string output_of(const Program& program) {
  const int file = memfd_create("output", 0);
  if (file < 0 || dup2(file, STDOUT_FILENO) < 0) {
    std::perror("cannot redirect stdout");
    std::exit(EXIT_FAILURE);
  }
  program.run();
  std::fflush(stdout);
  std::string output(lseek(file, 0, SEEK_END), '\0');
  output.resize(pread(file, output.data(), output.size(), 0));
  close(file);
  return output;
}

}  // namespace

int main() {
  int status = EXIT_SUCCESS;
  for (const Program& program : programs()) {
    std::fprintf(stderr, "%s\n", program.place);
    if (const std::string output = output_of(program); output != program.output) {
      std::fprintf(stderr, "It printed:\n%sIts page shows:\n%s", output.c_str(), program.output);
      status = EXIT_FAILURE;
    }
  }
  return status;
}
