// Turns preprocessed Ascend C into C++ for the host compiler, or CUDA for nvcc. No line moves, so
// their messages name the user's own. ascendc/launch.h has the functions that the result calls.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace ascendc {

enum class Side { kHost, kGpu };

struct Rewritten {
  std::string text;
  bool defines_kernels;
};

using Names = std::set<std::string, std::less<>>;

// A namespace's constant that is named in `constants` goes into GPU memory. Throws SourceError.
Rewritten rewrite(std::string_view text, Side side, const Names& constants = {});

}  // namespace ascendc
