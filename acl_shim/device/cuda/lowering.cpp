#include "acl_shim/device/cuda/lowering.h"

#include <algorithm>
#include <vector>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/conditionals.h"
#include "acl_shim/device/cuda/dispatch.h"
#include "acl_shim/device/cuda/free_queue.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/cuda/queue.h"
#include "acl_shim/device/cuda/running_loop.h"
#include "acl_shim/device/cuda/staging.h"
#include "core/tasks/faults.h"
#include "cuda_kernels/gate/move_word.h"

namespace acl_shim::cuda {
namespace {

using Nodes = std::vector<cudaGraphNode_t>;

class CudaGraph final : public DeviceGraph {
 public:
  CudaGraph(const TaskGraph& task_graph, const Gpu& where, bool can_be_stopped = true);

  ~CudaGraph() override;
  CudaGraph(const CudaGraph&) = delete;
  CudaGraph& operator=(const CudaGraph&) = delete;

  void launch(Queue& queue, std::uint64_t* fault) override {
    const auto enqueue = [&](cudaStream_t stream) { launch_on(stream, fault); };
    if (has_custom_kernels) {
      static_cast<CudaQueue&>(queue).use_for_custom_work(enqueue);
    } else {
      static_cast<CudaQueue&>(queue).use(enqueue);
    }
  }

  std::unique_ptr<RunningLoop> start_loop(Queue& queue, std::uint64_t* fault) override {
    return run_loop(loop_streams, static_cast<CudaQueue&>(queue), stop_check.stop_word,
                    [&](cudaStream_t stream) { launch_on(stream, fault); });
  }

  void launch_on(cudaStream_t stream, std::uint64_t* fault) {
    staging.queue_fill(stream);
    check(cudaGraphLaunch(executable.get(), stream), "cudaGraphLaunch");
    if (fault != nullptr) {
      check(launch_move_word(fault, fault_word, launch_target(gpu, stream)), "a kernel launch");
    }
    staging.queue_drain(stream);
  }

  std::unique_ptr<DeviceGraph> update(const TaskGraph& task_graph) override;
  void instantiate();

  const Gpu gpu;
  std::uint64_t* const fault_word;
  const bool has_conditionals;
  bool has_custom_kernels = false;
  std::shared_ptr<LoopStreams> loop_streams;
  Buffer stop_word;
  Buffer time_of_last_look;
  StopCheck stop_check{};
  Staging staging;
  Buffer flags;
  std::vector<Buffer> long_gates;
  // Conditional handles belong to the graph, so it is kept as long as its executable.
  OwnedGraph graph;
  OwnedGraphExec executable;
};

bool has_gates(const TaskGraph& task_graph) {
  return std::any_of(task_graph.nodes.begin(), task_graph.nodes.end(),
                     [](const TaskGraph::Node& node) {
                       return std::holds_alternative<TaskGraph::Gate>(node.work);
                     });
}

// CUDA may object to other nodes in a body as late as instantiation, and then gives no reason.
void require_legal_in_body(cudaGraph_t graph) {
  std::size_t count = 0;
  check(cudaGraphGetNodes(graph, nullptr, &count), "cudaGraphGetNodes");
  Nodes nodes(count);
  check(cudaGraphGetNodes(graph, nodes.data(), &count), "cudaGraphGetNodes");
  for (cudaGraphNode_t node : nodes) {
    cudaGraphNodeType type{};
    check(cudaGraphNodeGetType(node, &type), "cudaGraphNodeGetType");
    if (type != cudaGraphNodeTypeKernel && type != cudaGraphNodeTypeMemcpy &&
        type != cudaGraphNodeTypeMemset && type != cudaGraphNodeTypeEmpty) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "a task inside a branch needs a graph node of type ",
           static_cast<int>(type), ", which CUDA does not allow there");
    }
  }
}

class Lowering {
 public:
  Lowering(const TaskGraph& task_graph, const Gpu& gpu, CudaGraph& result)
      : task_graph_(task_graph),
        result_(result),
        gpu_(gpu),
        nodes_(task_graph.nodes.size()),
        handles_(task_graph.blocks.size()) {}

  OwnedGraph build() {
    // The common model, one straight run, is exactly the graph that native code would capture.
    if (task_graph_.nodes.size() == 1) {
      if (const auto* run = std::get_if<TaskGraph::Run>(&task_graph_.nodes[0].work);
          run != nullptr && !run->tasks.empty()) {
        return capture(*run, TaskGraph::kRoot);
      }
    }
    if (has_gates(task_graph_)) {
      load_gate_kernels(gpu_);
      conditionals();  // Fails before anything is allocated.
    }
    if (task_graph_.flag_count > 0) {
      result_.flags = make_buffer(task_graph_.flag_count, MemoryKind::kDevice, "the model's flags");
    }
    cudaGraph_t graph = nullptr;
    check(cudaGraphCreate(&graph, 0), "cudaGraphCreate");
    OwnedGraph root(graph);
    add_block(TaskGraph::kRoot, graph);
    return root;
  }

 private:
  // Where a node goes.
  struct Place {
    cudaGraph_t graph;
    TaskGraph::BlockId block;
    Nodes after;
  };

  void add_block(TaskGraph::BlockId block, cudaGraph_t graph) {
    // A gate names the handles that it sets, so they come before any node.
    for (const TaskGraph::NodeId id : task_graph_.blocks[block].nodes) {
      if (const auto* branch = std::get_if<TaskGraph::Branch>(&task_graph_.nodes[id].work)) {
        check(conditionals().create_handle(&handles_[branch->body], graph, 0, 0),
              "cudaGraphConditionalHandleCreate");
      }
    }
    for (const TaskGraph::NodeId id : task_graph_.blocks[block].nodes) {
      Place place{graph, block, {}};
      for (const TaskGraph::NodeId earlier : task_graph_.nodes[id].after) {
        place.after.push_back(nodes_[earlier]);
      }
      nodes_[id] = std::visit([&](const auto& work) { return add(work, place); },
                              task_graph_.nodes[id].work);
    }
  }

  cudaGraphNode_t add(const TaskGraph::Run& run, const Place& place) {
    if (run.tasks.empty()) {
      return add(TaskGraph::Join{}, place);
    }
    const OwnedGraph child = capture(run, place.block);
    cudaGraphNode_t node = nullptr;
    check(cudaGraphAddChildGraphNode(&node, place.graph, place.after.data(), place.after.size(),
                                     child.get()),
          "cudaGraphAddChildGraphNode");
    return node;
  }

  cudaGraphNode_t add(const TaskGraph::Gate& gate, const Place& place) {
    std::vector<GateOp> ops = gate.ops;
    for (GateOp& op : ops) {
      if (op.decides()) {
        op.address = handles_[op.index];
      } else if (op.code == GateOp::kFailUnless) {
        op.address = reinterpret_cast<std::uint64_t>(task_graph_.fault);
      }
    }
    const GateOp* source = ops.size() <= kMaxInlineGateOps ? ops.data() : upload(ops);
    cudaGraphNode_t node = nullptr;
    check(conditionals().add_gate(
              &node, place.graph, place.after.data(), place.after.size(), source, ops.size(),
              reinterpret_cast<std::uint8_t*>(result_.flags.get()), result_.stop_check),
          "cudaGraphAddKernelNode");
    return node;
  }

  static cudaGraphNode_t add(const TaskGraph::Host& /*host*/, const Place& /*place*/) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
         "a graph cannot hold a callback, a wait for a value, or JPEG or PNG work");
  }

  static cudaGraphNode_t add(const TaskGraph::Join& /*join*/, const Place& place) {
    cudaGraphNode_t node = nullptr;
    check(cudaGraphAddEmptyNode(&node, place.graph, place.after.data(), place.after.size()),
          "cudaGraphAddEmptyNode");
    return node;
  }

  cudaGraphNode_t add(const TaskGraph::Branch& branch, const Place& place) {
    cudaGraphNodeParams params{};
    params.type = cudaGraphNodeTypeConditional;
    params.conditional.handle = handles_[branch.body];
    params.conditional.type = branch.repeats ? cudaGraphCondTypeWhile : cudaGraphCondTypeIf;
    params.conditional.size = 1;
    cudaGraphNode_t node = nullptr;
    check(conditionals().add_node(&node, place.graph, place.after.data(), place.after.size(),
                                  &params),
          "cudaGraphAddNode");
    add_block(branch.body, params.conditional.phGraph_out[0]);
    return node;
  }

  const GateOp* upload(const std::vector<GateOp>& ops) {
    const std::size_t size = ops.size() * sizeof(GateOp);
    std::byte* copy =
        result_.long_gates.emplace_back(make_buffer(size, MemoryKind::kDevice, "a gate")).get();
    const auto create = [&] { return std::make_unique<CudaQueue>(gpu_, 0); };
    const auto queue = find_free_queue(create(), create);
    queue->submit(CopyTask{copy, reinterpret_cast<const std::byte*>(ops.data()), size,
                           MemoryKind::kDevice, MemoryKind::kPageable});
    queue->synchronize();
    return reinterpret_cast<const GateOp*>(copy);
  }

  // Captures into a graph of its own: a capture that fails inside a conditional body crashes the
  // driver.
  OwnedGraph capture(const TaskGraph::Run& run, TaskGraph::BlockId block) {
    std::vector<Task> tasks;
    tasks.reserve(run.tasks.size());
    for (const Task* task : run.tasks) {
      if (may_fault(*task)) {
        tasks.push_back(reporting_to(task_graph_.fault, *task));
      } else {
        result_.staging.redirect(*task, block, tasks);
      }
      result_.has_custom_kernels |= std::holds_alternative<CustomTask>(*task);
    }
    cudaStream_t stream = stream_.get();
    for (const Task& task : tasks) {
      queue_task(task, gpu_, stream, LaunchMode::kLoad);
    }

    const std::shared_lock lock(capture_lock());
    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed), "cudaStreamBeginCapture");
    std::exception_ptr failure;
    try {
      for (const Task& task : tasks) {
        queue_task(task, gpu_, stream, LaunchMode::kCapture);
      }
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    cudaGraph_t captured = nullptr;
    const cudaError_t status = cudaStreamEndCapture(stream, &captured);
    OwnedGraph graph(succeeded(status) ? captured : nullptr);
    if (failure) {
      std::rethrow_exception(failure);
    }
    check(status, "cudaStreamEndCapture");
    if (block != TaskGraph::kRoot) {
      require_legal_in_body(graph.get());
    }
    return graph;
  }

  const TaskGraph& task_graph_;
  CudaGraph& result_;
  const Gpu gpu_;
  const OwnedStream stream_ = make_stream(0);        // For captures and their loads.
  Nodes nodes_;                                      // By task graph node.
  std::vector<cudaGraphConditionalHandle> handles_;  // By the block that each one guards.
};

std::function<void(cudaStream_t)> lower_loop(const TaskGraph& task_graph, const Gpu& gpu) {
  const auto result = std::make_shared<CudaGraph>(task_graph, gpu, false);
  result->instantiate();
  return [result](cudaStream_t stream) { result->launch_on(stream, nullptr); };
}

CudaGraph::CudaGraph(const TaskGraph& task_graph, const Gpu& where, bool can_be_stopped)
    : gpu(where),
      fault_word(task_graph.fault),
      has_conditionals(has_gates(task_graph)),
      staging(task_graph) {
  limit_put_off_releases();
  if (can_be_stopped && task_graph.has_loop()) {
    of_gpu<HardwareQueues>(gpu).require_room_for_loops();
    stop_word = make_buffer(sizeof(std::uint64_t), MemoryKind::kPinned, "aborting a loop");
    time_of_last_look = make_buffer(sizeof(std::uint64_t), MemoryKind::kDevice, "aborting a loop");
    stop_check = {reinterpret_cast<std::uint64_t*>(stop_word.get()),
                  reinterpret_cast<std::uint64_t*>(time_of_last_look.get())};
  }
  if (fault_word != nullptr) {
    // Loaded later, it would make the first launch wait for its own end.
    check(launch_move_word(nullptr, nullptr, launch_target(gpu, nullptr, LaunchMode::kLoad)),
          "loading a kernel");
  }
  graph = Lowering(task_graph, gpu, *this).build();
  if (stop_word) {
    loop_streams = of_gpu<HardwareQueues>(gpu).set_aside_for_loops(lower_loop);
  }
}

CudaGraph::~CudaGraph() {
  if (has_conditionals && executable) {
    const auto both = std::make_shared<std::pair<OwnedGraph, OwnedGraphExec>>(
        std::move(graph), std::move(executable));
    release_when_idle(gpu.context, [both] {
      const std::lock_guard no_captures(capture_lock());
      both->second = {};
    });
  }
}

void CudaGraph::instantiate() {
  cudaGraphExec_t instance = nullptr;
  check(cudaGraphInstantiate(&instance, graph.get(), 0), "cudaGraphInstantiate");
  executable.reset(instance);
}

// An update inside a conditional body is not known to be safe, so such graphs start afresh.
std::unique_ptr<DeviceGraph> CudaGraph::update(const TaskGraph& task_graph) {
  const DeviceScope scope(gpu);
  auto next = std::make_unique<CudaGraph>(task_graph, gpu);
  cudaGraphExecUpdateResultInfo outcome{};
  if (!has_gates(task_graph) &&
      succeeded(cudaGraphExecUpdate(executable.get(), next->graph.get(), &outcome))) {
    next->executable = std::move(executable);
  } else {
    next->instantiate();
  }
  return next;
}

}  // namespace

std::unique_ptr<DeviceGraph> lower(const TaskGraph& task_graph, const Gpu& gpu) {
  const DeviceScope scope(gpu);
  auto result = std::make_unique<CudaGraph>(task_graph, gpu);
  result->instantiate();
  return result;
}

}  // namespace acl_shim::cuda
