#include "tools/recorder/format/writer.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "tools/recorder/format/hash.h"

namespace aclshim::format {
namespace {

// Kept free under the size cap.
constexpr std::size_t kEndLineRoom = 64;

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int error) {
  throw std::system_error(error, std::generic_category(), "cannot write " + path.string());
}

bool write_all(int file, std::string_view data, std::uint64_t position) {
  // Writing past this limit raises a signal that would end the program.
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && position + data.size() > limit.rlim_cur) {
    errno = EFBIG;
    return false;
  }
  while (!data.empty()) {
    const ssize_t written = pwrite(file, data.data(), data.size(), static_cast<off_t>(position));
    if (written >= 0) {
      data.remove_prefix(written);
      position += written;
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

// Network file systems report a failed write only here.
bool close_after(int file, bool succeeded) {
  const int error = errno;
  const bool closed = close(file) == 0;
  if (!succeeded) {
    errno = error;
  }
  return succeeded && closed;
}

}  // namespace

std::string npy_header(const ElementType& type, const std::vector<std::int64_t>& shape) {
  constexpr std::string_view kMagic("\x93NUMPY\x01\x00", 8);
  constexpr std::size_t kAlignment = 64;
  std::string text = "{'descr': '" + std::string(type.descr);
  text += "', 'fortran_order': False, 'shape': (";
  for (const std::int64_t size : shape) {
    text += std::to_string(size) + ",";
  }
  text += ")}";
  text.append(kAlignment - 1 - (kMagic.size() + 2 + text.size()) % kAlignment, ' ') += '\n';
  const char length[] = {static_cast<char>(text.size()), static_cast<char>(text.size() >> 8)};
  return std::string(kMagic).append(length, 2) + text;
}

std::string content_hash(std::span<const std::byte> data, std::string_view prefix) {
  XXH3_state_t state;
  XXH3_INITSTATE(&state);
  XXH3_128bits_reset(&state);
  XXH3_128bits_update(&state, prefix.data(), prefix.size());
  XXH3_128bits_update(&state, data.data(), data.size());
  XXH128_canonical_t digest;
  XXH128_canonicalFromHash(&digest, XXH3_128bits_digest(&state));
  return bytes_to_hex(std::as_bytes(std::span(digest.digest)));
}

Writer::Writer(std::filesystem::path folder, std::uint64_t max_bytes)
    : folder_(std::move(folder)),
      manifest_(folder_ / kManifestName),
      max_bytes_(max_bytes),
      spent_bytes_(kEndLineRoom) {
  std::filesystem::create_directories(folder_ / kTensorFolder);
  const int file = open(manifest_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0 || close(file) != 0) {
    fail_to_write(manifest_, errno);
  }
}

void Writer::write_header(const Json& members) {
  Json header = {{"format", "aclshim-recording"},
                 {"version", kVersion},
                 {"sees_offline", true},
                 {"sees_media", true}};
  header.update(members);
  // Without this line nothing could say that the cap was reached.
  const std::uint64_t cap = std::exchange(max_bytes_, UINT64_MAX);
  append(header);
  max_bytes_ = cap;
}

std::string Writer::store(const View& view, std::span<const std::byte> elements) {
  const std::string header = npy_header(*view.type, view.shape);
  const std::string hash = content_hash(elements, header);
  const std::string stem = std::string(kTensorFolder) + "/" + hash;
  if (!stored_.contains(hash)) {
    // Should the write fail, the patcher must not offer this tensor as a base.
    Patcher patcher = std::exchange(patcher_, {});
    if (const std::string patch = patcher.patch_for(header, hash, elements); !patch.empty()) {
      write_file(stem + kPatchExtension, patch, {});
    } else {
      write_file(stem + ".npy", header,
                 {reinterpret_cast<const char*>(elements.data()), elements.size()});
    }
    patcher_ = std::move(patcher);
    stored_.insert(hash);
  }
  return stem + ".npy";
}

std::string Writer::store_description(std::string_view text) {
  const std::string hash = content_hash({}, text);
  std::string name = std::string(kTensorFolder) + "/" + hash + kDescriptionExtension;
  if (!stored_.contains(hash)) {
    write_file(name, text, {});
    stored_.insert(hash);
  }
  return name;
}

// A file gets its name only once it is whole.
void Writer::write_file(const std::string& name, std::string_view header, std::string_view data) {
  spend(header.size() + data.size());
  const std::filesystem::path partial = folder_ / kTensorFolder / kPartialName;
  const int file = open(partial.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0 ||
      !close_after(file, write_all(file, header, 0) && write_all(file, data, header.size())) ||
      rename(partial.c_str(), (folder_ / name).c_str()) != 0) {
    const int error = errno;
    unlink(partial.c_str());
    fail_to_write(folder_ / name, error);
  }
}

void Writer::append(const Json& line) {
  const std::string text = line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
  spend(text.size());
  if (!write_at_end(text)) {
    fail_to_write(manifest_, errno);
  }
  manifest_bytes_ += text.size();
}

bool Writer::end(End how, std::uint64_t calls) noexcept {
  constexpr std::string_view kStarts[] = {
      R"({"end":"complete","calls":)", R"({"end":"size_cap","calls":)",
      R"({"end":"write_failed","calls":)", R"({"end":"source_cut_short","calls":)"};
  char line[kEndLineRoom];
  char* next = line + kStarts[static_cast<int>(how)].copy(line, sizeof line);
  next = std::to_chars(next, line + sizeof line - 2, calls).ptr;
  *next++ = '}';
  *next++ = '\n';
  return manifest_bytes_ > 0 && write_at_end({line, static_cast<std::size_t>(next - line)});
}

void Writer::spend(std::uint64_t bytes) {
  if (spent_bytes_ + bytes > max_bytes_) {
    throw SizeCapReached("it has reached its size cap of " + std::to_string(max_bytes_) + " bytes");
  }
  spent_bytes_ += bytes;
}

// Cutting first removes an earlier last line, or the part of a line that a failed write left.
bool Writer::write_at_end(std::string_view text) noexcept {
  const int file = open(manifest_.c_str(), O_WRONLY | O_CLOEXEC);
  return file >= 0 && close_after(file, ftruncate(file, static_cast<off_t>(manifest_bytes_)) == 0 &&
                                            write_all(file, text, manifest_bytes_));
}

}  // namespace aclshim::format
