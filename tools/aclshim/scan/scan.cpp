#include "tools/aclshim/scan/scan.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/readers/line_reader.h"
#include "tools/aclshim/scan/binaries.h"
#include "tools/aclshim/scan/c_sources.h"
#include "tools/aclshim/scan/owners.h"
#include "tools/aclshim/scan/python_sources.h"
#include "tools/aclshim/scan/scripts.h"

namespace aclshim::scan {
namespace {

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

void scan_binaries(const std::vector<Input>& inputs, const std::set<std::string>& libraries,
                   FileGraph& graph, Evidence& evidence, Report& report) {
  for (const Input& input : inputs) {
    if (input.type == Input::Type::kBinary && try_reading(input.path, input.named, report, [&] {
          scan_binary(input.path, libraries, graph, evidence, report);
        })) {
      ++report.binaries;
    }
  }
}

void scan_single_file(const Input& input, const std::string& encoding, Evidence& evidence,
                      Links& links, Report& report) {
  if (input.type == Input::Type::kScript) {
    scan_script(read_source_text(input.path, encoding, report), input.path, evidence, links,
                report);
    ++report.scripts;
  } else if (input.type == Input::Type::kOtherLanguage) {
    scan_other_language(read_source_text(input.path, encoding, report), input.path, report);
  } else if (input.type == Input::Type::kModel) {
    report.add(Kind::kFile, lower_case(input.path.extension()), {input.path});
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

}  // namespace

Report scan_paths(const Options& options) {
  if (!options.encoding.empty()) {
    LineReader::check_encoding(options.encoding);
  }
  Report report;
  report.ignored = options.ignored;
  FileGraph graph;
  Evidence evidence(graph);
  Links links;
  const std::vector<std::filesystem::path> roots(options.paths.begin(), options.paths.end());
  const std::vector<Input> inputs = find_inputs(roots, report);
  for (const Input& input : inputs) {
    try_reading(input.path, input.named, report,
                [&] { scan_single_file(input, options.encoding, evidence, links, report); });
  }
  const std::set<std::string> libraries = stems_of_binaries(inputs);
  links.add_to(report, libraries);
  scan_binaries(inputs, libraries, graph, evidence, report);
  scan_python_sources(inputs, roots, options.encoding, report);
  scan_c_sources(inputs, options.encoding, graph, evidence, report);
  evidence.add_uses_to(report);
  // Scripts alone can show that a program will not work, but not that it will.
  if (report.verdict() != Verdict::kFail) {
    if (report.sources + report.binaries + report.models == 0) {
      fail_with_nothing_read(report);
    }
    if (std::ranges::all_of(inputs, is_empty_file)) {
      fail("nothing to scan: {} is empty", inputs.front().path.string());
    }
  }
  report.finish(Owners(graph));
  return report;
}

}  // namespace aclshim::scan
