// One failure is planted in random work over streams, events, threads and models. Each wait must
// report it exactly when the rule of docs/reference/failures.md says so.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <future>
#include <map>
#include <random>
#include <semaphore>
#include <thread>
#include <vector>

#include "tests/runtime/streams/lookup.h"
#include "tests/runtime/streams/stream_test.h"

namespace acl_test {
namespace {

constexpr int kStreamCount = 4;
constexpr int kEventCount = 4;
constexpr int kThreadCount = 3;
constexpr int kStepCount = 60;

// The rule, read off a list of all that has happened. It knows nothing of how the library works.
class FailureRule {
 public:
  // `fails` is true of the failed work, and of a wait for an event that covers it.
  void queue(int thread, int stream, bool fails) {
    history_.push_back({fails ? kFailedWork : kWork, thread, stream});
  }
  void synchronise_stream(int thread, int stream) {
    history_.push_back({kStreamSync, thread, stream});
  }
  void synchronise_device(int thread) { history_.push_back({kDeviceSync, thread, -1}); }

  size_t now() const { return history_.size(); }

  bool stream_reports(int thread, int stream) const {
    return reports(thread, stream, now(), false);
  }
  // Whether other threads have been told of a failure before `moment`, but not this one.
  bool owes(int thread, int stream, size_t moment) const {
    return reports(thread, stream, moment, true);
  }

  bool reports(int thread, int stream, size_t moment, bool only_if_owed) const {
    return any_failure([&](Iterator failed) {
      const auto is_here = [&](const Step& step) { return step.stream == stream; };
      const auto waits_here = [&](const Step& step) {
        return step.kind == kDeviceSync || (step.kind == kStreamSync && is_here(step));
      };
      const auto first_report = std::find_if(failed, history_.end(), waits_here);
      const bool was_told = any_of(failed, history_.end(), [&](const Step& step) {
        return step.kind == kStreamSync && is_here(step) && step.thread == thread;
      });
      const bool has_new_work = any_of(first_report, history_.end(), [&](const Step& step) {
        return step.is_work() && is_here(step);
      });
      const bool has_waited = any_of(failed, history_.end(), [&](const Step& step) {
        return waits_here(step) && step.thread == thread;
      });
      const bool is_owed =
          first_report != history_.end() && took_part(thread, failed, first_report) && !has_waited;
      return is_here(*failed) && static_cast<size_t>(failed - history_.begin()) < moment &&
             !was_told && (is_owed || (!has_new_work && !only_if_owed));
    });
  }

  bool device_reports(int thread) const {
    return any_failure([&](Iterator failed) {
      const auto first_report = std::find_if(
          failed, history_.end(), [](const Step& step) { return step.kind == kDeviceSync; });
      const bool was_told = any_of(failed, history_.end(), [&](const Step& step) {
        return step.kind == kDeviceSync && step.thread == thread;
      });
      const bool has_new_work =
          any_of(first_report, history_.end(), [](const Step& step) { return step.is_work(); });
      return !was_told && (!has_new_work || took_part(thread, failed, first_report));
    });
  }

 private:
  enum Kind { kWork, kFailedWork, kStreamSync, kDeviceSync };
  struct Step {
    bool is_work() const { return kind == kWork || kind == kFailedWork; }

    Kind kind;
    int thread;
    int stream;
  };
  using Iterator = std::vector<Step>::const_iterator;

  static bool any_of(Iterator from, Iterator to, const std::function<bool(const Step&)>& test) {
    return std::any_of(from, to, test);
  }

  static bool took_part(int thread, Iterator failed, Iterator first_report) {
    return any_of(failed, first_report, [&](const Step& step) {
      return step.is_work() && step.stream == failed->stream && step.thread == thread;
    });
  }

  bool any_failure(const std::function<bool(Iterator)>& is_reported) const {
    for (auto step = history_.begin(); step != history_.end(); ++step) {
      if (step->kind == kFailedWork && is_reported(step)) {
        return true;
      }
    }
    return false;
  }

  std::vector<Step> history_;
};

// A thread that does as it is told, one thing at a time.
class Actor {
 public:
  Actor() {
    act([] { MUST(aclrtSetDevice(0)); });
  }
  ~Actor() {
    job_ = {};
    has_job_.release();
  }
  Actor(const Actor&) = delete;
  Actor& operator=(const Actor&) = delete;

  void act(const Action& action) {
    job_ = std::packaged_task<void()>(action);
    auto done = job_.get_future();
    has_job_.release();
    done.get();
  }

 private:
  std::packaged_task<void()> job_;
  std::binary_semaphore has_job_{0};
  std::jthread thread_{[this] {
    for (has_job_.acquire(); job_.valid(); has_job_.acquire()) {
      std::exchange(job_, {})();
    }
  }};
};

class ModelFailureProperty : public StreamTest {
 protected:
  enum Planted { kInOperator, kInExecution, kAtEndTask };

  // Its execution number n looks up schedule_[n].
  void record_lookup(aclrtStream stream) const {
    look_up(schedule_, executions_.address(), index_.address(), stream);
    lookups_.at(index_, stream);
    add_words(executions_.address(), executions_.address(), one_.address(), 1, stream);
  }

  aclmdlRI looping_model() const {
    aclrtStream recorder = new_stream();
    const Condition once = new_condition(begin_capture(recorder), 1, true);
    add_conditional(recorder, once, kWhile, {[&](aclrtStream body) {
                      record_lookup(body);
                      decrement(once.word, body);
                    }});
    return end_capture(recorder);
  }

  void play(unsigned seed) {
    random_.seed(seed);
    rule_ = {};
    records_.clear();
    executed_ = 0;
    executions_.set(0);
    schedule_.upload(std::vector<int64_t>(kStepCount, 1));
    planted_ = static_cast<Planted>(seed % 3);
    model_ = models_.at(seed / 3 % 2);
    std::generate(streams_.begin(), streams_.end(), new_stream);
    std::generate(events_.begin(), events_.end(), new_event);
    const int planted_at = pick(kStepCount / 3);
    for (int step = 0; step < kStepCount && !HasFailure(); ++step) {
      const int thread = pick(kThreadCount);
      actors_.at(thread).act([&] {
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
        step == planted_at ? plant(thread, pick(kStreamCount)) : take_step(thread);
      });
    }
    for (Actor& actor : actors_) {
      actor.act(aclrtSynchronizeDevice);
    }
    for (aclrtStream stream : streams_) {
      EXPECT_OK(aclrtDestroyStream(stream));
    }
  }

  // By the kind of wait, and by whether it reported the failure.
  std::map<std::pair<char, bool>, int> outcomes_;

 private:
  struct Record {
    int stream;
    size_t moment;
    bool fails;
  };

  bool event_fails(int thread, int event) const {
    const Record& record = records_.at(event);
    return record.fails || rule_.owes(thread, record.stream, record.moment);
  }

  int pick(int count) { return static_cast<int>(random_() % count); }

  void plant(int thread, int stream) {
    if (planted_ == kInOperator) {
      lookups_.bad(streams_.at(stream));
    } else if (planted_ == kInExecution) {
      write_device<int64_t>(schedule_.data<int64_t>() + executed_++, 99);
      MUST(aclmdlRIExecuteAsync(model_, streams_.at(stream)));
    } else {
      MUST(aclmdlRIExecuteAsync(never_ending_, streams_.at(stream)));
    }
    rule_.queue(thread, stream, true);
  }

  void expect(char kind, aclError result, bool reports) {
    EXPECT_EQ(result, !reports                  ? ACL_SUCCESS
                      : planted_ == kInOperator ? kBadIndex
                                                : kBadModel)
        << "wait of kind " << kind;
    ++outcomes_[{kind, reports}];
  }

  void take_step(int thread) {
    const int stream = pick(kStreamCount);
    const int event = pick(kEventCount);
    aclrtStream handle = streams_.at(stream);
    switch (pick(14)) {
      case 0: lookups_.good(handle); break;
      case 1:
        MUST(aclrtLaunchHostFunc(
            handle, [](void*) {}, nullptr));
        break;
      case 2:
        MUST(aclmdlRIExecuteAsync(model_, handle));
        ++executed_;
        break;
      case 3:
      case 4:
      case 5:
        MUST(aclrtRecordEvent(events_.at(event), handle));
        records_[event] = {stream, rule_.now(), rule_.stream_reports(thread, stream)};
        return;
      case 6:
      case 7:
        MUST(aclrtStreamWaitEvent(handle, events_.at(event)));
        if (records_.contains(event)) {
          rule_.queue(thread, stream, event_fails(thread, event));
        }
        return;
      default: wait(thread, stream, event); return;
    }
    rule_.queue(thread, stream, false);
  }

  void wait(int thread, int stream, int event) {
    aclrtStream handle = streams_.at(stream);
    const int kind = pick(8);
    if (kind < 3) {
      expect('e', aclrtSynchronizeEvent(events_.at(event)),
             records_.contains(event) && event_fails(thread, event));
    } else if (kind < 6) {
      expect('s', aclrtSynchronizeStreamWithTimeout(handle, kind == 3 ? 60'000 : -1),
             rule_.stream_reports(thread, stream));
      rule_.synchronise_stream(thread, stream);
    } else if (kind == 6) {
      aclrtStreamStatus status = ACL_STREAM_STATUS_NOT_READY;
      aclError result = ACL_SUCCESS;
      for (; result == ACL_SUCCESS && status != ACL_STREAM_STATUS_COMPLETE;
           std::this_thread::yield()) {
        result = aclrtStreamQuery(handle, &status);
      }
      expect('q', result, rule_.stream_reports(thread, stream));
    } else {
      expect('d', aclrtSynchronizeDevice(), rule_.device_reports(thread));
      rule_.synchronise_device(thread);
    }
  }

  Lookups lookups_;
  DeviceBuffer schedule_{kStepCount * sizeof(int64_t)};
  Word executions_;
  Word index_;
  const std::array<aclmdlRI, 2> models_ = {
      capture([this](aclrtStream stream) { record_lookup(stream); }), looping_model()};
  aclmdlRI never_ending_ = failing_model();
  std::array<Actor, kThreadCount> actors_;

  std::mt19937 random_;
  FailureRule rule_;
  Planted planted_ = kInOperator;
  aclmdlRI model_ = nullptr;
  int executed_ = 0;
  std::array<aclrtStream, kStreamCount> streams_{};
  std::array<aclrtEvent, kEventCount> events_{};
  std::map<int, Record> records_;  // By event.
};

TEST_F(ModelFailureProperty, ExactlyTheWaitsThatCoverAFailureReportIt) {
  const char* wanted = std::getenv("ACL_TEST_SEEDS");
  const unsigned seeds = wanted != nullptr ? std::stoul(wanted) : 150;
  for (unsigned seed = 0; seed < seeds && !HasFailure(); ++seed) {
    play(seed);
  }
  for (const char kind : {'e', 's', 'q', 'd'}) {
    EXPECT_GT((outcomes_[{kind, true}]), 20) << kind;
    EXPECT_GT((outcomes_[{kind, false}]), 20) << kind;
  }
}

}  // namespace
}  // namespace acl_test
