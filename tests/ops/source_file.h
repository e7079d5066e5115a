#pragma once

#include <cstdlib>
#include <filesystem>

namespace acl_test::operators {

// ACL_TEST_SOURCE_DIR stands in for the checkout on a machine that has only the programs.
inline std::filesystem::path source_file(const char* name) {
  const char* moved = std::getenv("ACL_TEST_SOURCE_DIR");
  return std::filesystem::path(moved != nullptr ? moved : ACL_SHIM_SOURCE_DIR) / name;
}

}  // namespace acl_test::operators
