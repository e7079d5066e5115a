// Each subcommand is defined in the command.cpp of the folder that has its name.
#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

void add_env_command(CLI::App& app);
void add_run_command(CLI::App& app);
void add_record_command(CLI::App& app, int& exit_status);
void add_replay_command(CLI::App& app, int& exit_status);
void add_compare_command(CLI::App& app, int& exit_status);
void add_export_command(CLI::App& app);
void add_scan_command(CLI::App& app, int& exit_status);
void add_doctor_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
