#pragma once

#include <list>
#include <memory>
#include <span>
#include <vector>

#include "acl_shim/graph/executable.h"
#include "acl_shim/offline/instance.h"

namespace acl_shim::offline {

// The graphs of one model. A graph holds addresses, so each set of buffers has its own. When there
// are too many, the one that has waited longest is updated in place.
class GraphCache {
 public:
  using Addresses = std::vector<const void*>;

  GraphCache() = default;
  ~GraphCache();
  GraphCache(const GraphCache&) = delete;
  GraphCache& operator=(const GraphCache&) = delete;

  // Null if there is none.
  model::Executable* find(const InstanceKey& key, const Addresses& addresses);
  model::Executable& add(const InstanceKey& key, Addresses addresses, std::span<const Task> tasks,
                         std::uint32_t model_id, const Stream& stream);

 private:
  struct Entry {
    InstanceKey key;
    Addresses addresses;
    std::shared_ptr<model::Executable> executable;
  };

  std::list<Entry> entries_;  // The latest to be used comes first.
};

}  // namespace acl_shim::offline
