#include "tools/aclshim/scan/scan.h"

#include <algorithm>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/scan/binaries.h"
#include "tools/aclshim/scan/c_sources.h"
#include "tools/aclshim/scan/characters.h"
#include "tools/aclshim/scan/python_sources.h"

namespace aclshim::scan {
namespace {

void scan_single_file(const Input& input, Evidence& evidence, Report& report) {
  if (input.type == Input::Type::kBinary) {
    scan_binary(input.path, evidence, report);
    ++report.binaries;
  } else if (input.type == Input::Type::kPython) {
    scan_python_source(input.path, report);
    ++report.sources;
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

Report scan_paths(const std::vector<std::filesystem::path>& paths) {
  Report report;
  Evidence evidence;
  const std::vector<Input> inputs = find_inputs(paths, report);
  for (const Input& input : inputs) {
    try_reading(input.path, input.named, report,
                [&] { scan_single_file(input, evidence, report); });
  }
  scan_c_sources(inputs, evidence, report);
  if (report.sources + report.binaries + report.models == 0) {
    fail_with_nothing_read(report);
  }
  if (!report.has_findings() && std::all_of(inputs.begin(), inputs.end(), is_empty_file)) {
    fail("nothing to scan: {} is empty", inputs.front().path.string());
  }
  evidence.add_uses_to(report);
  return report;
}

}  // namespace aclshim::scan
