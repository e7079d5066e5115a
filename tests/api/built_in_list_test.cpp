#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "acl_shim/offline/built_ins/built_ins.h"

namespace acl_test {
namespace {

TEST(BuiltInTypes, AreThoseThatScanCallsSupported) {
  std::set<std::string_view> types;
  for (const auto& each : acl_shim::offline::single_op::all_built_ins()) {
    EXPECT_TRUE(types.insert(each.type).second) << each.type << " is listed twice";
  }
  std::string names;
  for (const std::string_view type : types) {
    names.append(names.empty() ? "" : " ").append(type);
  }
  std::ifstream table(ACL_SHIM_SOURCE_DIR "/api/not_provided.tsv");
  std::string row;
  while (std::getline(table, row) && !row.starts_with("operator\t")) {
  }
  EXPECT_EQ(row.substr(0, row.find("\tsupported")), "operator\t" + names);
}

}  // namespace
}  // namespace acl_test
