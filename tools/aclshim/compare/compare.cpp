#include "tools/aclshim/compare/compare.h"

#include <algorithm>
#include <map>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/files/arrays.h"
#include "tools/aclshim/readers/containers/named_arrays.h"
#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {
namespace {

// Whether the file starts with a byte order mark, or with no control character that logs lack.
bool starts_as_text(const std::filesystem::path& path) {
  std::array<char, 4096> block{};
  const std::string_view start(block.data(), InputFile(path).read_next(block));
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
         start.starts_with(std::string_view("\0\0\xFE\xFF", 4)) ||
         std::ranges::all_of(start, [](unsigned char c) {
           return c >= ' ' || (c >= '\a' && c <= '\r') || c == '\x1b';
         });
}

InputKind kind_of_input(const std::filesystem::path& path, const CompareOptions& options) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (error) {
    fail("{}: {}", path.string(), error.message());
  }
  if (is_directory(status)) {
    return exists(path / kManifestName) ? InputKind::kRecordings : InputKind::kFolders;
  }
  if (path.filename() == kManifestName) {
    fail("{}: give the recording's folder, not its manifest", path.string());
  }
  const std::string extension = lower_case_extension(path);
  if (is_array_name(path)) {
    return InputKind::kArrays;
  }
  if (!is_regular_file(status) || extension == ".log" || extension == ".txt") {
    return InputKind::kLogs;
  }
  if (find_by_name(options.dtypes_by_name, path.filename().string()) != nullptr) {
    return InputKind::kArrays;
  }
  // --dtype serves for logs too, so it does not make a file raw by itself.
  const bool is_raw =
      options.dtype && (options.shape || (options.encoding_a.empty() && !starts_as_text(path)));
  return is_raw || has_array_magic(path) ? InputKind::kArrays : InputKind::kLogs;
}

const char* one_of_kind(InputKind kind) {
  constexpr std::array kNames{"an array", "a folder with no manifest", "a recording", "a log"};
  return kNames.at(static_cast<size_t>(kind));
}

// An option that did nothing would leave its user believing that it had.
void refuse_unused_options(const CompareOptions& options, InputKind kind) {
  const auto refuse = [&](bool is_unused, const char* option) {
    if (is_unused) {
      fail("{} does not apply to {}", option, name_of(kind));
    }
  };
  const bool logs = kind == InputKind::kLogs;
  const bool recordings = kind == InputKind::kRecordings;
  refuse(options.dtype && recordings, "--dtype");
  const bool files = kind == InputKind::kArrays || kind == InputKind::kFolders;
  const bool has_names = files || kind == InputKind::kGolden;
  const bool has_logs = logs || kind == InputKind::kFolders;
  refuse(!options.dtypes_by_name.empty() && !has_names, "--dtype NAME=TYPE");
  refuse(!options.shapes_by_name.empty() && !files, "--shape NAME=SIZES");
  refuse(!options.excluded.empty() && !has_names, "--exclude");
  refuse(!options.pairs.empty() && !files, "--pair");
  refuse(!options.pair_file.empty() && !files, "--pairs");
  refuse(options.float16_models && !recordings, "--float16-models");
  refuse(options.shape && (recordings || logs), "--shape");
  refuse(!options.tolerance_file.empty() && logs, "--tolerances");
  refuse(options.tolerance.acceptance.max_mismatches && logs, "--max-mismatches");
  refuse(options.tolerance.acceptance.min_cosine && logs, "--min-cosine");
  refuse(!options.encoding_a.empty() && !has_logs, "--encoding");
  refuse(!options.named_calls.empty() && kind != InputKind::kGolden, "--call");
  refuse(!options.ignored_patterns.empty() && !has_logs, "--ignore");
}

// A pass that rests on the user's rules must not read as agreement by element.
void note_acceptances(Report& report) {
  std::map<std::string, uint64_t> counts;
  for (const Entry& entry : report.entries) {
    for (const TensorResult& tensor : entry.tensors) {
      if (tensor.errors && !tensor.errors->accepted_by.empty()) {
        ++counts[fmt::format("{}", fmt::join(tensor.errors->accepted_by, " and "))];
      }
      if (tensor.is_like_float16) {
        ++counts["--float16-models"];
      }
    }
  }
  for (const auto& [rules, count] : counts) {
    report.notes.push_back(
        fmt::format("Tensors with mismatches that pass by {}: {}.", rules, count));
  }
}

// One path that is given twice is no mistake: it checks that the data can be read.
void refuse_links(const CompareOptions& options, Report& report) {
  std::error_code ignored;  // Pipes cannot be told apart.
  if (!options.pairs.empty() || !options.pair_file.empty() ||
      !equivalent(options.a, options.b, ignored)) {
    return;
  }
  if (absolute(options.a / "").lexically_normal() == absolute(options.b / "").lexically_normal()) {
    report.notes.emplace_back("A and B are the same path.");
  } else {
    report.gaps.emplace_back("A was compared with itself, as a link makes B the same");
  }
}

void compare_into(Report& report, const CompareOptions& options) {
  report.kind = kind_of_input(options.a, options);
  const InputKind other = kind_of_input(options.b, options);
  const bool recording_is_first = report.kind == InputKind::kRecordings;
  if (recording_is_first != (other == InputKind::kRecordings) &&
      (recording_is_first ? other : report.kind) != InputKind::kLogs) {
    report.kind = InputKind::kGolden;
  } else if (std::min(other, report.kind) == InputKind::kArrays &&
             std::max(other, report.kind) == InputKind::kFolders) {
    report.kind = InputKind::kFolders;  // such as .npy files against one .npz
  } else if (other != report.kind) {
    fail("{} is {}, and {} is {}", report.a, one_of_kind(report.kind), report.b,
         one_of_kind(other));
  }
  refuse_unused_options(options, report.kind);
  TolerancePolicy tolerances(options.tolerance);
  if (!options.tolerance_file.empty()) {
    tolerances.load(options.tolerance_file);
  }
  Progress progress("Comparing");
  const Comparison comparison{options, tolerances, progress, report};
  switch (report.kind) {
    case InputKind::kArrays:
    case InputKind::kFolders: compare_arrays(comparison); break;
    case InputKind::kRecordings: compare_recordings(comparison); break;
    case InputKind::kLogs: compare_logs(comparison); break;
    case InputKind::kGolden: compare_with_golden(comparison, recording_is_first); break;
  }
  refuse_links(options, report);
  note_acceptances(report);
  if (const std::vector<std::string> unused = tolerances.unused_names(); !unused.empty()) {
    report.notes.push_back(fmt::format("The file of tolerances names what was not compared: {}.",
                                       fmt::join(unused, ", ")));
  }
}

}  // namespace

Report compare(const CompareOptions& options) {
  Report report;
  report.a = options.a.string();
  report.b = options.b.string();
  try {
    compare_into(report, options);
  } catch (const Failure& failure) {
    report.errors.emplace_back(failure.what());
  } catch (const std::filesystem::filesystem_error& error) {
    report.errors.push_back(fmt::format("{}: {}", error.path1().string(), error.code().message()));
  }
  return report;
}

}  // namespace aclshim
