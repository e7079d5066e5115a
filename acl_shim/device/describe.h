// One line on a task, for a model's debug listing.
#pragma once

#include <string>

#include "core/tasks/task.h"

namespace acl_shim {

std::string describe(const ElementwiseTask& task);
std::string describe(const RowTask& task);
std::string describe(const ReduceTask& task);
std::string describe(const ScanTask& task);
std::string describe(const SortTask& task);
std::string describe(const MatmulTask& task);
std::string describe(const QuantisedMatmulTask& task);
std::string describe(const AttentionTask& task);
std::string describe(const EliminationTask& task);
std::string describe(const ReflectionTask& task);
std::string describe(const CrossTask& task);
std::string describe(const PositionalTask& task);
std::string describe(const CustomTask& task);

}  // namespace acl_shim
