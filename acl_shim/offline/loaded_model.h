#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "acl_shim/offline/buffers.h"
#include "acl_shim/offline/dump_settings.h"
#include "acl_shim/offline/graph_cache.h"
#include "acl_shim/offline/signature.h"
#include "acl_shim/offline/work_memory.h"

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
  Shapes execute(const Buffers& buffers, Stream& stream, bool may_wait = false);
  Shapes execute_and_wait(const Buffers& buffers);

  std::uint32_t id = 0;

 private:
  struct Planned {
    InstanceKey key;
    Instance instance;
    bool has_run = false;
  };

  Planned& plan(const InstanceKey& key);
  std::vector<Task> tasks_at(Instance& instance, std::span<const MemoryAccess> buffers,
                             std::byte* work) const;
  void run(Planned& planned, std::span<const MemoryAccess> memory, WorkMemory& work, Stream& stream,
           const DumpSettings* dump);

  const std::shared_ptr<Context> context_;
  const std::shared_ptr<const Signature> signature_;
  std::unique_ptr<ModelMemory> weights_;

  std::mutex mutex_;
  WorkMemories work_;
  std::list<Planned> planned_;  // The latest to be used comes first.
  GraphCache graphs_;
  std::uint64_t dump_count_ = 0;

  // Executions that wait have the stream one at a time, so that each is told only its own failure.
  std::mutex own_stream_mutex_;  // It comes before mutex_.
  std::shared_ptr<Stream> own_stream_;
};

// Ids start at 1, and none is given out twice.
std::uint32_t load_model(const ModelFile& file, const Buffer& work, const Buffer& weights);
std::shared_ptr<LoadedModel> find_loaded_model(std::uint32_t id);
// Executions that are queued still run.
void unload_model(std::uint32_t id);

}  // namespace acl_shim::offline
