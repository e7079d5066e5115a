#pragma once

#include <filesystem>

#include "tools/aclshim/scan/python_names.h"
#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// Reports the functions of pyACL that one file uses, under whatever names it imports them.
void add_pyacl_uses(const PythonNames& names, const std::filesystem::path& file, Report& report);

}  // namespace aclshim::scan
