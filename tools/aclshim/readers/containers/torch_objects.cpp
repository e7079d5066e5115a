#include "tools/aclshim/readers/containers/torch_objects.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

using PickleKind = PickleObject::Kind;
using PickleItems = std::span<PickleObject* const>;

// What calling a global would make.
enum class Maker {
  kTensor,       // (storage, offset, sizes, strides, requires_grad, hooks, metadata)
  kTypedTensor,  // the same, with a type before the metadata
  kFirstArgument,
  kSubclass,  // (function, class, its arguments, state)
  kDict,
  kBytes,
  kDevice,
  kNumpyArray,
  kNumpyBuffer,
  kNumpyScalar,
  kNothing,  // It is only ever an argument.
};

std::string_view last_name(std::string_view global) { return global.substr(global.rfind('.') + 1); }

// Of a type, such as torch.float16, or of a storage, such as torch.HalfStorage.
std::optional<StoredType> torch_type(const PickleObject& global) {
  const bool is_torch = global.text.starts_with("torch.") || global.text.starts_with("torch_npu.");
  return global.kind == PickleKind::kGlobal && is_torch ? type_of_torch_name(last_name(global.text))
                                                        : std::nullopt;
}

std::optional<Maker> maker_of(const PickleObject& global) {
  using enum Maker;
  static const std::map<std::string_view, Maker> makers{
      {"torch._utils._rebuild_tensor", kTensor},
      {"torch._utils._rebuild_tensor_v2", kTensor},
      {"torch._utils._rebuild_tensor_v3", kTypedTensor},
      // Its last argument is the format to convert to on an NPU. The file holds plain rows.
      {"torch_npu.utils.storage._rebuild_npu_tensor", kTensor},
      {"torch._utils._rebuild_parameter", kFirstArgument},
      {"torch._utils._rebuild_parameter_with_state", kFirstArgument},
      {"torch._utils._rebuild_device_tensor_from_cpu_tensor", kFirstArgument},
      {"torch._tensor._rebuild_from_type", kSubclass},
      {"torch._tensor._rebuild_from_type_v2", kSubclass},
      {"torch.Size", kFirstArgument},
      {"torch.device", kDevice},
      {"torch.Tensor", kNothing},
      {"torch.nn.parameter.Parameter", kNothing},
      {"collections.OrderedDict", kDict},
      {"collections.defaultdict", kDict},
      {"__builtin__.list", kNothing},
      {"__builtin__.dict", kNothing},
      {"builtins.list", kNothing},
      {"builtins.dict", kNothing},
      {"__builtin__.set", kFirstArgument},
      {"builtins.set", kFirstArgument},
      {"__builtin__.bytes", kBytes},
      {"_codecs.encode", kBytes},
      {"numpy.core.multiarray._reconstruct", kNumpyArray},
      {"numpy._core.multiarray._reconstruct", kNumpyArray},
      {"numpy.core.numeric._frombuffer", kNumpyBuffer},
      {"numpy._core.numeric._frombuffer", kNumpyBuffer},
      {"numpy.core.multiarray.scalar", kNumpyScalar},
      {"numpy._core.multiarray.scalar", kNumpyScalar},
      {"numpy.ndarray", kNothing},
      {"numpy.dtype", kNothing},
  };
  if (const auto found = makers.find(global.text);
      global.kind == PickleKind::kGlobal && found != makers.end()) {
    return found->second;
  }
  // Named tuples, such as the result of torch.topk.
  if (global.kind == PickleKind::kGlobal && global.text.starts_with("torch.return_types.")) {
    return kFirstArgument;
  }
  return torch_type(global) ? std::optional(kNothing) : std::nullopt;
}

bool is_pickled_number(const PickleObject* object) {
  return object->kind == PickleKind::kInteger || object->kind == PickleKind::kFloat ||
         object->kind == PickleKind::kBool;
}

class MemberCollector {
 public:
  explicit MemberCollector(const TorchFile& file)
      : file_(file), work_left_(expansion_limit(file.size)) {}

  Container collect(const PickleObject& root) {
    add(root, 0);
    return std::move(container_);
  }

 private:
  template <typename... Values>
  [[noreturn]] void refuse(fmt::format_string<Values...> text, Values&&... values) const {
    fail("{}: {}", place(), fmt::format(text, std::forward<Values>(values)...));
  }

  std::string place() const {
    return name_.empty() ? file_.name : fmt::format("{}:{:.200}", file_.name, name_);
  }

  // Shared objects can make a short pickle stand for a vast tree.
  void spend_memory(uint64_t bytes) {
    if (bytes > memory_left_) {
      fail("{}: the pickle unfolds to more than the limit of 128 MiB", file_.name);
    }
    memory_left_ -= bytes;
  }

  void spend_work(uint64_t count, uint64_t bytes_each) {
    if (count > work_left_ / bytes_each) {
      refuse(
          "the views stand for more than the limit of 1 GiB and 100 times the file's size; "
          "save them with .contiguous()");
    }
    work_left_ -= count * bytes_each;
  }

  void add(const PickleObject& object, int depth) {
    constexpr int kDeepest = 64;
    if (depth > kDeepest) {
      fail("{}: the pickle is nested deeper than the limit of {} levels", file_.name, kDeepest);
    }
    spend_memory(32);
    switch (object.kind) {
      case PickleKind::kBool:
      case PickleKind::kInteger:
      case PickleKind::kFloat: return add_numbers(std::array{&object}, {});
      case PickleKind::kTuple:
      case PickleKind::kList: return add_list(object.items, depth);
      case PickleKind::kDict: return add_dict(object.items, depth);
      case PickleKind::kCall: return add_call(object, *object.items[0], *object.items[1], depth);
      case PickleKind::kPersistent: refuse("a bare storage; save a tensor of it");
      default: return add_text(text_of(object, depth));
    }
  }

  // Of a key, or of a value that is no array.
  std::string text_of(const PickleObject& object, int depth) {
    spend_memory(32 + 2 * object.text.size());
    switch (object.kind) {
      case PickleKind::kNone: return "None";
      case PickleKind::kBool: return object.integer != 0 ? "True" : "False";
      case PickleKind::kInteger: return std::to_string(object.integer);
      case PickleKind::kFloat: return fmt::format("{}", object.real);
      case PickleKind::kBigInteger: {
        const std::vector<uint8_t> bytes(object.text.rbegin(), object.text.rend());
        return fmt::format("0x{:02x}", fmt::join(bytes, ""));
      }
      case PickleKind::kString:
      case PickleKind::kBytes:
      case PickleKind::kGlobal: return std::string(object.text);
      default: break;
    }
    if (object.kind != PickleKind::kTuple || depth > 64) {
      refuse("a key is not a string, a number or a tuple of those");
    }
    std::string text;
    for (const PickleObject* item : object.items) {
      text.append(text.empty() ? "" : ",").append(text_of(*item, depth + 1));
    }
    return text;
  }

  void add_below(const std::string& key, const PickleObject& value, int depth) {
    const size_t size = name_.size();
    name_.append(name_.empty() ? "" : ".").append(key);
    add(value, depth + 1);
    name_.resize(size);
  }

  void add_list(PickleItems items, int depth) {
    if (!items.empty() && std::ranges::all_of(items, is_pickled_number)) {
      add_numbers(items, {items.size()});
      return;
    }
    for (size_t i = 0; i < items.size(); ++i) {
      add_below(std::to_string(i), *items[i], depth);
    }
  }

  void add_dict(PickleItems items, int depth) {
    for (size_t i = 0; i < items.size(); i += 2) {
      add_below(text_of(*items[i], depth), at(items, i + 1), depth);
    }
  }

  void add_call(const PickleObject& call, const PickleObject& function,
                const PickleObject& argument_tuple, int depth) {
    const PickleItems arguments = argument_tuple.items;
    const Maker maker = maker_of(function).value_or(Maker::kNothing);
    if (maker != Maker::kDict && call.items.size() > 2) {
      malformed();
    }
    switch (maker) {
      case Maker::kTensor: return add_tensor(arguments, false);
      case Maker::kTypedTensor: return add_tensor(arguments, true);
      case Maker::kFirstArgument: return add(at(arguments, 0), depth + 1);
      case Maker::kSubclass:
        if (maker_of(at(arguments, 0)) == Maker::kSubclass) {
          malformed();
        }
        return add_call(call, at(arguments, 0), at(arguments, 2), depth);
      case Maker::kDict:
        // Python 2 gives the items as an argument, in pairs.
        for (const PickleObject* pair : arguments.empty() ? PickleItems() : arguments[0]->items) {
          spend_memory(32);
          add_dict(pair->items, depth);
        }
        return add_dict(PickleItems(call.items).subspan(2), depth);
      case Maker::kBytes: return add_text(bytes_of(call));
      case Maker::kDevice: return;  // The two sides are meant to differ in this.
      case Maker::kNumpyArray: {
        const PickleItems state = call.state != nullptr ? call.state->items : PickleItems();
        return add_numpy(at(state, 2), sizes_of(at(state, 1)), at(state, 3).integer != 0,
                         at(state, 4));
      }
      case Maker::kNumpyBuffer:
        return add_numpy(at(arguments, 1), sizes_of(at(arguments, 2)), at(arguments, 3).text == "F",
                         at(arguments, 0));
      case Maker::kNumpyScalar: return add_numpy(at(arguments, 0), {}, false, at(arguments, 1));
      case Maker::kNothing: malformed();
    }
  }

  [[noreturn]] void malformed() const { refuse("the pickle does not describe it as PyTorch does"); }

  const PickleObject& at(PickleItems items, size_t index) const {
    if (index >= items.size()) {
      malformed();
    }
    return *items[index];
  }

  uint64_t size_of(const PickleObject& object) const {
    if (object.kind != PickleKind::kInteger || object.integer < 0) {
      refuse("a size, a stride or an offset is not an integer from 0 to 2^63 - 1");
    }
    return object.integer;
  }

  Shape sizes_of(const PickleObject& object) {
    const bool is_size = object.kind == PickleKind::kCall && object.items[0]->text == "torch.Size";
    const PickleObject& tuple = is_size ? at(object.items[1]->items, 0) : object;
    if (tuple.kind != PickleKind::kTuple || tuple.items.size() > kMostDimensions) {
      refuse("its shape is not a tuple of up to {} sizes", kMostDimensions);
    }
    spend_memory(8 * tuple.items.size());
    Shape sizes;
    for (const PickleObject* each : tuple.items) {
      sizes.push_back(size_of(*each));
    }
    return sizes;
  }

  // Protocol 2 has no bytes. It has the call _codecs.encode(text, "latin1").
  std::string bytes_of(const PickleObject& object) {
    if (object.kind != PickleKind::kCall) {
      spend_memory(object.text.size());
      return std::string(object.text);
    }
    if (maker_of(*object.items[0]) != Maker::kBytes) {
      malformed();
    }
    const PickleItems arguments = object.items[1]->items;
    const std::string_view text = arguments.empty() ? "" : arguments[0]->text;
    spend_memory(text.size());
    std::string bytes;
    for (size_t i = 0; i < text.size(); ++i) {
      const auto first = static_cast<uint8_t>(text[i]);
      const bool is_pair = first >= 0x80 && i + 1 < text.size();
      bytes += static_cast<char>(is_pair ? first << 6 | (text[++i] & 0x3F) : first);
    }
    return bytes;
  }

  void count_member() {
    spend_memory(name_.size());
    if (container_.size() == kMostMembers) {
      fail("{}: holds more than the limit of {} values", file_.name, kMostMembers);
    }
  }

  void add_text(std::string text) {
    count_member();
    container_.push_back({.kind = Item::Kind::kText, .member = name_, .text = std::move(text)});
  }

  void add_in_memory(std::span<const std::byte> bytes, ArrayLayout layout) {
    count_member();
    const ArrayFile array(bytes_in_memory(place(), {bytes.begin(), bytes.end()}),
                          std::move(layout));
    container_.push_back({.member = name_, .open = [array] { return ArrayFile(array); }});
  }

  template <typename Value>
  void add_numbers_as(Dtype dtype, std::span<const PickleObject* const> numbers,
                      const Shape& shape) {
    std::vector<Value> values;
    values.reserve(numbers.size());
    for (const PickleObject* each : numbers) {
      values.push_back(each->kind == PickleKind::kFloat ? static_cast<Value>(each->real)
                                                        : static_cast<Value>(each->integer));
    }
    add_in_memory(std::as_bytes(std::span(values)), {.dtype = dtype, .shape = shape});
  }

  // A Python float that float32 holds exactly most likely came from one, as loss.item() does.
  void add_numbers(std::span<const PickleObject* const> numbers, const Shape& shape) {
    spend_memory(8 * numbers.size());
    const auto is_float = [](const PickleObject* each) { return each->kind == PickleKind::kFloat; };
    const auto fits_float32 = [&](const PickleObject* each) {
      const double value = is_float(each) ? each->real : static_cast<double>(each->integer);
      return !std::isfinite(value) || (std::abs(value) <= std::numeric_limits<float>::max() &&
                                       static_cast<float>(value) == value);
    };
    if (std::ranges::none_of(numbers, is_float)) {
      add_numbers_as<int64_t>(Dtype::kInt64, numbers, shape);
    } else if (std::ranges::all_of(numbers, fits_float32)) {
      add_numbers_as<float>(Dtype::kFloat32, numbers, shape);
    } else {
      add_numbers_as<double>(Dtype::kFloat64, numbers, shape);
      container_.back().is_python_float = true;
    }
  }

  void add_numpy(const PickleObject& type, Shape shape, bool fortran_order,
                 const PickleObject& data) {
    if (type.kind != PickleKind::kCall || type.state == nullptr) {
      malformed();
    }
    const std::string_view code = at(type.items[1]->items, 0).text;
    const std::optional<Dtype> dtype = dtype_of_npy_code(code);
    if (!dtype) {
      refuse("the NumPy type '{:.40}' is not one of {}", code, dtype_names());
    }
    const std::string bytes = bytes_of(data);
    add_in_memory(std::as_bytes(std::span(bytes)),
                  {.dtype = *dtype,
                   .shape = std::move(shape),
                   .fortran_order = fortran_order,
                   .swap_bytes = at(type.state->items, 1).text == ">"});
  }

  // PyTorch puts off a conjugation or a negation, and saves the values from before it.
  void refuse_lazy_signs(const PickleObject& metadata) {
    spend_memory(metadata.items.size());
    for (size_t i = 0; metadata.kind == PickleKind::kDict && i < metadata.items.size(); i += 2) {
      const std::string_view key = metadata.items[i]->text;
      if ((key == "conj" || key == "neg") && metadata.items[i + 1]->integer != 0) {
        refuse("its {0} bit is set; save it after .resolve_{0}()", key);
      }
    }
  }

  void charge_for_view(const ArrayLayout& layout, uint64_t count, uint64_t span) {
    constexpr uint64_t kCostOfASeek = 64;
    spend_work(count, info(layout.dtype).width);
    uint64_t distinct = std::min<uint64_t>(count, 1);
    for (size_t d = 0; d < layout.shape.size(); ++d) {
      distinct *= layout.strides[d] == 0 ? 1 : layout.shape[d];
    }
    if (distinct != span) {
      spend_work(distinct, kCostOfASeek);
    }
  }

  void add_tensor(PickleItems arguments, bool is_typed) {
    count_member();
    const StorageReference reference = parse_storage_reference(at(arguments, 0), place());
    const std::optional<StoredType> type = is_typed ? torch_type(at(arguments, 6)) : reference.type;
    const uint64_t offset = size_of(at(arguments, 1));
    ArrayLayout layout{.shape = sizes_of(at(arguments, 2)),
                       .swap_bytes = file_.is_big_endian,
                       .strides = sizes_of(at(arguments, 3))};
    if (!type || layout.shape.size() != layout.strides.size()) {
      malformed();
    }
    layout.dtype = type->dtype;
    refuse_lazy_signs(*arguments.back());

    const uint64_t width = info(layout.dtype).width;
    const uint64_t held = reference.size / width;
    const std::optional<uint64_t> count = element_count(layout.shape);
    const std::optional<uint64_t> span = span_of(layout.shape, layout.strides);
    if (!count || !span || (*span > 0 && (offset > held || *span > held - offset))) {
      refuse("the shape {} with strides {} from offset {} does not fit its storage of {} elements",
             shape_text(layout.shape), shape_text(layout.strides), offset, held);
    }
    TorchStorage storage = file_.find_storage(reference);
    spend_work(storage.cost, 1);
    charge_for_view(layout, *count, *span);
    const auto open = [open_storage = std::move(storage.open), name = place(), layout,
                       first = *span > 0 ? offset * width : 0, size = *span * width] {
      return ArrayFile(slice_of(open_storage(), name, first, size), layout);
    };
    container_.push_back({.member = name_, .open = open, .opaque_type = type->opaque_name});
  }

  const TorchFile& file_;
  Container container_;
  std::string name_;
  uint64_t memory_left_ = uint64_t{128} << 20;
  uint64_t work_left_;
};

}  // namespace

// ("storage", its class, its key, its device, its size), and in the legacy form a view of it.
StorageReference parse_storage_reference(const PickleObject& persistent, const std::string& file) {
  constexpr size_t kLongestKey = 200;
  const PickleItems fields =
      persistent.kind == PickleKind::kPersistent ? persistent.items[0]->items : PickleItems();
  const bool is_storage = fields.size() >= 5 && fields[0]->text == "storage" &&
                          fields[2]->text.size() <= kLongestKey &&
                          fields[4]->kind == PickleKind::kInteger &&
                          (fields.size() == 5 || fields[5]->kind == PickleKind::kNone);
  const std::optional<StoredType> type = is_storage ? torch_type(*fields[1]) : std::nullopt;
  if (!type || !element_count({static_cast<uint64_t>(fields[4]->integer)})) {
    fail("{}: the pickle does not describe a storage as PyTorch does", file);
  }
  return {fields[2]->text, *type, fields[4]->integer * info(type->dtype).width};
}

void refuse_code(const Pickle& pickle, const std::string& file) {
  for (const PickleObject& object : pickle.objects()) {
    if (object.kind == PickleKind::kGlobal && !maker_of(object)) {
      fail(
          "{}: the pickle names {}, and no code in a file is ever run. Save dense tensors, in "
          "dicts or lists if you like, such as a state_dict()",
          file, object.text);
    }
  }
}

Container collect_members(const Pickle& pickle, const TorchFile& file) {
  return MemberCollector(file).collect(pickle.root());
}

}  // namespace aclshim
