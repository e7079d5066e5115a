#include "acl_shim/offline/model_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <string_view>
#include <vector>

#include "acl_shim/base/error.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim::offline {
namespace {

constexpr std::string_view kModelMagic = "ACLSHIMM";
constexpr std::uint32_t kModelVersion = 1;
constexpr std::uint64_t kMaxDescriptionSize = std::uint64_t{64} << 20;
constexpr std::size_t kWeightsPiece = std::size_t{1} << 20;

std::uint32_t extend_checksum(std::uint32_t checksum, const void* bytes, std::size_t size) {
  return crc32_z(checksum, static_cast<const Bytef*>(bytes), size);
}

}  // namespace

ModelFile::ModelFile(const char* path, const char* name)
    : label_(concat(name, " \"", not_null(path, name), "\"")) {
  // Without O_NONBLOCK, opening a pipe would wait for its writer.
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  file_.reset(descriptor >= 0 ? fdopen(descriptor, "rb") : nullptr);
  struct stat status {};
  if (!file_ || fstat(descriptor, &status) != 0) {
    fail(ACL_ERROR_INVALID_FILE, label_, " cannot be read: ", std::strerror(errno));
  }
  if (!S_ISREG(status.st_mode)) {
    fail(ACL_ERROR_INVALID_FILE, label_, " is not a regular file; expected a .om file");
  }
  read_header(status.st_size);
}

ModelFile::ModelFile(const void* bytes, std::size_t size)
    : label_("model"), memory_(static_cast<const std::byte*>(not_null(bytes, "model"))) {
  if (locate(bytes).kind == MemoryKind::kDevice) {
    fail(ACL_ERROR_INVALID_PARAM, "model (", bytes, ") is device memory; expected host memory");
  }
  read_header(size);
}

void ModelFile::read(std::uint64_t offset, void* to, std::size_t size) const {
  if (memory_ != nullptr) {
    std::memcpy(to, memory_ + offset, size);
  } else if (fseeko(file_.get(), static_cast<off_t>(offset), SEEK_SET) != 0 ||
             std::fread(to, 1, size, file_.get()) != size) {
    fail(ACL_ERROR_READ_MODEL_FAILURE, label_, " cannot be read: ",
         std::feof(file_.get()) != 0 ? "it has become shorter" : std::strerror(errno));
  }
}

void ModelFile::read_header(std::uint64_t file_size) {
  const std::size_t size = std::min<std::uint64_t>(file_size, sizeof header_);
  read(0, &header_, size);
  const std::string_view magic(header_.magic, std::min(size, sizeof header_.magic));
  if (!kModelMagic.starts_with(magic)) {
    fail(ACL_ERROR_PARSE_MODEL, label_, " was not made by acl-shim's atc. ",
         magic.starts_with("IMOD") ? "Huawei's atc compiled it, and it runs only on an Ascend"
                                   : "A .om file from Huawei's atc runs only on an Ascend",
         "; convert its source model (ONNX, TensorFlow or Caffe) here, with the same atc command");
  }
  if (size < sizeof header_) {
    fail(ACL_ERROR_MODEL_SIZE_INVALID, label_, " is truncated: it has ", size, " bytes");
  }
  if (header_.version != kModelVersion || header_.reserved != 0) {
    fail(ACL_ERROR_PARSE_MODEL, label_, " is corrupt, or has version ", header_.version,
         " of the format, and this acl-shim reads version ", kModelVersion,
         "; upgrade acl-shim, or convert the model again");
  }
  const std::uint64_t rest = file_size - size;
  if (header_.description_size > rest || header_.weights_size != rest - header_.description_size) {
    fail(ACL_ERROR_MODEL_SIZE_INVALID, label_, " is truncated or corrupt: it has ", rest,
         " bytes after its header; expected ", header_.description_size, " of description and ",
         header_.weights_size, " of weights");
  }
  if (header_.description_size > kMaxDescriptionSize) {
    fail(ACL_ERROR_MODEL_SIZE_INVALID, label_, " has a description of ", header_.description_size,
         " bytes; the limit is ", kMaxDescriptionSize);
  }
}

std::string ModelFile::read_description() const {
  std::string text(header_.description_size, '\0');
  read(sizeof header_, text.data(), text.size());
  if (extend_checksum(0, text.data(), text.size()) != header_.description_checksum) {
    fail(ACL_ERROR_PARSE_MODEL, label_, " is corrupt: its description fails its checksum");
  }
  return text;
}

void ModelFile::read_weights(
    const std::function<void(std::size_t offset, std::span<const std::byte>)>& take) const {
  std::vector<std::byte> piece;
  std::uint32_t checksum = 0;
  for (std::size_t offset = 0; offset < weights_size(); offset += piece.size()) {
    piece.resize(std::min(kWeightsPiece, weights_size() - offset));
    read(sizeof header_ + header_.description_size + offset, piece.data(), piece.size());
    checksum = extend_checksum(checksum, piece.data(), piece.size());
    take(offset, piece);
  }
  if (checksum != header_.weights_checksum) {
    fail(ACL_ERROR_PARSE_MODEL, label_, " is corrupt: its weights fail their checksum");
  }
}

}  // namespace acl_shim::offline
