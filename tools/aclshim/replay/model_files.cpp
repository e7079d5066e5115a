#include "tools/aclshim/replay/model_files.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"

namespace aclshim {

RecordedModel::RecordedModel(const RecordedCall& call) {
  try {
    const nlohmann::json& file = call.fields->at("om");
    path = file.value("path", "");
    key = file.value("hash", fmt::format("id-{}", file.value("id", 0U)));
  } catch (const nlohmann::json::exception&) {
    fail("call {}: \"om\" must be an object that names its model", call.number);
  }
}

std::vector<std::string> RecordedModel::names() const {
  if (path.empty()) {
    return {key};
  }
  return {std::filesystem::path(path).filename(), path, key};
}

ModelFiles::ModelFiles(const ReplayDevice& device, std::set<RecordedModel> recorded,
                       const std::vector<std::string>& options)
    : device_(device), recorded_(std::move(recorded)) {
  for (const std::string& option : options) {
    choose(option);
  }
}

ModelFiles::~ModelFiles() {
  for (const auto& [path, model] : loaded_) {
    if (model.error.empty()) {
      ACL_SHIM_LOADED(device_, aclmdlUnload)(model.id);
    }
  }
}

// With no name, those of all the models.
std::set<std::string> ModelFiles::keys_named(const std::string& name) const {
  std::set<std::string> keys;
  for (const RecordedModel& model : recorded_) {
    if (name.empty() || std::ranges::count(model.names(), name) > 0) {
      keys.insert(model.key);
    }
  }
  return keys;
}

std::string ModelFiles::name_for(const RecordedModel& model) const {
  for (const std::string& name : model.names()) {
    if (keys_named(name).size() == 1) {
      return name;
    }
  }
  return model.key;
}

void ModelFiles::choose(const std::string& option) {
  // Either side may hold an equals sign.
  std::size_t equals = option.find('=');
  while (equals != std::string::npos && keys_named(option.substr(0, equals)).empty()) {
    equals = option.find('=', equals + 1);
  }
  const bool has_name = equals != std::string::npos;
  const std::set<std::string> keys = keys_named(has_name ? option.substr(0, equals) : "");
  const std::string path = has_name ? option.substr(equals + 1) : option;
  std::error_code absent;
  if (keys.size() != 1 || (!has_name && option.find('=') != std::string::npos &&
                           !std::filesystem::exists(path, absent))) {
    std::set<std::string> names;
    for (const RecordedModel& model : recorded_) {
      names.insert(name_for(model));
    }
    if (names.empty()) {
      fail("--model {}: the recording executes no offline model", option);
    }
    fail("--model {}: expected NAME=FILE, where NAME is one of {}", option, fmt::join(names, ", "));
  }
  if (!chosen_.emplace(*keys.begin(), path).second) {
    fail("--model {}: an earlier --model names the same model", option);
  }
  if (const Loaded& model = load(path); !model.error.empty()) {
    fail("--model {}: {}", option, model.error);
  }
}

const ModelFiles::Loaded& ModelFiles::load(const std::string& path) {
  const auto [found, is_new] = loaded_.try_emplace(path, Loaded{path});
  Loaded& model = found->second;
  if (is_new &&
      ACL_SHIM_LOADED(device_, aclmdlLoadFromFile)(path.c_str(), &model.id) != ACL_SUCCESS) {
    model.error = "it does not load: " + device_.recent_error();
  }
  return model;
}

const ModelFiles::Loaded& ModelFiles::find(const RecordedModel& model) {
  if (const auto chosen = chosen_.find(model.key); chosen != chosen_.end()) {
    return load(chosen->second);
  }
  std::string why = "it was not loaded from a file";
  if (!model.path.empty() && keys_named(model.path).size() > 1) {
    why = "the program loaded several models from that path";
  } else if (!model.path.empty()) {
    const Loaded& loaded = load(model.path);
    if (loaded.error.empty()) {
      return loaded;
    }
    why = loaded.error;
  }
  throw ReplayRefusal(fmt::format(
      "the model {0} needs converting here with atc, and then --model {0}=FILE.om, as {1}",
      name_for(model), why));
}

}  // namespace aclshim
