// Which file here stands for each offline model of a recording.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/replay/device/tensors.h"

namespace aclshim {

// What a line says of the .om file that it ran.
struct RecordedModel {
  explicit RecordedModel(const RecordedCall& call);

  // What --model may call it, the handiest first.
  std::vector<std::string> names() const;
  bool operator<(const RecordedModel& other) const {
    return std::tie(key, path) < std::tie(other.key, other.path);
  }

  std::string path;  // Empty if it was loaded from memory.
  std::string key;   // Its hash, or else its id in the program.
};

class ModelFiles {
 public:
  struct Loaded {
    std::string path;
    std::uint32_t id = 0;
    std::string error{};  // Why it does not load.
  };

  // `options` are the values of --model. It fails if one names no model, or does not load.
  ModelFiles(const ReplayDevice& device, std::set<RecordedModel> recorded,
             const std::vector<std::string>& options);
  ~ModelFiles();
  ModelFiles(const ModelFiles&) = delete;
  ModelFiles& operator=(const ModelFiles&) = delete;

  // Throws ReplayRefusal, which says which option to give.
  const Loaded& find(const RecordedModel& model);

 private:
  std::set<std::string> keys_named(const std::string& name) const;
  std::string name_for(const RecordedModel& model) const;
  void choose(const std::string& option);
  const Loaded& load(const std::string& path);

  const ReplayDevice& device_;
  std::set<RecordedModel> recorded_;
  std::map<std::string, std::string> chosen_;  // Paths, by key.
  std::map<std::string, Loaded> loaded_;       // By path.
};

}  // namespace aclshim
