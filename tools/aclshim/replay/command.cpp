#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/progress.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
#include "tools/aclshim/record/output_folder.h"
#include "tools/aclshim/replay/call.h"
#include "tools/aclshim/replay/media/call.h"
#include "tools/aclshim/replay/media/video.h"
#include "tools/aclshim/replay/offline_model.h"

namespace aclshim {
namespace {

struct ReplayOptions {
  std::string source;
  std::string folder;
  bool overwrite = false;
  double wait_seconds = 60;
  std::vector<std::string> models;
};

bool is_replayable(const RecordedCall& call) {
  return call.is_work() && !call.captured && call.status == 0;
}

// Version 1 does not describe a refused call's tensors.
bool is_retried(const Recording& recording, const RecordedCall& call) {
  return recording.version() > 1 && call.status != 0 &&
         (call.is_work() || call.kind == CallKind::kCopy);
}

using LastExecutions = std::map<std::int64_t, std::int64_t>;  // Calls, by model.

// Why a call whose results matter is not made again, or null. Two replays must not agree on it.
const char* why_left_out(const Recording& recording, const RecordedCall& call,
                         const LastExecutions& last_executions) {
  if (call.captured && recording.version() == 1) {
    return "version 1 has no data for calls inside models";
  }
  if (call.captured) {
    const auto last = last_executions.find(call.model);
    return last == last_executions.end() || last->second < call.number
               ? "no execution of its model follows it"
               : nullptr;
  }
  switch (call.kind) {
    case CallKind::kKernel: return "a replay cannot run a kernel. Record the program here too";
    case CallKind::kUnknown: return "the recorder does not know it, so its results were not seen";
    case CallKind::kWait: return "a replay does not repeat a wait that failed";
    default: return call.status != 0 ? "version 1 does not describe a refused call" : nullptr;
  }
}

// A first reading, which finds a malformed manifest before anything is overwritten.
struct ReplaySurvey {
  ReplaySurvey(std::filesystem::path from, std::filesystem::path to)
      : source(std::move(from)), destination(std::move(to)) {
    Recording recording(source);
    while (const std::optional<RecordedCall> call = recording.next()) {
      last_call = call->number;
      replayable += is_replayable(*call) ? 1 : 0;
      refused += is_retried(recording, *call) ? 1 : 0;
      captured += call->captured && recording.version() == 1 ? 1 : 0;
      kernels += call->kind == CallKind::kKernel ? 1 : 0;
      if (call->kind == CallKind::kUnknown) {
        unknown.insert(call->name);
      }
      if (call->kind == CallKind::kOffline && is_replayable(*call)) {
        models.emplace(*call);
      }
      if (call->kind == CallKind::kModel && call->status == 0) {
        last_executions[call->model] = call->number;
        for (const nlohmann::json& inner : call->fields->value("inner_models", nlohmann::json())) {
          if (inner.is_number_integer()) {
            last_executions[inner.get<std::int64_t>()] = call->number;
          }
        }
      }
    }
    cut_short = recording.cut_short();
  }

  std::filesystem::path source;
  std::filesystem::path destination;
  std::int64_t last_call = 0;
  std::size_t replayable = 0;
  std::size_t refused = 0;
  std::size_t captured = 0;  // In version 1, which does not describe models.
  std::size_t kernels = 0;
  std::set<std::string> unknown;
  std::set<RecordedModel> models;
  LastExecutions last_executions;
  std::optional<std::string> cut_short;
};

class Replay {
 public:
  Replay(const ReplayDevice& device, ModelFiles& models, const ReplaySurvey& survey)
      : source_(survey.source),
        device_(device),
        models_(models),
        writer_(survey.destination, UINT64_MAX) {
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
      if (is_replayable(*call) || is_retried(source_, *call)) {
        writer_.append(line_for(*call));
      } else if (const char* reason = why_left_out(source_, *call, survey.last_executions)) {
        format::Json line = bare_line(*call);
        keep(*call, line, {"status", "captured"});
        line["missing"] = reason;
        writer_.append(line);
      }
    }
    if (!writer_.end(survey.cut_short ? format::End::kSourceCutShort : format::End::kComplete,
                     survey.last_call)) {
      fail("cannot finish the replay's manifest: {}", std::strerror(errno));
    }
  }

  const std::vector<std::string>& failures() const { return failures_; }
  // Of the calls that the recording has as refused.
  const std::vector<std::string>& accepted() const { return accepted_; }
  const std::vector<std::string>& not_tried() const { return not_tried_; }

 private:
  static format::Json bare_line(const RecordedCall& call) {
    format::Json line = {{"call", call.number},
                         {"kind", call.fields->at("kind")},
                         {"name", call.name},
                         {"status", 0},
                         {"arguments", call.fields->at("arguments")},
                         {"inputs", format::Json::array()},
                         {"outputs", format::Json::array()}};
    keep(call, line,
         {"caller", "class", "generator", "model", "operators", "inner_models", "om", "memory",
          "video"});
    return line;
  }

  format::Json line_for(const RecordedCall& call) {
    format::Json line = bare_line(call);
    try {
      if (call.status == 0) {
        execute(call, line);
      } else {
        retry(call, line);
      }
    } catch (const std::exception& error) {
      fail("{}: {}", name_of(call), error.what());
    }
    return line;
  }

  static std::string name_of(const RecordedCall& call) {
    return fmt::format("call {}, {}", call.number, call.name);
  }

  static void keep(const RecordedCall& call, format::Json& line,
                   std::initializer_list<const char*> members) {
    for (const char* member : members) {
      if (call.fields->contains(member)) {
        line[member] = call.fields->at(member);
      }
    }
  }

  ReplayTensors execute_offline(const RecordedCall& call, format::Json& line) {
    if (const std::optional<std::string> why = why_not_rerunnable(call)) {
      throw ReplayRefusal(*why);
    }
    const ModelFiles::Loaded& model = models_.find(RecordedModel(call));
    line["om"] = {{"path", std::filesystem::absolute(model.path).string()}, {"id", model.id}};
    return replay_offline_model(device_, model, source_, call);
  }

  std::vector<ArrayFile> run_media(const RecordedCall& call) {
    if (const std::optional<std::string> why = why_not_rerunnable(call)) {
      throw ReplayRefusal(*why);
    }
    if (!call.is_video()) {
      return replay_media(device_, source_, call);
    }
    if (!video_) {
      video_.emplace(device_, source_.directory(), VideoReplay::Task::kRepeatCalls);
    }
    return video_->outputs_of(call);
  }

  void store(const ArrayFile& array, format::Json& tensor) {
    tensor["file"] = writer_.store(contiguous_view(array), array.read_all());
    tensor.erase("random");
  }

  static format::View contiguous_view(const ArrayFile& array) {
    return format::View::contiguous(*format::find_element_type(info(array.dtype()).name),
                                    {array.shape().begin(), array.shape().end()}, 0);
  }

  // The inputs come first, as a replay of this replay needs them even if the call fails here.
  void execute_media(const RecordedCall& call, format::Json& line) {
    if (!call.missing) {
      keep(call, line, {"inputs"});
      for (std::size_t i = 0; i < call.inputs.size(); ++i) {
        store(source_.open(call.inputs[i]), line["inputs"][i]);
      }
    }
    const std::vector<ArrayFile> outputs = run_media(call);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const std::string name = outputs[i].path();
      format::Json tensor = format::tensor_to_json(name, contiguous_view(outputs[i]));
      if (i < call.outputs.size() && call.outputs[i].name == name &&
          call.outputs[i].shape == outputs[i].shape()) {
        tensor = call.fields->at("outputs").at(i);
      } else {
        // A buffer's number is less than the number of the call's operands.
        format::add_placement(tensor, contiguous_view(outputs[i]), format::kLongestList + i, 0);
      }
      store(outputs[i], tensor);
      line["outputs"].push_back(std::move(tensor));
    }
  }

  void execute(const RecordedCall& call, format::Json& line) {
    try {
      if (call.kind == CallKind::kMedia) {
        execute_media(call, line);
        return;
      }
      const ReplayTensors tensors =
          call.kind == CallKind::kOffline
              ? execute_offline(call, line)
              : replay_call(device_, source_, call, Precision::kAsRecorded);
      // What is computed from recorded random numbers is as exact as anything else.
      const bool draws = call.kind == CallKind::kRandom || line.value("class", "") == "random";
      // Inputs come first, so that a tensor which is updated is a patch on what it was.
      line["inputs"] = tensors.store_inputs(writer_);
      line["outputs"] = tensors.store_outputs(writer_, draws);
      if (call.kind == CallKind::kModel) {
        line["description"] = writer_.store_description(source_.description_of(call));
      }
    } catch (const ReplayRefusal& refusal) {
      line["status"] = refusal.status;
      if (refusal.failure != 0) {
        line["failure"] = refusal.failure;
      }
      line[refusal.status == 0 && refusal.failure == 0 ? "missing" : "error"] = refusal.what();
      if (refusal.status != 0 && call.kind != CallKind::kModel) {
        describe_without_data(call, line);
      }
      failures_.push_back(fmt::format("{}: {}", name_of(call), refusal.what()));
    }
  }

  static void describe_without_data(const RecordedCall& call, format::Json& line) {
    keep(call, line, {"inputs", "outputs", "phase", "workspace_short"});
    for (const char* role : {"inputs", "outputs"}) {
      for (format::Json& tensor : line[role]) {
        tensor.erase("file");
        tensor.erase("random");
      }
    }
  }

  void retry(const RecordedCall& call, format::Json& line) {
    describe_without_data(call, line);
    try {
      retry_refused(device_, source_, call);
    } catch (const ReplayRefusal& refusal) {
      if (refusal.status != 0) {
        line["status"] = refusal.status;
        line["error"] = refusal.what();
        return;
      }
      // Work may fail on zeros, but it was accepted.
      if (refusal.failure == 0) {
        line["status"] = call.status;
        line["missing"] = std::string("the refused call cannot be tried again: ") + refusal.what();
        not_tried_.push_back(fmt::format("{}: {}", name_of(call), refusal.what()));
        return;
      }
    }
    accepted_.push_back(fmt::format("{}, which was refused with {}", name_of(call), call.status));
  }

  Recording source_;
  const ReplayDevice& device_;
  ModelFiles& models_;
  format::Writer writer_;
  std::optional<VideoReplay> video_;
  std::vector<std::string> failures_;
  std::vector<std::string> accepted_;
  std::vector<std::string> not_tried_;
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
    has_replayable = has_replayable || survey.replayable + survey.refused > 0;
    has_captured = has_captured || survey.captured > 0;
  }
  if (!has_replayable) {
    fail("{} has no operator, random task, model or call of DVPP to replay{}", options.source,
         has_captured ? "; version 1 has no data for those inside models, so record again" : "");
  }
  return surveys;
}

void print_calls(const char* title, const std::vector<std::string>& calls) {
  constexpr std::size_t kCallsShown = 20;
  for (std::size_t i = 0; i < std::min(calls.size(), kCallsShown); ++i) {
    fmt::print("  {}: {}\n", title, printable(calls[i]));
  }
  if (calls.size() > kCallsShown) {
    fmt::print("  The manifest names {} more.\n", calls.size() - kCallsShown);
  }
}

void print_replay_notes(const ReplaySurvey& survey, const Replay& replay) {
  print_calls("Failed", replay.failures());
  if (survey.refused > 0) {
    fmt::print("  Refused here too: {} of the {} calls that were refused\n",
               survey.refused - replay.accepted().size() - replay.not_tried().size(),
               survey.refused);
  }
  print_calls("Accepted here", replay.accepted());
  print_calls("Not tried again", replay.not_tried());
  if (survey.kernels > 0) {
    fmt::print("  Left out, as a recording does not hold the code of kernels: {}\n",
               survey.kernels);
  }
  if (survey.captured > 0) {
    fmt::print("  Left out, as version 1 has no data for calls inside models: {}\n",
               survey.captured);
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
  if (std::isnan(options.wait_seconds)) {
    fail("--wait is not a number; expected seconds");
  }
  const std::vector<ReplaySurvey> surveys = survey_processes(options);
  ReplayDevice device;
  device.loop_limit = std::chrono::ceil<std::chrono::milliseconds>(
      std::chrono::duration<double>(options.wait_seconds));
  std::set<RecordedModel> recorded;
  for (const ReplaySurvey& survey : surveys) {
    recorded.insert(survey.models.begin(), survey.models.end());
  }
  ModelFiles models(device, std::move(recorded), options.models);
  RecordingFolder folder(options.folder, options.overwrite);
  bool any_ran = false;
  bool all_ran = true;
  for (const ReplaySurvey& survey : surveys) {
    Replay replay(device, models, survey);
    replay.run(survey);
    const std::size_t replayed = survey.replayable - replay.failures().size();
    fmt::print("Replayed {} of {} calls into {}, on {}\n", replayed, survey.replayable,
               printable(survey.destination.string()), device.name());
    print_replay_notes(survey, replay);
    any_ran = any_ran || replayed > 0 || survey.refused > replay.not_tried().size();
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
  CLI::App& command = *app.add_subcommand(
      "replay", "Run each recorded operator and model here, on its recorded inputs");
  command.footer(
      "Exit status: 0 all ran, 1 some failed or the recording is cut short, 2 none ran.");
  add_required(command, "recording", "DIR", options->source, "What aclshim record wrote");
  add_required(command, "-o,--output", "DIR2", options->folder, "Where to write the new recording");
  command.add_flag("--overwrite", options->overwrite, "Replace a recording that is in DIR2");
  command.add_option("--wait", options->wait_seconds, "Stop a model with loops after this long")
      ->check(CLI::Range(0.001, 2e6))
      ->type_name("SECONDS")
      ->capture_default_str();
  command
      .add_option("--model", options->models,
                  "What atc made here for a recorded offline model; repeatable")
      ->type_name("[NAME=]FILE")
      ->allow_extra_args(false);
  command.callback([options, &exit_status] { exit_status = replay_recording(*options); });
}

}  // namespace aclshim
