#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tools/aclshim/readers/recording/recording.h"
#include "tools/aclshim/replay/device/device.h"
#include "tools/recorder/format/values.h"
#include "tools/recorder/format/writer.h"

namespace aclshim {

// How a call's types, values and memory change when it is run in float64.

// float64 for a float of 16 bits or more, and complex128 for complex64. Other types stay.
const format::ElementType& widened(const format::ElementType& type);
format::Scalar widened(const format::Scalar& scalar);
std::vector<std::byte> widened(const format::ElementType& type, std::vector<std::byte> elements);

// The view in a buffer whose addresses are all `scale` times as large. Each element then has room
// for its wider type, and overlaps and copies of bytes keep their meaning.
format::View widened(const format::View& view, int scale);

using NamedViews = std::map<std::string, format::View>;

// One call's tensors on the device, with the strides, overlap and alignment that they had.
class ReplayTensors {
 public:
  // `inner` has the tensors of a model's steps. A refused call's tensors get memory and no values.
  ReplayTensors(const ReplayDevice& device, const Recording& recording, const RecordedCall& call,
                Precision precision, const std::vector<const format::Json*>& inner = {},
                const ChangeInput& change = {});

  NamedViews views() const;
  // The values of an input, and the name that its model or descriptor gave a tensor.
  std::span<const std::byte> elements_of(const std::string& name) const {
    return named(name).elements;
  }
  std::string label_of(const std::string& name) const {
    return named(name).fields.value("label", "");
  }
  // Of one of `inner`.
  format::View view_of(const format::Json& fields) const;
  format::Range bytes_of(const format::Json& fields, format::Range recorded) const;

  // Gives a refused call's tensors values, unless they are too large for that to be quick.
  bool fill_with_zeros() const;

  // Notes the shape that each output which its data sizes has after the call.
  void take_shapes(const std::function<std::vector<std::int64_t>(const std::string&)>& shape_of);

  // In the shapes that were recorded.
  std::vector<ArrayFile> read_outputs() const;
  // For the call's line in the new recording.
  format::Json store_inputs(format::Writer& writer) const;
  format::Json store_outputs(format::Writer& writer, bool random) const;

 private:
  struct Tensor {
    format::Json fields;
    format::View view;
    std::vector<std::byte> elements;           // Of an input.
    std::vector<std::int64_t> given_shape{};   // Of an output that had more room than it filled.
    std::vector<std::int64_t> result_shape{};  // If it is known.

    format::View given() const { return given_shape.empty() ? view : view.resized(given_shape); }
  };
  struct Buffer {
    std::size_t size = 0;
    std::size_t element_bytes = 0;
    const format::ElementType* type = nullptr;  // Of its first tensor.
    bool has_other_types = false;
    int scale = 1;
    DeviceMemory memory;
  };

  const Tensor& named(const std::string& name) const;
  format::View reserve(const format::Json& fields);
  void reserve(const format::Json& fields, const format::View& view);
  void load(const Recording& recording, const RecordedCall& call);
  void reserve_room(Tensor& output);
  void reserve_inner(const std::vector<const format::Json*>& inner);
  void choose_scales(bool is_model);
  void allocate();
  void set_bytes(int value) const;
  format::Bytes gather(const format::View& view) const;

  const ReplayDevice& device_;
  Precision precision_;
  std::size_t input_count_;
  std::map<std::size_t, Buffer> buffers_;
  std::vector<Tensor> tensors_;  // The inputs first.
};

}  // namespace aclshim
