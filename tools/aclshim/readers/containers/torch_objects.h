#pragma once

#include <functional>

#include "tools/aclshim/readers/containers/container.h"
#include "tools/aclshim/readers/containers/pickle.h"

// What the objects in the pickle of a PyTorch file mean.
namespace aclshim {

// How a pickle refers to the bytes that its tensors view.
struct StorageReference {
  std::string_view key;
  StoredType type;
  uint64_t size = 0;  // in bytes
};

StorageReference parse_storage_reference(const PickleObject& persistent, const std::string& file);

struct TorchStorage {
  std::function<SharedBytes()> open;
  uint64_t cost = 0;  // the bytes that must be unpacked to read any part of it
};

struct TorchFile {
  std::string name;
  uint64_t size = 0;
  bool is_big_endian = false;
  // Fails if the file has no such storage, of that size.
  std::function<TorchStorage(const StorageReference&)> find_storage;
};

// Fails if the pickle names any function or class but those that stand for tensors and plain data.
void refuse_code(const Pickle& pickle, const std::string& file);

// Names join the keys and indices that lead to a value with dots, as a state dict's do.
Container collect_members(const Pickle& pickle, const TorchFile& file);

}  // namespace aclshim
