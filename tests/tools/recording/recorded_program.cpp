// recorded_program SCENARIO...: runs the last scenario itself, and each before it in a forked
// child.

#include <sys/wait.h>
#include <unistd.h>

#include "tests/tools/recording/scenarios.h"

int main(int argc, char** argv) {
  for (int i = 1; i < argc - 1; ++i) {
    if (fork() == 0) {
      _exit(run_scenario(argv[i]));
    }
    wait(nullptr);
  }
  return run_scenario(argv[argc - 1]);
}
