// What offline models and single operators are given through handles, which ACL does not show.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "tools/recorder/format/values.h"

namespace aclshim::recorder {

using Extents = std::vector<std::int64_t>;

template <typename Key, typename Value>
class Table {
 public:
  void put(Key key, Value value) {
    update(key, [&](Value& held) { held = std::move(value); });
  }
  void erase(Key key) {
    const std::lock_guard lock(mutex_);
    values_.erase(key);
  }
  std::optional<Value> find(Key key) const {
    const std::lock_guard lock(mutex_);
    const auto found = values_.find(key);
    return found != values_.end() ? std::make_optional<Value>(found->second) : std::nullopt;
  }
  // Adds the key if it is new.
  template <typename Change>
  void update(Key key, Change change) {
    const std::lock_guard lock(mutex_);
    change(values_[key]);
  }

 private:
  mutable std::mutex mutex_;
  std::map<Key, Value> values_;
};

// A gear or dynamic AIPP. ACL keeps it in an input of the model, in a form of the device's own.
// NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
struct InputSetting {
  std::uint32_t model_id = 0;
  format::Json arguments;
  std::string hash{};                    // Of that input, once it was set.
  std::vector<Extents> output_shapes{};  // At a gear.
};

// What an aclTensorDesc says.
struct TensorDescription {
  aclDataType type = ACL_DT_UNDEFINED;
  Extents shape{};
  int format = ACL_FORMAT_ND;
  std::string name{};
  std::shared_ptr<const std::vector<std::byte>> constant{};
  bool on_host = false;
};

// NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
struct SingleOperator {
  format::Json arguments = format::Json::object();  // Its type and its attributes.
  std::vector<TensorDescription> inputs{};
  std::vector<TensorDescription> outputs{};
  std::string missing{};
};

struct OfflineState {
  Table<std::uint32_t, format::Json> files;   // By model.
  Table<const void*, InputSetting> settings;  // By the address of the input.
  Table<const aclmdlAIPP*, format::Json> aipp;
  Table<const aclmdlDataset*, std::map<std::size_t, Extents>> input_shapes;
  // ACL gives the outputs' shapes only for the gear that was set last.
  std::mutex gear_mutex;

  Table<const aclopAttr*, format::Json> attributes;
  Table<const aclTensorDesc*, TensorDescription> tensors;  // Only `constant` and `on_host`.
  Table<const aclopHandle*, SingleOperator> handles;
};

}  // namespace aclshim::recorder
