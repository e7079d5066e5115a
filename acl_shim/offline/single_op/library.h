// The operations that the process has loaded or compiled, until aclFinalize.
#pragma once

#include "acl_shim/offline/built_ins/operation.h"
#include "acl_shim/offline/model_file.h"

namespace acl_shim::offline::single_op {

void load_operation(const ModelFile& file);
// Skips the files that hold no operation.
void load_folder(const char* path);

void compile(const Operation& operation);
// For one that has just been compiled and executed. Only the latest of those are kept.
void note_executed(const Operation& operation);
// Later compilations then serve every shape.
void set_fuzzy(bool is_fuzzy);

// Gives the outputs of one that serves `wanted`, or fails with what the nearest lacks.
std::vector<Operand> match(const Operation& wanted);

}  // namespace acl_shim::offline::single_op
