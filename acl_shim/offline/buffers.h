// The memory that a program gives one execution, and the checks on it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "acl_shim/offline/instance.h"

namespace acl_shim::offline {

struct Buffer {
  void* data;
  std::size_t size;
  std::optional<Shape> shape{};  // From aclmdlSetDatasetTensorDesc.
};

struct Buffers {
  std::vector<Buffer> inputs;
  std::vector<Buffer> outputs;
};

// Fails unless the buffer holds `size` bytes of that input or output, on the device.
MemoryAccess check_buffer(const Port& port, bool is_input, const Buffer& buffer, std::size_t size,
                          int device_id);

// Fails unless `values` are a gear of the model.
std::size_t find_gear(const Description& model, const Shape& values);

// Checks the inputs. It waits for the stream if it has to read one. If the caller waits anyway,
// it reads the gear too, which the program may have copied there.
InstanceKey choose_instance(const Description& model, const Buffers& buffers, Stream& stream,
                            bool may_wait);

// Checks the outputs, and gives the memory of each bound input, and then of each output.
std::vector<MemoryAccess> check_buffers(const Description& model, const Instance& instance,
                                        const Buffers& buffers, int device_id);

bool overlap(const MemoryAccess& a, const MemoryAccess& b);

}  // namespace acl_shim::offline
