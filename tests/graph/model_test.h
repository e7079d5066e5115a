#pragma once

#include <cstdint>

#include "tests/support/fixture.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"

namespace acl_test {

inline constexpr uint32_t kHead = ACL_MODEL_STREAM_FLAG_HEAD;

class ModelTest : public AclTest {
 protected:
  // Executes the model, and returns the digits that it appended.
  int64_t run(aclmdlRI model) const {
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    return digits_.take();
  }

  int64_t run(aclmdlRI model, const Condition& condition, uint64_t word) const {
    write_device(condition.word, word);
    return run(model);
  }

  StreamWork append(int digit) const {
    return [this, digit](aclrtStream stream) { digits_.append(digit, stream); };
  }

  void decrement(void* word, aclrtStream stream) const {
    add_words(word, word, one_.address(), -1, stream);
  }

  // Switches to `target` if the 64-bit word compares so with zero.
  void switch_if(void* word, aclrtCondition comparison, aclrtStream target,
                 aclrtStream stream) const {
    MUST(aclrtSwitchStream(word, comparison, zero_.address(), ACL_RT_SWITCH_INT64, target, nullptr,
                           stream));
  }

  // Goes back to `top` until the counter has been counted down to zero.
  void repeat(const Word& counter, aclrtStream top, aclrtStream stream) const {
    decrement(counter.address(), stream);
    switch_if(counter.address(), ACL_RT_GREATER, top, stream);
  }

  static void activate(aclrtStream target, aclrtStream stream) {
    MUST(aclrtActiveStream(target, stream));
  }

  static void end_build(aclmdlRI model, aclrtStream stream) {
    MUST(aclmdlRIEndTask(model, stream));
    MUST(aclmdlRIBuildEnd(model, nullptr));
  }

  Digits digits_;
  Word zero_{0};
  Word one_{1};
};

// Starts each test with an open build that has one head stream.
class BuiltModelTest : public ModelTest {
 protected:
  aclrtStream bind() const { return bind_stream(model_); }

  aclmdlRI model_ = begin_build();
  aclrtStream head_ = bind_stream(model_, kHead);
};

// Starts each test with an open capture that has one condition.
class ConditionalModelTest : public ModelTest {
 protected:
  aclrtStream recorder_ = new_stream();
  aclmdlRI model_ = begin_capture(recorder_, kRelaxed);
  Condition condition_ = new_condition(model_);
};

}  // namespace acl_test
