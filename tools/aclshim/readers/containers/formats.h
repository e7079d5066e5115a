#pragma once

#include "tools/aclshim/readers/containers/container.h"
#include "tools/aclshim/readers/containers/zip.h"

namespace aclshim {

// The tensors, in the order of their data. The header's __metadata__ is left out.
Container read_safetensors(const std::filesystem::path& path);

// What torch.save writes: a zip archive, or the legacy form, which is pickles and then storages.
bool is_torch_zip(const std::vector<ZipEntry>& entries);
Container read_torch_zip(const std::filesystem::path& path, const std::vector<ZipEntry>& entries);

bool has_legacy_torch_magic(const ByteSource& file);
Container read_legacy_torch(const std::filesystem::path& path);

}  // namespace aclshim
