#pragma once

namespace CLI {
class App;
}

namespace aclshim {

void add_compare_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
