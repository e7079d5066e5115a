#include "gpusim/options.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "gpusim/text.h"

namespace gpusim {
namespace {

std::optional<uint64_t> to_number(std::string_view text) {
  uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) {
    return std::nullopt;
  }
  return value;
}

class Setting {
 public:
  explicit Setting(std::string_view name)
      : info_(*std::find_if(kOptions.begin(), kOptions.end(),
                            [&](const OptionInfo& info) { return info.name == name; })) {
    const char* text = std::getenv(info_.variable);
    text_ = text == nullptr ? "" : text;
  }

  const std::string& text() const { return text_; }

  [[noreturn]] void reject(std::string_view expected) const {
    throw std::invalid_argument(
        concat("--", info_.name, " (", info_.variable, ") is '", text_, "'; expected ", expected));
  }

  template <class T>
  void read(T& value, uint64_t least, uint64_t most) const {
    if (text_.empty()) {
      return;
    }
    const auto number = to_number(text_);
    if (!number || *number < least || *number > most) {
      reject(concat("a number from ", least, " to ", most));
    }
    value = static_cast<T>(*number);
  }

  // Takes MAJOR.MINOR, or the number that CUDA makes of it.
  void read_version(int& value, uint64_t major_unit, uint64_t minor_unit, uint64_t least) const {
    const size_t dot = text_.find('.');
    if (dot == std::string::npos) {
      read(value, least, 100 * major_unit);
      return;
    }
    const auto major = to_number(std::string_view(text_).substr(0, dot));
    const auto minor = to_number(std::string_view(text_).substr(dot + 1));
    if (!major || !minor || *major > 99 || *minor > 9 || *major * major_unit < least) {
      reject("a version such as 12.4 or 7.5");
    }
    value = static_cast<int>(*major * major_unit + *minor * minor_unit);
  }

 private:
  const OptionInfo& info_;
  std::string text_;
};

std::bitset<kSwitches.size()> read_switches(const Setting& setting) {
  std::bitset<kSwitches.size()> enforced;
  std::istringstream list("strict," + setting.text());
  for (std::string item; std::getline(list, item, ',');) {
    const std::string name = item.empty() ? "" : item.substr(1);
    const auto* const rule = std::find(kSwitches.begin(), kSwitches.end(), name);
    if (item == "strict") {
      enforced.set();
      enforced.reset(static_cast<size_t>(Switch::kFirstLoadInCapture));
      enforced.reset(static_cast<size_t>(Switch::kRootConditional));
    } else if (item == "pedantic") {
      enforced.set();
    } else if (item == "permissive") {
      enforced.reset();
    } else if (rule != kSwitches.end() && (item[0] == '+' || item[0] == '-')) {
      enforced.set(rule - kSwitches.begin(), item[0] == '+');
    } else {
      setting.reject("strict, permissive, pedantic, +RULE or -RULE; gpusim --help lists the rules");
    }
  }
  return enforced;
}

Injected read_injected(const Setting& setting) {
  if (setting.text().empty()) {
    return Injected::kError;
  }
  const auto* const found = std::find(kInjected.begin(), kInjected.end(), setting.text());
  if (found == kInjected.end()) {
    setting.reject("error, memory or lost");
  }
  return static_cast<Injected>(found - kInjected.begin());
}

std::bitset<kMaxDevices> read_devices(const Setting& setting) {
  std::bitset<kMaxDevices> devices;
  std::istringstream list(setting.text());
  for (std::string item; std::getline(list, item, ',');) {
    const auto device = to_number(item);
    if (!device || *device >= devices.size()) {
      setting.reject(concat("numbers from 0 to ", kMaxDevices - 1, ", with commas between them"));
    }
    devices.set(*device);
  }
  return devices;
}

int read_runtime_version(const Setting& setting) {
  int version = GPUSIM_TOOLKIT_VERSION;
  setting.read_version(version, 1000, 10, 0);
  if (version != 12000 && version != 12020 && version != GPUSIM_TOOLKIT_VERSION) {
    setting.reject("12.0, 12.2 or the toolkit's version");
  }
  return version;
}

}  // namespace

std::minstd_rand Options::generator() const {
  std::seed_seq sequence{static_cast<uint32_t>(seed), static_cast<uint32_t>(seed >> 32)};
  return std::minstd_rand(sequence);
}

Options Options::from_environment() {
  Options options;
  Setting("seed").read(options.seed, 0, UINT64_MAX);
  options.enforced = read_switches(Setting("unconfirmed"));
  Setting("driver-version").read_version(options.driver_version, 1000, 10, 0);
  options.runtime_version = read_runtime_version(Setting("runtime-version"));
  Setting("wsl").read(options.wsl, 0, 1);
  Setting("compute-capability").read_version(options.compute_capability, 10, 1, 50);
  Setting("devices").read(options.devices, 0, kMaxDevices);
  options.busy_devices = read_devices(Setting("busy-devices"));
  Setting("multiprocessors").read(options.multiprocessors, 1, 1024);
  Setting("random-queues").read(options.random_queues, 0, 1);
  Setting("delay-ms").read(options.delay_ms, 1, 3'600'000);
  Setting("fail-call").read(options.fail_call, 1, UINT64_MAX);
  options.fail_with = read_injected(Setting("fail-with"));
  Setting("decode-all").read(options.decode_all, 0, 1);
  Setting("decode-late").read(options.decode_late, 0, 1);
  Setting("stats").read(options.stats, 0, 1);
  return options;
}

}  // namespace gpusim
