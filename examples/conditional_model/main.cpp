// Captures models with an IF, a WHILE and a SWITCH task. A word in device memory picks the branch
// each time a model runs, so one capture serves every outcome.
#include <acl/acl.h>

#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "../common/add.h"

namespace {

using example::Add;
using example::FloatTensor;

constexpr aclmdlRICaptureMode kMode = ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL;

// a + alpha * a / 2, where a is 1, 2 ... 8.
std::vector<float> sum(float alpha) {
  std::vector<float> values;
  for (float a : {1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F, 7.0F, 8.0F}) {
    values.push_back(a + alpha * a / 2);
  }
  return values;
}

struct Streams {
  aclrtStream parent;
  aclrtStream branch;
  aclrtStream execution;
};

// A model that holds one conditional task. Each branch computes out = a + alpha * b.
class ConditionalModel {
 public:
  // Begins the parent's capture, and adds the task with its branches still empty.
  ConditionalModel(const Streams& streams, aclmdlRICondTaskType type, uint32_t branch_count,
                   aclmdlRICondHandleFlag flag)
      : streams_(streams), branches_(branch_count) {
    CHECK(aclmdlRICaptureBegin(streams_.parent, kMode));
    aclmdlRICaptureStatus status;
    CHECK(aclmdlRICaptureGetInfo(streams_.parent, &status, &model_));

    aclmdlRICondHandle handle = nullptr;
    CHECK(aclmdlRICondHandleCreate(model_, /*defaultLaunchValue=*/0, flag, &handle));
    CHECK(aclmdlRICondHandleGetCondPtr(handle, &word_));

    const aclmdlRICondTaskParams task = {handle, type, branch_count, branches_.data()};
    CHECK(aclmdlRIAddCondTask(task, streams_.parent, 0));
  }

  // Destroying the parent destroys its branches.
  ~ConditionalModel() { CHECK(aclmdlRIDestroy(model_)); }

  // Captures what work(stream) queues into one branch.
  template <typename Work>
  void capture_branch(std::size_t index, Work work) {
    CHECK(aclmdlRICaptureToModelRIBegin(streams_.branch, branches_[index], kMode));
    work(streams_.branch);
    CHECK(aclmdlRICaptureEnd(streams_.branch, &branches_[index]));
  }

  void end_capture() { CHECK(aclmdlRICaptureEnd(streams_.parent, &model_)); }

  uint64_t* word() const { return word_; }

  void execute(uint64_t word) const {
    CHECK(aclrtMemcpy(word_, sizeof(word), &word, sizeof(word), ACL_MEMCPY_HOST_TO_DEVICE));
    CHECK(aclmdlRIExecuteAsync(model_, streams_.execution));
    CHECK(aclrtSynchronizeStream(streams_.execution));
  }

 private:
  Streams streams_;
  aclmdlRI model_ = nullptr;
  std::vector<aclmdlRI> branches_;
  uint64_t* word_ = nullptr;
};

class Demo {
 public:
  Demo(const Streams& streams, aclmdlRICondHandleFlag flag) : streams_(streams), flag_(flag) {}

  // The first branch runs if the word is not 0, and the second if it is.
  void show_if() const {
    const Add if_true(a_, b_, 2.0F, out_);
    const Add if_false(a_, b_, 0.5F, out_);
    ConditionalModel model(streams_, ACL_MODEL_RI_COND_TYPE_IF, 2, flag_);
    model.capture_branch(0, [&](aclrtStream stream) { if_true.launch(stream); });
    model.capture_branch(1, [&](aclrtStream stream) { if_false.launch(stream); });
    model.end_capture();

    for (uint64_t word : {1, 0}) {
      run("IF", model, word, sum(word_seen(word) != 0 ? 2.0F : 0.5F));
    }
  }

  // The body repeats while the word is not 0. This one clears the word, so it runs once.
  void show_while() const {
    const Add body(a_, b_, 1.0F, out_);
    const example::DeviceArray<uint64_t> zero(std::vector<uint64_t>{0});
    ConditionalModel model(streams_, ACL_MODEL_RI_COND_TYPE_WHILE, 1, flag_);
    model.capture_branch(0, [&](aclrtStream stream) {
      body.launch(stream);
      CHECK(aclrtMemcpyAsync(model.word(), sizeof(uint64_t), zero.data(), zero.bytes(),
                             ACL_MEMCPY_DEVICE_TO_DEVICE, stream));
    });
    model.end_capture();

    const std::vector<float> untouched(example::kElements, example::kSentinel);
    run("WHILE", model, 1, word_seen(1) != 0 ? sum(1.0F) : untouched);
  }

  // The word is the number of the branch to run.
  void show_switch() const {
    const float alphas[] = {1.0F, 2.0F, 0.5F};
    const Add cases[] = {
        {a_, b_, alphas[0], out_}, {a_, b_, alphas[1], out_}, {a_, b_, alphas[2], out_}};
    ConditionalModel model(streams_, ACL_MODEL_RI_COND_TYPE_SWITCH, 3, flag_);
    for (std::size_t i = 0; i < 3; ++i) {
      model.capture_branch(i, [&](aclrtStream stream) { cases[i].launch(stream); });
    }
    model.end_capture();

    for (uint64_t word : {0, 1, 2}) {
      run("SWITCH", model, word, sum(alphas[word_seen(word)]));
    }
  }

 private:
  // ASSIGN_DEFAULT resets the word as each execution starts, whatever the host wrote before.
  uint64_t word_seen(uint64_t written) const {
    return flag_ == ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT ? 0 : written;
  }

  void run(const std::string& task, const ConditionalModel& model, uint64_t word,
           const std::vector<float>& expected) const {
    out_.fill(example::kSentinel);
    model.execute(word);
    const std::string label = "  " + task + ", word " + std::to_string(word);
    example::report(label.c_str(), out_.read(), expected);
  }

  Streams streams_;
  aclmdlRICondHandleFlag flag_;
  FloatTensor a_{{1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F, 7.0F, 8.0F}};
  FloatTensor b_{{0.5F, 1.0F, 1.5F, 2.0F, 2.5F, 3.0F, 3.5F, 4.0F}};
  FloatTensor out_{example::kSentinel};
};

void show_all(const char* title, const Streams& streams, aclmdlRICondHandleFlag flag) {
  std::printf("%s\n", title);
  const Demo demo(streams, flag);
  demo.show_if();
  demo.show_while();
  demo.show_switch();
}

}  // namespace

int main() {
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtContext context = nullptr;
  CHECK(aclrtCreateContext(&context, 0));
  Streams streams{};
  for (aclrtStream* stream : {&streams.parent, &streams.branch, &streams.execution}) {
    CHECK(aclrtCreateStream(stream));
  }

  show_all("Flag 0: the host's word picks the branch", streams, aclmdlRICondHandleFlag{});
  show_all("ASSIGN_DEFAULT: each execution resets the word to 0", streams,
           ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT);

  for (aclrtStream stream : {streams.parent, streams.branch, streams.execution}) {
    CHECK(aclrtDestroyStream(stream));
  }
  CHECK(aclrtDestroyContext(context));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
}
