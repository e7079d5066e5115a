#pragma once

#include "tests/support/models.h"

namespace acl_test {

// Holds back a stream's later work until open(), so that a test can look at work in flight with no
// timing. It executes a WHILE that spins until the host clears its word. Declare it after the
// buffers that the held work uses: its destructor opens it and waits for the device.
class Gate {
 public:
  explicit Gate(aclrtStream stream);
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;
  ~Gate();

  void open() const;

 private:
  aclmdlRI model_ = nullptr;
  Condition closed_;
};

bool is_idle(aclrtStream stream);
bool is_complete(aclrtEvent event);

}  // namespace acl_test
