#include "tools/aclshim/replay.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/printable.h"
#include "tools/aclshim/progress.h"
#include "tools/aclshim/record_paths.h"
#include "tools/aclshim/replay_operator.h"
#include "tools/aclshim/replay_random.h"

namespace aclshim {
namespace {

struct ReplayOptions {
  std::string source;
  std::string folder;
  bool overwrite = false;
};

bool is_replayable(const RecordedCall& call) {
  return (call.kind == CallKind::kOperator || call.kind == CallKind::kRandom) && !call.captured &&
         call.status == 0;
}

// A first reading, which finds a malformed manifest before anything is overwritten.
struct ReplaySurvey {
  ReplaySurvey(std::filesystem::path from, std::filesystem::path to)
      : source(std::move(from)), destination(std::move(to)) {
    Recording recording(source);
    while (const std::optional<RecordedCall> call = recording.next()) {
      last_call = call->number;
      replayable += is_replayable(*call) ? 1 : 0;
      captured += call->captured ? 1 : 0;
      if (call->kind == CallKind::kUnknown) {
        unknown.insert(call->name);
      }
    }
    cut_short = recording.cut_short();
  }

  std::filesystem::path source;
  std::filesystem::path destination;
  std::int64_t last_call = 0;
  std::size_t replayable = 0;
  std::size_t captured = 0;
  std::set<std::string> unknown;
  std::optional<std::string> cut_short;
};

class Replay {
 public:
  Replay(const ReplayDevice& device, const ReplaySurvey& survey)
      : source_(survey.source), device_(device), writer_(survey.destination, UINT64_MAX) {
    const format::Json header(source_.header());
    writer_.write_header({{"source", "replay"},
                          {"command", header.value("command", format::Json::array())},
                          {"device", device_.name()},
                          {"filters", header.value("filters", format::Json::object())}});
  }

  void run(const ReplaySurvey& survey) {
    Progress progress("Replaying");
    while (const std::optional<RecordedCall> call = source_.next()) {
      progress.show(source_.fraction_read());
      if (is_replayable(*call)) {
        writer_.append(line_for(*call));
      }
    }
    if (!writer_.end(survey.cut_short ? format::End::kSourceCutShort : format::End::kComplete,
                     survey.last_call)) {
      fail("cannot finish the replay's manifest: {}", std::strerror(errno));
    }
  }

  const std::vector<std::string>& failures() const { return failures_; }

 private:
  format::Json line_for(const RecordedCall& call) {
    const format::Json fields(*call.fields);
    format::Json line = {{"call", call.number},
                         {"kind", fields.at("kind")},
                         {"name", call.name},
                         {"status", 0},
                         {"arguments", fields.at("arguments")},
                         {"inputs", format::Json::array()},
                         {"outputs", format::Json::array()}};
    for (const char* kept : {"class", "generator"}) {
      if (fields.contains(kept)) {
        line[kept] = fields.at(kept);
      }
    }
    try {
      execute(call, line);
    } catch (const ReplayRefusal& refusal) {
      line["status"] = refusal.status;
      line[refusal.status == 0 ? "missing" : "error"] = refusal.what();
      failures_.push_back(fmt::format("call {}, {}: {}", call.number, call.name, refusal.what()));
    } catch (const std::exception& error) {
      fail("call {}, {}: {}", call.number, call.name, error.what());
    }
    return line;
  }

  void execute(const RecordedCall& call, format::Json& line) {
    if (call.fields->contains("missing")) {
      throw ReplayRefusal("the recording lacks its data: " + call.fields->value("missing", ""));
    }
    const ReplayTensors tensors(device_, source_, call);
    if (call.kind == CallKind::kRandom) {
      replay_random(device_, line["arguments"], line.at("generator"), tensors);
    } else {
      replay_operator(device_, call.name, line["arguments"], tensors);
    }
    // What is computed from recorded random numbers is as exact as anything else.
    const bool draws = call.kind == CallKind::kRandom || line.value("class", "") == "random";
    line["outputs"] = tensors.store_outputs(writer_, draws);
    line["inputs"] = tensors.store_inputs(writer_);
  }

  Recording source_;
  const ReplayDevice& device_;
  format::Writer writer_;
  std::vector<std::string> failures_;
};

// Replacing a recording replaces those of its other processes too.
void refuse_to_replay_over(const std::filesystem::path& source, const ReplayOptions& options) {
  std::error_code absent;
  for (auto holder = std::filesystem::canonical(source);; holder = holder.parent_path()) {
    if (equivalent(holder, options.folder, absent)) {
      fail("{} holds the recording to replay; choose another folder", options.folder);
    }
    if (!holder.filename().string().starts_with(format::kProcessFolder)) {
      return;
    }
  }
}

// One for each process of the program.
std::vector<ReplaySurvey> survey_processes(const ReplayOptions& options) {
  std::vector<ReplaySurvey> surveys = {{options.source, options.folder}};
  for (const std::filesystem::path& other : other_recordings(options.source)) {
    surveys.emplace_back(other, options.folder / other.filename());
  }
  bool has_replayable = false;
  bool has_captured = false;
  for (const ReplaySurvey& survey : surveys) {
    refuse_to_replay_over(survey.source, options);
    has_replayable = has_replayable || survey.replayable > 0;
    has_captured = has_captured || survey.captured > 0;
  }
  if (!has_replayable) {
    fail("{} has no operator or random task to replay{}", options.source,
         has_captured ? "; those inside models have no data, so compare two recordings" : "");
  }
  return surveys;
}

void print_replay_notes(const ReplaySurvey& survey, const std::vector<std::string>& failures) {
  constexpr std::size_t kFailuresShown = 20;
  for (std::size_t i = 0; i < std::min(failures.size(), kFailuresShown); ++i) {
    fmt::print("  Failed: {}\n", printable(failures[i]));
  }
  if (failures.size() > kFailuresShown) {
    fmt::print("  The manifest names {} more.\n", failures.size() - kFailuresShown);
  }
  if (survey.captured > 0) {
    fmt::print("  Left out, as calls inside models have no data: {}\n", survey.captured);
  }
  if (!survey.unknown.empty()) {
    fmt::print("  Left out, as unknown to the recorder: {}\n",
               printable(fmt::format("{}", fmt::join(survey.unknown, ", "))));
  }
  if (survey.cut_short) {
    fmt::print("  The recording is cut short: {}\n", printable(*survey.cut_short));
  }
}

int replay_recording(const ReplayOptions& options) {
  const std::vector<ReplaySurvey> surveys = survey_processes(options);
  const ReplayDevice device;
  RecordingFolder folder(options.folder, options.overwrite);
  bool any_ran = false;
  bool all_ran = true;
  for (const ReplaySurvey& survey : surveys) {
    Replay replay(device, survey);
    replay.run(survey);
    const std::size_t replayed = survey.replayable - replay.failures().size();
    fmt::print("Replayed {} of {} calls into {}, on {}\n", replayed, survey.replayable,
               printable(survey.destination.string()), device.name());
    print_replay_notes(survey, replay.failures());
    any_ran = any_ran || replayed > 0;
    all_ran = all_ran && replay.failures().empty() && !survey.cut_short;
  }
  if (!any_ran) {
    if (folder.holds_old()) {
      fmt::print("Nothing ran, so {} keeps the old recording\n", printable(options.folder));
    }
    return kExitCouldNotRun;
  }
  folder.keep_new();
  return all_ran ? kExitFine : kExitFinding;
}

}  // namespace

void add_replay_command(CLI::App& app, int& exit_status) {
  const auto options = std::make_shared<ReplayOptions>();
  CLI::App& command =
      *app.add_subcommand("replay", "Run each recorded operator here, on its recorded inputs");
  command.footer(
      "Exit status: 0 all ran, 1 some failed or the recording is cut short, 2 none ran.");
  command.add_option("recording", options->source, "What aclshim record wrote")
      ->required()
      ->type_name("DIR");
  command.add_option("-o,--output", options->folder, "Where to write the new recording")
      ->required()
      ->type_name("DIR2");
  command.add_flag("--overwrite", options->overwrite, "Replace a recording that is in DIR2");
  command.callback([options, &exit_status] { exit_status = replay_recording(*options); });
}

}  // namespace aclshim
