#pragma once

#include <string>
#include <vector>

#include "tools/aclshim/export/operands.h"

namespace aclshim {

struct ExportedSource {
  std::string text;  // of main.cpp
  std::vector<DataFile> files;
};

// For an operator or a random task that is no part of a model.
ExportedSource write_source(const Recording& recording, const RecordedCall& call);

}  // namespace aclshim
