#include "acl_shim/offline/plain_execution.h"

#include <algorithm>

#include "core/tasks/faults.h"

namespace acl_shim::offline {

void execute_plainly(std::vector<Task> tasks, std::span<const MemoryAccess> memory,
                     std::uint32_t model_id, Stream& stream) {
  // Loading a kernel waits for Ascend C kernels, which may be waiting for the caller.
  const bool follows_kernel = (stream.sequencer().hazards() & kMaySpin) != 0;
  const bool may_fail =
      std::ranges::any_of(tasks, [](const Task& task) { return may_fault(task); });
  const JobTraits traits{.hazards = kRunsModel,
                         .may_block = follows_kernel,
                         .starts_at_once = !follows_kernel,
                         .task_count = std::max<std::size_t>(tasks.size(), 1),
                         .failing_model = may_fail ? std::optional(model_id) : std::nullopt,
                         .memory = memory};
  stream.run(
      [follows_kernel, all = std::move(tasks)](const StreamJob& job) {
        if (follows_kernel && !job.queue.idle()) {
          return Progress::kAwaitsDevice;
        }
        for (const Task& task : all) {
          job.queue.submit(may_fault(task) ? reporting_to(job.fault, task) : task);
        }
        return Progress::kFinished;
      },
      traits);
}

}  // namespace acl_shim::offline
