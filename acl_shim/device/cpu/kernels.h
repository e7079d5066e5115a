#pragma once

#include "core/tasks/task.h"

// Each computes one task, on the calling thread and any idle workers, and returns when it is done.
namespace acl_shim::cpu {

void run(const CopyTask& task);
void run(const FillTask& task);
void run(const StoreTask& task);
void run(const ElementwiseTask& task);
void run(const RandomTask& task);
void run(const PositionalTask& task);
void run(const RowTask& task);
void run(const ReduceTask& task);
void run(const ScanTask& task);
void run(const SortTask& task);
void run(const MatmulTask& task);
void run(const QuantisedMatmulTask& task);
void run(const AttentionTask& task);
void run(const EliminationTask& task);
void run(const ReflectionTask& task);
void run(const CrossTask& task);
void run(const CustomTask& task);

}  // namespace acl_shim::cpu
