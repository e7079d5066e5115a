#pragma once

#include <cstddef>
#include <memory>

// Deferred release. Releasing CUDA memory waits for the whole device, and queued work may still
// use what a program has freed. So freed things are kept, and released when neither matters.
namespace acl_shim {

// Keeps `object`, which holds `bytes`, until the work that is queued now has ended. Never waits.
void retire(std::shared_ptr<const void> object, std::size_t bytes) noexcept;

enum class Urgency {
  kIfIdle,       // Only if no stream has work, so that nothing waits.
  kIfPlentiful,  // The same, or if enough has piled up to be worth a wait that is sure to end.
  kFinished,     // All whose work has ended.
  kEverything,   // All, after waiting for their work, unless that waits for the program.
};

void release_retired(Urgency urgency);

}  // namespace acl_shim
