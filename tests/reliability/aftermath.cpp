// Linked around an example, whose source stays as it is. When the example ends, well or badly,
// this reports on stderr what state the library is in. fail_each_call.py judges the report.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "tests/support/fixture.h"
#include "tests/support/host.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"

// The names that the linker's --wrap gives them.
int example_main() asm("__real_main");
[[noreturn]] void real_exit(int status) asm("__real_exit");
int wrapped_main() asm("__wrap_main");
[[noreturn]] void wrapped_exit(int status) asm("__wrap_exit");

namespace acl_test {
namespace {

void compute_live_and_in_a_model() {
  MUST(aclrtSetDevice(0));
  aclrtStream stream = new_stream();
  void* word = nullptr;
  MUST(aclrtMalloc(&word, sizeof(int64_t), ACL_MEM_MALLOC_HUGE_FIRST));
  write_device<int64_t>(word, 7);
  const StreamWork triple = [&](aclrtStream target) { add_words(word, word, word, 2, target); };
  triple(stream);
  MUST(aclmdlRIExecuteAsync(capture(triple), stream));
  MUST(aclrtSynchronizeStream(stream));
  if (read_device<int64_t>(word) != 63) {
    throw std::runtime_error("wrong result");
  }
}

void report() {
  // A program that also uses CUDA must not find the library's failures among its own.
  const auto last_error = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "cudaPeekAtLastError"));
  std::fprintf(stderr, "aftermath: CUDA's last error: %d\n", last_error());
  try {
    MUST(aclInit(nullptr));
    // The example's thread may be in the middle of a capture.
    on_new_thread(compute_live_and_in_a_model);
    std::fputs("aftermath: more work: done\n", stderr);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "aftermath: more work: %s\n", error.what());
  }
  std::fprintf(stderr, "aftermath: aclFinalize: %d\n", aclFinalize());
  const gpusim::Counters alive = gpusim::counters();
  std::fprintf(stderr,
               "aftermath: alive: device=%lu pinned=%lu streams=%lu events=%lu graphs=%lu "
               "executables=%lu\n",
               alive.device_allocations, alive.pinned_allocations, alive.streams, alive.events,
               alive.graphs, alive.executables);
}

}  // namespace
}  // namespace acl_test

int wrapped_main() { wrapped_exit(example_main()); }

void wrapped_exit(int status) {
  acl_test::report();
  real_exit(status);
}
