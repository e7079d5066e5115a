#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

struct Input {
  // kApiHeader is a copy of one of ACL's own headers.
  enum class Type {
    kSource,
    kHeader,
    kApiHeader,
    kPython,
    kScript,
    kOtherLanguage,
    kBinary,
    kModel
  };

  std::filesystem::path path;
  Type type;
  bool named;       // On the command line, and not found in a folder.
  size_t root = 0;  // Which path of the command line it lies under.
};

// Lists the files to scan, each once, in a stable order.
std::vector<Input> find_inputs(const std::vector<std::filesystem::path>& paths, Report& report);

// Whether acl-shim's atc wrote it.
bool is_converted_model(const std::filesystem::path& path);
bool is_api_header(const std::filesystem::path& path);

// If `read` fails on a path that the user named, that ends the scan. Any other path becomes a gap
// in the report, and the result is false.
bool try_reading(const std::filesystem::path& path, bool named, Report& report,
                 const std::function<void()>& read);

}  // namespace aclshim::scan
