#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "acl_shim/runtime/memory/uses.h"

// Deferred release. Queued work may still use what a program has freed, so that is kept until the
// work has ended. No thread of ours releases it: the program's later calls do.
namespace acl_shim {

// These keep an object until the work that uses it has ended, and never wait.
void retire(std::shared_ptr<const void> object, std::size_t bytes, const std::vector<Work>& work);
void retire(std::shared_ptr<const void> object, std::size_t bytes, const Uses& uses);

// These release what is no longer used, and never wait. The first takes a constant time.
void release_some();
void release_after(std::int32_t awaited_stream_id);
void release_unused();
// For when the library is finalised or a device is reset. It also empties the pools.
void release_everything(DeviceFilter device);

// Calls `attempt`, and while that fails, releases what it can and waits for what it may.
bool allocate_patiently(const std::function<bool()>& attempt);

}  // namespace acl_shim
