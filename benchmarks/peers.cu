#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <curand.h>

#include <cstdio>
#include <cstdlib>
#include <memory>
#if __has_include(<cub/device/device_transform.cuh>)
#include <cub/device/device_transform.cuh>
#define HAVE_DEVICE_TRANSFORM
#endif

#include "benchmarks/peers.h"

namespace acl_bench::peers {
namespace {

constexpr int kBlockSize = 256;

void check(cudaError_t status) {
  if (status != cudaSuccess) {
    std::fprintf(stderr, "a CUDA peer failed: %s\n", cudaGetErrorString(status));
    std::exit(EXIT_FAILURE);
  }
}

cudaStream_t stream() {
  static const cudaStream_t created = [] {
    cudaStream_t result = nullptr;
    check(cudaStreamCreateWithFlags(&result, cudaStreamNonBlocking));
    return result;
  }();
  return created;
}

__global__ void add_kernel(float* values, const float* addends, int count) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < count) {
    values[index] += addends[index];
  }
}

__global__ void step_kernel(std::int64_t* word, const std::int64_t* step) { *word += *step; }

__global__ void decide_kernel(cudaGraphConditionalHandle handle, const std::int64_t* word) {
  cudaGraphSetConditional(handle, *word != 0);
}

Work replay(cudaGraph_t graph) {
  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, graph, 0));
  const std::shared_ptr<CUgraphExec_st> owner(executable, [graph](cudaGraphExec_t each) {
    cudaGraphExecDestroy(each);
    cudaGraphDestroy(graph);
  });
  return [owner] { check(cudaGraphLaunch(owner.get(), stream())); };
}

template <typename... Parameters>
cudaGraphNode_t add_one_thread_node(cudaGraph_t graph, cudaGraphNode_t after,
                                    void (*kernel)(Parameters...), Parameters... arguments) {
  void* addresses[] = {&arguments...};
  const cudaKernelNodeParams params{reinterpret_cast<void*>(kernel), 1, 1, 0, addresses, nullptr};
  cudaGraphNode_t node = nullptr;
  check(cudaGraphAddKernelNode(&node, graph, &after, after != nullptr ? 1 : 0, &params));
  return node;
}

#ifdef HAVE_DEVICE_TRANSFORM
struct Plus {
  template <typename T>
  __device__ T operator()(T self, T other) const {
    return self + other;
  }
};

struct Select {
  template <typename T>
  __device__ T operator()(std::uint8_t condition, T self, T other) const {
    return condition != 0 ? self : other;
  }
};

template <typename T, typename Op, typename... Inputs>
Work transform(Op op, void* out, std::int64_t count, const Inputs*... inputs) {
  return [=] {
    check(cub::DeviceTransform::Transform(::cuda::std::make_tuple(inputs...), static_cast<T*>(out),
                                          count, op, stream()));
  };
}

// Calls make(T{}) for the type of that width.
template <typename Make>
Work by_width(std::size_t width, Make make) {
  switch (width) {
    case 1: return make(std::uint8_t{});
    case 2: return make(__half{});
    case 4: return make(float{});
    default: return make(double{});
  }
}
#endif

}  // namespace

double time_on_device(const std::function<void(int)>& enqueue, int runs) {
  cudaEvent_t start = nullptr;
  cudaEvent_t stop = nullptr;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  check(cudaEventRecord(start, stream()));
  for (int run = 0; run < runs; ++run) {
    enqueue(run);
  }
  check(cudaEventRecord(stop, stream()));
  synchronize();
  float milliseconds = 0;
  check(cudaEventElapsedTime(&milliseconds, start, stop));
  check(cudaEventDestroy(start));
  check(cudaEventDestroy(stop));
  return milliseconds / 1e3 / runs;
}

void synchronize() { check(cudaStreamSynchronize(stream())); }

#ifdef HAVE_DEVICE_TRANSFORM
Work cub_add(std::size_t width, const void* self, const void* other, void* out,
             std::int64_t count) {
  return by_width(width, [&](auto value) {
    using T = decltype(value);
    return transform<T>(Plus{}, out, count, static_cast<const T*>(self),
                        static_cast<const T*>(other));
  });
}

Work cub_where(std::size_t width, const void* condition, const void* self, const void* other,
               void* out, std::int64_t count) {
  return by_width(width, [&](auto value) {
    using T = decltype(value);
    return transform<T>(Select{}, out, count, static_cast<const std::uint8_t*>(condition),
                        static_cast<const T*>(self), static_cast<const T*>(other));
  });
}
#else
Work cub_add(std::size_t, const void*, const void*, void*, std::int64_t) { return {}; }

Work cub_where(std::size_t, const void*, const void*, const void*, void*, std::int64_t) {
  return {};
}
#endif

// cuRAND talks to the driver itself, so under the simulated GPU it finds none.
Work curand_floats(bool normal, float* out, std::int64_t count) {
  curandGenerator_t generator = nullptr;
  if (curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10) != CURAND_STATUS_SUCCESS) {
    return {};
  }
  const std::shared_ptr<curandGenerator_st> owner(generator, curandDestroyGenerator);
  const auto generate = [=] {
    return normal ? curandGenerateNormal(owner.get(), out, count, 0, 1)
                  : curandGenerateUniform(owner.get(), out, count);
  };
  if (curandSetStream(generator, stream()) != CURAND_STATUS_SUCCESS ||
      generate() != CURAND_STATUS_SUCCESS) {
    return {};
  }
  synchronize();
  return
      [generate] { check(generate() == CURAND_STATUS_SUCCESS ? cudaSuccess : cudaErrorUnknown); };
}

Work kernel_add(float* values, const float* addends, int count) {
  cudaFuncAttributes loaded;
  check(cudaFuncGetAttributes(&loaded, add_kernel));
  return [=, on = stream()] {
    add_kernel<<<(count + kBlockSize - 1) / kBlockSize, kBlockSize, 0, on>>>(values, addends,
                                                                             count);
  };
}

Work graph_of_adds(int length, float* values, const float* addends, int count) {
  const Work launch = kernel_add(values, addends, count);
  check(cudaStreamBeginCapture(stream(), cudaStreamCaptureModeThreadLocal));
  for (int index = 0; index < length; ++index) {
    launch();
  }
  cudaGraph_t graph = nullptr;
  check(cudaStreamEndCapture(stream(), &graph));
  return replay(graph);
}

Work graph_of_loop(std::int64_t* word, const std::int64_t* passes, const std::int64_t* step) {
  const std::int64_t* readable = word;
  cudaGraph_t graph = nullptr;
  check(cudaGraphCreate(&graph, 0));
  cudaGraphConditionalHandle handle = 0;
  check(cudaGraphConditionalHandleCreate(&handle, graph, 0, 0));
  cudaGraphNode_t reset = nullptr;
  check(cudaGraphAddMemcpyNode1D(&reset, graph, nullptr, 0, word, passes, sizeof *word,
                                 cudaMemcpyDeviceToDevice));
  const cudaGraphNode_t decided =
      add_one_thread_node(graph, reset, decide_kernel, handle, readable);

  cudaGraphNodeParams params{};
  params.type = cudaGraphNodeTypeConditional;
  params.conditional.handle = handle;
  params.conditional.type = cudaGraphCondTypeWhile;
  params.conditional.size = 1;
  cudaGraphNode_t loop = nullptr;
#if CUDART_VERSION >= 13000
  check(cudaGraphAddNode(&loop, graph, &decided, nullptr, 1, &params));
#else
  check(cudaGraphAddNode(&loop, graph, &decided, 1, &params));
#endif
  cudaGraph_t body = params.conditional.phGraph_out[0];
  add_one_thread_node(body, add_one_thread_node(body, nullptr, step_kernel, word, step),
                      decide_kernel, handle, readable);
  return replay(graph);
}

}  // namespace acl_bench::peers
