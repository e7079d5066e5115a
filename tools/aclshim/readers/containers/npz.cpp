#include "tools/aclshim/readers/containers/npz.h"

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/npy.h"

namespace aclshim {

Container read_npz(const std::filesystem::path& path, const std::vector<ZipEntry>& entries) {
  constexpr std::string_view kSuffix = ".npy";
  Container container;
  for (const ZipEntry& entry : entries) {
    if (!entry.name.ends_with(kSuffix)) {
      fail("{}: a zip archive that is neither .npz nor PyTorch's, as it holds {:.200}",
           path.string(), entry.name);
    }
    container.arrays.push_back({entry.name.substr(0, entry.name.size() - kSuffix.size()),
                                [path, entry] { return open_npy(open_zip_entry(path, entry)); }});
  }
  return container;
}

}  // namespace aclshim
