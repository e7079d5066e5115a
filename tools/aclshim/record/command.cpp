#include <fcntl.h>

#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
#include "tools/aclshim/readers/recording/recording.h"
#include "tools/aclshim/record/output_folder.h"
#include "tools/recorder/format/settings.h"
#include "tools/recorder/format/writer.h"

namespace aclshim {
namespace {

struct RecordOptions {
  std::string folder;
  bool overwrite = false;
  std::vector<std::string> command;
  std::map<std::string, std::string> variables;
};

void tell_of_recording(const std::string& text) {
  fmt::print(stderr, "aclshim record: {}\n", printable(text));
}

// LD_PRELOAD cannot hold a space or a colon, so such a path is named through /proc, by a descriptor
// that stays open until we exit. A bare name would be lost to any script that sets LD_LIBRARY_PATH.
std::filesystem::path preloadable_name(const std::filesystem::path& library) {
  if (library.string().find_first_of(": ") == std::string::npos) {
    return library;
  }
  const int folder = open(library.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) {
    fail("cannot open {}: {}", library.parent_path().string(), std::strerror(errno));
  }
  return std::filesystem::canonical("/proc/self") / "fd" / std::to_string(folder) /
         library.filename();
}

void preload_recorder(const std::filesystem::path& recorder) {
  prepend_to_variable("LD_PRELOAD", preloadable_name(recorder));
  // A program built with AddressSanitizer would refuse to start.
  prepend_to_variable("ASAN_OPTIONS", "verify_asan_link_order=0");
}

void summarise_recording(const std::filesystem::path& folder) {
  Recording recording(folder);
  std::size_t calls = 0;
  std::size_t captured = 0;
  std::size_t missing = 0;
  std::size_t failed = 0;
  std::set<std::string> unknown;
  while (const std::optional<RecordedCall> call = recording.next()) {
    ++calls;
    captured += call->captured ? 1 : 0;
    missing += call->missing ? 1 : 0;
    failed += call->status != 0 || call->failure != 0 ? 1 : 0;
    if (call->kind == CallKind::kUnknown) {
      unknown.insert(call->name);
    }
  }
  tell_of_recording(fmt::format("{} in {}", counted(calls, "call"), folder.string()));
  if (captured > 0) {
    tell_of_recording(fmt::format("  {} inside models, whose executions hold the data", captured));
  }
  if (failed > 0) {
    tell_of_recording(fmt::format("  {} refused or failed", failed));
  }
  if (missing > 0) {
    tell_of_recording(
        fmt::format("  {} whose data could not be read; the manifest says why", missing));
  }
  if (!unknown.empty()) {
    tell_of_recording(
        fmt::format("  unknown operators, named but without data: {}", fmt::join(unknown, ", ")));
  }
  if (recording.cut_short()) {
    tell_of_recording("  it is cut short: " + *recording.cut_short());
  }
}

// The recorder writes nothing until there is a call.
void write_empty_recording(const RecordOptions& options) {
  tell_of_recording(
      "no operator, model, kernel, random task, call of DVPP or copy to the host was seen. The "
      "program must load ACL as a shared library, and keep LD_PRELOAD");
  format::Writer writer(options.folder, UINT64_MAX);
  writer.write_header({{"source", "record"},
                       {"command", options.command},
                       {"device", "unknown"},
                       {"filters", format::Settings::from_environment().filters()}});
  writer.end(format::End::kComplete, 0);
}

int record_program(const RecordOptions& options) {
  const std::filesystem::path program = find_program(options.command.front());
  preload_recorder(installed_library("aclshim/libaclshim_recorder.so"));
  for (const auto& [variable, value] : options.variables) {
    setenv(variable.c_str(), value.c_str(), 1);
  }
  RecordingFolder folder(options.folder, options.overwrite);
  setenv(format::kFolderVariable, std::filesystem::absolute(options.folder).c_str(), 1);

  const int status = run_program(program, options.command);
  try {
    const bool made_a_call = exists(std::filesystem::path(options.folder) / format::kManifestName);
    // So ends a program that the loader or a wrapper script could not start.
    if (!made_a_call && status != 0 && folder.holds_old()) {
      tell_of_recording(
          fmt::format("the program failed before its first call, so {} keeps the old recording",
                      options.folder));
      return status;
    }
    folder.keep_new();
    if (!made_a_call) {
      write_empty_recording(options);
    }
    summarise_recording(options.folder);
    for (const std::filesystem::path& other : other_recordings(options.folder)) {
      summarise_recording(other);
    }
  } catch (const std::exception& error) {
    tell_of_recording(error.what());
  }
  return status;
}

}  // namespace

void add_record_command(CLI::App& app, int& exit_status) {
  const auto options = std::make_shared<RecordOptions>();
  CLI::App& command = *app.add_subcommand("record", "Run a program, and record its ACL calls");
  command.footer(
      "Example: aclshim record -o ascend -- ./main input.bin\n"
      "The exit status is the program's, or 2 if it could not be started.");
  add_required(command, "-o,--output", "DIR", options->folder, "Where to write the recording");
  command.add_flag("--overwrite", options->overwrite, "Replace a recording that is in DIR");
  for (const format::RecorderOption& option : format::kRecorderOptions) {
    const auto check = [set = option.set](const std::string& text) -> std::string {
      try {
        (format::Settings().*set)(text);
        return {};
      } catch (const std::invalid_argument& error) {
        return error.what();
      }
    };
    command.add_option(option.flag, options->variables[option.variable], option.help)
        ->type_name(option.value_name)
        ->check(check);
  }
  add_program_words(command, [options, &exit_status](std::vector<std::string> words) {
    options->command = std::move(words);
    exit_status = record_program(*options);
  });
}

}  // namespace aclshim
