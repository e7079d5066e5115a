// Arguments for the calls that read a JPEG or a PNG.
#pragma once

#include <string_view>

#include "tests/reliability/fuzz/draft.h"

namespace acl_test::fuzz {

extern const std::string_view kJpeg;
extern const std::string_view kPng;

// A bad one is null or corrupt.
Maker file_bytes(std::string_view file);
// A bad one cuts the file short.
Maker file_size(std::string_view file);

}  // namespace acl_test::fuzz
