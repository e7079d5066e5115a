// Executions of offline models: their buffers, their order, graphs and captures.

#include <filesystem>
#include <fstream>
#include <thread>

#include "tests/offline/offline_support.h"
#include "tests/support/host.h"
#include "tests/support/models.h"

namespace acl_test::offline {
namespace {

class OfflineExecution : public AclTest {
 protected:
  OfflineExecution() {
    in_.add(x_);
    out_.add(16);
  }

  const Floats x_ = {1, 2, -3, 0.5};
  const uint32_t model_ = load(dense_description({"2"}), dense_weights());
  Dataset in_;
  Dataset out_;
};

TEST_F(OfflineExecution, IsOneGraphLaunchWhateverItsBuffers) {
  std::deque<Dataset> inputs(40);
  std::deque<Dataset> outputs(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i) {
    inputs[i].add(Floats{static_cast<float>(i), 2, -3, 1});
    outputs[i].add(16);
  }
  ASSERT_OK(aclmdlExecute(model_, in_, out_));  // The first product prepares cuBLAS.
  gpusim::reset_counters();
  for (size_t i = 0; i < 2 * inputs.size(); ++i) {
    ASSERT_OK(aclmdlExecuteAsync(model_, inputs[i / 2], outputs[i / 2], stream_));
  }
  ASSERT_OK(aclmdlUnload(model_));
  synchronize();
  EXPECT_EQ(gpusim::counters().graph_launches, gpusim::active() ? 2 * inputs.size() : 0U);
  EXPECT_EQ(gpusim::counters().stream_kernel_launches, 0U);
  for (size_t i = 0; i < inputs.size(); ++i) {
    EXPECT_EQ(outputs[i].floats(), dense_result(inputs[i].floats())) << i;
  }
  EXPECT_FAILS(aclmdlExecute(model_, in_, out_), ACL_ERROR_INVALID_MODEL_ID, "has been unloaded");
}

TEST_F(OfflineExecution, KeepsNoBufferThatTheProgramHasFreed) {
  size_t least_free = SIZE_MAX;
  size_t first_free = 0;
  for (int i = 0; i < 8; ++i) {
    Dataset large;
    ASSERT_OK(aclmdlExecute(model_, in_, large.add(size_t{4} << 20)));
    size_t free = 0;
    size_t total = 0;
    ASSERT_OK(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
    first_free = i == 0 ? free : first_free;
    least_free = std::min(least_free, free);
  }
  if (on_cpu() || gpusim::active()) {  // Other programs may share a real GPU.
    EXPECT_LE(first_free - least_free, size_t{9} << 20);
  }
}

TEST_F(OfflineExecution, FollowsItsStreamAndCanBeCaptured) {
  const PinnedBuffer later(Floats{4, 3, 2, 1});
  const auto work = [&](aclrtStream stream) {
    MUST(aclrtMemcpyAsync(in_[0].data(), 16, later.data(), 16, ACL_MEMCPY_HOST_TO_DEVICE, stream));
    MUST(aclmdlExecuteAsync(model_, in_, out_, stream));
  };
  work(stream_);
  synchronize();
  EXPECT_EQ(out_.floats(), dense_result({4, 3, 2, 1}));

  out_[0].fill();
  aclmdlRI captured = capture(work);
  EXPECT_TRUE(out_[0].untouched());
  ASSERT_OK(aclmdlUnload(model_));
  // This would take the weights' place if the capture had not kept them.
  load(dense_description({"2"}), bytes_of<float>({9, 9, 9, 9}));
  later.upload(x_);
  ASSERT_OK(aclmdlRIExecuteAsync(captured, stream_));
  synchronize();
  EXPECT_EQ(out_.floats(), dense_result(x_));
}

TEST_F(OfflineExecution, ThreadsAndStreamsTakeTurnsAtItsWorkMemory) {
  const auto work = [&](int thread) {
    MUST(aclrtSetDevice(0));
    aclrtStream stream = new_stream();
    Dataset in;
    Dataset out;
    in.add(16);
    out.add(16);
    for (int i = 0; i < 25; ++i) {
      const Floats x = {static_cast<float>(thread), static_cast<float>(i), 1, 2};
      in[0].upload(x);
      ASSERT_OK(thread % 2 == 0 ? aclmdlExecute(model_, in, out)
                                : aclmdlExecuteAsync(model_, in, out, stream));
      ASSERT_OK(aclrtSynchronizeStream(stream));
      ASSERT_EQ(out.floats(), dense_result(x));
    }
  };
  std::vector<std::jthread> threads;
  for (const int thread : {0, 1, 2, 3}) {
    threads.emplace_back(work, thread);
  }
}

TEST_F(OfflineExecution, AnOutputMayTakeThePlaceOfAnInput) {
  Dataset in;
  Dataset out;
  in.add(Floats{1, 2, -3, 0.5, 0, 0});
  ASSERT_OK(aclmdlExecute(model_, in, out.add(in[0].data<float>() + 1, 16)));
  const Floats y = dense_result(x_);
  EXPECT_EQ(in.floats(), (Floats{1, y[0], y[1], y[2], y[3], 0}));
}

TEST_F(OfflineExecution, RefusesBuffersThatDoNotHoldItsTensors) {
  Floats host = x_;
  void* block = nullptr;
  ASSERT_OK(aclrtMalloc(&block, 64, ACL_MEM_MALLOC_HUGE_FIRST));
  ASSERT_OK(aclrtFree(block));
  EXPECT_FAILS(aclmdlExecute(model_, Dataset().add(15), out_), ACL_ERROR_MODEL_INPUT_NOT_MATCH,
               "\"x\"", "15 bytes", "at least 16");
  EXPECT_FAILS(aclmdlExecute(model_, in_, Dataset().add(12)), ACL_ERROR_MODEL_OUTPUT_NOT_MATCH,
               "add:0:y", "12 bytes");
  EXPECT_FAILS(aclmdlExecute(model_, Dataset(), out_), ACL_ERROR_MODEL_INPUT_NOT_MATCH,
               "0 buffers");
  for (void* address : {static_cast<void*>(host.data()), block, static_cast<void*>(nullptr),
                        static_cast<void*>(in_[0].data<char>() + 1)}) {
    EXPECT_FAILS(aclmdlExecute(model_, Dataset().add(address, 16), out_), ACL_ERROR_INVALID_PARAM,
                 "x");
  }
  EXPECT_TRUE(out_[0].untouched());
}

TEST_F(OfflineExecution, RunsInTheProgramsMemoryWhileThatIsThere) {
  const TemporaryFile file(model_file(dense_description({"2"}), dense_weights()));
  size_t work_size = 0;
  size_t weight_size = 0;
  ASSERT_OK(aclmdlQuerySize(file.path(), &work_size, &weight_size));
  const DeviceBuffer weights(weight_size);
  auto work = std::make_unique<DeviceBuffer>(work_size);
  uint32_t model = 0;
  const auto load_into = [&](void* work_at, size_t size) {
    return aclmdlLoadFromFileWithMem(file.path(), &model, work_at, size, weights.data(),
                                     weight_size);
  };
  EXPECT_FAILS(load_into(work->data(), work_size - 1), ACL_ERROR_INVALID_PARAM, "workSize");
  EXPECT_TRUE(weights.untouched());
  ASSERT_OK(load_into(work->data(), work_size));
  EXPECT_EQ(weights.download<float>(), (Floats{1, -2, 3, 4}));
  ASSERT_OK(aclmdlExecute(model, in_, out_));
  EXPECT_EQ(out_.floats(), dense_result(x_));
  EXPECT_FALSE(work->untouched());

  work.reset();
  const DeviceBuffer successor(work_size);
  EXPECT_FAILS(aclmdlExecute(model, in_, out_), ACL_ERROR_INVALID_PARAM, "workPtr", "freed");
  EXPECT_TRUE(successor.untouched());
}

TEST_F(OfflineExecution, ADumpWritesTheListedLayersAsNpyFiles) {
  namespace fs = std::filesystem;
  const TemporaryFile unique;
  const fs::path folder = std::string(unique.path()) + ".dump";
  const TemporaryFile settings(R"({"dump": {"dump_path": ")" + folder.string() + R"(",
    "dump_list": [{"model_name": "dense", "layer": ["none"]}, {"layer": ["/fc/MatMul"]}],
    "dump_mode": "output"}})");
  EXPECT_FAILS(aclmdlSetDump(settings.path()), ACL_ERROR_DUMP_NOT_RUN, "aclmdlInitDump");
  ASSERT_OK(aclmdlInitDump());
  EXPECT_FAILS(aclmdlInitDump(), ACL_ERROR_DUMP_ALREADY_RUN, "already");
  EXPECT_FAILS(aclmdlSetDump(TemporaryFile(R"({"dump": {"dump_list": []}})").path()),
               ACL_ERROR_INVALID_DUMP_CONFIG, "dump_path");
  ASSERT_OK(aclmdlSetDump(settings.path()));
  ASSERT_OK(aclmdlExecute(model_, in_, out_));
  EXPECT_EQ(out_.floats(), dense_result(x_));
  ASSERT_OK(aclmdlFinalizeDump());
  ASSERT_OK(aclmdlExecute(model_, in_, out_));

  std::vector<std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) {
      EXPECT_TRUE(entry.path().string().ends_with("/0/dense/" + std::to_string(model_) +
                                                  "/0/_fc_MatMul.0.npy"));
      std::getline(std::ifstream(entry.path(), std::ios::binary), files.emplace_back(), '\x7f');
    }
  }
  fs::remove_all(folder);
  ASSERT_EQ(files.size(), 1U);
  EXPECT_TRUE(contains(files[0], {"NUMPY", "'<f4'", "(2,2,)"}));
  EXPECT_EQ(files[0].substr(128), bytes_of<float>({7, 6, -1.5, 8}));
}

}  // namespace
}  // namespace acl_test::offline
