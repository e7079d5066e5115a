#pragma once

#include <vector>

// A program of the manual, and the output that its page shows.
struct Program {
  const char* place;
  void (*run)();
  const char* output;
};

// extract_programs.py writes this from the pages.
std::vector<Program> programs();
