// Executing a loaded model.

#include <algorithm>
#include <numeric>

#include "acl_shim/base/list_text.h"
#include "acl_shim/base/scope_exit.h"
#include "acl_shim/graph/capture_modes.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/offline/dump.h"
#include "acl_shim/offline/loaded_model.h"
#include "acl_shim/offline/plain_execution.h"
#include "acl_shim/runtime/streams/waits.h"

namespace acl_shim::offline {
namespace {

constexpr std::size_t kMaxInstances = 32;

// Fails if memory that is written overlaps other memory, unless that is an input: it then gives
// true. The first `input_count` are the inputs.
bool overwrites_input(std::span<const MemoryAccess> memory, std::size_t input_count,
                      std::size_t buffer_count) {
  std::vector<std::size_t> order(memory.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, std::less{}, [&](std::size_t i) { return memory[i].begin; });
  std::erase_if(order, [&](std::size_t i) { return memory[i].size == 0; });
  bool found = false;
  for (auto a = order.begin(); a != order.end(); ++a) {
    for (auto b = a + 1; b != order.end() && overlap(memory[*a], memory[*b]); ++b) {
      const auto [first, second] = std::minmax(*a, *b);
      if (memory[first].mode == Access::kRead && memory[second].mode == Access::kRead) {
        continue;
      }
      if (first >= input_count || second >= buffer_count) {
        fail(ACL_ERROR_INVALID_PARAM, "the buffer of \"", memory[first].name, "\" overlaps \"",
             memory[second].name, "\"; expected separate memory");
      }
      found = true;
    }
  }
  return found;
}

}  // namespace

void LoadedModel::require_device() const {
  if (const int current = current_context()->device_id; current != device_id()) {
    fail(ACL_ERROR_RT_MODEL_CONTEXT, "model ", id, " is on device ", device_id(),
         ", but this thread's context is on device ", current);
  }
}

LoadedModel::Planned& LoadedModel::plan(const InstanceKey& key) {
  if (const auto found = std::ranges::find(planned_, key, &Planned::key); found != planned_.end()) {
    planned_.splice(planned_.begin(), planned_, found);
    return *found;
  }
  try {
    planned_.push_front({key, Instance(signature_->model, key)});
  } catch (const Error& error) {
    fail(error.code() == ACLNN_ERR_PARAM_INVALID ? ACL_ERROR_MODEL_INPUT_NOT_MATCH : error.code(),
         "the model cannot run on inputs of the shapes ",
         list_text(key.shapes, [](const Shape& shape) { return list_text(shape); }), ": ",
         error.what());
  }
  if (planned_.size() > kMaxInstances) {
    planned_.pop_back();
  }
  return planned_.front();
}

std::vector<Task> LoadedModel::tasks_at(Instance& instance, std::span<const MemoryAccess> buffers,
                                        std::byte* work) const {
  ops::Network& network = instance.network;
  auto buffer = buffers.begin();
  for (const auto* ids : {&instance.inputs, &instance.outputs}) {
    for (const Instance::Id each : *ids) {
      network.bind(each, buffer->size > 0 ? const_cast<void*>(buffer->begin) : nullptr);
      ++buffer;
    }
  }
  for (const auto& [index, each] : instance.weights) {
    network.bind(each, weights_->begin() + signature_->model.weights[index].offset);
  }
  try {
    network.prepare(work);
  } catch (const Error& error) {
    fail(error.code() == ACLNN_ERR_PARAM_INVALID ? ACL_ERROR_INVALID_PARAM : error.code(),
         "the model cannot run at the addresses of these buffers: ", error.what());
  }
  return network.tasks();
}

// `memory` ends with the weights and the work memory.
void LoadedModel::run(Planned& planned, std::span<const MemoryAccess> memory, WorkMemory& work,
                      Stream& stream, const DumpSettings* dump) {
  auto* arena = static_cast<std::byte*>(const_cast<void*>(memory.back().begin));
  const auto tasks = [&] { return tasks_at(planned.instance, memory, arena); };
  std::vector<MemoryAccess> touched(memory.begin(), memory.end());
  std::erase_if(touched, [](const MemoryAccess& each) { return each.size == 0; });
  if (stream.feeds_model) {
    submit_tasks(stream, tasks(), touched);
    return;
  }
  work.begin_turn(stream);
  const ScopeExit end_turn([&] { work.end_turn(stream); });
  const bool has_run = std::exchange(planned.has_run, true);
  if (dump != nullptr) {
    tasks();
    run_with_dump({*dump, signature_->model.name, id, dump_count_++}, planned.instance, arena,
                  touched, stream);
  } else if (!has_run && !signature_->model.has_fixed_shapes()) {
    // A shape that varies may never come again, so it has to earn its graph.
    execute_plainly(tasks(), touched, id, stream);
  } else {
    GraphCache::Addresses addresses;
    std::ranges::transform(memory, std::back_inserter(addresses), &MemoryAccess::begin);
    model::Executable* graph = graphs_.find(planned.key, addresses);
    (graph != nullptr ? *graph : graphs_.add(planned.key, addresses, tasks(), id, stream))
        .execute(stream, touched);
  }
}

Shapes LoadedModel::execute(const Buffers& buffers, Stream& stream, bool may_wait) {
  require_device();
  const Description& model = signature_->model;
  InstanceKey key = choose_instance(model, buffers, stream, may_wait);
  const auto dump = stream.feeds_model ? nullptr : dump_settings_for(model.name);
  key.keeps_layers = dump != nullptr;
  if (dump) {
    // A dump waits with the lock held, and a callback of the stream may need that.
    stream.mark_end()->wait();
  }
  const std::lock_guard lock(mutex_);
  WorkMemory& work = work_.for_stream(stream);
  for (;; key.copies_inputs = true) {
    Planned& planned = plan(key);
    Instance& instance = planned.instance;
    std::vector<MemoryAccess> memory = check_buffers(model, instance, buffers, device_id());
    const std::size_t buffer_count = memory.size();
    memory.push_back(weights_->access(Access::kRead));
    memory.push_back(work.access(*context_, instance.network.arena_size()));
    if (!overwrites_input(memory, instance.inputs.size(), buffer_count) || key.copies_inputs) {
      run(planned, memory, work, stream, dump.get());
      Shapes shapes;
      for (std::size_t i = 0; i < instance.outputs.size(); ++i) {
        shapes.push_back(instance.output_shape(i));
      }
      return shapes;
    }
  }
}

Shapes LoadedModel::execute_and_wait(const Buffers& buffers) {
  model::device_for_blocking_call();
  std::unique_lock lock(own_stream_mutex_);
  if (!own_stream_) {
    own_stream_ = std::make_shared<Stream>(context_, 0, 0);
  }
  Shapes shapes = execute(buffers, *own_stream_, true);
  const Failures failures = synchronize(own_stream_->sequencer(), {}, false);
  if (!failures.empty()) {
    // Else the next synchronise of the device would report them again.
    discard_failures(own_stream_->sequencer());
  }
  lock.unlock();
  conclude_wait(own_stream_->id(), failures);
  return shapes;
}

}  // namespace acl_shim::offline
