// A file's GPU code is a module of its own. Its code for the CPU device is ordinary C++, of which a
// linker keeps one inline function, template or static of each name, from any file.
#pragma once

#include <string>

namespace ascendc {

// Gives the object with its kernels bound to its own copy of all that they use, and its launches
// to its own kernels. Every symbol keeps its name too, so host code links as it would have.
// Each function and variable must have a section to itself.
std::string isolate_kernels(std::string object);

}  // namespace ascendc
