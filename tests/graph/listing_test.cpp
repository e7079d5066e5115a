#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/graph/model_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

using Json = nlohmann::json;
using Types = std::vector<std::string>;

Json as_json(aclmdlRI model) {
  const TemporaryFile file("to be replaced");
  MUST(aclmdlRIDebugJsonPrint(model, file.path(), 0));
  return Json::parse(file.contents());
}

std::string as_text(aclmdlRI model) {
  testing::internal::CaptureStdout();
  EXPECT_OK(aclmdlRIDebugPrint(model));
  return testing::internal::GetCapturedStdout();
}

Types task_types(const Json& stream) {
  Types types;
  for (const Json& task : stream.at("tasks")) {
    types.push_back(task.at("type"));
  }
  return types;
}

using ModelListing = BuiltModelTest;

TEST_F(ModelListing, ShowsTheStreamsAndTasksOfABuiltModel) {
  aclrtStream end = bind();
  digits_.append(1, head_);
  switch_if(one_.address(), ACL_RT_LESS_OR_EQUAL, end, head_);
  activate(end, head_);
  copy_word(zero_.address(), one_.address(), ACL_MEMCPY_DEVICE_TO_DEVICE, end);
  EXPECT_EQ(as_json(model_).at("runs_as"), "undecided");
  end_build(model_, end);

  uint32_t model_id = 0;
  int32_t end_id = 0;
  ASSERT_OK(aclmdlRIGetId(model_, &model_id));
  ASSERT_OK(aclrtStreamGetId(end, &end_id));
  const Json listing = as_json(model_);
  EXPECT_EQ(listing.at("id"), model_id);
  const Json& streams = listing.at("streams");
  ASSERT_EQ(streams.size(), 2);
  EXPECT_EQ(streams[0].at("head"), true);
  EXPECT_EQ(streams[1].at("head"), false);
  EXPECT_EQ(streams[1].at("id"), end_id);
  EXPECT_EQ(task_types(streams[0]), (Types{"kernel", "switch_stream", "activate"}));
  EXPECT_EQ(task_types(streams[1]), (Types{"copy", "end"}));
  EXPECT_TRUE(contains(as_text(model_), {"built", "(head)", "<=", "8 bytes",
                                         "activate: stream " + std::to_string(end_id)}));
}

TEST_F(ModelListing, ShowsBranches) {
  const Condition condition = new_condition(begin_capture(stream_));
  add_conditional(stream_, condition, kIf, {[](aclrtStream) {}, append(1)});
  const Json task = as_json(end_capture(stream_)).at("streams").at(0).at("tasks").at(0);
  EXPECT_EQ(task.at("type"), "if");
  EXPECT_EQ(task_types(task.at("branches").at(0).at("streams").at(0)), Types{});
  EXPECT_EQ(task_types(task.at("branches").at(1).at("streams").at(0)), Types{"kernel"});
}

TEST_F(ModelListing, SaysWhetherTheModelIsAGraphOrWhyNot) {
  const ScopedVariable models("ACL_SHIM_MODELS", "auto");
  EXPECT_EQ(as_json(capture(append(1))).at("runs_as"), on_cuda() ? "graph" : "scheduler");

  int64_t pageable = 0;
  copy_word(&pageable, one_.address(), ACL_MEMCPY_DEVICE_TO_HOST, head_);
  repeat(one_, head_, head_);
  end_build(model_, head_);
  const Json listing = as_json(model_);
  EXPECT_EQ(listing.at("runs_as"), "scheduler");
  EXPECT_TRUE(contains(listing.at("reason"), {on_cuda() ? "pageable" : "CPU"}));
  EXPECT_TRUE(contains(as_text(model_), {"scheduler", listing.at("reason")}));
}

TEST_F(ModelListing, RefusesAFileThatCannotBeWritten) {
  const TemporaryFile missing;
  const std::string path = std::string(missing.path()) + "/listing.json";
  EXPECT_FAILS(aclmdlRIDebugJsonPrint(model_, path.c_str(), 0), ACL_ERROR_RT_FILE_OPEN, path);
}

}  // namespace
}  // namespace acl_test
