#pragma once

namespace CLI {
class App;
}

namespace aclshim {

void add_export_command(CLI::App& app);

}  // namespace aclshim
