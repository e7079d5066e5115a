#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tools/aclshim/readers/byte_source.h"

namespace aclshim {

struct ZipEntry {
  std::string name;
  uint64_t offset = 0;  // of its data in the archive
  uint64_t stored_size = 0;
  uint64_t size = 0;
  uint32_t crc = 0;
  bool is_deflated = false;
};

bool has_zip_magic(const ByteSource& file);

// The files of an archive, which are stored or deflated, and do not overlap.
std::vector<ZipEntry> list_zip(const std::filesystem::path& path);

// Reading all of it in order also checks its CRC.
SharedBytes open_zip_entry(const std::filesystem::path& path, const ZipEntry& entry);

}  // namespace aclshim
