#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/runtime/context/devices.h"

namespace acl_shim {

enum class Setting : std::uint8_t { kUnset, kOff, kOn };

// By aclSysParamOpt.
using SystemOptions = std::array<std::atomic<Setting>, ACL_OPT_STRONG_CONSISTENCY + 1>;

inline constinit SystemOptions process_options{};

struct Context {
  Context(int id, Device& opened) : device_id(id), device(opened) {}

  const int device_id;
  Device& device;
  aclrtContext handle = nullptr;
  // A device's default context keeps its identity across resets, so that streams made before a
  // reset belong to it again afterwards.
  std::atomic<bool> active = false;
  SystemOptions options{};
  std::atomic<aclrtStream> default_stream = nullptr;  // Programs never see this handle.
};

inline constinit HandleTable<std::shared_ptr<Context>> context_handles(HandleKind::kContext);
// This thread's. It may be null, or stale.
inline constinit thread_local aclrtContext current_context_handle = nullptr;
void set_current_context(aclrtContext handle);

[[noreturn]] void refuse_without_context();
// Null if this thread has none.
std::shared_ptr<Context> find_current_context();
std::shared_ptr<Context> current_context();
// Fails with `code`, naming `what`, unless `owner` is this thread's context. Takes no lock.
void require_current(const Context& owner, aclError code, const char* what);

}  // namespace acl_shim
