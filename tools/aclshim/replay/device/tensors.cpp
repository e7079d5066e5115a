#include "tools/aclshim/replay/device/tensors.h"

#include <algorithm>
#include <cstring>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

constexpr std::size_t kMostGibibytes = 64;

}  // namespace

const format::ElementType& widened(const format::ElementType& type) {
  switch (type.id) {
    case ACL_FLOAT16:
    case ACL_BF16:
    case ACL_FLOAT: return *format::find_element_type(ACL_DOUBLE);
    case ACL_COMPLEX64: return *format::find_element_type(ACL_COMPLEX128);
    default: return type;
  }
}

std::vector<std::byte> widened(const format::ElementType& type, std::vector<std::byte> elements) {
  if (&widened(type) == &type) {
    return elements;
  }
  const aclDataType part = type.id == ACL_COMPLEX64 ? ACL_FLOAT : type.id;
  const std::size_t width = format::find_element_type(part)->stored_bytes();
  std::vector<std::byte> wide(elements.size() / width * sizeof(double));
  for (std::size_t i = 0; i < elements.size() / width; ++i) {
    const double value = format::real_from_bytes(part, &elements[i * width]);
    std::memcpy(&wide[i * sizeof value], &value, sizeof value);
  }
  return wide;
}

format::Scalar widened(const format::Scalar& scalar) {
  format::Scalar wide{&widened(*scalar.type)};
  const auto given = std::span(scalar.bytes).first(scalar.type->stored_bytes());
  std::ranges::copy(widened(*scalar.type, {given.begin(), given.end()}), wide.bytes.begin());
  return wide;
}

format::View widened(const format::View& view, int scale) {
  format::View wide = view;
  wide.type = &widened(*view.type);
  wide.address *= scale;
  const int step = scale * view.type->bits / wide.type->bits;
  if (step == 1 || view.element_count() == 0) {
    return wide;
  }
  wide.offset *= step;
  std::int64_t last = wide.offset;
  for (std::size_t dim = 0; dim < wide.shape.size(); ++dim) {
    wide.strides[dim] *= wide.shape[dim] > 1 ? step : 1;
    last += std::max<std::int64_t>(wide.strides[dim], 0) * (wide.shape[dim] - 1);
  }
  wide.storage_shape = {last + 1};
  return wide;
}

ReplayTensors::ReplayTensors(const ReplayDevice& device, const Recording& recording,
                             const RecordedCall& call, Precision precision,
                             const std::vector<const format::Json*>& inner,
                             const ChangeInput& change)
    : device_(device), precision_(precision), input_count_(call.inputs.size()) {
  load(recording, call);
  reserve_inner(inner);
  if (precision == Precision::kFloat64) {
    choose_scales(call.kind == CallKind::kModel);
  }
  allocate();
  if (call.status != 0) {
    return;
  }
  // All ones is NaN or -1, so an output that is not written cannot pass for a result.
  set_bytes(0xff);
  for (Tensor& input : std::span(tensors_).first(input_count_)) {
    if (change && input.view.type->id == ACL_DOUBLE) {
      change(input.elements);
    }
    input.view.scatter(
        input.elements, [&](format::Range range) { return device_.download(range); },
        [&](format::Address address, std::span<const std::byte> bytes) {
          device_.upload(format::pointer_to(address), bytes);
        });
  }
}

format::View ReplayTensors::reserve(const format::Json& fields) {
  format::View view = format::view_from_json(fields);
  reserve(fields, view);
  return view;
}

void ReplayTensors::reserve(const format::Json& fields, const format::View& view) {
  constexpr format::Address kAddressLimit = format::Address{1} << 56;
  const auto is_near = [](format::Address address) {
    return address >= -kAddressLimit && address <= kAddressLimit;
  };
  const format::Range range = view.range();
  if (range.begin < 0 || !is_near(view.address) || !is_near(view.offset)) {
    fail("{} lies outside its buffer", fields.at("name").get<std::string>());
  }
  Buffer& buffer = buffers_[fields.at("buffer")];
  if (view.element_count() > 0) {
    buffer.size = std::max(buffer.size, static_cast<std::size_t>(range.end));
    buffer.element_bytes = std::min(buffer.size, buffer.element_bytes + view.stored_size());
    buffer.type = buffer.type != nullptr ? buffer.type : view.type;
    buffer.has_other_types = buffer.has_other_types || buffer.type != view.type;
  }
}

// No file vouches for the room, so it is given only if the inputs could fill it.
void ReplayTensors::reserve_room(Tensor& output) {
  constexpr std::int64_t kMostRank = 8;
  const auto given = output.fields.value("given_shape", output.view.shape);
  if (!std::ranges::equal(output.view.shape, given, std::less_equal())) {
    fail("{} is larger than the room that it was given",
         output.fields.at("name").get<std::string>());
  }
  std::int64_t elements = 0;
  for (const Tensor& input : std::span(tensors_).first(input_count_)) {
    elements += input.view.element_count();
  }
  const format::View room = output.view.resized(given);
  if (given != output.view.shape && room.element_count() <= kMostRank * elements) {
    reserve(output.fields, room);
    output.given_shape = given;
  }
}

void ReplayTensors::load(const Recording& recording, const RecordedCall& call) {
  for (const bool is_input : {true, false}) {
    const std::vector<RecordedTensor>& recorded = is_input ? call.inputs : call.outputs;
    for (std::size_t i = 0; i < recorded.size(); ++i) {
      const format::Json fields(call.fields->at(is_input ? "inputs" : "outputs").at(i));
      // An output's values are not needed. Its file vouches for the size that the manifest claims.
      const auto file =
          call.status == 0 ? std::optional(recording.open(recorded[i])) : std::nullopt;
      Tensor tensor{fields, reserve(fields), {}};
      if (file && (info(file->dtype()).name != tensor.view.type->stored_name ||
                   file->count() != static_cast<std::uint64_t>(tensor.view.element_count()))) {
        fail("{} is not what {} holds", recorded[i].name, file->path().string());
      }
      if (file && is_input) {
        tensor.elements = precision_ == Precision::kFloat64
                              ? widened(*tensor.view.type, file->read_all())
                              : file->read_all();
      }
      if (file && !is_input && call.kind == CallKind::kOperator) {
        reserve_room(tensor);
      }
      tensors_.push_back(std::move(tensor));
    }
  }
}

// No file vouches for what a model overwrites, so a few lines could claim any time and memory.
void ReplayTensors::reserve_inner(const std::vector<const format::Json*>& inner) {
  if (inner.empty()) {
    return;
  }
  constexpr std::size_t kTimesRecorded = 16;
  std::size_t allowed = std::size_t{256} << 20;
  for (const Tensor& tensor : tensors_) {
    allowed += kTimesRecorded * tensor.view.stored_size();
  }
  std::size_t largest = 0;
  for (const format::Json* fields : inner) {
    largest = std::max(largest, reserve(*fields).stored_size());
  }
  std::size_t total = 0;
  for (const auto& [number, buffer] : buffers_) {
    total = std::min(total + buffer.element_bytes, allowed + 1);
  }
  if (std::max(largest, total) > allowed) {
    throw ReplayRefusal(fmt::format(
        "its steps use over {} times as much memory as its inputs and outputs", kTimesRecorded));
  }
}

// A model copies bytes between buffers, so all of its buffers grow alike.
void ReplayTensors::choose_scales(bool is_model) {
  constexpr int kHalfToDouble = 4;
  for (auto& [number, buffer] : buffers_) {
    if (is_model) {
      buffer.scale = kHalfToDouble;
    } else if (buffer.has_other_types) {
      throw ReplayRefusal("tensors of different types overlap, so they cannot be widened");
    } else if (buffer.type != nullptr) {
      buffer.scale = widened(*buffer.type).bits / buffer.type->bits;
    }
  }
}

void ReplayTensors::allocate() {
  std::size_t span = 0;
  for (const auto& [number, buffer] : buffers_) {
    span += buffer.size;
    if (span > kMostGibibytes << 30) {
      throw ReplayRefusal(
          fmt::format("its tensors' strides span more than {} GiB", kMostGibibytes));
    }
  }
  for (auto& [number, buffer] : buffers_) {
    buffer.memory = device_.allocate(buffer.size * buffer.scale);
  }
  for (Tensor& tensor : tensors_) {
    tensor.view = view_of(tensor.fields);
  }
}

format::View ReplayTensors::view_of(const format::Json& fields) const {
  const Buffer& buffer = buffers_.at(fields.at("buffer"));
  format::View view = format::view_from_json(fields);
  if (precision_ == Precision::kFloat64) {
    view = widened(view, buffer.scale);
  }
  view.address += format::address_of(buffer.memory.get());
  return view;
}

format::Range ReplayTensors::bytes_of(const format::Json& fields, format::Range recorded) const {
  const Buffer& buffer = buffers_.at(fields.at("buffer"));
  const format::Address start = format::address_of(buffer.memory.get());
  return {start + recorded.begin * buffer.scale, start + recorded.end * buffer.scale};
}

NamedViews ReplayTensors::views() const {
  NamedViews views;
  for (const Tensor& tensor : tensors_) {
    const auto [view, is_new] = views.emplace(tensor.fields.at("name"), tensor.given());
    if (is_new && tensor.fields.value("null", false)) {
      view->second.address = 0;
    }
  }
  return views;
}

const ReplayTensors::Tensor& ReplayTensors::named(const std::string& name) const {
  const auto found = std::ranges::find_if(
      tensors_, [&](const Tensor& tensor) { return tensor.fields.at("name") == name; });
  if (found == tensors_.end()) {
    fail("it lacks the tensor {}", name);
  }
  return *found;
}

bool ReplayTensors::fill_with_zeros() const {
  std::int64_t elements_left = std::int64_t{1} << 22;
  for (const Tensor& tensor : tensors_) {
    if ((elements_left -= tensor.view.element_count()) < 0) {
      return false;
    }
  }
  set_bytes(0);
  return true;
}

void ReplayTensors::set_bytes(int value) const {
  const auto set_memory = ACL_SHIM_LOADED(device_, aclrtMemset);
  for (const Tensor& tensor : tensors_) {
    tensor.view.for_each_range([&](format::Range range) {
      device_.require_prepared(set_memory(format::pointer_to(range.begin), range.size(), value,
                                          range.size()) == ACL_SUCCESS);
    });
  }
}

format::Bytes ReplayTensors::gather(const format::View& view) const {
  return view.gather([&](format::Range range) { return device_.download(range); });
}

void ReplayTensors::take_shapes(
    const std::function<std::vector<std::int64_t>(const std::string&)>& shape_of) {
  for (Tensor& output : std::span(tensors_).subspan(input_count_)) {
    // The recorder may have seen no shape, and has then stored all of the room.
    if (!output.given_shape.empty()) {
      output.result_shape = shape_of(output.fields.at("name"));
    }
  }
}

std::vector<ArrayFile> ReplayTensors::read_outputs() const {
  std::vector<ArrayFile> arrays;
  for (const Tensor& output : std::span(tensors_).subspan(input_count_)) {
    const format::Bytes elements = gather(output.view);
    arrays.emplace_back(output.fields.at("name").get<std::string>(),
                        dtype_named(output.view.type->stored_name).value(),
                        Shape(output.view.shape.begin(), output.view.shape.end()),
                        std::vector(elements.span().begin(), elements.span().end()));
  }
  return arrays;
}

format::Json ReplayTensors::store_inputs(format::Writer& writer) const {
  format::Json list = format::Json::array();
  for (const Tensor& input : std::span(tensors_).first(input_count_)) {
    list.push_back(input.fields);
    list.back()["file"] = writer.store(input.view, input.elements);
    list.back().erase("random");
  }
  return list;
}

format::Json ReplayTensors::store_outputs(format::Writer& writer, bool random) const {
  format::Json list = format::Json::array();
  for (const Tensor& output : std::span(tensors_).subspan(input_count_)) {
    list.push_back(output.fields);
    format::View view = output.view;
    if (!output.result_shape.empty() && output.result_shape != view.shape) {
      const format::View given = output.given();
      view = given.resized(output.result_shape);
      list.back().update(
          {{"shape", view.shape}, {"strides", view.strides}, {"given_shape", given.shape}});
    }
    list.back()["file"] = writer.store(view, gather(view).span());
    list.back().erase("random");
    if (random || output.fields.value("drawn", false)) {
      list.back()["random"] = true;
    }
  }
  return list;
}

}  // namespace aclshim
