#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/readers/array_file.h"
#include "tools/aclshim/readers/line_reader.h"
#include "tools/recorder/format/constants.h"

// Reads the format of docs/reference/recording-format.md.
namespace aclshim {

using format::kManifestName;

// The recordings of a program's other processes, in order.
std::vector<std::filesystem::path> other_recordings(const std::filesystem::path& folder);

struct RecordedTensor {
  std::string name;
  std::string dtype;
  Shape shape;
  // Names the contents, in any recording. Read it with Recording::open, as it may be stored as a
  // patch. Empty if no data was recorded.
  std::string file;
  bool random = false;
  // Bytes around the pixels of a picture, which have no defined value. Each member is a start, a
  // size, a pitch and a count.
  std::vector<std::array<uint64_t, 4>> padding{};
};

// Such as "self float32 [2, 3]".
std::string tensor_text(const RecordedTensor& tensor);

enum class CallKind {
  kOperator,
  kRandom,
  kCopy,
  kUnknown,
  kWait,
  kKernel,
  kModel,
  kOffline,
  kAclop,
  kMedia
};

struct RecordedCall {
  int64_t number = 0;
  CallKind kind = CallKind::kUnknown;
  std::string name;
  int64_t status = 0;   // Not 0: it was refused, or it is a wait that failed.
  int64_t failure = 0;  // Not 0: its work failed on the device.
  bool captured = false;
  int64_t model = 0;   // The one that it ran, or was captured into. 0 if none, and in version 1.
  std::string caller;  // Where the program made it. May be empty.
  std::optional<std::string> missing;  // Why its data is not all there.
  std::vector<RecordedTensor> inputs;
  std::vector<RecordedTensor> outputs;
  // The whole line, for the fields that are not above. It always has an object "arguments".
  std::shared_ptr<const nlohmann::json> fields;
  size_t line_size = 0;

  // Whether it is of a kind that can be run again.
  bool is_work() const {
    return kind == CallKind::kOperator || kind == CallKind::kRandom || kind == CallKind::kModel ||
           kind == CallKind::kMedia || is_offline();
  }
  // An execution of an offline model, or a call of aclop or aclblas.
  bool is_offline() const { return kind == CallKind::kOffline || kind == CallKind::kAclop; }
  bool is_video() const { return kind == CallKind::kMedia && name.starts_with("aclv"); }
  // Whether its result is a JPEG or a frame of encoded video.
  bool encodes() const { return name == "acldvppJpegEncodeAsync" || name == "aclvencSendFrame"; }
};

// Streams the calls of a recording. Whatever is malformed is a Failure that names the line.
class Recording {
 public:
  explicit Recording(const std::filesystem::path& directory);

  const std::filesystem::path& directory() const { return directory_; }
  const nlohmann::json& header() const { return *header_; }
  int64_t version() const { return version_; }
  bool is_replay() const;
  // Earlier recorders gave no line to a call of DVPP, or to one that is_offline().
  bool sees(const RecordedCall& call) const;

  std::optional<RecordedCall> next();
  // Once next() has returned nothing: why the recording is cut short, or nothing if it is whole.
  const std::optional<std::string>& cut_short() const { return cut_short_; }
  double fraction_read() const {
    return static_cast<double>(bytes_parsed_) / static_cast<double>(lines_.file().size());
  }

  // Checks the file against the manifest. A type that Dtype lacks is left as it is stored.
  ArrayFile open(const RecordedTensor& tensor) const;
  // The same, with zeros for its padding.
  ArrayFile open_defined(const RecordedTensor& tensor) const;
  // The text of the file that lists a model's steps.
  std::string description_of(const RecordedCall& call) const;

 private:
  std::filesystem::path path_within(const std::filesystem::path& file) const;
  ArrayFile open_stored(const std::filesystem::path& file) const;
  std::shared_ptr<nlohmann::json> next_object();
  void read_end(const nlohmann::json& fields);
  std::string place() const;

  std::filesystem::path directory_;
  std::filesystem::path real_directory_;
  LineReader lines_;
  std::shared_ptr<const nlohmann::json> header_;
  std::optional<std::string> cut_short_;
  int64_t version_ = 0;
  size_t line_size_ = 0;
  uint64_t bytes_parsed_ = 0;
  bool ended_ = false;
};

}  // namespace aclshim
