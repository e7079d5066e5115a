#include "tools/aclshim/readers/containers/named_arrays.h"

#include <algorithm>
#include <cstring>
#include <set>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/readers/containers/formats.h"
#include "tools/aclshim/readers/containers/zip.h"
#include "tools/aclshim/readers/npy.h"

namespace aclshim {
namespace {

namespace fs = std::filesystem;

Container read_npz(const fs::path& path, const std::vector<ZipEntry>& entries) {
  constexpr std::string_view kSuffix = ".npy";
  Container container;
  for (const ZipEntry& entry : entries) {
    if (!entry.name.ends_with(kSuffix)) {
      fail("{}: a zip archive that is neither .npz nor PyTorch's, as it holds {:.200}",
           path.string(), entry.name);
    }
    container.push_back({.member = entry.name.substr(0, entry.name.size() - kSuffix.size()),
                         .open = [path, entry] { return open_npy(open_zip_entry(path, entry)); }});
  }
  return container;
}

Container read_container(const fs::path& path) {
  const std::string extension = lower_case_extension(path);
  const SharedBytes file = bytes_of_file(path);
  if (extension == ".npy" || has_npy_magic(*file)) {
    return Container{{.open = [path] { return open_npy(bytes_of_file(path)); }}};
  }
  if (extension == ".safetensors") {
    return read_safetensors(path);
  }
  // These two go by their content, as pytorch_model.bin is not raw.
  if (has_zip_magic(*file)) {
    const std::vector<ZipEntry> entries = list_zip(path);
    return is_torch_zip(entries) ? read_torch_zip(path, entries) : read_npz(path, entries);
  }
  if (has_legacy_torch_magic(*file)) {
    return read_legacy_torch(path);
  }
  if (extension != ".bin" && extension != ".raw" && is_array_name(path)) {
    fail("{}: {}", path.string(),
         file->size() == 0     ? "the file is empty"
         : extension == ".npz" ? "not a zip archive, as numpy.savez writes"
                               : "not a file that torch.save wrote");
  }
  return {{Item::Kind::kRaw}};
}

std::vector<Item> items_of_file(const fs::path& path, const std::string& file) {
  Container items = read_container(path);
  const auto is_array = [](const Item& item) { return item.kind != Item::Kind::kText; };
  if (std::stable_partition(items.begin(), items.end(), is_array) == items.begin()) {
    fail("{}: holds no array", path.string());
  }
  std::set<std::string_view> names;
  for (Item& item : items) {
    item.path = path;
    item.file = file;
    if (!names.insert(item.member).second) {
      fail("{}: holds two things named '{:.200}'", path.string(), item.member);
    }
  }
  return items;
}

bool is_within(const fs::path& inner, const fs::path& outer) {
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

class FolderLister {
 public:
  explicit FolderLister(const std::function<bool(const std::string&)>& skips) : skips_(skips) {}

  std::vector<Item> list(const fs::path& folder) {
    add_folder(folder, "");
    return std::move(items_);
  }

 private:
  void add_folder(const fs::path& folder, const fs::path& name) {
    // Links to links can make a small tree as good as endless.
    constexpr uint64_t kMostEntries = 1'000'000;
    const fs::path real = canonical(folder);
    if (std::ranges::any_of(open_folders_,
                            [&](const fs::path& open) { return is_within(open, real); })) {
      return;  // A link back up, to what is being listed already.
    }
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (++entries_ > kMostEntries) {
        fail("{}: more than the limit of {} files and folders", folder.string(), kMostEntries);
      }
      names.push_back(entry.path().filename().string());
    }
    std::sort(names.begin(), names.end(), [](const std::string& x, const std::string& y) {
      return strverscmp(x.c_str(), y.c_str()) < 0;
    });
    open_folders_.push_back(real);
    for (const std::string& each : names) {
      // macOS leaves these beside the files that it shows or archives.
      if (!each.starts_with("._") && each != ".DS_Store") {
        add_entry(folder / each, (name / each).string());
      }
    }
    open_folders_.pop_back();
  }

  void add_entry(const fs::path& path, const std::string& name) {
    if (skips_ && skips_(name)) {
      return;
    }
    std::error_code broken;
    const fs::file_status status = fs::status(path, broken);
    if (is_directory(status)) {
      add_folder(path, name);
      return;
    }
    try {
      if (is_regular_file(status) && (is_array_name(path) || has_npy_magic(*bytes_of_file(path)))) {
        std::ranges::move(items_of_file(path, name), std::back_inserter(items_));
      } else {
        items_.push_back({Item::Kind::kOtherFile, path, name, ""});
      }
    } catch (const Failure& failure) {
      items_.push_back({Item::Kind::kUnreadable, path, name, "", {}, {}, failure.what()});
    }
  }

  const std::function<bool(const std::string&)>& skips_;
  std::vector<Item> items_;
  std::vector<fs::path> open_folders_;  // by their real paths
  uint64_t entries_ = 0;
};

}  // namespace

std::string lower_case_extension(const fs::path& path) { return lower_case(path.extension()); }

bool is_array_name(const fs::path& path) {
  return is_one_of(lower_case_extension(path),
                   {".npy", ".bin", ".raw", ".npz", ".safetensors", ".pt", ".pth"});
}

bool has_array_magic(const fs::path& path) {
  const SharedBytes file = bytes_of_file(path);
  return has_npy_magic(*file) || has_zip_magic(*file) || has_legacy_torch_magic(*file);
}

std::vector<Item> list_items(const fs::path& path,
                             const std::function<bool(const std::string&)>& skips) {
  return is_directory(path) ? FolderLister(skips).list(path) : items_of_file(path, "");
}

}  // namespace aclshim
