#pragma once

#include "tools/aclshim/readers/containers/container.h"
#include "tools/aclshim/readers/containers/zip.h"

// What torch.save writes: a zip archive, or the legacy form, which is pickles and then storages.
namespace aclshim {

bool is_torch_zip(const std::vector<ZipEntry>& entries);
Container read_torch_zip(const std::filesystem::path& path, const std::vector<ZipEntry>& entries);

bool has_legacy_torch_magic(const ByteSource& file);
Container read_legacy_torch(const std::filesystem::path& path);

}  // namespace aclshim
