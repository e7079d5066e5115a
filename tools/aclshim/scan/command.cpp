#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
#include "tools/aclshim/readers/line_reader.h"
#include "tools/aclshim/scan/scan.h"
#include "tools/aclshim/scan/scripts.h"

namespace aclshim {
namespace scan {
namespace {

struct Options {
  std::vector<std::string> paths;
  std::string encoding;
  std::vector<std::string> ignored;
  bool json = false;
  bool every_place = false;
};

std::set<std::string> stems_of_binaries(const std::vector<Input>& inputs) {
  std::set<std::string> stems;
  for (const Input& input : inputs) {
    if (input.type == Input::Type::kBinary) {
      stems.insert(input.path.extension() == ".a" ? input.path.stem().string()
                                                  : library_stem(input.path.native()));
    }
  }
  return stems;
}

void scan_single_file(const Input& input, Links& links, Scan& scan) {
  auto& [encoding, graph, evidence, report] = scan;
  if (input.type == Input::Type::kScript) {
    scan_script(read_source_text(input.path, encoding, report), input.path, evidence, links,
                report);
    ++report.scripts;
  } else if (input.type == Input::Type::kOtherLanguage) {
    scan_other_language(read_source_text(input.path, encoding, report), input.path, report);
  } else if (input.type == Input::Type::kModel) {
    if (!is_converted_model(input.path)) {
      report.add(Kind::kFile, lower_case(input.path.extension()), {input.path});
    }
    ++report.models;
  }
}

bool is_empty_file(const Input& input) {
  std::error_code ignored;
  return std::filesystem::is_empty(input.path, ignored);
}

[[noreturn]] void fail_with_nothing_read(const Report& report) {
  const std::set<Note>& notes = report.gaps.empty() ? report.skipped : report.gaps;
  if (notes.empty()) {
    fail("nothing to scan: found no C, C++ or Python source, ELF file, archive or model");
  }
  fail("nothing to scan: {}: {}", notes.begin()->place.file, notes.begin()->text);
}

// Fails if one of the paths cannot be read, or if they hold nothing to scan.
Report scan_paths(const Options& options) {
  if (!options.encoding.empty()) {
    LineReader::check_encoding(options.encoding);
  }
  Scan scan{options.encoding};
  Report& report = scan.report;
  report.ignored = options.ignored;
  Links links;
  const std::vector<std::filesystem::path> roots(options.paths.begin(), options.paths.end());
  const std::vector<Input> inputs = find_inputs(roots, report);
  for (const Input& input : inputs) {
    try_reading(input.path, input.named, report, [&] { scan_single_file(input, links, scan); });
  }
  const std::set<std::string> libraries = stems_of_binaries(inputs);
  links.add_to(report, libraries);
  for (const Input& input : inputs) {
    const auto read = [&] { scan_binary(input.path, libraries, scan); };
    if (input.type == Input::Type::kBinary && try_reading(input.path, input.named, report, read)) {
      ++report.binaries;
    }
  }
  scan_python_sources(inputs, roots, scan);
  scan_c_sources(inputs, scan);
  scan.evidence.add_uses_to(report);
  // Scripts alone can show that a program will not work, but not that it will.
  if (report.verdict() != Verdict::kFail) {
    if (report.sources + report.binaries + report.models == 0) {
      fail_with_nothing_read(report);
    }
    if (std::ranges::all_of(inputs, is_empty_file)) {
      fail("nothing to scan: {} is empty", inputs.front().path.string());
    }
  }
  report.finish(scan.graph);
  return std::move(report);
}

int run_scan(const Options& options) {
  const Report report = scan_paths(options);
  const std::string text =
      options.json ? report_as_json(report) : report_as_text(report, options.every_place);
  if (std::fputs(text.c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
    fail("cannot write the report: {}", std::strerror(errno));
  }
  return report.verdict() == Verdict::kPass ? kExitFine : kExitFinding;
}

}  // namespace
}  // namespace scan

void add_scan_command(CLI::App& app, int& exit_status) {
  const auto options = std::make_shared<scan::Options>();
  CLI::App& command = *app.add_subcommand(
      "scan", "List the ACL functions that a program uses, as supported, limited or missing");
  add_required(command, "PATH", "", options->paths,
               "Folders, sources, programs, libraries or objects");
  command.add_flag("--json", options->json, "Print the report as JSON");
  command.add_flag("--all", options->every_place, "Print every place where a name is used");
  command
      .add_option("--encoding", options->encoding,
                  "Of text with no byte order mark, if it is not UTF-8")
      ->type_name("NAME");
  command
      .add_option("--ignore", options->ignored,
                  "A name, file or folder that does not count, such as 'config.h' or 'tests/*'")
      ->type_name("PATTERN")
      ->allow_extra_args(false);
  command.footer(
      "Exit status: 0 pass; 1 something is missing, out of scope or not followed; 2 could not "
      "run.");
  command.callback([options, &exit_status] { exit_status = scan::run_scan(*options); });
}

}  // namespace aclshim
