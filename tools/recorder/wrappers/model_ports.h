// Asks ACL what an offline model takes and gives, and what a buffer or a descriptor holds.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tools/recorder/state/process.h"

namespace aclshim::recorder {

struct Port {
  // The last two hold what ACL itself writes there.
  enum class Role { kData, kPicture, kAippParameters, kGear };

  std::string name;
  const ElementType* type;  // Null if it is not known.
  Extents shape;            // Negative where it varies.
  std::size_t size;         // The largest, or 0.
  Role role = Role::kData;
  std::optional<std::size_t> parameters{};  // Of a picture: the input with its dynamic AIPP.
};

class ModelPorts {
 public:
  // Throws Unreadable.
  explicit ModelPorts(std::uint32_t model_id);

  // At the gear that was set last. A shape is {-1} if ACL does not know it.
  std::vector<Extents> current_output_shapes() const;
  // The product of the values of the largest gear, of batch or of image size.
  std::uint64_t largest_gear(bool is_batch) const;

  std::vector<Port> inputs;
  std::vector<Port> outputs;

 private:
  void find_roles(std::uint32_t model_id);

  std::shared_ptr<aclmdlDesc> desc_;
};

// Each is empty for a null pointer.
Range memory_in(const aclDataBuffer* buffer);
std::vector<Range> memory_in(const aclmdlDataset* dataset);
TensorDescription describe_tensor_desc(const Process& process, const aclTensorDesc* desc);

bool is_fixed(const Extents& shape);
// Nothing if the type or the shape is not known, or the memory is too small.
std::optional<format::View> view_within(Range memory, const ElementType* type,
                                        const Extents& shape);
// Such as "input[0]".
std::string name_at(const char* side, std::size_t index);
// Of device memory. Throws Unreadable.
std::string hash_on_device(const Process& process, Range memory);

}  // namespace aclshim::recorder
