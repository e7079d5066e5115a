// What the executions of one model share, and what they must not: memory, streams and failures.

#include <thread>

#include "tests/offline/offline_support.h"
#include "tests/support/gate.h"
#include "tests/support/host.h"

namespace acl_test::offline {
namespace {

using OfflineSharing = AclTest;

// Gives rows of the dense weights, for `count` indices.
uint32_t load_embedding(const std::string& count) {
  return load(replaced(R"({"inputs": [{"name": "i", "type": 9, "format": 2, "shape": [#]}],
    "outputs": [{"name": "y", "type": 0, "format": 2, "shape": [#, 2]}],
    "weights": [{"type": 0, "shape": [2, 2], "offset": 0}], "programs": [{"inputs": [[#]],
    "outputs": [2], "steps": [{"step": "input", "index": 0}, {"step": "weight", "index": 0},
    {"step": "tensor"}, {"step": "call", "name": "aclnnEmbedding",
                         "arguments": {"weight": 1, "indices": 0, "out": 2}}]}]})",
                       "#", count),
              dense_weights());
}

TEST_F(OfflineSharing, AnIndexOutOfRangeFailsItsExecutionOnceAndWithOneCode) {
  const TemporaryFile folder;
  const TemporaryFile settings(replaced(R"({"dump": {"dump_path": "#"}})", "#", folder.path()));
  for (const bool dumps : {false, true}) {
    if (dumps) {
      ASSERT_OK(aclmdlInitDump());
      ASSERT_OK(aclmdlSetDump(settings.path()));
    }
    for (const char* count : {"1", "-1"}) {
      const uint32_t model = load_embedding(count);
      for (int i = 0; i < 2; ++i) {
        Dataset out;
        EXPECT_FAILS(aclmdlExecute(model, Dataset().add(Sizes{2}).shaped({1}), out.add(8)),
                     ACL_ERROR_RT_MODEL_EXECUTE, "index that is out of range");
        EXPECT_OK(aclrtSynchronizeDevice());
        ASSERT_OK(aclmdlExecute(model, Dataset().add(Sizes{1}).shaped({1}), out));
        EXPECT_EQ(out.floats(), (Floats{3, 4}));
      }
    }
  }
}

TEST_F(OfflineSharing, AThreadIsNotToldOfAnothersFailure) {
  const uint32_t model = load_embedding("1");
  const auto work = [&](int64_t index, aclError expected) {
    MUST(aclrtSetDevice(0));
    Dataset in;
    Dataset out;
    in.add(Sizes{index});
    out.add(8);
    for (int i = 0; i < 100; ++i) {
      ASSERT_EQ(aclmdlExecute(model, in, out), expected);
    }
  };
  const std::jthread good(work, 1, ACL_SUCCESS);
  const std::jthread bad(work, 2, ACL_ERROR_RT_MODEL_EXECUTE);
}

TEST_F(OfflineSharing, AStreamThatIsHeldUpHoldsUpNoOtherExecution) {
  const uint32_t model = load(dense_description({"2"}), dense_weights());
  aclrtStream other = new_stream();
  std::array<Dataset, 3> in;
  std::array<Dataset, 3> out;
  for (size_t i = 0; i < in.size(); ++i) {
    in[i].add(Floats{static_cast<float>(i), 2, -3, 1});
    out[i].add(16);
  }
  ASSERT_OK(aclmdlExecute(model, in[0], out[1]));  // The first product prepares cuBLAS.
  const Gate gate(stream_);
  ASSERT_OK(aclmdlExecuteAsync(model, in[0], out[0], stream_));
  ASSERT_OK(aclmdlExecuteAsync(model, in[1], out[1], other));
  ASSERT_OK(aclrtSynchronizeStreamWithTimeout(other, 60000));
  ASSERT_OK(aclmdlExecute(model, in[2], out[2]));
  gate.open();
  synchronize();
  for (size_t i = 0; i < in.size(); ++i) {
    EXPECT_EQ(out[i].floats(), dense_result(in[i].floats())) << i;
  }
}

TEST_F(OfflineSharing, InputsThatPassThroughMayChangePlaces) {
  const std::string ports = R"([{"name": "a", "type": 0, "format": 2, "shape": [2]},
                                {"name": "b", "type": 0, "format": 2, "shape": [2]}])";
  const uint32_t model = load(replaced(R"({"inputs": #, "outputs": #, "weights": [], "programs": [
    {"inputs": [[2], [2]], "outputs": [1, 0],
     "steps": [{"step": "input", "index": 0}, {"step": "input", "index": 1}]}]})",
                                       "#", ports));
  Dataset both;
  both.add(Floats{1, 2}).add(Floats{3, 4});
  ASSERT_OK(aclmdlExecute(model, both, both));
  EXPECT_EQ(both[0].download<float>(), (Floats{3, 4}));
  EXPECT_EQ(both[1].download<float>(), (Floats{1, 2}));
}

TEST_F(OfflineSharing, AWideRangeTakesOnlyTheMemoryThatItsShapesNeed) {
  const uint32_t model = load(replaced(dense_description({"-1"}), R"("x",)",
                                       R"("x", "range": [[1, 100000000000], [2, 2]],)"),
                              dense_weights());
  Dataset out;
  ASSERT_OK(aclmdlExecute(model, Dataset().add(Floats{1, 2}).shaped({1, 2}), out.add(8)));
  EXPECT_EQ(out.floats(), dense_result({1, 2}));
}

TEST_F(OfflineSharing, DynamicAippKeepsNothingOfAnEarlierCall) {
  const std::string program = R"({"inputs": [[2]], "outputs": [0],
    "steps": [{"step": "aipp", "index": 0, "type": 0, "shape": [#, 1, 1, 1]}]})";
  const uint32_t model =
      load(R"({"inputs": [{"name": "image", "type": 4, "format": 1,
    "shape": [-1, 1, 1, 1], "aipp": {"dynamic": true}}], "weights": [],
    "outputs": [{"name": "y", "type": 0, "format": 0, "shape": [-1, 1, 1, 1]}],
    "gears": {"kind": "batch", "values": [[1], [2]]}, "programs": [)" +
           replaced(program, "#", "1") + "," + replaced(program, "#", "2") + "]}");
  Dataset in;
  Dataset out;
  in.add(std::vector<uint8_t>{5, 7}).add(aclmdlGetInputSizeByIndex(describe(model), 1)).add(4);
  out.add(8);
  ASSERT_OK(aclmdlSetDynamicBatchSize(model, in, 2, 2));
  const auto set = [&](uint64_t batch) {
    aclmdlAIPP* aipp = aclmdlCreateAIPP(batch);
    MUST(aclmdlSetAIPPInputFormat(aipp, ACL_YUV400_U8));
    MUST(aclmdlSetInputAIPP(model, in, 1, aipp));
    MUST(aclmdlDestroyAIPP(aipp));
  };
  set(2);
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(out.floats(), (Floats{5, 7}));
  set(1);
  EXPECT_FAILS(aclmdlExecute(model, in, out), ACL_ERROR_RT_MODEL_EXECUTE, "aclmdlSetInputAIPP");
}

}  // namespace
}  // namespace acl_test::offline
