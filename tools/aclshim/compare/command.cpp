#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
#include "tools/aclshim/compare/compare.h"
#include "tools/aclshim/compare/files/arrays.h"
#include "tools/aclshim/compare/report/writers.h"
#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {
namespace {

struct ReportFile {
  const char* option;
  const char* help;
  void (*write)(const Report&, std::ostream&);
  std::string path;
};

struct CompareArguments {
  CompareOptions options;
  TerminalStyle style;
  std::array<ReportFile, 3> files{{
      {"--json", "Write every result as JSON", write_json, ""},
      {"--junit", "Write a test case for each call, as JUnit XML", write_junit, ""},
      {"--html", "Write a page with a table and charts", write_html, ""},
  }};
};

Dtype parse_dtype_option(const std::string& text) {
  const std::optional<Dtype> dtype = dtype_named(text);
  if (!dtype) {
    fail("--dtype is '{}'; expected one of {}", text, dtype_names());
  }
  return *dtype;
}

// Takes 2,3 and 2x3, and a shape as Python prints it.
Shape parse_shape_option(const std::string& text) {
  Shape shape;
  const char* end = text.data() + text.size();
  for (const char* at = text.data(); (at += std::strspn(at, ",x ()[]")) != end;) {
    const std::from_chars_result result = std::from_chars(at, end, shape.emplace_back());
    if (result.ec != std::errc() || shape.size() > kMostDimensions) {
      fail("--shape is '{}'; expected up to {} sizes, such as 2,3,4", text, kMostDimensions);
    }
    at = result.ptr;
  }
  return shape;
}

// Takes VALUE, for all files, or NAME=VALUE.
template <typename Value>
void take_by_name(const std::vector<std::string>& texts, Value (*parse)(const std::string&),
                  std::optional<Value>& for_all, std::vector<ByName<Value>>& by_name) {
  for (const std::string& text : texts) {
    if (const size_t equals = text.rfind('='); equals != std::string::npos) {
      by_name.push_back({text.substr(0, equals), parse(text.substr(equals + 1))});
    } else if (for_all) {
      fail("'{}' is a second value for all files; give NAME={} for some", text, text);
    } else {
      for_all = parse(text);
    }
  }
}

// Before the work, so that a slip costs neither the wait nor a file.
void check_report_path(const ReportFile& file, const CompareOptions& options) {
  const std::filesystem::path path = std::filesystem::absolute(file.path);
  std::error_code absent;
  const auto is_path = [&](const std::filesystem::path& input) {
    return equivalent(path, input, absent);
  };
  if (is_path(options.a) || is_path(options.b) || is_path(options.tolerance_file) ||
      is_path(options.pair_file) || is_array_name(path) || path.filename() == kManifestName) {
    fail("{} {}: that names data, which a report must not replace", file.option, file.path);
  }
  if (is_directory(path, absent)) {
    fail("{} {}: that is a folder", file.option, file.path);
  }
  if (access((exists(path, absent) ? path : path.parent_path()).c_str(), W_OK) != 0) {
    fail("{} {}: {}", file.option, file.path, std::strerror(errno));
  }
}

void check_reports_are_apart(const ReportFile& x, const ReportFile& y) {
  const auto real = [](const ReportFile& file) {
    std::error_code unreachable;  // Writing will say so.
    return weakly_canonical(std::filesystem::absolute(file.path), unreachable);
  };
  std::error_code absent;
  if (!x.path.empty() && !y.path.empty() &&
      (real(x) == real(y) || std::filesystem::equivalent(x.path, y.path, absent))) {
    fail("{} and {} both name {}; each needs a file of its own", x.option, y.option, y.path);
  }
}

void write_report_file(const ReportFile& file, const Report& report) {
  std::ofstream out(file.path);
  file.write(report, out);
  out.close();
  if (!out) {
    fail("{} {}: {}", file.option, file.path, std::strerror(errno));
  }
}

// The cause of exit status 2 belongs on stderr, even where the summary has it too.
void print_errors(const Report& report) {
  std::vector<std::string> causes = report.errors;
  const auto add_first_cause = [&](const Judged& each) {
    if (causes.empty() && each.status == Status::kUnreadable) {
      causes.push_back(each.notes.back());
    }
  };
  for (const Entry& entry : report.entries) {
    std::ranges::for_each(entry.tensors, add_first_cause);
    add_first_cause(entry);
  }
  for (const std::string& cause : causes) {
    std::cerr << "aclshim: " << printable(cause) << '\n';
  }
}

int run_compare(CompareArguments& arguments) {
  for (const ReportFile& file : arguments.files) {
    if (!file.path.empty()) {
      check_report_path(file, arguments.options);
      arguments.options.with_charts |= file.write == write_html;
    }
    std::for_each(&std::as_const(arguments.files).front(), &file,
                  [&](const ReportFile& earlier) { check_reports_are_apart(earlier, file); });
  }
  const Report report = compare(arguments.options);
  // Even after an error, so that no earlier run's report is taken for this one's.
  for (const ReportFile& file : arguments.files) {
    if (!file.path.empty()) {
      write_report_file(file, report);
    }
  }
  if (!report.entries.empty() || report.errors.empty()) {
    arguments.style.colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    write_summary(report, arguments.style, std::cout);
  }
  print_errors(report);
  const Verdict verdict = report.verdict();
  return verdict == Verdict::kAgree   ? kExitFine
         : verdict == Verdict::kError ? kExitCouldNotRun
                                      : kExitFinding;
}

}  // namespace

void add_compare_command(CLI::App& app, int& exit_status) {
  const auto arguments = std::make_shared<CompareArguments>();
  CompareOptions& options = arguments->options;
  CLI::App& command = *app.add_subcommand(
      "compare", "Compare two recordings, files of arrays, folders of those, or logs");
  const auto add_text = [&](const char* name, const char* type, const char* help,
                            const std::function<void(const std::string&)>& take) {
    return command.add_option_function(name, take, help)->type_name(type);
  };

  add_text("A", "PATH", "The reference, such as the run on an Ascend", [&](auto& text) {
    options.a = text;
  })->required();
  add_text("B", "PATH", "What is checked against it", [&](auto& text) {
    options.b = text;
  })->required();
  command.add_option("--rtol", options.tolerance.rtol,
                     "B agrees where |B - A| <= atol + rtol * |A|. The defaults go by type");
  command.add_option("--atol", options.tolerance.atol, "See --rtol");
  command.add_option("--max-mismatches", options.tolerance.acceptance.max_mismatches,
                     "Accept a tensor if at most this share of it mismatches, such as 0.001");
  command.add_option("--min-cosine", options.tolerance.acceptance.min_cosine,
                     "Accept a float tensor whose cosine similarity is at least this");
  command.add_flag("--float16-models", options.float16_models,
                   "Accept what running an offline model in float16 does to its outputs");
  add_text("--tolerances", "FILE", R"(By operator: {"aclnnMatmul": {"rtol": 1e-3, "atol": 1e-3}})",
           [&](auto& text) { options.tolerance_file = text; });
  using Texts = std::vector<std::string>;
  const auto add_texts = [&](const char* name, const char* type, const char* help,
                             const std::function<void(const Texts&)>& take) {
    command.add_option_function(name, take, help)->type_name(type)->allow_extra_args(false);
  };
  add_texts("--dtype", "[NAME=]TYPE", "The type in raw files or logs: float16, or 'idx*.bin=int32'",
            [&](auto& texts) {
              take_by_name(texts, parse_dtype_option, options.dtype, options.dtypes_by_name);
            });
  add_texts("--shape", "[NAME=]SIZES", "The shape of raw files: 2,3,4, or y.bin=2,3,4",
            [&](auto& texts) {
              take_by_name(texts, parse_shape_option, options.shape, options.shapes_by_name);
            });
  add_texts("--pair", "A=B", "Names that differ, such as 'golden_*=output_*'; repeatable",
            [&](auto& texts) {
              std::ranges::transform(texts, std::back_inserter(options.pairs), parse_pair_rule);
            });
  add_text("--pairs", "FILE", R"(The same from a file: {"golden_z.bin": "output_z.bin"})",
           [&](auto& text) { options.pair_file = text; });
  add_texts("--exclude", "NAME", "Files or tensors to leave out, such as '*.json'; repeatable",
            [&](auto& texts) { options.excluded = texts; });
  add_text("--encoding", "A[,B]", "Of logs with no byte order mark, if it is not UTF-8",
           [&](const std::string& text) {
             const size_t comma = text.find(',');
             options.encoding_a = text.substr(0, comma);
             options.encoding_b = comma == std::string::npos ? text : text.substr(comma + 1);
           });
  command.add_option("--ignore", options.ignored_patterns, "Text to leave out of logs; repeatable")
      ->type_name("REGEX")
      ->allow_extra_args(false);
  command
      .add_option("--call", options.named_calls, "The call that a golden array is for; repeatable")
      ->type_name("NAME=N[:OUTPUT]")
      ->allow_extra_args(false);
  command.add_flag("--all", arguments->style.every_entry, "Print every result in full");
  for (ReportFile& file : arguments->files) {
    command.add_option(file.option, file.path, file.help)->type_name("FILE");
  }
  command.footer("Exit status: 0 they agree, 1 they differ or data is missing, 2 could not run.");
  command.callback([arguments, &exit_status] { exit_status = run_compare(*arguments); });
}

}  // namespace aclshim
