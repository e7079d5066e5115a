#include "acl_shim/offline/dump_settings.h"

#include <unistd.h>

#include <ctime>
#include <iomanip>
#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/offline/settings_file.h"

namespace acl_shim::offline {
namespace {

struct Dumps {
  std::mutex mutex;
  bool is_open = false;
  std::shared_ptr<const DumpSettings> settings;
};

// Named by the time, so that no run mixes its files with another's.
std::string folder_of_run() {
  static const std::string name = [] {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    return concat(std::put_time(localtime_r(&now, &local), "%Y%m%d%H%M%S"), "_", getpid());
  }();
  return name;
}

// Null if they ask for no dump of layers.
std::shared_ptr<const DumpSettings> read_dump_settings(const Json& file, const char* name,
                                                       const char* path) {
  if (!file.contains("dump")) {
    return nullptr;
  }
  try {
    const Json& dump = file["dump"];
    // These two ask for a dump after an exception or an overflow.
    if (dump.contains("dump_scene") || dump.value("dump_debug", "off") == "on" ||
        (!dump.contains("dump_path") && !dump.contains("dump_list"))) {
      return nullptr;
    }
    if (!dump.contains("dump_path")) {
      refuse_model("dump_path is missing; expected the folder to write to");
    }
    const auto settings = std::make_shared<DumpSettings>();
    settings->folder = std::filesystem::absolute(
        std::filesystem::path(text_in(dump.at("dump_path"))) / folder_of_run());
    if (dump.contains("dump_list")) {
      for (const Json& entry : list_in(dump["dump_list"], "dump_list")) {
        settings->layers[entry.value("model_name", "")].merge(
            entry.value("layer", std::set<std::string>{}));
      }
    }
    if (settings->layers.empty()) {
      settings->layers.try_emplace("");
    }
    return settings;
  } catch (const std::exception& error) {
    fail(ACL_ERROR_INVALID_DUMP_CONFIG, name, " \"", path,
         "\" has bad dump settings: ", error.what());
  }
}

void forget_dumps(DeviceFilter device) {
  if (!device) {
    const Locked<Dumps> dumps;
    dumps->is_open = false;
    dumps->settings = nullptr;
  }
}

void require_open(const Dumps& dumps) {
  if (!dumps.is_open) {
    fail(ACL_ERROR_DUMP_NOT_RUN, "dumps are off; call aclmdlInitDump first");
  }
}

}  // namespace

void configure_dumps(const Json& file, const char* path) {
  if (auto settings = read_dump_settings(file, "configPath", path)) {
    model::at_shutdown(forget_dumps);
    Locked<Dumps>()->settings = std::move(settings);
  }
}

void open_dumps() {
  model::at_shutdown(forget_dumps);
  const Locked<Dumps> dumps;
  if (dumps->is_open || dumps->settings) {
    fail(ACL_ERROR_DUMP_ALREADY_RUN, "dumps are already on, by ",
         dumps->is_open ? "aclmdlInitDump" : "the settings of aclInit");
  }
  dumps->is_open = true;
}

void set_dumps(const char* path) {
  const Locked<Dumps> dumps;
  require_open(*dumps);
  const char* name = "dumpCfgPath";
  dumps->settings = read_dump_settings(read_settings_file(name, not_null(path, name)), name, path);
}

void close_dumps() {
  const Locked<Dumps> dumps;
  require_open(*dumps);
  dumps->is_open = false;
  dumps->settings = nullptr;
}

std::shared_ptr<const DumpSettings> dump_settings_for(const std::string& model) {
  const Locked<Dumps> dumps;
  return dumps->settings && dumps->settings->covers(model) ? dumps->settings : nullptr;
}

}  // namespace acl_shim::offline
