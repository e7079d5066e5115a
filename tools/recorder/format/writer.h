#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <unordered_set>

#include "tools/recorder/format/constants.h"
#include "tools/recorder/format/patches.h"
#include "tools/recorder/format/values.h"

namespace aclshim::format {

enum class End { kComplete, kSizeCap, kWriteFailed, kSourceCutShort };

struct SizeCapReached : std::runtime_error {
  using runtime_error::runtime_error;
};

std::string npy_header(const ElementType& type, const std::vector<std::int64_t>& shape);
// 32 hex digits.
std::string content_hash(std::span<const std::byte> data, std::string_view prefix = {});

// Writes a recording so that it opens, whenever the process dies. Failures throw std::system_error.
// It keeps no file open, as the program around it may close descriptors that are not its own.
class Writer {
 public:
  // Fails with std::errc::file_exists if the folder has a manifest.
  Writer(std::filesystem::path folder, std::uint64_t max_bytes);

  // `members` follow the format's name and version.
  void write_header(const Json& members);
  // Gives the name of the file, for the manifest. Equal tensors share one.
  std::string store(const View& view, std::span<const std::byte> elements);
  std::string store_description(std::string_view text);
  // Takes the place of the last line, if end() has written one.
  void append(const Json& line);
  // Safe in a signal handler.
  bool end(End how, std::uint64_t calls) noexcept;

 private:
  void write_file(const std::string& name, std::string_view header, std::string_view data);
  void spend(std::uint64_t bytes);
  bool write_at_end(std::string_view text) noexcept;

  std::filesystem::path folder_;
  std::filesystem::path manifest_;
  std::uint64_t max_bytes_;
  std::uint64_t spent_bytes_;
  std::uint64_t manifest_bytes_ = 0;
  std::unordered_set<std::string> stored_;
  Patcher patcher_;
};

}  // namespace aclshim::format
