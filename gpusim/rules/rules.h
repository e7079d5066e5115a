// Small programs that each break one rule of CUDA, or keep it. They use nothing but the CUDA
// runtime and cuBLAS, so a real GPU can confirm or correct what the simulated one enforces.
#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace rules {

struct Case {
  std::string name;
  std::string rule;  // the violation that gpusim names, or "waits" for a call that only blocks
  // With `legal` the program differs just enough to keep the rule.
  std::function<void(bool legal)> run;
  std::string gpusim_options{};
};

std::vector<Case> graph_cases();
std::vector<Case> capture_cases();
std::vector<Case> load_cases();
std::vector<Case> memory_cases();
std::vector<Case> mapping_cases();

// Prints the call and CUDA's answer, and ends the program if that is an error.
#define ASK(call) ::rules::report(#call, (call))
// The same for a call that merely sets the scene: it prints only an error.
#define MUST(call) ::rules::report(#call, (call), true)
void report(const char* call, cudaError_t answer, bool quiet = false);
// Prints why, and ends the program.
[[noreturn]] void stop_because(const char* reason);
// Prints a word of device memory, and ends the program if it is not the expected one.
void expect_word(const uint32_t* word, uint32_t expected);

// Each kernel's parameters are (uint32_t* words, uint64_t handle, int64_t value).
enum class Kernel {
  kIncrement,         // ++words[value]
  kLoadVector,        // reads 16 bytes at words + value
  kShared,            // writes element `value` of 32 shared words
  kLocal,             // writes element `value` of 32 local words
  kShuffle,           // a shuffle with member mask `value`
  kSplitBarrier,      // odd threads wait at barrier `value`, even ones at barrier 0
  kTrap,              // traps if `value` is not 0
  kPrintSize,         // prints 42 with %llu, or with %zu if `value` is not 0
  kPoll,              // runs until words[0] is not 0
  kPerformanceEvent,  // an instruction that gpusim does not know
  // The rest share another module.
  kSetCondition,     // cudaGraphSetConditional(handle, value)
  kCountDown,        // cudaGraphSetConditional(handle, --words[0])
  kIncrementBeside,  // the same as kIncrement
};

const void* condition_kernel(Kernel kernel);

struct Launch {
  Kernel kernel = Kernel::kIncrement;
  uint32_t* words = nullptr;
  uint64_t handle = 0;
  int64_t value = 0;
  unsigned threads = 1;

  const void* function() const;
  // Valid until the next call, and while this object lives.
  cudaKernelNodeParams parameters();
  cudaError_t on(cudaStream_t stream);
  cudaGraphNode_t add_to(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after = {});
};

// Zeroed.
uint32_t* device_words(size_t count = 1);
uint32_t* pinned_words(size_t count = 1);
// Host memory that cudaHostRegister has pinned, by its host or its device address.
uint32_t* registered_word(bool by_device_address);
cudaStream_t new_stream(unsigned flags = cudaStreamNonBlocking);
cudaEvent_t new_event();
cudaGraph_t new_graph();
void do_nothing(void* unused);
cudaGraphExec_t instantiate(cudaGraph_t graph);
// Launches and waits.
void run(cudaGraphExec_t executable);

}  // namespace rules
