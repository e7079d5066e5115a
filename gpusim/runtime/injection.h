// Fails the call that --fail-call names.
#pragma once

#include "gpusim/options.h"
#include "gpusim/runtime/scheduler.h"

namespace gpusim {

// Counts the current call, and fails it if its turn has come. Needs the runtime's mutex.
void inject_failure(const Options& options, Scheduler& scheduler);

// The same, but not for a call that has an effect even when it fails. Such a call uses
// inject_failure() itself, after that effect.
void inject_failure_on_entry(const Options& options, Scheduler& scheduler);

}  // namespace gpusim
