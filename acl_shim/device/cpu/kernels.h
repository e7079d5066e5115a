#pragma once

#include "acl_shim/device/task.h"

// Each computes one task, on the calling thread and any idle workers, and returns when it is done.
namespace acl_shim::cpu {

void run(const CopyTask& task);
void run(const FillTask& task);
void run(const StoreTask& task);
void run(const ElementwiseTask& task);
void run(const RandomTask& task);

}  // namespace acl_shim::cpu
