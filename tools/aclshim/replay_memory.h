#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tools/aclshim/recording.h"
#include "tools/aclshim/replay_device.h"
#include "tools/recorder/format/writer.h"

namespace aclshim {

using DeviceMemory = std::shared_ptr<void>;

// Null for no bytes.
DeviceMemory allocate_on(const ReplayDevice& device, std::size_t size);
void upload_to(const ReplayDevice& device, void* memory, std::span<const std::byte> bytes);

// One call's tensors on the device, with the strides, overlap and alignment that they had.
class ReplayTensors {
 public:
  ReplayTensors(const ReplayDevice& device, const Recording& recording, const RecordedCall& call);

  // Null if the call has no such tensor.
  const format::View* find(const std::string& name) const;

  // For the call's line in the new recording.
  format::Json store_inputs(format::Writer& writer) const;
  format::Json store_outputs(format::Writer& writer, bool random) const;

 private:
  struct Tensor {
    std::string name;
    format::View view;
    std::size_t buffer;
    std::vector<std::byte> elements;  // Of an input.
  };
  struct Buffer {
    std::size_t size = 0;
    DeviceMemory memory;
  };

  Tensor load(const format::Json& fields, const ArrayFile& file);
  void allocate();
  void fill() const;
  format::Bytes download(format::Range range) const;
  format::Json store(format::Writer& writer, const Tensor& tensor,
                     std::span<const std::byte> elements) const;

  const ReplayDevice& device_;
  std::map<std::size_t, Buffer> buffers_;
  std::vector<Tensor> inputs_;
  std::vector<Tensor> outputs_;
};

}  // namespace aclshim
