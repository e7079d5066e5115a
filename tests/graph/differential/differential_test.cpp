// Random models, run as graphs and by the scheduler, must leave the memory that the interpreter
// does. ACL_TEST_MODELS sets their number, and ACL_TEST_FIRST_SEED the seed of the first.
#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>

#include "tests/graph/differential/interpreter.h"
#include "tests/graph/differential/recorded_program.h"
#include "tests/support/fixture.h"
#include "tests/support/host.h"

namespace acl_test::differential {
namespace {

// So that a model that never ends is reported with its seed.
constexpr int32_t kPatienceMs = 60'000;

uint32_t setting(const char* name, uint32_t otherwise) {
  const char* value = std::getenv(name);
  return value == nullptr ? otherwise : std::stoul(value);
}

// New inputs, one or more executions, and what the synchronise after them must find.
struct Round {
  int executions;
  bool reaches_end = true;
  Memory memory;
};

class ModelDifferential : public AclTest {
 protected:
  // The values themselves are tested elsewhere. Here a live task is the reference.
  int64_t live_draw(int64_t* counter, int64_t bound) const {
    scratch_.upload(Memory{counter[0], counter[1]});
    queue_draw(scratch_.data<int64_t>() + 2, scratch_.data(), bound, stream_);
    synchronize();
    const Memory result = scratch_.download<int64_t>();
    std::copy_n(result.begin(), 2, counter);
    return result[2];
  }

  std::vector<Round> expected_rounds(const Program& program, uint32_t seed) const {
    const RandomSource draw = [this](int64_t* counter, int64_t bound) {
      return live_draw(counter, bound);
    };
    std::mt19937 random(~seed);
    Memory memory = program.initial;
    std::vector<Round> rounds;
    for (const int executions : {1, 2, 1}) {
      for (const Cell input : program.inputs) {
        memory[input] = static_cast<int64_t>(random() % kSmallValues);
      }
      bool reaches_end = true;
      for (int i = 0; i < executions; ++i) {
        reaches_end &= interpret(program.model, memory, draw);
      }
      rounds.push_back({executions, reaches_end, memory});
    }
    return rounds;
  }

  void check(const Program& program, const std::vector<Round>& rounds, const char* mode) const {
    const ScopedVariable models("ACL_SHIM_MODELS", mode);
    RecordedProgram recorded(program);
    for (const Round& round : rounds) {
      SCOPED_TRACE(testing::Message() << mode << ", round " << &round - rounds.data());
      for (const Cell input : program.inputs) {
        recorded.write(input, round.memory[input]);
      }
      for (int i = 0; i < round.executions; ++i) {
        MUST(aclmdlRIExecuteAsync(recorded.model(), stream_));
      }
      EXPECT_EQ(aclrtSynchronizeStreamWithTimeout(stream_, kPatienceMs),
                round.reaches_end ? ACL_SUCCESS : ACL_ERROR_RT_MODEL_EXECUTE);
      const Memory actual = recorded.read();
      for (size_t cell = 0; cell < actual.size(); ++cell) {
        EXPECT_EQ(actual[cell], round.memory[cell]) << "in cell " << cell;
      }
      if (HasFailure()) {
        aclmdlRIDebugPrint(recorded.model());
        return;
      }
    }
  }

  void check_seed(uint32_t seed) const {
    const Program program = generate(seed);
    const std::vector<Round> rounds = expected_rounds(program, seed);
    check(program, rounds, "scheduler");
    if (on_cuda() && !HasFailure()) {
      check(program, rounds, program.has_pageable_copy_in_loop ? "auto" : "graph");
    }
  }

  DeviceBuffer scratch_{3 * sizeof(int64_t)};
};

TEST_F(ModelDifferential, RandomModelsMatchTheInterpreter) {
  const uint32_t first = setting("ACL_TEST_FIRST_SEED", 1);
  const uint32_t count = setting("ACL_TEST_MODELS", 500);
  for (uint32_t i = 0; i < count && !HasFailure(); ++i) {
    SCOPED_TRACE("ACL_TEST_FIRST_SEED=" + std::to_string(first + i) + " ACL_TEST_MODELS=1");
    EXPECT_NO_THROW(check_seed(first + i));
  }
}

}  // namespace
}  // namespace acl_test::differential
