#include "tools/aclshim/compare_command.h"
namespace aclshim { void add_compare_command(CLI::App&, int&) {} }
