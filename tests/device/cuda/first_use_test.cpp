// The first use of a kernel loads it, and that waits for the GPU. Each test needs a fresh process.

#include <dlfcn.h>

#include <chrono>
#include <future>
#include <string>
#include <thread>
#include <vector>

#include "aclnnop/aclnn_convolution.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mul.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "tests/ascendc/kernels.h"
#include "tests/ascendc/polling.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/gate.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Floats = std::vector<float>;
using testing::internal::CaptureStderr;
using testing::internal::GetCapturedStderr;

auto int_array(const Shape& values) {
  return std::unique_ptr<aclIntArray, decltype(&aclDestroyIntArray)>(
      aclCreateIntArray(values.data(), values.size()), aclDestroyIntArray);
}

// Runs until it is destroyed.
class PollingKernel {
 public:
  explicit PollingKernel(aclrtStream stream) : stream_(stream) {
    launch_poll(words_.data(), stream);
  }
  PollingKernel(const PollingKernel&) = delete;
  PollingKernel& operator=(const PollingKernel&) = delete;

  ~PollingKernel() {
    write_device<int64_t>(words_.data(), 1);
    EXPECT_OK(aclrtSynchronizeStream(stream_));
  }

 private:
  aclrtStream stream_;
  const DeviceBuffer words_{std::vector<int64_t>(2)};
};

// A piece of work of each kind, by name.
class Work {
 public:
  explicit Work(std::string kind) : kind_(std::move(kind)) {}

  void queue(aclrtStream stream) {
    const auto in = [&](const Shape& shape) { return Tensor(in_.data(), ACL_FLOAT, shape); };
    const auto out = [&](const Shape& shape) { return Tensor(out_.data(), ACL_FLOAT, shape); };
    const auto ones = int_array({1, 1});
    const auto zeros = int_array({0, 0});
    if (kind_ == "Elementwise") {
      MUST(run_operator(aclnnMulGetWorkspaceSize, aclnnMul, stream, in({4}), in({4}), out({4})));
      expected_ = {1, 4, 9, 16};
    } else if (kind_ == "Reduction") {
      MUST(run_operator(aclnnReduceSumGetWorkspaceSize, aclnnReduceSum, stream, in({2, 3}),
                        int_array({1}).get(), false, ACL_FLOAT, out({2})));
      expected_ = {6, 15, 0, 0};
    } else if (kind_ == "Matmul") {
      MUST(run_operator(aclnnMatmulGetWorkspaceSize, aclnnMatmul, stream, in({2, 3}), in({3, 2}),
                        out({2, 2}), int8_t{0}));
      expected_ = {22, 28, 49, 64};
    } else if (kind_ == "Convolution") {
      MUST(run_operator(aclnnConvolutionGetWorkspaceSize, aclnnConvolution, stream,
                        in({1, 1, 3, 3}), in({1, 1, 2, 2}), in({1}), ones.get(), zeros.get(),
                        ones.get(), false, zeros.get(), 1, out({1, 1, 2, 2}), int8_t{0}));
      expected_ = {38, 48, 68, 78};
    } else {
      ASSERT_EQ(kind_, "AscendC");
      launch_append(out_.data(), 1, stream);
      expected_ = {0x1p-149F, 0, 0, 0};  // The bits of the integer 1.
    }
  }

  void check(aclrtStream stream) const {
    MUST(aclrtSynchronizeStream(stream));
    EXPECT_EQ(out_.download<float>(), expected_);
  }

  void run(aclrtStream stream) {
    out_.fill(0);
    queue(stream);
    check(stream);
  }

  bool is_untouched() const { return out_.download<float>() == Floats(4); }

 private:
  const std::string kind_;
  const DeviceBuffer in_{Floats{1, 2, 3, 4, 5, 6, 7, 8, 9}};
  const DeviceBuffer out_{Floats(4)};
  Floats expected_;
};

class FirstUse : public AclTest, public testing::WithParamInterface<const char*> {
 protected:
  aclrtStream other_ = new_stream();
  Work work_{GetParam()};
};

TEST_P(FirstUse, BesideALoop) {
  const Gate loop(stream_);
  work_.run(other_);
  EXPECT_FALSE(is_idle(stream_));
}

TEST_P(FirstUse, BesideAPollingKernel) {
  const PollingKernel polling(stream_);
  work_.run(other_);
  EXPECT_FALSE(is_idle(stream_));
}

TEST_P(FirstUse, InAModel) {
  aclmdlRI model = capture([&](aclrtStream stream) { work_.queue(stream); });
  MUST(aclrtSynchronizeDevice());
  EXPECT_TRUE(work_.is_untouched());
  MUST(aclmdlRIExecuteAsync(model, other_));
  work_.check(other_);
}

TEST_P(FirstUse, InAModelBesideALoop) {
  const Gate loop(stream_);
  MUST(aclmdlRIExecuteAsync(capture([&](aclrtStream stream) { work_.queue(stream); }), other_));
  work_.check(other_);
  EXPECT_FALSE(is_idle(stream_));
}

INSTANTIATE_TEST_SUITE_P(, FirstUse,
                         testing::Values("Elementwise", "Reduction", "Matmul", "Convolution",
                                         "AscendC"),
                         [](const auto& each) { return each.param; });

class Loading : public AclTest {
 protected:
  static auto open_plugin() {
    void* plugin = dlopen(PLUGIN, RTLD_NOW);
    EXPECT_NE(plugin, nullptr) << dlerror();
    return reinterpret_cast<void (*)(void*, void*)>(dlsym(plugin, "launch_store_seven"));
  }

  aclrtStream other_ = new_stream();
  Work product_{"Matmul"};
};

TEST_F(Loading, TakesOnlyWhatIsUsed) {
  EXPECT_EQ(gpusim::counters().kernel_loads, 1U);
  Work work("Elementwise");
  work.run(stream_);
  work.run(stream_);
  EXPECT_EQ(gpusim::counters().kernel_loads, 2U);
  capture([&](aclrtStream stream) { product_.queue(stream); });
  EXPECT_EQ(gpusim::counters().kernel_loads, 3U);
}

TEST_F(Loading, CublasServesWheneverItCan) {
  CaptureStderr();
  const DeviceBuffer word(8);
  launch_append(word.data(), 1, stream_);
  product_.run(stream_);
  {
    const Gate loop(stream_);
    product_.run(other_);
  }
  EXPECT_EQ(GetCapturedStderr(), "");

  Work convolution("Convolution");
  {
    const uint64_t launches = gpusim::counters().graph_launches;
    const Gate loop(stream_);
    // Its launch may be left to another thread, and a load that comes first is not held up.
    while (gpusim::counters().graph_launches == launches) {
      std::this_thread::yield();
    }
    CaptureStderr();
    convolution.run(other_);
    EXPECT_FALSE(is_idle(stream_));
    EXPECT_NE(GetCapturedStderr().find("cuBLAS cannot load kernels"), std::string::npos);
  }
  const uint64_t loads = gpusim::counters().kernel_loads;
  convolution.run(other_);
  EXPECT_EQ(gpusim::counters().kernel_loads, loads + 1);
}

// Its environment hides cuBLAS.
TEST_F(Loading, DoesWithoutCublas) {
  CaptureStderr();
  MUST(aclmdlRIExecuteAsync(capture([&](aclrtStream stream) { product_.queue(stream); }), stream_));
  product_.check(stream_);
  EXPECT_NE(GetCapturedStderr().find("Install cuBLAS"), std::string::npos);
}

// The product makes a handle and then loads a kernel. A loop that began between them would hold up
// the second.
TEST_F(Loading, HoldsBackALoopOfAnotherThread) {
  aclrtStream recorder = new_stream();
  const Condition again = new_condition(begin_capture(recorder), 1);
  add_branches(recorder, again, kWhile, 1);
  aclmdlRI loop = end_capture(recorder);
  const DeviceBuffer word(8);
  const auto in_thread = [](auto call) {
    auto done = std::async(std::launch::async, [call] {
      MUST(aclrtSetDevice(0));
      call();
    });
    done.wait_for(std::chrono::milliseconds(200));
    return done;
  };
  gpusim::pause();
  MUST(aclrtMemsetAsync(word.data(), 8, 0, 8, other_));
  auto multiplied = in_thread([&] { product_.queue(other_); });
  auto started = in_thread([&] { MUST(aclmdlRIExecuteAsync(loop, stream_)); });
  gpusim::resume();
  multiplied.get();
  started.get();
  product_.check(other_);
  while (!is_idle(stream_)) {
    write_device<uint64_t>(again.word, 0);
  }
}

TEST_F(Loading, MindsAWaitForAnotherGpu) {
  const PollingKernel polling(stream_);
  aclrtEvent after_polling = new_event();
  MUST(aclrtRecordEvent(after_polling, stream_));
  MUST(aclrtSetDevice(1));
  MUST(aclrtStreamWaitEvent(new_stream(), after_polling));
  aclrtStream stream = new_stream();
  for (const char* kind : {"Elementwise", "Matmul", "AscendC"}) {
    Work(kind).run(stream);
  }
  MUST(aclrtSetDevice(0));
}

// Its bits show which kernel ran, as the terms are inexact and their order differs.
class InexactProduct {
 public:
  void queue(aclrtStream stream, size_t offset = 0) const {
    MUST(run_operator(aclnnMatmulGetWorkspaceSize, aclnnMatmul, stream,
                      Tensor(in_.data(), ACL_FLOAT, {8, 100}),
                      Tensor(in_.data(), ACL_FLOAT, {100, 8}),
                      Tensor(out_.data<float>() + offset, ACL_FLOAT, {8, 8}), int8_t{0}));
  }

  Floats result(aclrtStream stream, size_t offset = 0) const {
    MUST(aclrtSynchronizeStream(stream));
    Floats values(64);
    download(values.data(), out_.data<float>() + offset, values.size() * sizeof(float));
    return values;
  }

  Floats run(aclrtStream stream, size_t offset = 0) const {
    queue(stream, offset);
    return result(stream, offset);
  }

 private:
  static Floats inexact_values() {
    Floats values(800);
    for (size_t i = 0; i < values.size(); ++i) {
      values[i] = 1 / static_cast<float>(i + 3);
    }
    return values;
  }

  const DeviceBuffer in_{inexact_values()};
  const DeviceBuffer out_{Floats(128)};
};

TEST_F(Loading, WaitsForALongKernelOnItsOwnStream) {
  const InexactProduct product;
  const DeviceBuffer out(Floats(1));
  {
    const PollingKernel polling(stream_);
    product.queue(stream_);
    open_plugin()(out.data(), stream_);
    std::this_thread::sleep_for(std::chrono::milliseconds(1500));  // Past the patience for others.
  }
  const Floats first = product.result(stream_);
  EXPECT_EQ(first, product.run(stream_));
  EXPECT_EQ(out.download<float>(), Floats{7});
}

TEST_F(Loading, AShapeThatHasRunKeepsItsBitsAtAnotherAddressBesideALoop) {
  const InexactProduct product;
  const Floats before = product.run(other_);
  const Gate loop(stream_);
  EXPECT_EQ(product.run(other_, 32), before);
}

TEST_F(Loading, ForgetsAWaitForAnotherGpuOnceItHasEnded) {
  aclrtEvent event = new_event();
  MUST(aclrtRecordEvent(event, stream_));
  MUST(aclrtSetDevice(1));
  aclrtStream stream = new_stream();
  MUST(aclrtStreamWaitEvent(stream, event));
  MUST(aclrtSynchronizeStream(stream));
  const InexactProduct product;
  MUST(aclrtSetDevice(0));
  const Gate loop(stream_);
  MUST(aclrtSetDevice(1));
  const Floats beside_the_loop = product.run(stream);
  MUST(aclrtSetDevice(0));
  loop.open();
  MUST(aclrtSynchronizeStream(stream_));
  EXPECT_EQ(beside_the_loop, InexactProduct().run(stream_));
}

// The rows of the result span more than half of the GPU's memory.
TEST_F(Loading, CapturesAProductThatThereIsNoRoomToRehearse) {
  size_t free = 0;
  size_t total = 0;
  MUST(aclrtGetMemInfo(ACL_HBM_MEM, &free, &total));
  const auto stride = static_cast<int64_t>(free / sizeof(float) * 6 / 10);
  void* rows = nullptr;
  MUST(aclrtMalloc(&rows, (stride + 2) * sizeof(float), ACL_MEM_MALLOC_HUGE_FIRST));
  const DeviceBuffer in(Floats{1, 2, 3, 4});
  const Tensor square(in.data(), ACL_FLOAT, {2, 2});
  MUST(aclmdlRIExecuteAsync(capture([&](aclrtStream stream) {
                              MUST(run_operator(
                                  aclnnMatmulGetWorkspaceSize, aclnnMatmul, stream, square, square,
                                  Tensor(rows, ACL_FLOAT, {2, 2}, {stride, 1}), int8_t{0}));
                            }),
                            stream_));
  synchronize();
  EXPECT_EQ(read_device<float>(static_cast<float*>(rows) + stride + 1), 22);
}

TEST_F(Loading, CoversALibraryThatIsOpenedBetweenLoops) {
  const DeviceBuffer out(Floats(1));
  Gate(stream_).open();
  const auto launch_store_seven = open_plugin();
  const Gate loop(new_stream());  // With no backlog, it starts at once.
  launch_store_seven(out.data(), other_);
  MUST(aclrtSynchronizeStream(other_));
  EXPECT_EQ(out.download<float>(), Floats{7});
}

TEST_F(Loading, RefusesALibraryThatIsOpenedBesideALoop) {
  const DeviceBuffer out(Floats(1));
  const Gate loop(stream_);
  const auto launch_store_seven = open_plugin();
  launch_store_seven(out.data(), other_);
  EXPECT_FAILS(aclrtSynchronizeStream(other_), ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
               "open its library before");
  loop.open();
  EXPECT_FAILS(aclrtSynchronizeDevice(), ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "cannot be loaded");
  launch_store_seven(out.data(), other_);
  MUST(aclrtSynchronizeStream(other_));
  EXPECT_EQ(out.download<float>(), Floats{7});
}

}  // namespace
}  // namespace acl_test
