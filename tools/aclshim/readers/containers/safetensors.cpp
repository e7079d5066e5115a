#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/containers/formats.h"

namespace aclshim {
namespace {

struct SafeTensor {
  std::string name;
  StoredType type;
  Shape shape;
  uint64_t begin = 0;
  uint64_t end = 0;
};

// Takes each tensor as the parser finishes it, so that the document never grows.
class SafetensorsHeader {
 public:
  explicit SafetensorsHeader(std::string file) : file_(std::move(file)) {}

  std::vector<SafeTensor> parse(const std::string& text) {
    try {
      const nlohmann::json rest = nlohmann::json::parse(
          text, [&](int depth, Event event, Json& value) { return take(depth, event, value); });
    } catch (const nlohmann::json::exception& error) {
      fail("{}: the header is not JSON: {:.300}", file_, error.what());
    }
    return std::move(tensors_);
  }

 private:
  using Json = nlohmann::json;
  using Event = Json::parse_event_t;

  // Returns whether to keep the value.
  bool take(int depth, Event event, const Json& value) {
    constexpr size_t kMostEvents = 4 * kMostDimensions;
    const bool is_object = event == Event::object_start || event == Event::object_end;
    if (depth == 1 && event == Event::key) {
      name_ = value.get<std::string>();
      events_ = 0;
      return !is_metadata();
    }
    if (depth > 3 || (depth == 0 && !is_object)) {
      fail("{}: the header is not an object of tensors", file_);
    }
    if (depth == 0 || is_metadata()) {
      return depth == 0;
    }
    if (++events_ > kMostEvents || (depth == 1 && !is_object)) {
      malformed();
    }
    if (depth == 1 && event == Event::object_end) {
      add(value);
      return false;
    }
    return true;
  }

  bool is_metadata() const { return name_ == "__metadata__"; }

  [[noreturn]] void malformed() const {
    fail("{}: '{:.200}' needs a dtype, a shape of up to {} sizes, and two data_offsets", file_,
         name_, kMostDimensions);
  }

  Shape sizes(const Json& tensor, const char* key) const {
    const auto list = tensor.find(key);
    if (list == tensor.end() || !list->is_array() || list->size() > kMostDimensions ||
        !std::all_of(list->begin(), list->end(),
                     [](const Json& each) { return each.is_number_unsigned(); })) {
      malformed();
    }
    return list->get<Shape>();
  }

  void add(const Json& tensor) {
    const Shape offsets = sizes(tensor, "data_offsets");
    const auto code = tensor.find("dtype");
    if (offsets.size() != 2 || code == tensor.end() || !code->is_string()) {
      malformed();
    }
    const std::optional<StoredType> type = type_of_safetensors_code(code->get<std::string>());
    if (!type) {
      fail("{}: '{:.200}' has the type {:.40}, which is not read", file_, name_,
           code->get<std::string>());
    }
    if (tensors_.size() == kMostMembers) {
      fail("{}: holds more than the limit of {} tensors", file_, kMostMembers);
    }
    tensors_.push_back({name_, *type, sizes(tensor, "shape"), offsets[0], offsets[1]});
  }

  std::string file_;
  std::string name_;
  size_t events_ = 0;
  std::vector<SafeTensor> tensors_;
};

}  // namespace

Container read_safetensors(const std::filesystem::path& path) {
  constexpr uint64_t kLongestHeader = 100'000'000;  // the format's own limit
  const SharedBytes file = bytes_of_file(path);
  const uint64_t length = file->integer_at(0, 8);
  if (length > kLongestHeader) {
    fail("{}: not a .safetensors file: the header claims {} bytes, and the limit is {}",
         file->name(), length, kLongestHeader);
  }
  std::vector<SafeTensor> tensors = SafetensorsHeader(file->name()).parse(file->text_at(8, length));
  std::ranges::stable_sort(tensors, {},
                           [](const SafeTensor& each) { return std::pair(each.begin, each.end); });
  const uint64_t start = 8 + length;
  uint64_t end = 0;
  Container container;
  for (const SafeTensor& tensor : tensors) {
    if (tensor.begin != end || tensor.end < tensor.begin) {
      fail("{}: the data of '{:.200}' overlaps another tensor's, or follows a gap", file->name(),
           tensor.name);
    }
    end = tensor.end;
    const auto open = [path, tensor, start] {
      return ArrayFile(
          slice_of(bytes_of_file(path), fmt::format("{}:{:.200}", path.string(), tensor.name),
                   start + tensor.begin, tensor.end - tensor.begin),
          {.dtype = tensor.type.dtype, .shape = tensor.shape});
    };
    container.push_back(
        {.member = tensor.name, .open = open, .opaque_type = tensor.type.opaque_name});
  }
  if (const uint64_t held = file->size() - start; held != end) {
    fail("{}: {}the tensors need {} bytes of data, and the file holds {}", file->name(),
         held < end ? "truncated: " : "", end, held);
  }
  return container;
}

}  // namespace aclshim
