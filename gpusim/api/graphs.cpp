// Building, instantiating, updating and launching graphs.
#include <algorithm>
#include <cstddef>
#include <utility>

#include "gpusim/runtime/runtime.h"
#include "gpusim/runtime/transfers.h"
#include "gpusim/text.h"

using namespace gpusim;

namespace {

// These serve both the plain and the V2 parameter structures.
template <class Parameters>
Action kernel_action(Runtime& runtime, const Parameters* p) {
  require(p != nullptr && p->extra == nullptr);
  return runtime.make_launch(p->func, p->gridDim, p->blockDim, p->kernelParams, p->sharedMemBytes);
}

template <class Parameters>
Action fill_action(Runtime& runtime, const Parameters* p) {
  require(p != nullptr && p->width > 0 && p->height > 0);
  return make_fill(runtime.memory, region(p->dst, p->width * p->elementSize, p->height, p->pitch),
                   p->value, p->elementSize);
}

template <class Parameters>
Action host_action(const Parameters* p) {
  require(p != nullptr && p->fn != nullptr);
  return HostCall{[function = p->fn, data = p->userData] { function(data); }};
}

Action copy_action(Runtime& runtime, const cudaMemcpy3DParms* p) {
  require(p != nullptr);
  return make_copy(runtime.memory, *p);
}

std::shared_ptr<Graph> clone_of(cudaGraph_t handle) {
  const Graph& graph = Graph::from(handle);
  if (graph.contains<Conditional>() || graph.contains<Lifetime>()) {
    refuse("conditional-copy", cudaErrorNotSupported,
           "a graph with conditional or allocation nodes is never cloned, nor a child graph");
  }
  return graph.clone();
}

ConditionHandle& find_condition(Graph& holder, uint64_t handle) {
  for (Graph* graph = &holder; graph != nullptr; graph = graph->parent) {
    if (const auto found = graph->conditions.find(handle); found != graph->conditions.end()) {
      return found->second;
    }
  }
  refuse("foreign-condition", cudaErrorInvalidValue,
         concat("condition handle ", hex(handle), " belongs to neither the graph nor an ancestor"));
}

// The array that the program is handed lives as long as the node's first body.
Action conditional_action(Runtime& runtime, Graph& holder, cudaConditionalNodeParams& p) {
  runtime.require_driver(kDriverWithConditionals, "a conditional node");
  const auto type = static_cast<unsigned>(p.type);
  if (type > Conditional::kSwitch || p.size == 0 || (type == Conditional::kIf && p.size > 2) ||
      (type == Conditional::kWhile && p.size > 1)) {
    refuse("node-parameters", cudaErrorInvalidValue,
           concat("a conditional node of type ", type, " cannot have ", p.size, " bodies"));
  }
  if (type == Conditional::kSwitch || p.size > 1) {
    runtime.require_driver(kDriverWithElseAndSwitch, "an IF/ELSE or SWITCH node");
  }
  if (std::exchange(find_condition(holder, p.handle).used, true)) {
    refuse("shared-condition", cudaErrorInvalidValue,
           concat("condition handle ", hex(p.handle), " serves another node already"));
  }
  Conditional conditional{p.handle, static_cast<Conditional::Type>(type), {}};
  for (unsigned index = 0; index < p.size; ++index) {
    cudaGraph_t body = conditional.bodies.emplace_back(std::make_shared<Graph>())->handle();
    conditional.bodies[0]->sibling_handles.push_back(body);
  }
  p.phGraph_out = conditional.bodies[0]->sibling_handles.data();
  return conditional;
}

// Returns `member`, once it has seen that everything around it is zero.
template <class Member>
Member& only_member(const cudaGraphNodeParams& p, Member& member) {
  const auto* bytes = reinterpret_cast<const char*>(&p);
  const auto is_set = [](char byte) { return byte != 0; };
  const size_t begin = reinterpret_cast<const char*>(&member) - bytes;
  if (std::any_of(bytes + sizeof(p.type), bytes + begin, is_set) ||
      std::any_of(reinterpret_cast<const char*>(&member + 1), bytes + sizeof(p), is_set)) {
    refuse("node-parameters", cudaErrorInvalidValue,
           "the unused bytes of cudaGraphNodeParams are not zero");
  }
  return member;
}

Action action_from(Runtime& runtime, Graph& holder, cudaGraphNodeParams& p) {
  switch (p.type) {
    case cudaGraphNodeTypeEmpty: return Nothing{};
    case cudaGraphNodeTypeKernel: return kernel_action(runtime, &only_member(p, p.kernel));
    case cudaGraphNodeTypeMemcpy: return copy_action(runtime, &only_member(p, p.memcpy).copyParams);
    case cudaGraphNodeTypeMemset: return fill_action(runtime, &only_member(p, p.memset));
    case cudaGraphNodeTypeHost: return host_action(&only_member(p, p.host));
    case cudaGraphNodeTypeGraph: return Subgraph{clone_of(only_member(p, p.graph.graph))};
    case cudaGraphNodeTypeEventRecord:
      return EventAction{runtime.events.at(only_member(p, p.eventRecord).event), true};
    case cudaGraphNodeTypeWaitEvent:
      return EventAction{runtime.events.at(only_member(p, p.eventWait).event), false};
    case cudaGraphNodeTypeConditional:
      return conditional_action(runtime, holder, only_member(p, p.conditional));
    default: refuse_unknown("adding a node of type", p.type);
  }
}

template <class MakeAction>
cudaError_t add_node(cudaGraphNode_t* node, cudaGraph_t handle, const cudaGraphNode_t* after,
                     size_t count, MakeAction make_action,
                     const char* name = __builtin_FUNCTION()) {
  const auto body = [&](Runtime& runtime) {
    require(node != nullptr);
    Graph& graph = Graph::from(handle);
    std::vector<NodeIndex> indices = graph.indices_of(after, count);
    *node = graph.handle(graph.add(make_action(runtime), std::move(indices)));
  };
  return api(body, AfterFault::kFails, name);
}

template <class MakeAction>
cudaError_t update_node(cudaGraphExec_t handle, cudaGraphNode_t node, MakeAction make_action,
                        const char* name = __builtin_FUNCTION()) {
  const auto body = [&](Runtime& runtime) {
    runtime.executables.at(handle)->update_node(node, make_action(runtime), runtime.options);
  };
  return api(body, AfterFault::kFails, name);
}

// With no array the caller asks for the count; with one, the count is its capacity.
template <class Wanted>
void list_nodes(const Graph& graph, cudaGraphNode_t* nodes, size_t* count, Wanted wanted) {
  require(count != nullptr);
  std::vector<cudaGraphNode_t> found;
  for (NodeIndex index = 0; index < graph.nodes.size(); ++index) {
    if (wanted(index)) {
      found.push_back(graph.handle(index));
    }
  }
  const size_t capacity = nodes == nullptr ? found.size() : *count;
  *count = std::min(capacity, found.size());
  if (nodes != nullptr) {
    found.resize(capacity);
    std::copy(found.begin(), found.end(), nodes);
  }
}

bool depends_on(const Node& node, NodeIndex other) {
  return std::find(node.after.begin(), node.after.end(), other) != node.after.end();
}

// Handles take their defaults, and event nodes bind to records, when a graph is launched.
void prepare(Runtime& runtime, const Graph& graph, Execution& execution,
             std::vector<const Action*>& recorders) {
  execution.conditions.add_handles_of(graph);
  for (const Node& node : graph.nodes) {
    if (const auto* action = std::get_if<EventAction>(&node.action)) {
      execution.records[&node.action] = action->event->record;
      if (action->records) {
        recorders.push_back(&node.action);
      }
    } else if (const auto* launch = std::get_if<ptx::Launch>(&node.action)) {
      runtime.note_launch(*launch);
    }
    for (const Graph* inner : graphs_in(node.action)) {
      prepare(runtime, *inner, execution, recorders);
    }
  }
}

size_t count_nodes(const Graph& graph) {
  size_t count = graph.nodes.size();
  for (const Node& node : graph.nodes) {
    for (const Graph* inner : graphs_in(node.action)) {
      count += count_nodes(*inner);
    }
  }
  return count;
}

}  // namespace

extern "C" {

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags) {
  return api([&](Runtime& runtime) {
    require(graph != nullptr && flags == 0);
    *graph = runtime.adopt(std::make_shared<Graph>());
  });
}

cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t graph) {
  return api([&](Runtime& runtime) {
    require(clone != nullptr);
    *clone = runtime.adopt(clone_of(graph));
  });
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
  return api([&](Runtime& runtime) {
    if (runtime.graphs.erase(Graph::from(graph).handle()) == 0) {
      refuse("invalid-handle", cudaErrorInvalidValue, "the graph belongs to a node or a capture");
    }
  });
}

cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle* handle, cudaGraph_t graph,
                                             unsigned default_value, unsigned flags) {
  return api([&](Runtime& runtime) {
    runtime.require_driver(kDriverWithConditionals, "a condition handle");
    require(handle != nullptr && flags <= cudaGraphCondAssignDefault);
    Graph& owner = Graph::from(graph);
    ConditionHandle& condition = owner.conditions[*handle = new_handle()];
    if (flags != 0) {
      condition.default_value = default_value;
    }
  });
}

// Edge data only lets a node start sooner, so ignoring it gives a legal order.
cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* after,
                             GPUSIM_SINCE_CUDA_13(const cudaGraphEdgeData* /*edges*/) size_t count,
                             cudaGraphNodeParams* parameters) {
  return add_node(node, graph, after, count, [&](Runtime& runtime) {
    require(parameters != nullptr);
    return action_from(runtime, Graph::from(graph), *parameters);
  });
}

#if CUDART_VERSION < 13000
cudaError_t cudaGraphAddNode_v2(cudaGraphNode_t* node, cudaGraph_t graph,
                                const cudaGraphNode_t* after, const cudaGraphEdgeData* /*edges*/,
                                size_t count, cudaGraphNodeParams* parameters) {
  return cudaGraphAddNode(node, graph, after, count, parameters);
}
#endif

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                  const cudaGraphNode_t* after, size_t count) {
  return add_node(node, graph, after, count, [](Runtime&) { return Nothing{}; });
}

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* after, size_t count,
                                   const cudaKernelNodeParams* parameters) {
  return add_node(node, graph, after, count,
                  [&](Runtime& runtime) { return kernel_action(runtime, parameters); });
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* after, size_t count,
                                   const cudaMemcpy3DParms* parameters) {
  return add_node(node, graph, after, count,
                  [&](Runtime& runtime) { return copy_action(runtime, parameters); });
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* after, size_t count, void* to,
                                     const void* from, size_t bytes, cudaMemcpyKind direction) {
  return add_node(node, graph, after, count, [&](Runtime& runtime) {
    require(bytes > 0);
    return make_copy(runtime.memory, region(to, bytes), region(from, bytes), direction);
  });
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* after, size_t count,
                                   const cudaMemsetParams* parameters) {
  return add_node(node, graph, after, count,
                  [&](Runtime& runtime) { return fill_action(runtime, parameters); });
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                 const cudaGraphNode_t* after, size_t count,
                                 const cudaHostNodeParams* parameters) {
  return add_node(node, graph, after, count, [&](Runtime&) { return host_action(parameters); });
}

cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                       const cudaGraphNode_t* after, size_t count,
                                       cudaGraph_t child) {
  return add_node(node, graph, after, count, [&](Runtime&) { return Subgraph{clone_of(child)}; });
}

cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                        const cudaGraphNode_t* after, size_t count,
                                        cudaEvent_t event) {
  return add_node(node, graph, after, count, [&](Runtime& runtime) {
    return EventAction{runtime.events.at(event), true};
  });
}

cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                      const cudaGraphNode_t* after, size_t count,
                                      cudaEvent_t event) {
  return add_node(node, graph, after, count, [&](Runtime& runtime) {
    return EventAction{runtime.events.at(event), false};
  });
}

cudaError_t cudaGraphAddDependencies(cudaGraph_t handle, const cudaGraphNode_t* from,
                                     const cudaGraphNode_t* to,
                                     GPUSIM_SINCE_CUDA_13(const cudaGraphEdgeData* /*edges*/)
                                         size_t count) {
  return api([&](Runtime&) {
    Graph& graph = Graph::from(handle);
    require(count == 0 || (from != nullptr && to != nullptr));
    for (size_t edge = 0; edge < count; ++edge) {
      const NodeIndex before = graph.indices_of(&from[edge], 1)[0];
      Node& node = graph.nodes[graph.indices_of(&to[edge], 1)[0]];
      if (depends_on(node, before)) {
        refuse("invalid-dependency", cudaErrorInvalidValue, "the edge exists already");
      }
      node.after.push_back(before);
    }
  });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count) {
  return api([&](Runtime&) {
    list_nodes(Graph::from(graph), nodes, count, [](NodeIndex) { return true; });
  });
}

cudaError_t cudaGraphGetRootNodes(cudaGraph_t handle, cudaGraphNode_t* nodes, size_t* count) {
  return api([&](Runtime&) {
    const Graph& graph = Graph::from(handle);
    list_nodes(graph, nodes, count,
               [&](NodeIndex node) { return graph.nodes[node].after.empty(); });
  });
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type) {
  return api([&](Runtime&) {
    const auto [graph, index] = Graph::from(node);
    deliver(type, node_type(graph.nodes[index].action));
  });
}

cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* child) {
  return api([&](Runtime&) {
    const auto [graph, index] = Graph::from(node);
    const auto* subgraph = std::get_if<Subgraph>(&graph.nodes[index].action);
    require(subgraph != nullptr);
    deliver(child, subgraph->graph->handle());
  });
}

cudaError_t cudaGraphInstantiate(cudaGraphExec_t* handle, cudaGraph_t source,
                                 unsigned long long flags) {
  return api([&](Runtime& runtime) {
    require(handle != nullptr);
    if ((flags & cudaGraphInstantiateFlagDeviceLaunch) != 0) {
      refuse("unknown-call", cudaErrorNotSupported, "device graph launch is not simulated");
    }
    Graph& graph = Graph::from(source);
    if (graph.is_body) {
      refuse("invalid-handle", cudaErrorInvalidValue, "the graph is a conditional's body");
    }
    if (!graph.instance.expired() && graph.contains<Conditional>()) {
      refuse("second-instance", cudaErrorNotSupported,
             "a graph with conditionals has one instantiation at a time");
    }
    const auto executable = std::make_shared<Executable>(graph, runtime.options);
    graph.instance = executable;
    *handle = runtime.executables.add(executable);
  });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* handle, cudaGraph_t source,
                                          unsigned long long flags) {
  return cudaGraphInstantiate(handle, source, flags);
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t handle) {
  return api([&](Runtime& runtime) {
    // A driver waits for the whole device before it lets conditional nodes go.
    if (runtime.executables.at(handle)->graph->contains<Conditional>()) {
      runtime.streams.drain(Runtime::current_device());
    }
    runtime.executables.remove(handle);
  });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t handle, cudaStream_t stream) {
  return api([&](Runtime& runtime) {
    runtime.executables.at(handle);
    runtime.streams.issue(*runtime.stream(stream), Nothing{});
  });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t handle, cudaStream_t stream_handle) {
  return api([&](Runtime& runtime) {
    const auto executable = runtime.executables.at(handle);
    const StreamPtr stream = runtime.stream(stream_handle);
    if (stream->capture != nullptr) {
      Streams::invalidate(*stream->capture, "capture-unsupported",
                          cudaErrorStreamCaptureUnsupported, "a graph launch cannot be captured");
    }
    const auto task = std::make_shared<Task>();
    task->issued = Subgraph{executable->graph};
    task->blocks = runtime.blocks;
    task->execution = std::make_shared<Execution>();
    std::vector<const Action*> recorders;
    prepare(runtime, *executable->graph, *task->execution, recorders);
    for (const Action* recorder : recorders) {
      Event& event = *std::get<EventAction>(*recorder).event;
      event.capture = nullptr;
      event.record = task->execution->records[recorder] = std::make_shared<Task>();
      event.record->blockers = 1;
    }
    Task::order(std::exchange(executable->last_launch, task), task);
    runtime.streams.submit(*stream, task);
    ++runtime.counters.graph_launches;
    if (runtime.options.stats) {
      ++runtime.launches_by_node_count[count_nodes(*executable->graph)];
    }
  });
}

// A refusal is no violation: trying an update, and instantiating if it fails, is normal use.
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t handle, cudaGraph_t graph,
                                cudaGraphExecUpdateResultInfo* info) {
  return api([&](Runtime& runtime) {
    deliver(info, cudaGraphExecUpdateResultInfo{cudaGraphExecUpdateError, nullptr, nullptr});
    info->result = runtime.executables.at(handle)->update(Graph::from(graph), runtime.options);
    require(info->result == cudaGraphExecUpdateSuccess, cudaErrorGraphExecUpdateFailure);
  });
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t handle, cudaGraphNode_t node,
                                             const cudaKernelNodeParams* parameters) {
  return update_node(handle, node,
                     [&](Runtime& runtime) { return kernel_action(runtime, parameters); });
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t handle, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms* parameters) {
  return update_node(handle, node,
                     [&](Runtime& runtime) { return copy_action(runtime, parameters); });
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t handle, cudaGraphNode_t node,
                                               void* to, const void* from, size_t bytes,
                                               cudaMemcpyKind direction) {
  return update_node(handle, node, [&](Runtime& runtime) {
    return make_copy(runtime.memory, region(to, bytes), region(from, bytes), direction);
  });
}

cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t handle, cudaGraphNode_t node,
                                             const cudaMemsetParams* parameters) {
  return update_node(handle, node,
                     [&](Runtime& runtime) { return fill_action(runtime, parameters); });
}

}  // extern "C"
