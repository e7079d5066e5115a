// Sequences of calls that chance alone would hardly ever make.
#pragma once

#include <string_view>
#include <vector>

namespace acl_test::fuzz {

// Steps are separated by ';'. A step is a function's name, or "*" for any call that takes a stream,
// and then any arguments that are fixed: NAME=NUMBER, or NAME=@N for the Nth object of the
// parameter's kind that the story has made, from 0. Other handles are the story's newest.
// NAME='TEXT gives a text, NAME=/FILE the path of a model file, and NAME=#KIND any live object.
const std::vector<std::string_view>& stories();

}  // namespace acl_test::fuzz
