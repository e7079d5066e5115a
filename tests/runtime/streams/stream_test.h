#pragma once

#include <pthread.h>

#include <cstdint>
#include <functional>

#include "tests/graph/model_test.h"
#include "tests/support/gate.h"

namespace acl_test {

using Action = std::function<void()>;

// A callback whose data is an Action.
inline void perform(void* action) { (*static_cast<Action*>(action))(); }

class StreamTest : public ModelTest {
 protected:
  // Holds the stream back until the word is 1.
  static void stall(const Word& word, aclrtStream stream) {
    MUST(aclrtValueWait(word.address(), 1, ACL_STREAM_WAIT_VALUE_EQ, stream));
  }

  // True only of a stream that waits for something which the test has yet to do.
  static bool stays_busy(aclrtStream stream) {
    return aclrtSynchronizeStreamWithTimeout(stream, 20) == ACL_ERROR_RT_STREAM_SYNC_TIMEOUT;
  }

  static aclrtEvent new_external_event() {
    aclrtEvent event = nullptr;
    MUST(aclrtCreateEventWithFlag(&event, ACL_EVENT_EXTERNAL));
    return event;
  }

  // Each execution fails with 507011, as nothing leads to its end task.
  aclmdlRI failing_model() const {
    aclmdlRI model = begin_build();
    aclrtStream head = bind_stream(model, kHead);
    aclrtStream last = bind_stream(model);
    switch_if(zero_.address(), ACL_RT_GREATER, last, head);
    end_build(model, last);
    return model;
  }

  const uint64_t this_thread_ = pthread_self();
};

}  // namespace acl_test
