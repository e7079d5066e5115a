#include "tools/aclshim/readers/recording/recording.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string_view>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/npy.h"
#include "tools/recorder/format/patches.h"
#include "tools/recorder/format/writer.h"

namespace aclshim {
namespace {

// A tensor that is stored as changes to another.
class Patch {
 public:
  explicit Patch(const std::filesystem::path& path) : file_(path) {
    std::string header(kPatchHeaderBytes, '\0');
    if (file_.size() >= header.size()) {
      file_.read_at(0, std::as_writable_bytes(std::span(header)));
    }
    base_ = header.substr(format::kPatchMagic.size());
    if (!header.starts_with(format::kPatchMagic) ||
        base_.find_first_not_of("0123456789abcdef") != std::string::npos) {
      fail("{}: not a patch; expected {} and a hash in hex", path.string(), format::kPatchMagic);
    }
  }

  // The hash of the tensor that it changes.
  const std::string& base() const { return base_; }
  void apply(std::span<std::byte> data) const {
    const std::string name = file_.path().string();
    if (file_.size() - kPatchHeaderBytes > data.size()) {
      fail("{}: the patch is larger than its tensor", name);
    }
    std::vector<std::byte> runs(file_.size() - kPatchHeaderBytes);
    file_.read_at(kPatchHeaderBytes, runs);
    std::uint64_t reached = 0;
    for (std::span<const std::byte> rest = runs; !rest.empty();) {
      format::PatchRun run{};
      std::memcpy(&run, rest.data(), std::min(sizeof run, rest.size()));
      if (rest.size() < sizeof run || run.size > rest.size() - sizeof run) {
        fail("{}: truncated in a run", name);
      }
      if (run.start < reached || run.start > data.size() || run.size > data.size() - run.start) {
        fail("{}: the run of {} bytes at {} is out of order, or outside the tensor's {} bytes",
             name, run.size, run.start, data.size());
      }
      std::memcpy(data.data() + run.start, rest.data() + sizeof run, run.size);
      reached = run.start + run.size;
      rest = rest.subspan(sizeof run + run.size);
    }
  }

 private:
  static constexpr std::size_t kPatchHeaderBytes = format::kPatchMagic.size() + format::kHashDigits;

  InputFile file_;
  std::string base_;
};

// `chain` has the newest patch first. The result must have the hash in the file name `name`.
ArrayFile patched(const ArrayFile& base, std::span<const Patch> chain,
                  const std::filesystem::path& name) {
  std::vector<std::byte> data = base.read_all();
  std::for_each(chain.rbegin(), chain.rend(), [&](const Patch& patch) { patch.apply(data); });
  const std::string header = format::npy_header(*format::find_element_type(info(base.dtype()).name),
                                                {base.shape().begin(), base.shape().end()});
  if (format::content_hash(data, header) != name.stem().string()) {
    fail("{}: its patches on {} give other contents than its name says, so a file is damaged",
         name.string(), base.path().filename().string());
  }
  return {name.string(), base.dtype(), base.shape(), std::move(data)};
}

// Printing and comparing JSON recurse, so its depth must be bounded.
bool nests_within(const nlohmann::json& value, int levels) {
  return !value.is_structured() ||
         (levels > 0 && std::all_of(value.begin(), value.end(), [&](const nlohmann::json& each) {
            return nests_within(each, levels - 1);
          }));
}

bool leaves_folder(const std::filesystem::path& relative) {
  return relative.empty() || relative.is_absolute() || *relative.lexically_normal().begin() == "..";
}

// Typed access to an object of the manifest.
class ManifestFields {
 public:
  ManifestFields(const nlohmann::json& object, const std::string& place)
      : object_(object), place_(place) {}

  std::string text(const char* key) const {
    return get(key, &nlohmann::json::is_string, "a string").get<std::string>();
  }
  int64_t integer(const char* key) const {
    return get(key, &nlohmann::json::is_number_integer, "an integer").get<int64_t>();
  }
  std::string path(const char* key) const {
    std::string path = text(key);
    if (leaves_folder(path) || path.find('\0') != std::string::npos) {
      fail("{}: the path \"{}\" leaves the recording's folder", place_, path);
    }
    return path;
  }
  bool flag(const char* key) const {
    return has(key) && get(key, &nlohmann::json::is_boolean, "true or false").get<bool>();
  }
  const nlohmann::json& list(const char* key) const {
    return get(key, &nlohmann::json::is_array, "a list");
  }
  bool has(const char* key) const { return object_.contains(key) && !object_[key].is_null(); }
  const std::string& place() const { return place_; }

 private:
  const nlohmann::json& get(const char* key, bool (nlohmann::json::*is_right)() const noexcept,
                            const char* expected) const {
    if (!has(key) || !(object_[key].*is_right)()) {
      fail("{}: \"{}\" must be {}", place_, key, expected);
    }
    return object_[key];
  }

  const nlohmann::json& object_;
  const std::string& place_;
};

RecordedTensor parse_recorded_tensor(const ManifestFields& fields) {
  RecordedTensor tensor;
  tensor.name = fields.text("name");
  tensor.dtype = fields.text("dtype");
  tensor.random = fields.flag("random");
  for (const nlohmann::json& size : fields.list("shape")) {
    if (!size.is_number_unsigned() || tensor.shape.size() == kMostDimensions) {
      fail("{}: \"shape\" must be at most {} sizes, none negative", fields.place(),
           kMostDimensions);
    }
    tensor.shape.push_back(size.get<uint64_t>());
  }
  tensor.file = fields.has("file") ? fields.path("file") : "";
  for (const nlohmann::json& runs :
       fields.has("padding") ? fields.list("padding") : nlohmann::json()) {
    if (!runs.is_array() || runs.size() != 4 ||
        !std::all_of(runs.begin(), runs.end(), std::mem_fn(&nlohmann::json::is_number_unsigned))) {
      fail("{}: each member of \"padding\" must be 4 numbers, none negative", fields.place());
    }
    tensor.padding.push_back(runs);
  }
  return tensor;
}

std::vector<RecordedTensor> parse_recorded_tensors(const ManifestFields& call, const char* key) {
  std::vector<RecordedTensor> tensors;
  if (call.has(key)) {
    for (const nlohmann::json& each : call.list(key)) {
      tensors.push_back(parse_recorded_tensor({each, call.place()}));
    }
  }
  return tensors;
}

CallKind parse_call_kind(const ManifestFields& fields) {
  constexpr std::pair<std::string_view, CallKind> kKinds[] = {
      {"operator", CallKind::kOperator}, {"random", CallKind::kRandom},
      {"copy", CallKind::kCopy},         {"unknown", CallKind::kUnknown},
      {"wait", CallKind::kWait},         {"kernel", CallKind::kKernel},
      {"model", CallKind::kModel},       {"offline", CallKind::kOffline},
      {"aclop", CallKind::kAclop},       {"media", CallKind::kMedia}};
  const std::string kind = fields.text("kind");
  for (const auto& [name, known] : kKinds) {
    if (kind == name) {
      return known;
    }
  }
  fail(
      "{}: \"kind\" is \"{:.40}\"; expected operator, random, copy, model, offline, aclop, media, "
      "kernel, wait or unknown",
      fields.place(), kind);
}

}  // namespace

std::string tensor_text(const RecordedTensor& tensor) {
  return fmt::format("{} {} {}", tensor.name, tensor.dtype, shape_text(tensor.shape));
}

std::vector<std::filesystem::path> other_recordings(const std::filesystem::path& folder) {
  constexpr std::string_view kPrefix = format::kProcessFolder;
  std::vector<std::filesystem::path> folders;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(kPrefix) && name.size() > kPrefix.size() &&
        name.find_first_not_of("0123456789", kPrefix.size()) == std::string::npos &&
        is_directory(entry.symlink_status())) {
      folders.push_back(entry.path());
    }
  }
  std::sort(folders.begin(), folders.end(), [](const auto& a, const auto& b) {
    return std::pair(a.native().size(), a) < std::pair(b.native().size(), b);
  });
  return folders;
}

Recording::Recording(const std::filesystem::path& directory)
    : directory_(directory), lines_(InputFile(directory / kManifestName)) {
  real_directory_ = canonical(absolute(directory / "."));
  header_ = next_object();
  if (!header_) {
    fail("{}: the manifest is empty, or cut short in its first line", directory.string());
  }
  const std::string here = place();
  const ManifestFields fields(*header_, here);
  if (!fields.has("format") || fields.text("format") != "aclshim-recording") {
    fail("{}: not the start of an aclshim recording", here);
  }
  version_ = fields.integer("version");
  if (version_ < 1 || version_ > format::kVersion) {
    fail("{}: the recording has version {}, and this aclshim reads versions 1 to {}", here,
         version_, format::kVersion);
  }
}

bool Recording::is_replay() const { return header_->value("source", nlohmann::json()) == "replay"; }

bool Recording::sees(const RecordedCall& call) const {
  const auto has = [&](const char* flag) { return header_->value(flag, nlohmann::json()) == true; };
  return call.kind == CallKind::kMedia ? has("sees_media")
                                       : !call.is_offline() || has("sees_offline");
}

std::string Recording::place() const {
  return fmt::format("{}:{}", lines_.file().path().string(), lines_.line_number());
}

std::shared_ptr<nlohmann::json> Recording::next_object() {
  constexpr int kDeepestNesting = 16;
  std::optional<std::string> line;
  do {
    line = lines_.next();
  } while (line && line->find_first_not_of(" \t") == std::string::npos);
  if (!line) {
    return nullptr;
  }
  line_size_ = line->size();
  bytes_parsed_ += line_size_ + 1;
  auto object = std::make_shared<nlohmann::json>(nlohmann::json::parse(*line, nullptr, false));
  if (!object->is_object()) {
    if (!lines_.line_was_ended()) {
      return nullptr;  // The writer stopped part way through its last line.
    }
    fail("{}: not a JSON object in UTF-8", place());
  }
  if (!nests_within(*object, kDeepestNesting)) {
    fail("{}: nested deeper than the limit of {} levels", place(), kDeepestNesting);
  }
  return object;
}

void Recording::read_end(const nlohmann::json& fields) {
  const std::string end = ManifestFields(fields, place()).text("end");
  if (end == "size_cap") {
    cut_short_ = "it reached its size cap";
  } else if (end == "write_failed") {
    cut_short_ = "a write failed, as on a full disk";
  } else if (end == "source_cut_short") {
    cut_short_ = "it is the replay of a recording that was cut short";
  } else if (end != "complete") {
    cut_short_ = fmt::format("it ended with \"{:.40}\"", end);
  }
  if (next_object()) {
    fail("{}: the manifest goes on after its last line", place());
  }
}

std::optional<RecordedCall> Recording::next() {
  if (ended_) {
    return std::nullopt;
  }
  const std::shared_ptr<nlohmann::json> object = next_object();
  if (!object || object->contains("end")) {
    ended_ = true;
    if (object) {
      read_end(*object);
    } else {
      cut_short_ = "it has no last line, as when the program is killed or the disk is full";
    }
    return std::nullopt;
  }
  const std::string here = place();
  const ManifestFields fields(*object, here);
  RecordedCall call{
      .number = fields.integer("call"),
      .kind = parse_call_kind(fields),
      .name = fields.text("name"),
      .status = fields.has("status") ? fields.integer("status") : 0,
      .failure = fields.has("failure") ? fields.integer("failure") : 0,
      .captured = fields.flag("captured"),
      .model = fields.has("model") ? fields.integer("model") : 0,
      .caller = fields.has("caller") ? fields.text("caller") : "",
      .missing = fields.has("missing") ? std::optional(fields.text("missing")) : std::nullopt,
      .inputs = parse_recorded_tensors(fields, "inputs"),
      .outputs = parse_recorded_tensors(fields, "outputs"),
      .fields = object,
      .line_size = line_size_};
  if (!fields.has("arguments")) {
    (*object)["arguments"] = nlohmann::json::object();
  } else if (!object->at("arguments").is_object()) {
    fail("{}: \"arguments\" must be an object", here);
  }
  return call;
}

std::filesystem::path Recording::path_within(const std::filesystem::path& file) const {
  std::filesystem::path path = directory_ / file;
  std::error_code error;
  const std::filesystem::path real_path = canonical(path, error);
  if (error) {
    fail("{}: {}", path.string(), error.message());
  }
  if (leaves_folder(real_path.lexically_relative(real_directory_))) {
    fail("{}: a link that leaves the recording's folder", path.string());
  }
  return path;
}

std::string Recording::description_of(const RecordedCall& call) const {
  const std::string here = fmt::format("{}: call {}", directory_.string(), call.number);
  const SharedBytes file =
      bytes_of_file(path_within(ManifestFields(*call.fields, here).path("description")));
  if (file->size() > format::kLargestDescription) {
    fail("{}: larger than the limit of {} MiB", file->name(), format::kLargestDescription >> 20);
  }
  return file->text_at(0, file->size());
}

ArrayFile Recording::open_stored(const std::filesystem::path& file) const {
  const auto is_absent = [&](const std::filesystem::path& name) {
    std::error_code error;
    return !exists(symlink_status(directory_ / name, error));
  };
  std::vector<Patch> chain;
  std::filesystem::path base = file;
  while (is_absent(base)) {
    const auto patch = std::filesystem::path(base).replace_extension(format::kPatchExtension);
    if (is_absent(patch)) {
      break;
    }
    if (chain.size() == format::kLongestChain) {
      fail("{}: its chain of patches is circular, or longer than the limit of {}",
           (directory_ / file).string(), format::kLongestChain);
    }
    base.replace_filename(chain.emplace_back(path_within(patch)).base() + ".npy");
  }
  const ArrayFile array = open_npy(bytes_of_file(path_within(base)));
  return chain.empty() ? array : patched(array, chain, directory_ / file);
}

ArrayFile Recording::open(const RecordedTensor& tensor) const {
  if (tensor.file.empty()) {
    fail("{}: no data was recorded for {}", directory_.string(), tensor.name);
  }
  const std::filesystem::path path = directory_ / tensor.file;
  ArrayFile array = open_stored(tensor.file);
  const std::optional<Dtype> dtype = dtype_named(tensor.dtype);
  if (dtype == Dtype::kBfloat16 && array.dtype() == Dtype::kUint16) {
    array.reinterpret(*dtype);
  }
  if ((dtype && array.dtype() != dtype) || array.shape() != tensor.shape) {
    fail("{}: holds {} {}, and the manifest says {} {}", path.string(), info(array.dtype()).name,
         shape_text(array.shape()), tensor.dtype, shape_text(tensor.shape));
  }
  return array;
}

ArrayFile Recording::open_defined(const RecordedTensor& tensor) const {
  ArrayFile array = open(tensor);
  if (tensor.padding.empty()) {
    return array;
  }
  std::vector<std::byte> bytes = array.read_all();
  uint64_t left = bytes.size();
  for (const auto& [start, size, pitch, count] : tensor.padding) {
    for (uint64_t i = 0; i < count; ++i) {
      const uint64_t at = start + i * pitch;
      if (size == 0 || size > left || at > bytes.size() || size > bytes.size() - at) {
        fail("{}: the padding of {} does not fit in its {} bytes", directory_.string(), tensor.name,
             bytes.size());
      }
      std::memset(&bytes[at], 0, size);
      left -= size;
    }
  }
  return {array.path(), array.dtype(), array.shape(), std::move(bytes)};
}

}  // namespace aclshim
