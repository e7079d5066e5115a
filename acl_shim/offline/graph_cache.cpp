#include "acl_shim/offline/graph_cache.h"

#include <algorithm>

#include "acl_shim/base/scope_exit.h"

namespace acl_shim::offline {
namespace {

constexpr std::size_t kMaxGraphs = 16;

void retire_graph(const std::shared_ptr<model::Executable>& executable) {
  if (executable) {
    retire(executable, 0, executable->uses());
  }
}

}  // namespace

GraphCache::~GraphCache() {
  for (const Entry& entry : entries_) {
    retire_graph(entry.executable);
  }
}

model::Executable* GraphCache::find(const InstanceKey& key, const Addresses& addresses) {
  const auto found = std::ranges::find_if(
      entries_, [&](const Entry& each) { return each.addresses == addresses && each.key == key; });
  if (found == entries_.end()) {
    return nullptr;
  }
  entries_.splice(entries_.begin(), entries_, found);
  return found->executable.get();
}

model::Executable& GraphCache::add(const InstanceKey& key, Addresses addresses,
                                   std::span<const Task> tasks, std::uint32_t model_id,
                                   const Stream& stream) {
  // It keeps no memory alive, so the program can free its buffers.
  const auto definition = std::make_shared<model::Definition>();
  definition->lanes.push_back({stream.id(), true, {tasks.begin(), tasks.end()}});
  std::shared_ptr<model::Executable> spare;
  if (entries_.size() == kMaxGraphs) {
    spare = std::move(entries_.back().executable);
    entries_.pop_back();
  }
  const ScopeExit retire_spare([&] { retire_graph(spare); });
  entries_.push_front(
      {key, std::move(addresses),
       std::make_shared<model::Executable>(definition, model_id, stream.context(), spare.get())});
  release_some();
  return *entries_.front().executable;
}

}  // namespace acl_shim::offline
