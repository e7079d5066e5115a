#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "acl_shim/graph/execution_order.h"
#include "acl_shim/offline/buffers.h"
#include "acl_shim/offline/dump_settings.h"
#include "acl_shim/offline/graph_cache.h"
#include "acl_shim/offline/model_memory.h"
#include "acl_shim/offline/signature.h"

namespace acl_shim::offline {

// A model whose weights are on a device. Any thread may execute it.
class LoadedModel {
 public:
  // In this thread's context. It allocates the memory whose address is null.
  LoadedModel(const ModelFile& file, const Buffer& work, const Buffer& weights);
  ~LoadedModel();
  LoadedModel(const LoadedModel&) = delete;
  LoadedModel& operator=(const LoadedModel&) = delete;

  const std::shared_ptr<const Signature>& signature() const { return signature_; }
  int device_id() const { return context_->device_id; }
  // Fails unless this thread's context is on the model's device.
  void require_device() const;

  // These two give the shapes of the outputs.
  Shapes execute(const Buffers& buffers, Stream& stream);
  Shapes execute_and_wait(const Buffers& buffers);

  std::uint32_t id = 0;

 private:
  struct Planned {
    InstanceKey key;
    Instance instance;
    bool has_run = false;
  };

  Planned& plan(const InstanceKey& key);
  const ModelMemory& work_memory(const Stream& stream, std::size_t size);
  std::vector<Task> tasks_at(Instance& instance, std::span<const MemoryAccess> buffers,
                             std::byte* work) const;
  void run(Planned& planned, std::span<const MemoryAccess> memory, Stream& stream,
           const DumpSettings* dump);

  const std::shared_ptr<Context> context_;
  const std::shared_ptr<const Signature> signature_;
  std::unique_ptr<ModelMemory> weights_;

  std::mutex mutex_;
  std::unique_ptr<ModelMemory> work_;
  // Captured executions run beside the others. Only those of one stream and model share theirs.
  std::unique_ptr<ModelMemory> captured_work_;
  std::pair<std::int32_t, aclmdlRI> capture_;
  std::list<Planned> planned_;  // The latest to be used comes first.
  GraphCache graphs_;
  model::ExecutionOrder order_;
  std::shared_ptr<Stream> own_stream_;  // For executions that wait.
  std::uint64_t dump_count_ = 0;
};

// Ids start at 1, and none is given out twice.
std::uint32_t load_model(const ModelFile& file, const Buffer& work, const Buffer& weights);
std::shared_ptr<LoadedModel> find_loaded_model(std::uint32_t id);
// Executions that are queued still run.
void unload_model(std::uint32_t id);

}  // namespace acl_shim::offline
