#pragma once

namespace CLI {
class App;
}

namespace aclshim {

// `aclshim replay` runs the calls of a recording again, each on its recorded inputs.
void add_replay_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
