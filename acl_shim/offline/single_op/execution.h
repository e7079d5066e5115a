#pragma once

#include <span>

#include "acl_shim/offline/built_ins/operation.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::offline::single_op {

// The memory of an operand.
struct Argument {
  std::string name;
  const void* data;
  std::size_t size = SIZE_MAX;  // Where the call has no size, the allocation bounds it.
};

// Fails, naming the argument, unless that is host memory.
std::string read_host_memory(const char* name, const void* data, std::size_t size);

// Queues it, or adds it to the stream's model, and gives the outputs' shapes. There is an argument
// for each operand. It waits for the stream only if device memory decides the shapes.
std::vector<Shape> execute(Operation operation, std::span<const Argument> inputs,
                           std::span<const Argument> outputs, Stream& stream);

// The outputs, of which only the type and the format count as given.
std::vector<Operand> infer_outputs(Operation operation, std::span<const Argument> inputs);

}  // namespace acl_shim::offline::single_op
