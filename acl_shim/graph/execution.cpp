#include "acl_shim/graph/execution.h"

namespace acl_shim::model {

Progress Execution::advance(const StreamJob& job) {
  if (scheduler_) {
    return scheduler_->advance();
  }
  if (loop_) {
    job.await(*loop_);
    return Progress::kFinished;
  }
  if (graph_ != nullptr && !loops_) {
    graph_->launch(job.queue, job.fault);
    return Progress::kFinished;
  }
  if (graph_ != nullptr) {
    loop_ = graph_->start_loop(job.queue, job.fault);
  }
  if (!loop_) {
    scheduler_.emplace(task_graph_, groups_, job);
  }
  return graph_ != nullptr ? Progress::kWorking : scheduler_->advance();
}

}  // namespace acl_shim::model
