#pragma once

#include <chrono>
#include <cstddef>
#include <functional>

namespace acl_shim {

// Fails if that is not possible. Afterwards the other two calls cannot fail for lack of a thread.
void start_timer_thread();

// All calls share one thread, so `action` must be quick. It must not throw.
void call_after(std::chrono::microseconds delay, std::function<void()> action);
std::size_t pending_timers();

}  // namespace acl_shim
