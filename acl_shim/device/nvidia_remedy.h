// Says how to get NVIDIA's libraries. cmake/wheel/hooks.py lists the same wheels.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "acl_shim/base/error.h"

namespace acl_shim {

// `wheels` are as in nvidia-cublas, and `cuda` is the major version.
inline std::string nvidia_remedy(std::initializer_list<std::string_view> wheels, int cuda,
                                 std::string_view soname) {
  std::string text = "pip install";
  for (const std::string_view wheel : wheels) {
    text += cuda == 12 ? concat(" nvidia-", wheel, "-cu12")
                       : concat(" 'nvidia-", wheel, "==", cuda, ".*'");
  }
  return concat(text, ". Unless acl-shim is from pip too, in the same environment, put the ",
                "folder of ", soname, " on LD_LIBRARY_PATH");
}

}  // namespace acl_shim
