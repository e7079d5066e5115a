#include <array>
#include <cstdio>
#include <memory>
#include <nlohmann/json.hpp>

#include "acl/acl.h"
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_mm.h"
#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/doctor/checks.h"

// Calls an ACL function from a member of SelfTest, and fails unless it succeeds.
#define ACL_SHIM_CHECKED(name, ...) require(#name, ACL_SHIM_LOADED(acl_, name)(__VA_ARGS__))

namespace aclshim::doctor {
namespace {

constexpr std::int64_t kSide = 16;
using Values = std::array<float, kSide * kSide>;

template <typename Element>
Values matrix_of(Element element) {
  Values values;
  for (int i = 0; i < kSide * kSide; ++i) {
    values[i] = static_cast<float>(element(i));
  }
  return values;
}

// Small integers, so that every result is exact in any order of summation.
const Values kA = matrix_of([](int i) { return i % 7 - 3; });
const Values kB = matrix_of([](int i) { return i % 11 - 4; });

class SelfTest {
 public:
  SelfTest(const InstalledAcl& acl, FactSink* sink) : acl_(acl), sink_(sink) {}

  void open_device() {
    ACL_SHIM_CHECKED(aclInit, nullptr);
    ACL_SHIM_CHECKED(aclrtSetDevice, 0);
    ACL_SHIM_CHECKED(aclrtCreateStream, &stream_);
    ACL_SHIM_CHECKED(aclrtCreateStream, &branch_stream_);
  }

  void copy() {
    a_ = upload(kA);
    b_ = upload(kB);
    out_ = upload({});
    ACL_SHIM_CHECKED(aclrtMemcpyAsync, out_.data, sizeof(Values), a_.data, sizeof(Values),
                     ACL_MEMCPY_DEVICE_TO_DEVICE, stream_);
    expect(kA);
  }

  void add() {
    queue_add(2, stream_);
    expect(sum(2));
  }

  void matmul() {
    constexpr std::int8_t kKeepPrecision = 0;
    std::uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    ACL_SHIM_CHECKED(aclnnMmGetWorkspaceSize, a_.tensor, b_.tensor, out_.tensor, kKeepPrecision,
                     &size, &executor);
    ACL_SHIM_CHECKED(aclnnMm, allocate(size), size, executor, stream_);
    expect(matrix_of([](int i) {
      float total = 0;
      for (int k = 0; k < kSide; ++k) {
        total += kA[i / kSide * kSide + k] * kB[k * kSide + i % kSide];
      }
      return total;
    }));
  }

  // An IF with an ELSE, run once each way.
  void conditional_model() {
    constexpr aclmdlRICaptureMode kMode = ACL_MODEL_RI_CAPTURE_MODE_RELAXED;
    constexpr float kAlphas[] = {3, -5};
    aclmdlRI model = nullptr;
    aclmdlRICaptureStatus status{};
    ACL_SHIM_CHECKED(aclmdlRICaptureBegin, stream_, kMode);
    ACL_SHIM_CHECKED(aclmdlRICaptureGetInfo, stream_, &status, &model);
    aclmdlRICondHandle condition = nullptr;
    std::uint64_t* word = nullptr;
    ACL_SHIM_CHECKED(aclmdlRICondHandleCreate, model, 0, aclmdlRICondHandleFlag{}, &condition);
    ACL_SHIM_CHECKED(aclmdlRICondHandleGetCondPtr, condition, &word);
    aclmdlRI branches[2] = {};
    const aclmdlRICondTaskParams task = {condition, ACL_MODEL_RI_COND_TYPE_IF, 2, branches};
    ACL_SHIM_CHECKED(aclmdlRIAddCondTask, task, stream_, 0);
    for (const int branch : {0, 1}) {
      ACL_SHIM_CHECKED(aclmdlRICaptureToModelRIBegin, branch_stream_, branches[branch], kMode);
      queue_add(kAlphas[branch], branch_stream_);
      ACL_SHIM_CHECKED(aclmdlRICaptureEnd, branch_stream_, &branches[branch]);
    }
    ACL_SHIM_CHECKED(aclmdlRICaptureEnd, stream_, &model);

    for (const int branch : {0, 1}) {
      const std::uint64_t value = branch == 0 ? 1 : 0;
      ACL_SHIM_CHECKED(aclrtMemcpy, word, sizeof(value), &value, sizeof(value),
                       ACL_MEMCPY_HOST_TO_DEVICE);
      ACL_SHIM_CHECKED(aclmdlRIExecuteAsync, model, stream_);
      expect(sum(kAlphas[branch]));
    }
    tell_how_it_ran(model);
  }

 private:
  struct Matrix {
    void* data = nullptr;
    aclTensor* tensor = nullptr;
  };

  static Values sum(float alpha) {
    return matrix_of([alpha](int i) { return kA[i] + alpha * kB[i]; });
  }

  void require(const char* call, int status) const {
    if (status != ACL_SUCCESS) {
      const std::string why = acl_.recent_error();
      fail("{} (error {})", why.empty() ? call : why, status);
    }
  }

  void* allocate(std::size_t size) const {
    void* data = nullptr;
    if (size > 0) {
      ACL_SHIM_CHECKED(aclrtMalloc, &data, size, ACL_MEM_MALLOC_HUGE_FIRST);
    }
    return data;
  }

  Matrix upload(const Values& values) const {
    constexpr std::int64_t kShape[] = {kSide, kSide};
    constexpr std::int64_t kStrides[] = {kSide, 1};
    void* data = allocate(sizeof(values));
    ACL_SHIM_CHECKED(aclrtMemcpy, data, sizeof(values), values.data(), sizeof(values),
                     ACL_MEMCPY_HOST_TO_DEVICE);
    return {data, ACL_SHIM_LOADED(acl_, aclCreateTensor)(kShape, 2, ACL_FLOAT, kStrides, 0,
                                                         ACL_FORMAT_ND, kShape, 2, data)};
  }

  void queue_add(float alpha, aclrtStream stream) const {
    const aclScalar* scalar = ACL_SHIM_LOADED(acl_, aclCreateScalar)(&alpha, ACL_FLOAT);
    std::uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    ACL_SHIM_CHECKED(aclnnAddGetWorkspaceSize, a_.tensor, b_.tensor, scalar, out_.tensor, &size,
                     &executor);
    ACL_SHIM_CHECKED(aclnnAdd, allocate(size), size, executor, stream);
  }

  void expect(const Values& expected) const {
    Values actual{};
    ACL_SHIM_CHECKED(aclrtSynchronizeStream, stream_);
    ACL_SHIM_CHECKED(aclrtMemcpy, actual.data(), sizeof(actual), out_.data, sizeof(actual),
                     ACL_MEMCPY_DEVICE_TO_HOST);
    for (std::size_t i = 0; i < actual.size(); ++i) {
      if (actual[i] != expected[i]) {
        fail("element {} is {}; expected {}", i, actual[i], expected[i]);
      }
    }
  }

  // With nowhere to write the listing, this goes untold.
  void tell_how_it_ran(aclmdlRI model) const {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file) {
      return;
    }
    const std::string path = fmt::format("/proc/self/fd/{}", fileno(file.get()));
    ACL_SHIM_CHECKED(aclmdlRIDebugJsonPrint, model, path.c_str(), 0);
    const auto listing = nlohmann::ordered_json::parse(file.get());
    if (listing.at("runs_as") == "scheduler") {
      sink_(kRanByScheduler, listing.at("reason").get<std::string>().c_str());
    }
  }

  const InstalledAcl& acl_;
  FactSink* sink_;
  aclrtStream stream_ = nullptr;
  aclrtStream branch_stream_ = nullptr;
  Matrix a_;
  Matrix b_;
  Matrix out_;
};

}  // namespace

void run_self_test(const InstalledAcl& acl, FactSink* sink) {
  SelfTest test(acl, sink);
  const auto step = [&](const char* name, void (SelfTest::*run)()) {
    sink(kStepBegan, name);
    (test.*run)();
    sink(kStepPassed, name);
  };
  try {
    step("open", &SelfTest::open_device);
    step("copy", &SelfTest::copy);
    step("add", &SelfTest::add);
    step("matmul", &SelfTest::matmul);
    step("conditional model", &SelfTest::conditional_model);
  } catch (const Failure& failure) {
    sink(kStepFailed, failure.what());
  }
}

}  // namespace aclshim::doctor
