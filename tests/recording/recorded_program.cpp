#include "tests/recording/scenarios.h"

int main(int argc, char** argv) { return run_scenario(argc > 1 ? argv[1] : ""); }
