#include <algorithm>
#include <map>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/containers/formats.h"
#include "tools/aclshim/readers/containers/torch_objects.h"

namespace aclshim {
namespace {

constexpr std::string_view kPickleName = "data.pkl";

// All of an archive lies in one folder, of any name.
bool is_main_pickle(const ZipEntry& entry) {
  const size_t slash = entry.name.find('/');
  return slash != std::string::npos && entry.name.substr(slash + 1) == kPickleName;
}

void check_storage_size(const std::string& file, const StorageReference& storage, uint64_t held) {
  if (held != storage.size) {
    fail("{}: the storage '{}' needs {} bytes, and the file holds {}", file, storage.key,
         storage.size, held);
  }
}

[[noreturn]] void fail_for_storage(const std::string& file, std::string_view key) {
  fail("{}: the storage '{:.200}' is missing", file, key);
}

}  // namespace

bool is_torch_zip(const std::vector<ZipEntry>& entries) {
  return std::ranges::any_of(entries, is_main_pickle);
}

Container read_torch_zip(const std::filesystem::path& path, const std::vector<ZipEntry>& entries) {
  TorchFile file{path.string(), file_size(path), false, {}};
  const ZipEntry& main = *std::ranges::find_if(entries, is_main_pickle);
  const std::string folder = main.name.substr(0, main.name.size() - kPickleName.size());
  std::map<std::string_view, const ZipEntry*> by_name;
  for (const ZipEntry& entry : entries) {
    const std::string_view name = entry.name;
    if (!name.starts_with(folder) || !by_name.emplace(name.substr(folder.size()), &entry).second) {
      fail("{}: {:.200} is in the archive twice, or outside its folder", file.name, name);
    }
  }
  if (main.size > Pickle::kLongest) {
    fail("{}: the pickle is longer than the limit of 64 MiB", file.name);
  }
  const std::string bytes = open_zip_entry(path, main)->text_at(0, main.size);
  std::string_view rest = bytes;
  const Pickle pickle(rest, file.name);
  refuse_code(pickle, file.name);
  if (const auto order = by_name.find("byteorder"); order != by_name.end()) {
    file.is_big_endian = open_zip_entry(path, *order->second)->starts_with("big");
  }
  file.find_storage = [&](const StorageReference& storage) -> TorchStorage {
    const auto found = by_name.find(fmt::format("data/{}", storage.key));
    if (found == by_name.end()) {
      fail_for_storage(file.name, storage.key);
    }
    ZipEntry entry = *found->second;
    entry.name = std::string(found->first);  // The folder's name may be long, and tells nothing.
    check_storage_size(file.name, storage, entry.size);
    return {[path, entry] { return open_zip_entry(path, entry); },
            entry.is_deflated ? entry.size : 0};
  };
  return collect_members(pickle, file);
}

bool has_legacy_torch_magic(const ByteSource& file) {
  constexpr std::string_view kMagicNumber = "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";
  return file.starts_with("\x80") &&
         file.text_at(0, std::min<uint64_t>(file.size(), 32)).find(kMagicNumber) !=
             std::string::npos;
}

Container read_legacy_torch(const std::filesystem::path& path) {
  const SharedBytes whole = bytes_of_file(path);
  const std::string& name = whole->name();
  const std::string bytes = whole->text_at(0, std::min(whole->size(), Pickle::kLongest));
  std::string_view rest = bytes;
  // The magic number, a version, and facts about the host. The data is little-endian on any host.
  for (int i = 0; i < 3; ++i) {
    refuse_code(Pickle(rest, name), name);
  }
  const Pickle pickle(rest, name);
  refuse_code(pickle, name);
  const Pickle keys(rest, name);

  std::map<std::string_view, StorageReference> storages;
  for (const PickleObject& object : pickle.objects()) {
    if (object.kind == PickleObject::Kind::kPersistent) {
      const StorageReference storage = parse_storage_reference(object, name);
      storages.emplace(storage.key, storage);
    }
  }
  // Each storage follows the count of its elements, in the order of the keys.
  std::map<std::string_view, uint64_t> offsets;
  uint64_t offset = bytes.size() - rest.size();
  for (const PickleObject* key : keys.root().items) {
    const auto found = storages.find(key->text);
    if (found == storages.end()) {
      fail("{}: no tensor has the storage '{:.200}'", name, key->text);
    }
    const StorageReference& storage = found->second;
    check_storage_size(name, storage,
                       whole->integer_at(offset, 8) * info(storage.type.dtype).width);
    whole->check_range(offset + 8, storage.size);
    offsets[storage.key] = offset + 8;
    offset += 8 + storage.size;
  }
  if (offset != whole->size()) {
    fail("{}: {} bytes follow the last storage", name, whole->size() - offset);
  }
  const auto find_storage = [&](const StorageReference& storage) -> TorchStorage {
    const auto found = offsets.find(storage.key);
    if (found == offsets.end()) {
      fail_for_storage(name, storage.key);
    }
    check_storage_size(name, storage, storages.at(storage.key).size);
    return {[path, first = found->second, size = storage.size] {
      return slice_of(bytes_of_file(path), path.string(), first, size);
    }};
  };
  return collect_members(pickle, {name, whole->size(), false, find_storage});
}

}  // namespace aclshim
