// Rules of memory, handles and kernels.
#include <iostream>

#include "gpusim/rules/rules.h"

namespace rules {
namespace {

void launch_and_wait(Launch launch) {
  ASK(launch.on(nullptr));
  ASK(cudaDeviceSynchronize());
}

// The kernel gets 32 words, and one value or the other.
auto with_value(Kernel kernel, int64_t good, int64_t bad, unsigned threads = 1) {
  return [=](bool legal) {
    launch_and_wait({kernel, device_words(32), 0, legal ? good : bad, threads});
  };
}

void use_after_free(bool legal) {
  uint32_t* word = device_words();
  MUST(cudaFree(legal ? nullptr : word));
  launch_and_wait({.words = word});
}

void free_in_use(bool legal) {
  uint32_t* word = device_words();
  cudaStream_t stream = new_stream();
  MUST(Launch{.words = word}.on(stream));
  if (legal) {
    MUST(cudaStreamSynchronize(stream));
  }
  ASK(cudaFree(word));
  ASK(cudaStreamSynchronize(stream));
}

void double_free(bool legal) {
  uint32_t* word = device_words();
  MUST(cudaFree(word));
  ASK(cudaFree(legal ? nullptr : word));
}

void kernel_on_pageable_memory(bool legal) {
  uint32_t pageable = 0;
  launch_and_wait({.words = legal ? pinned_words() : &pageable});
}

void kernel_on_other_device(bool legal) {
  uint32_t* word = device_words();
  MUST(cudaSetDevice(legal ? 0 : 1));
  launch_and_wait({.words = word});
}

void use_peer_memory(bool legal, bool by_kernel) {
  uint32_t* word = device_words();
  MUST(cudaSetDevice(legal ? 1 : 0));
  MUST(cudaDeviceEnablePeerAccess(legal ? 0 : 1, 0));
  MUST(cudaSetDevice(1));
  ASK(by_kernel ? Launch{.words = word}.on(nullptr) : cudaMemset(word, 0, sizeof *word));
  ASK(cudaDeviceSynchronize());
}

void stream_of_other_device(bool legal) {
  cudaStream_t stream = new_stream();
  MUST(cudaSetDevice(legal ? 0 : 1));
  ASK(Launch{.words = device_words()}.on(stream));
}

void host_reads_device_memory(bool legal) {
  const uint32_t value = *(legal ? pinned_words() : device_words());
  std::cout << "the host read " << value << '\n';
}

void copy_past_end(bool legal) {
  ASK(cudaMemcpy(device_words(2), device_words(3), legal ? 8 : 9, cudaMemcpyDefault));
}

void copy_overlap(bool legal) {
  uint32_t* words = device_words(4);
  ASK(cudaMemcpy(words, words + (legal ? 2 : 1), 8, cudaMemcpyDefault));
}

// The second row of the source is, or ends just before, the first row of the destination.
void rows_overlap(bool legal) {
  uint32_t* words = device_words(16);
  ASK(cudaMemcpy2D(words + (legal ? 5 : 4), 16, words, 16, 4, 2, cudaMemcpyDefault));
}

void copy_direction(bool legal) {
  uint32_t value = 0;
  ASK(cudaMemcpy(&value, device_words(), 4,
                 legal ? cudaMemcpyDeviceToHost : cudaMemcpyHostToDevice));
}

void destroyed_stream(bool legal) {
  cudaStream_t stream = new_stream();
  MUST(cudaStreamDestroy(legal ? new_stream() : stream));
  ASK(cudaStreamSynchronize(stream));
}

void use_after_reset(bool legal) {
  uint32_t* word = device_words();
  MUST(cudaDeviceReset());
  launch_and_wait({.words = legal ? device_words() : word});
}

void unknown_call(bool legal) {
  size_t value = 0;
  ASK(legal ? cudaMemGetInfo(&value, &value) : cudaDeviceGetLimit(&value, cudaLimitStackSize));
}

}  // namespace

std::vector<Case> memory_cases() {
  return {
      {"write-past-end", "out-of-bounds", with_value(Kernel::kIncrement, 31, 32)},
      {"write-before-start", "out-of-bounds", with_value(Kernel::kIncrement, 0, -1)},
      {"write-past-shared", "out-of-bounds", with_value(Kernel::kShared, 31, 32)},
      {"write-past-local", "out-of-bounds", with_value(Kernel::kLocal, 31, 32)},
      {"misaligned-vector", "misaligned", with_value(Kernel::kLoadVector, 4, 2)},
      {"shuffle-outside-mask", "divergence", with_value(Kernel::kShuffle, 3, 1, 2)},
      {"split-barrier", "divergence", with_value(Kernel::kSplitBarrier, 0, 1, 2)},
      {"trap", "trap", with_value(Kernel::kTrap, 0, 1)},
      {"printf-size", "printf-format", with_value(Kernel::kPrintSize, 0, 1)},
      {"use-after-free", "use-after-free", use_after_free},
      {"use-after-reset", "use-after-free", use_after_reset},
      {"free-in-use", "free-in-use", free_in_use, "--delay-ms=60000"},
      {"double-free", "invalid-free", double_free},
      {"kernel-on-pageable-memory", "foreign-memory", kernel_on_pageable_memory},
      {"kernel-on-host-address-on-wsl", "foreign-memory",
       [](bool legal) { launch_and_wait({.words = registered_word(legal)}); }, "--wsl"},
      {"kernel-on-other-device", "foreign-memory", kernel_on_other_device, "--devices=2"},
      {"kernel-with-peer-access-reversed", "foreign-memory",
       [](bool legal) { use_peer_memory(legal, true); }, "--devices=2"},
      {"memset-with-peer-access-reversed", "foreign-memory",
       [](bool legal) { use_peer_memory(legal, false); }, "--devices=2"},
      {"stream-of-other-device", "wrong-device", stream_of_other_device, "--devices=2"},
      {"host-reads-device-memory", "host-access", host_reads_device_memory},
      {"copy-past-end", "out-of-bounds", copy_past_end},
      {"copy-overlap", "copy-overlap", copy_overlap},
      {"rows-overlap", "copy-overlap", rows_overlap},
      {"copy-direction", "copy-direction", copy_direction},
      {"destroyed-stream", "invalid-handle", destroyed_stream},
      {"block-too-large", "launch-configuration",
       [](bool legal) {
         launch_and_wait({.kernel = Kernel::kTrap, .threads = legal ? 1024U : 1025U});
       }},
      // These two are legal CUDA, which the simulator must refuse rather than get wrong.
      {"unknown-instruction", "unknown-instruction",
       [](bool legal) { launch_and_wait({legal ? Kernel::kTrap : Kernel::kPerformanceEvent}); }},
      {"unknown-call", "unknown-call", unknown_call},
  };
}

}  // namespace rules
