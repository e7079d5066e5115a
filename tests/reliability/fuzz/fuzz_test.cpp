// Valid calls mixed with null, stale and wrong-kind handles, wild enumerations and huge sizes.
// ACL_TEST_CALLS and ACL_TEST_FIRST_SEED choose another run; ACL_SHIM_TRACE shows its calls.
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <barrier>
#include <deque>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <thread>

#include "tests/reliability/fuzz/caller.h"
#include "tests/reliability/fuzz/offline.h"
#include "tests/reliability/usage.h"
#include "tests/support/fixture.h"
#include "tests/support/host.h"

// Streams here share buffers without ordering their work, so the buffers' bytes do race.
extern "C" const char* tsan_suppressions() asm("__tsan_default_suppressions");
const char* tsan_suppressions() { return "race:acl_shim::cpu::run\n"; }

// x265 itself leaks a kilobyte for each encoder.
extern "C" const char* lsan_suppressions() asm("__lsan_default_suppressions");
const char* lsan_suppressions() { return "leak:libx265\n"; }

namespace acl_test::fuzz {
namespace {

constexpr uint64_t kCallsPerRound = 5000;

// Functions that the fuzzer calls, and that cannot succeed there.
const std::map<std::string, std::string_view> kNeverSucceed = {
    {"aclrtProcessReport", "only the thread that serves callbacks is subscribed"},
};

// Most operators need tensors whose shapes fit each other, which random ones seldom do. Here they
// meet bad handles; operators/mutation_test.cpp starts from valid calls. The rest have a story.
bool needs_fitting_tensors(const std::string& name) {
  return name.starts_with("aclnn") &&
         !matches("aclnnAdd|aclnnAddGet*|aclnnSWhere*|aclnnCalculate*|aclnnInit|aclnnFinalize",
                  name);
}

// aclmdlRIDebugPrint writes to stdout, which is also where GoogleTest reports failures.
class SilentStdout {
 public:
  SilentStdout() {
    std::fflush(stdout);
    const int null = open("/dev/null", O_WRONLY);
    dup2(null, STDOUT_FILENO);
    close(null);
  }
  ~SilentStdout() {
    std::fflush(stdout);
    dup2(saved_, STDOUT_FILENO);
    close(saved_);
    const auto& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
    for (int i = 0; i < std::min(result.total_part_count(), 20); ++i) {
      std::cout << result.GetTestPartResult(i);
    }
  }

 private:
  int saved_ = dup(STDOUT_FILENO);
};

void serve_callbacks(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    if (aclrtProcessReport(1) != ACL_SUCCESS) {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
}

class Fuzz : public testing::Test {
 protected:
  Fuzz() {
    surroundings_.directory = std::filesystem::path(file_.path()).parent_path();
    surroundings_.callback_thread = callback_thread_.native_handle();
    std::ofstream(surroundings_.directory + "/config.json") << "{}";
    write_model_files(surroundings_.directory);
  }

  // After each round everything is destroyed, and what is left is measured.
  void run(int thread_count, uint64_t calls) {
    const uint64_t seed = setting("ACL_TEST_FIRST_SEED", 1);
    const uint64_t rounds = (calls + kCallsPerRound - 1) / kCallsPerRound;
    heap_after_round_.reserve(rounds);
    std::barrier pause(thread_count);
    const auto work = [&](Caller& caller) {
      for (uint64_t round = 1; round <= rounds; ++round) {
        caller.run_until(round * kCallsPerRound / thread_count);
        pause.arrive_and_wait();
        if (&caller == &callers_.front()) {
          end_round(thread_count);
        }
        pause.arrive_and_wait();
      }
    };
    for (int i = 0; i < thread_count; ++i) {
      callers_.emplace_back(seed * thread_count + i, surroundings_, memory_lock_);
    }
    const SilentStdout silence;
    std::vector<std::jthread> threads;
    threads.reserve(callers_.size());
    for (Caller& caller : callers_) {
      threads.emplace_back(work, std::ref(caller));
    }
  }

  void end_round(int thread_count) {
    callers_.front().clean_up();
    uint32_t devices = 0;
    EXPECT_OK(aclrtGetDeviceCount(&devices));
    const auto [device, pinned, streams, events, graphs, executables] = cuda_objects();
    EXPECT_EQ(device + pinned + events + graphs + executables, 0)
        << testing::PrintToString(cuda_objects());
    // Each device keeps a stream for each thread that made a blocking copy at the same time.
    EXPECT_LE(streams, devices * thread_count);
    heap_after_round_.push_back(heap_bytes());
  }

  std::map<std::string, Tally> tallies() const {
    std::map<std::string, Tally> all;
    for (const Caller& caller : callers_) {
      for (const auto& [name, tally] : caller.tallies()) {
        all[name].successes += tally.successes;
        all[name].refusals += tally.refusals;
      }
    }
    return all;
  }

  TemporaryFile file_;
  std::jthread callback_thread_{serve_callbacks};
  Surroundings surroundings_;
  std::shared_mutex memory_lock_;
  std::deque<Caller> callers_;
  std::vector<int64_t> heap_after_round_;
};

TEST_F(Fuzz, HasARuleForEveryParameterOfEveryImplementedFunction) {
  EXPECT_EQ(parameters_without_rules(), std::vector<std::string>{}) << "add rules to rules.cpp";
}

// A fuzzer whose calls were all refused at the door would prove little.
TEST_F(Fuzz, GetsEveryImplementedFunctionToSucceed) {
  run(1, 100'000);
  for (const auto& [name, tally] : tallies()) {
    EXPECT_GT(tally.successes + tally.refusals, 0) << name << " was never called";
    EXPECT_TRUE(tally.successes > 0 || kNeverSucceed.contains(name) || needs_fitting_tensors(name))
        << name << " never succeeded; add a rule or a story, or list it with a reason";
  }
}

TEST_F(Fuzz, FromSeveralThreadsBringsNoCrashHangOrLeak) {
  run(4, setting("ACL_TEST_CALLS", 100'000));
  Tally total;
  for (const auto& [name, tally] : tallies()) {
    total.successes += tally.successes;
    total.refusals += tally.refusals;
  }
  // The first half fills tables and pools. A leak then shows in each tenth of the run, whereas a
  // pool, or the simulator's scratch memory, takes a step in one or two.
  const size_t tenth = heap_after_round_.size() / 10;
  ASSERT_GT(tenth, 0) << "ACL_TEST_CALLS is too small";
  std::vector<int64_t> growths;
  for (size_t end = heap_after_round_.size() - 1; growths.size() < 5; end -= tenth) {
    growths.push_back(heap_after_round_[end] - heap_after_round_[end - tenth]);
  }
  std::sort(growths.begin(), growths.end());
  std::cout << tallies().size() << " functions: " << total.successes << " calls succeeded and "
            << total.refusals << " were refused; the heap grew by " << growths[2]
            << " bytes in the median tenth\n";
  EXPECT_LT(growths[2], 48 << 10);
}

}  // namespace
}  // namespace acl_test::fuzz
