#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <set>
#include <string>

namespace acl_shim::offline {

struct DumpSettings {
  // Of the model, or of that layer of it.
  bool covers(const std::string& model) const {
    return layers.contains(model) || layers.contains("");
  }
  bool covers(const std::string& model, const std::string& layer) const {
    const auto lists = [&](const std::string& name) {
      const auto listed = layers.find(name);
      return listed != layers.end() && (listed->second.empty() || listed->second.contains(layer));
    };
    return lists(model) || lists("");
  }

  std::filesystem::path folder;  // For this process alone.
  // By model. An empty name or list means all.
  std::map<std::string, std::set<std::string>> layers;
};

// For aclInit. Fails unless the dump settings of `file`, which was read from `path`, are valid.
void configure_dumps(const nlohmann::json& file, const char* path);
// aclmdlInitDump, aclmdlSetDump and aclmdlFinalizeDump.
void open_dumps();
void set_dumps(const char* path);
void close_dumps();

// Null unless that model is dumped.
std::shared_ptr<const DumpSettings> dump_settings_for(const std::string& model);

}  // namespace acl_shim::offline
