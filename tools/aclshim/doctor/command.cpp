#include <memory>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
#include "tools/aclshim/doctor/checks.h"

namespace aclshim {
namespace doctor {
namespace {

namespace fact = acl_shim::fact;

// Passes on what the child printed, but for the library's notices, which the report repeats.
ProbeResult ask_libraries(TimeLimit limit,
                          const std::function<void(const InstalledAcl&, FactSink*)>& work) {
  ProbeResult result = probe(limit, [&](FactSink* sink) { work(InstalledAcl(), sink); });
  for (const std::string& line : split_list(result.output, "\n")) {
    if (!line.empty() && !line.starts_with("acl-shim: ")) {
      fmt::print(stderr, "{}\n", printable(line));
    }
  }
  return result;
}

ProbeResult ask_core(TimeLimit limit, const char* question) {
  return ask_libraries(limit, [&](const InstalledAcl& acl, FactSink* sink) {
    acl.function<acl_shim::Describe>(question)(sink);
  });
}

void report_bad_setting(const std::string& name, const std::string& complaint, Report& report) {
  report.add({"settings", kProblem, complaint, fmt::format("Correct {}, or unset it", name)});
}

// Unsets the bad ones, so that one mistake is one finding, and the other checks are still made.
void check_settings(TimeLimit limit, Report& report) {
  const ProbeResult settings = ask_core(limit, acl_shim::kDescribeSettings);
  if (!settings.abnormal_end.empty()) {
    fail("loading acl-shim's libraries {}", settings.abnormal_end);
  }
  for (const auto& [name, complaint] : settings.facts) {
    report_bad_setting(name, complaint, report);
    unsetenv(name.c_str());
  }
}

void check_choice(const ProbeResult& trial, const ProbeResult& survey, Report& report) {
  if (const auto why = trial.find(fact::kNoDevice)) {
    report.add({"device", kProblem, *why, remedy_for_no_gpu(survey).fix});
    return;
  }
  const auto reason = trial.find(fact::kReason);
  if (!reason) {
    report.add({"device", kProblem, "choosing a device " + trial.abnormal_end, kDriverFix});
    return;
  }
  if (const auto complaint = trial.find(fact::kBadVisibility)) {
    report_bad_setting("ASCEND_RT_VISIBLE_DEVICES", *complaint, report);
  }
  report.backend = trial.find(fact::kBackend).value_or("");
  const std::vector<std::string> devices = trial.all(fact::kDevice);
  std::string text = fmt::format("{}, because {}", report.backend, *reason);
  if (report.backend == "cpu" && variable("ACL_SHIM_DEVICE") != "cpu") {
    const Remedy remedy = remedy_for_no_gpu(survey);
    report.add({"device", remedy.status, text, remedy.fix});
  } else {
    report.add({"device", kOk, text});
  }
  for (std::size_t id = 0; id < devices.size(); ++id) {
    report.add({"device", kOk, fmt::format("id {} is {}", id, devices[id])});
  }
}

std::string self_test_fix(const std::string& step, const ProbeResult& survey,
                          const Report& report) {
  if (step == "conditional model" && variable("ACL_SHIM_MODELS") == "graph") {
    return "Unset ACL_SHIM_MODELS, so that a model which cannot be a graph still runs";
  }
  if (report.backend != "cuda") {
    return "Reinstall acl-shim. If it still fails, report a bug, with this output";
  }
  return remedy_for_no_gpu(survey).fix;
}

void check_self_test(const ProbeResult& trial, const ProbeResult& survey, Report& report) {
  if (!trial.find(fact::kDevice)) {
    report.add({"self-test", kNote, "not run, as there is no device"});
    return;
  }
  if (const std::vector<std::string> passed = trial.all(kStepPassed); !passed.empty()) {
    report.add({"self-test", kOk, fmt::format("passed: {}", fmt::join(passed, ", "))});
  }
  if (const auto failure = trial.find(kStepFailed); failure || !trial.abnormal_end.empty()) {
    const std::string step = trial.find(kStepBegan).value_or("starting");
    report.add({"self-test", kProblem,
                fmt::format("{} {}", step, failure ? "failed: " + *failure : trial.abnormal_end),
                self_test_fix(step, survey, report)});
  }
  const auto why_no_graph = trial.find(kRanByScheduler);
  if (why_no_graph && report.backend == "cuda" && survey.find(fact::kConditionalNodes) &&
      variable("ACL_SHIM_MODELS") != "scheduler") {
    report.add({"self-test", kWarning, "the model did not run as a graph: " + *why_no_graph,
                "Update the NVIDIA driver. Until then, the host steers models that have branches"});
  }
}

// Does as a program would, in a process that has not touched CUDA before.
void check_device(const ProbeResult& survey, TimeLimit limit, Report& report) {
  const bool wants_cpu = variable("ACL_SHIM_DEVICE") == "cpu";
  if (!survey.abnormal_end.empty()) {
    report.add({"driver", wants_cpu ? kWarning : kProblem,
                "asking CUDA about the machine " + survey.abnormal_end, kDriverFix});
    if (!wants_cpu) {
      report.add({"self-test", kNote, "not run, as the driver does not work"});
      return;
    }
  }
  const ProbeResult trial = ask_libraries(limit, [&](const InstalledAcl& acl, FactSink* sink) {
    acl.function<acl_shim::Describe>(acl_shim::kDescribeChoice)(sink);
    run_self_test(acl, sink);
  });
  check_choice(trial, survey, report);
  check_self_test(trial, survey, report);
  // A device that does not work would fail these too, and hide the one cause.
  if (trial.find(fact::kDevice) && !trial.find(kStepFailed) && trial.abnormal_end.empty()) {
    const auto try_media = [](const InstalledAcl& /*acl*/, FactSink* sink) {
      run_media_trials(sink);
    };
    check_media(ask_libraries(limit, try_media), report);
    check_pyacl(limit, report);
    check_torch_npu(limit, report);
  }
}

// Makes every check. The libraries are loaded only in child processes, each with this time limit.
// Fails if they cannot be loaded at all.
Report examine(TimeLimit limit) {
  Report report;
  report.version = ACL_SHIM_VERSION;
  report.root = install_root();
  report.add({"install", kOk, fmt::format("acl-shim {} in {}", report.version, report.root)});
  check_shadowing(limit, report);
  check_settings(limit, report);
  const ProbeResult survey = ask_core(limit, acl_shim::kDescribeCuda);
  check_cuda_visible_devices(survey, report);
  check_cuda(survey, report);
  check_nvcc(limit, report);
  check_atc(limit, report);
  check_device(survey, limit, report);
  return report;
}

struct Options {
  bool json = false;
  int timeout = 120;
};

}  // namespace
}  // namespace doctor

void add_doctor_command(CLI::App& app, int& exit_status) {
  const auto options = std::make_shared<doctor::Options>();
  CLI::App& command = *app.add_subcommand(
      "doctor", "Check the install, the driver and the GPUs, and say how to mend what is wrong");
  command.footer("Exit status: 0 fine, perhaps with warnings, 1 a problem, 2 could not run.");
  command.add_flag("--json", options->json, "Print the report as JSON");
  add_device_option(command);
  command
      .add_option(
          "--timeout", options->timeout,
          fmt::format("Give up on a driver that takes this long (default {})", options->timeout))
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 86400).description(""));
  command.callback([options, &exit_status] {
    const doctor::Report report = doctor::examine(std::chrono::seconds(options->timeout));
    fmt::print("{}", options->json ? report.as_json() : report.as_text());
    exit_status = report.count(doctor::kProblem) > 0 ? kExitFinding : kExitFine;
  });
}

}  // namespace aclshim
