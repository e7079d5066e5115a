#pragma once

#include <optional>
#include <string>

#include "tools/aclshim/compare/golden/attribution.h"

namespace aclshim {

// Nothing, if what the process ends with is among the results that golden arrays have `matched`.
std::optional<std::string> why_end_is_unchecked(const ProcessEnd& end, const ContentsSet& matched);

}  // namespace aclshim
