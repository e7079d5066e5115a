// cuda_rules --list | --table | NAME [--legal]
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

#include "gpusim/rules/rules.h"

namespace rules {
namespace {

bool keeping_the_rule = false;

// Being refused is what a case that breaks its rule is for, so that is no failure of the program.
[[noreturn]] void stop() { std::exit(keeping_the_rule ? EXIT_FAILURE : EXIT_SUCCESS); }

}  // namespace

void report(const char* call, cudaError_t answer, bool quiet) {
  if (answer != cudaSuccess || !quiet) {
    std::cout << call << ": " << cudaGetErrorName(answer) << std::endl;
  }
  if (answer != cudaSuccess) {
    stop();
  }
}

void stop_because(const char* reason) {
  std::cout << reason << std::endl;
  stop();
}

void expect_word(const uint32_t* word, uint32_t expected) {
  uint32_t value = 0;
  MUST(cudaMemcpy(&value, word, sizeof(value), cudaMemcpyDefault));
  std::cout << "result: " << value << ", expected " << expected << std::endl;
  if (value != expected) {
    stop();
  }
}

cudaKernelNodeParams Launch::parameters() {
  thread_local std::array<void*, 3> arguments;
  arguments = {&words, &handle, &value};
  return {const_cast<void*>(function()), dim3(1), dim3(threads), 0, arguments.data(), nullptr};
}

cudaError_t Launch::on(cudaStream_t stream) {
  const cudaKernelNodeParams p = parameters();
  return cudaLaunchKernel(p.func, p.gridDim, p.blockDim, p.kernelParams, 0, stream);
}

cudaGraphNode_t Launch::add_to(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after) {
  const cudaKernelNodeParams p = parameters();
  cudaGraphNode_t node = nullptr;
  MUST(cudaGraphAddKernelNode(&node, graph, after.data(), after.size(), &p));
  return node;
}

uint32_t* device_words(size_t count) {
  void* words = nullptr;
  MUST(cudaMalloc(&words, count * sizeof(uint32_t)));
  MUST(cudaMemset(words, 0, count * sizeof(uint32_t)));
  MUST(cudaDeviceSynchronize());
  return static_cast<uint32_t*>(words);
}

uint32_t* pinned_words(size_t count) {
  void* words = nullptr;
  MUST(cudaMallocHost(&words, count * sizeof(uint32_t)));
  auto* first = static_cast<uint32_t*>(words);
  std::fill_n(first, count, 0);
  return first;
}

uint32_t* registered_word(bool by_device_address) {
  alignas(4096) static std::array<uint32_t, 1024> page{};
  void* address = page.data();
  MUST(cudaHostRegister(address, sizeof(page), cudaHostRegisterMapped));
  if (by_device_address) {
    MUST(cudaHostGetDevicePointer(&address, page.data(), 0));
  }
  return static_cast<uint32_t*>(address);
}

cudaStream_t new_stream(unsigned flags) {
  cudaStream_t stream = nullptr;
  MUST(cudaStreamCreateWithFlags(&stream, flags));
  return stream;
}

cudaEvent_t new_event() {
  cudaEvent_t event = nullptr;
  MUST(cudaEventCreate(&event));
  return event;
}

cudaGraph_t new_graph() {
  cudaGraph_t graph = nullptr;
  MUST(cudaGraphCreate(&graph, 0));
  return graph;
}

void do_nothing(void* /*unused*/) {}

cudaGraphExec_t instantiate(cudaGraph_t graph) {
  cudaGraphExec_t executable = nullptr;
  ASK(cudaGraphInstantiate(&executable, graph, 0));
  return executable;
}

void run(cudaGraphExec_t executable) {
  MUST(cudaGraphLaunch(executable, nullptr));
  ASK(cudaDeviceSynchronize());
}

}  // namespace rules

int main(int argc, char** argv) {
  const std::string request = argc > 1 ? argv[1] : "";
  rules::keeping_the_rule = argc == 3 && std::string(argv[2]) == "--legal";
  const bool well_formed = argc == (rules::keeping_the_rule ? 3 : 2);
  for (const auto& cases : {rules::graph_cases(), rules::capture_cases(), rules::load_cases(),
                            rules::memory_cases(), rules::mapping_cases()}) {
    for (const rules::Case& item : cases) {
      if (request == "--list") {
        std::cout << item.name << '\n';
      } else if (request == "--table") {
        std::cout << item.name << ' ' << item.rule << ' ' << item.gpusim_options << '\n';
      } else if (request == item.name && well_formed) {
        item.run(rules::keeping_the_rule);
        std::cout << "CUDA accepted every call\n";
        return EXIT_SUCCESS;
      }
    }
  }
  if (request == "--list" || request == "--table") {
    return EXIT_SUCCESS;
  }
  std::cerr << "usage: cuda_rules --list | --table | NAME [--legal]\n";
  return 2;
}
