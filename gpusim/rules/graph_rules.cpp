// Rules of conditional nodes, instantiation and updates.
#include <array>
#include <optional>

#include "gpusim/rules/rules.h"

namespace rules {
namespace {

using Nodes = std::vector<cudaGraphNode_t>;

uint64_t new_handle(cudaGraph_t graph, std::optional<unsigned> default_value = 1) {
  cudaGraphConditionalHandle handle = 0;
  MUST(cudaGraphConditionalHandleCreate(&handle, graph, default_value.value_or(0),
                                        default_value ? cudaGraphCondAssignDefault : 0));
  return handle;
}

struct Shape {
  cudaGraphConditionalNodeType type = cudaGraphCondTypeIf;
  unsigned bodies = 1;
  int reserved = 0;
};

// Returns the bodies.
cudaGraph_t* add_conditional(cudaGraph_t graph, uint64_t handle, const Nodes& after = {},
                             Shape shape = {}) {
  alignas(cudaGraphNodeParams) std::array<char, sizeof(cudaGraphNodeParams)> zeros{};
  auto& p = *reinterpret_cast<cudaGraphNodeParams*>(zeros.data());
  p.type = cudaGraphNodeTypeConditional;
  p.reserved2 = shape.reserved;
  p.conditional.handle = handle;
  p.conditional.type = shape.type;
  p.conditional.size = shape.bodies;
  cudaGraphNode_t node = nullptr;
#if CUDART_VERSION >= 13000
  ASK(cudaGraphAddNode(&node, graph, after.data(), nullptr, after.size(), &p));
#else
  ASK(cudaGraphAddNode(&node, graph, after.data(), after.size(), &p));
#endif
  return p.conditional.phGraph_out;
}

// A graph with one IF, which is taken and increments a word.
struct TakenIf {
  uint32_t* word = device_words(2);
  cudaGraph_t graph = new_graph();
  uint64_t handle = new_handle(graph);
  cudaGraph_t body = add_conditional(graph, handle)[0];
  cudaGraphNode_t kernel = Launch{.words = word}.add_to(body);

  void check() const {
    run(instantiate(graph));
    expect_word(word, 1);
  }
};

void add_host_node(cudaGraph_t graph) {
  cudaGraphNode_t node = nullptr;
  const cudaHostNodeParams parameters{do_nothing, nullptr};
  ASK(cudaGraphAddHostNode(&node, graph, nullptr, 0, &parameters));
}

void add_event_node(cudaGraph_t graph) {
  cudaGraphNode_t node = nullptr;
  ASK(cudaGraphAddEventRecordNode(&node, graph, nullptr, 0, new_event()));
}

cudaGraphNode_t add_copy(cudaGraph_t graph, const void* from) {
  cudaGraphNode_t node = nullptr;
  ASK(cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, device_words(), from, 4,
                               cudaMemcpyDefault));
  return node;
}

void add_pageable_copy(cudaGraph_t graph) {
  static const uint32_t pageable = 0;
  add_copy(graph, &pageable);
}

void add_child(cudaGraph_t graph, cudaGraph_t child) {
  cudaGraphNode_t node = nullptr;
  ASK(cudaGraphAddChildGraphNode(&node, graph, nullptr, 0, child));
}

cudaGraph_t kernel_graph(uint32_t* word) {
  cudaGraph_t graph = new_graph();
  Launch{.words = word}.add_to(graph);
  return graph;
}

// The node goes into a graph with conditionals, or, legally, into an ordinary one.
auto misplace(void (*add)(cudaGraph_t), bool in_body) {
  return [=](bool legal) {
    if (legal) {
      cudaGraph_t graph = new_graph();
      add(graph);
      run(instantiate(graph));
      return;
    }
    const TakenIf model;
    add(in_body ? model.body : model.graph);
    model.check();
  };
}

void host_node_in_child_of_body(bool legal) {
  const TakenIf model;
  cudaGraph_t child = kernel_graph(model.word + 1);
  if (!legal) {
    add_host_node(child);
  }
  add_child(model.body, child);
  model.check();
}

void allocation_in_body(bool legal) {
  const TakenIf model;
  cudaStream_t stream = new_stream();
  void* memory = model.word + 1;
  MUST(cudaStreamBeginCaptureToGraph(stream, model.body, nullptr, nullptr, 0,
                                     cudaStreamCaptureModeRelaxed));
  if (!legal) {
    ASK(cudaMallocAsync(&memory, 4, stream));
  }
  ASK(cudaMemsetAsync(memory, 0, 4, stream));
  ASK(cudaStreamEndCapture(stream, nullptr));
  model.check();
}

void pageable_copy_in_body(bool legal) {
  const TakenIf model;
  const uint32_t pageable = 0;
  add_copy(model.body, legal ? pinned_words() : &pageable);
  model.check();
}

void two_devices_in_body(bool legal) {
  const TakenIf model;
  MUST(cudaSetDevice(legal ? 0 : 1));
  Launch{.words = device_words()}.add_to(model.body);
  MUST(cudaSetDevice(0));
  model.check();
}

void conditional_on_old_driver(bool legal) {
  int version = 0;
  MUST(cudaDriverGetVersion(&version));
  if (!legal || version >= 12030) {
    TakenIf().check();
  }
}

// The kernel itself has nothing to do with conditionals.
void module_on_old_driver(bool legal) {
  uint32_t* word = device_words();
  ASK((Launch{legal ? Kernel::kIncrement : Kernel::kIncrementBeside, word}.on(nullptr)));
  expect_word(word, 1);
}

void host_address_in_body(bool legal) {
  const TakenIf model;
  add_copy(model.body, registered_word(legal));
  model.check();
}

void empty_node_in_body(bool legal) {
  const TakenIf model;
  cudaGraphNode_t node = nullptr;
  ASK(cudaGraphAddEmptyNode(&node, legal ? model.graph : model.body, nullptr, 0));
  model.check();
}

// An IF of the given shape, whose bodies hold kernels, or child graphs of kernels.
void run_if(Shape shape, bool children = false) {
  uint32_t* words = device_words(2);
  cudaGraph_t graph = new_graph();
  cudaGraph_t* bodies = add_conditional(graph, new_handle(graph), {}, shape);
  for (unsigned index = 0; index < shape.bodies; ++index) {
    if (children) {
      add_child(bodies[index], kernel_graph(words + index));
    } else {
      Launch{.words = words + index}.add_to(bodies[index]);
    }
  }
  run(instantiate(graph));
  expect_word(words, 1);
  expect_word(words + 1, 0);
}

void empty_body(bool legal) {
  const TakenIf model;
  cudaGraph_t body = add_conditional(model.graph, new_handle(model.graph))[0];
  if (legal) {
    Launch{.words = model.word + 1}.add_to(body);
  }
  model.check();
}

void invalidated_body(bool legal) {
  const TakenIf model;
  cudaStream_t stream = new_stream();
  MUST(cudaStreamBeginCaptureToGraph(stream, model.body, nullptr, nullptr, 0,
                                     cudaStreamCaptureModeRelaxed));
  if (!legal) {
    cudaStreamQuery(stream);
  }
  ASK(cudaStreamEndCapture(stream, nullptr));
  model.check();
}

// Adds a second IF to a model, on the handle that `choose` returns.
auto second_if(uint64_t (*choose)(const TakenIf&)) {
  return [=](bool legal) {
    const TakenIf model;
    const uint64_t handle = legal ? new_handle(model.graph) : choose(model);
    Launch{.words = model.word + 1}.add_to(add_conditional(model.graph, handle)[0]);
    model.check();
  };
}

void unused_handle(bool legal) {
  const TakenIf model;
  if (!legal) {
    new_handle(model.graph);
  }
  model.check();
}

// The inner IF is taken by default, and its body clears it for the outer loop's second pass.
void default_in_loop(bool legal) {
  uint32_t* words = device_words(2);
  const uint32_t passes = 2;
  MUST(cudaMemcpy(words, &passes, sizeof(passes), cudaMemcpyDefault));
  cudaGraph_t graph = new_graph();
  const uint64_t outer = new_handle(graph);
  cudaGraph_t loop = add_conditional(graph, outer, {}, {cudaGraphCondTypeWhile})[0];
  const uint64_t inner = new_handle(loop);
  Nodes after = {Launch{Kernel::kCountDown, words, outer}.add_to(loop)};
  if (legal) {
    after = {Launch{Kernel::kSetCondition, nullptr, inner, 1}.add_to(loop, after)};
  }
  cudaGraph_t body = add_conditional(loop, inner, after)[0];
  Launch{.words = words + 1}.add_to(body);
  Launch{Kernel::kSetCondition, nullptr, inner, 0}.add_to(body);
  run(instantiate(graph));
  expect_word(words + 1, passes);
}

struct Setting {
  std::optional<unsigned> default_value = 1;
  unsigned threads = 1;
  bool ordered = true;
  bool twice = false;
};

// A kernel sets the handle of an IF.
void set_then_branch(Setting setting) {
  uint32_t* word = device_words();
  cudaGraph_t graph = new_graph();
  const uint64_t handle = new_handle(graph, setting.default_value);
  Launch set{Kernel::kSetCondition, nullptr, handle, 1, setting.threads};
  Nodes setters = {set.add_to(graph)};
  if (setting.twice) {
    setters.push_back(set.add_to(graph));
  }
  Launch{.words = word}.add_to(
      add_conditional(graph, handle, setting.ordered ? setters : Nodes{})[0]);
  run(instantiate(graph));
  expect_word(word, 1);
}

void set_outside_graph(bool legal) {
  const TakenIf model;
  model.check();
  if (!legal) {
    MUST((Launch{Kernel::kSetCondition, nullptr, model.handle}.on(nullptr)));
    ASK(cudaDeviceSynchronize());
  }
}

void second_instance(bool legal) {
  const TakenIf model;
  cudaGraphExec_t first = instantiate(model.graph);
  if (legal) {
    MUST(cudaGraphExecDestroy(first));
  }
  model.check();
}

cudaGraph_t graph_to_copy(bool legal) {
  return legal ? kernel_graph(device_words()) : TakenIf().graph;
}

void clone_conditional(bool legal) {
  cudaGraph_t clone = nullptr;
  ASK(cudaGraphClone(&clone, graph_to_copy(legal)));
}

void update_in_body(bool legal) {
  const TakenIf model;
  cudaGraphNode_t outside = Launch{.words = device_words()}.add_to(model.graph);
  cudaGraphExec_t executable = instantiate(model.graph);
  Launch second{.words = model.word + 1};
  const cudaKernelNodeParams parameters = second.parameters();
  ASK(cudaGraphExecKernelNodeSetParams(executable, legal ? outside : model.kernel, &parameters));
  run(executable);
  expect_word(model.word + 1, 1);
}

void update_copy(const void* from, size_t bytes) {
  cudaGraph_t graph = new_graph();
  cudaGraphNode_t node = add_copy(graph, device_words());
  ASK(cudaGraphExecMemcpyNodeSetParams1D(instantiate(graph), node, device_words(), from, bytes,
                                         cudaMemcpyDefault));
}

void cycle(bool legal) {
  cudaGraph_t graph = new_graph();
  Launch launch{.words = device_words()};
  cudaGraphNode_t first = launch.add_to(graph);
  cudaGraphNode_t second = launch.add_to(graph, legal ? Nodes{} : Nodes{first});
#if CUDART_VERSION >= 13000
  ASK(cudaGraphAddDependencies(graph, &second, &first, nullptr, 1));
#else
  ASK(cudaGraphAddDependencies(graph, &second, &first, 1));
#endif
  run(instantiate(graph));
}

}  // namespace

std::vector<Case> graph_cases() {
  return {
      {"host-node-in-body", "body-node", misplace(add_host_node, true)},
      {"event-node-in-body", "body-node", misplace(add_event_node, true)},
      {"host-node-in-child-of-body", "body-node", host_node_in_child_of_body},
      {"allocation-in-body", "body-node", allocation_in_body},
      {"pageable-copy-in-body", "body-pageable", pageable_copy_in_body},
      {"two-devices-in-body", "body-device", two_devices_in_body, "--devices=2"},
      {"pageable-copy-beside-conditional", "top-level-pageable",
       misplace(add_pageable_copy, false)},
      {"host-node-beside-conditional", "top-level-host-node", misplace(add_host_node, false)},
      {"event-node-beside-conditional", "top-level-event-node", misplace(add_event_node, false)},
      {"conditional-on-12.2", "driver-version", conditional_on_old_driver, "--driver-version=12.2"},
      {"conditional-module-on-12.2", "driver-version", module_on_old_driver,
       "--driver-version=12.2"},
      {"host-address-in-body-on-wsl", "foreign-memory", host_address_in_body, "--wsl"},
      {"empty-node-in-body-on-12.3", "driver-version", empty_node_in_body, "--driver-version=12.3"},
      {"else-on-12.4", "driver-version", [](bool legal) { run_if({.bodies = legal ? 1U : 2U}); },
       "--driver-version=12.4"},
      {"child-in-else-on-12.8", "driver-version", [](bool legal) { run_if({.bodies = 2}, !legal); },
       "--driver-version=12.8"},
      {"empty-body", "empty-body", empty_body, "--driver-version=12.8"},
      {"invalidated-capture-into-body", "invalidated-body", invalidated_body},
      {"handle-of-two-nodes", "shared-condition",
       second_if([](const TakenIf& model) { return model.handle; })},
      {"handle-of-another-graph", "foreign-condition",
       second_if([](const TakenIf&) { return new_handle(new_graph()); })},
      {"handle-without-default", "undefined-condition",
       second_if([](const TakenIf& model) { return new_handle(model.graph, std::nullopt); })},
      {"handle-without-node", "unused-condition", unused_handle},
      {"default-in-loop", "condition-reset", default_in_loop},
      {"set-by-two-threads", "condition-race",
       [](bool legal) { set_then_branch({.threads = legal ? 1U : 2U}); }},
      {"set-by-two-nodes", "condition-race",
       [](bool legal) { set_then_branch({.twice = !legal}); }},
      {"set-without-edge", "condition-race",
       [](bool legal) { set_then_branch({.ordered = legal}); }},
      {"root-set-without-edge", "root-conditional",
       [](bool legal) { set_then_branch({.default_value = std::nullopt, .ordered = legal}); }},
      {"set-outside-graph", "foreign-condition", set_outside_graph},
      {"second-instance", "second-instance", second_instance},
      {"clone-conditional", "conditional-copy", clone_conditional},
      {"conditional-as-child", "conditional-copy",
       [](bool legal) { add_child(new_graph(), graph_to_copy(legal)); }},
      {"update-in-body", "update-in-body", update_in_body},
      {"update-copy-to-empty", "node-update",
       [](bool legal) { update_copy(device_words(), legal ? 2 : 0); }},
      {"update-copy-memory-type", "node-update",
       [](bool legal) { update_copy(legal ? device_words() : pinned_words(), 4); }},
      {"unzeroed-node-parameters", "node-parameters",
       [](bool legal) { run_if({.reserved = legal ? 0 : 1}); }},
      {"cycle", "invalid-dependency", cycle},
  };
}

}  // namespace rules
