#include <algorithm>
#include <cstring>
#include <optional>
#include <string_view>

#include "tools/recorder/format/random_task.h"
#include "tools/recorder/state/symbols.h"
#include "tools/recorder/wrappers/launch.h"

namespace aclshim::recorder {
namespace {

// Describes a random task. What it takes from device memory is null, if that cannot be read.
class RandomTaskReader {
 public:
  RandomTaskReader(Process& process, const aclrtRandomNumTaskInfo& task, aclrtStream stream)
      : process_(process),
        task_(task),
        stream_(stream),
        is_live_(!process.models.recording_on(stream)) {
    operation.numeric_class = "random";
    const auto* distribution =
        find_distribution(&format::Distribution::id, task.randomNumFuncParaInfo.funcType);
    const ElementType* type = format::find_element_type(task.dataType);
    if (distribution == nullptr || type == nullptr || type->bits > 64) {
      operation.missing = "its distribution or its type is not known";
      return;
    }
    const Json count = word("count", task.randomNum);
    operation.arguments = {
        {"distribution", distribution->name}, {"dtype", type->name}, {"count", count}};
    for (std::size_t i = 0; i < 2 && distribution->parameters[i] != nullptr; ++i) {
      const auto value =
          parameter(distribution->parameters[i], format::distribution_parameter(task, i), *type);
      operation.arguments[distribution->parameters[i]] =
          value ? format::scalar_to_json(*value) : Json();
    }
    add_result(*type, distribution->id == ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK, count);
    std::array<std::byte, format::kCounterBytes> counter{};
    const bool has_counter =
        read("counter", format::byte_type(), format::address_of(task.randomCounterAddr), counter);
    generator = {{"seed", word("seed", task.randomSeed)},
                 {"counter", has_counter ? Json(format::bytes_to_hex(counter)) : Json()}};
    if (!addressed_.empty()) {
      generator["in_memory"] = addressed_;
    }
    for (const Operand& result : operation.operands) {
      const Range written = result.view->range();
      if (std::ranges::any_of(in_memory_, [&](Range range) {
            return range.begin < written.end && written.begin < range.end;
          })) {
        unrepeatable = "its result overlaps its counter or a parameter";
      }
    }
  }

  Operation operation;
  Json generator;
  // If the task is refused: why its line does not show the cause.
  std::string unrepeatable;

 private:
  bool read(const char* name, const ElementType& type, Address address,
            std::span<std::byte> bytes) {
    const auto count = static_cast<std::int64_t>(bytes.size() / type.stored_bytes());
    // A model reads it anew in each execution.
    if (!is_live_) {
      operation.late_operands.push_back(
          {name, format::Use::kRead, format::View::contiguous(type, {count}, address)});
    }
    in_memory_.push_back(range_at(address, bytes.size()));
    if (std::string_view(name) != "counter") {
      unrepeatable = std::string(name) + " was in device memory";
    }
    if (!is_live_ || !operation.missing.empty()) {
      return false;
    }
    try {
      process_.device.wait_for(stream_);
      std::memcpy(bytes.data(), process_.device.read(in_memory_.back()).data(), bytes.size());
      return true;
    } catch (const Unreadable& error) {
      operation.missing = error.what();
      return false;
    }
  }

  std::optional<format::Scalar> parameter(const char* name, const aclrtRandomParaInfo& info,
                                          const ElementType& type) {
    format::Scalar value{&type};
    const auto bytes = std::span(value.bytes).first(type.stored_bytes());
    if (info.isAddr == 0) {
      if (info.size != bytes.size()) {
        unrepeatable = std::string(name) + " had a size that is not its type's";
      }
      std::memcpy(bytes.data(), info.valueOrAddr, bytes.size());
      return value;
    }
    addressed_.emplace_back(name);
    Address address = 0;
    std::memcpy(&address, info.valueOrAddr, sizeof address);
    return read(name, type, address, bytes) ? std::optional(value) : std::nullopt;
  }

  Json word(const char* name, const aclrtRandomParaInfo& info) {
    const auto value = parameter(name, info, *format::find_element_type(ACL_UINT64));
    return value ? format::scalar_to_json(*value).at("value") : Json();
  }

  // A count in device memory is not checked when the task is queued, so the allocation bounds it.
  void add_result(const ElementType& type, bool is_mask, const Json& count) {
    const ElementType& stored = is_mask ? format::byte_type() : type;
    const Address address = format::address_of(task_.randomResultAddr);
    const std::uint64_t room = process_.tags.bytes_from(address) / stored.stored_bytes();
    std::uint64_t elements = room;
    if (!count.is_null()) {
      const auto values = count.get<std::uint64_t>();
      elements = is_mask ? values / 8 + (values % 8 != 0 ? 1 : 0) : values;
    }
    operation.may_write_less = count.is_null();
    if (task_.randomNum.isAddr != 0 && room > 0) {
      elements = std::min(elements, room);
    }
    try {
      const auto view =
          format::View::contiguous(stored, {static_cast<std::int64_t>(elements)}, address);
      view.range();  // Throws if the count is absurd.
      operation.operands.push_back({"result", format::Use::kWritten, view});
    } catch (const std::range_error& error) {
      operation.missing = error.what();
    }
  }

  Process& process_;
  const aclrtRandomNumTaskInfo& task_;
  aclrtStream stream_;
  bool is_live_;
  std::vector<Range> in_memory_;
  std::vector<std::string> addressed_;  // The names of the values that it takes by address.
};

}  // namespace

ACL_SHIM_INTERPOSE aclError aclrtRandomNumAsync(const aclrtRandomNumTaskInfo* taskInfo,
                                                aclrtStream stream, void* reserve) {
  const Entry entry;
  const auto real = ACL_SHIM_REAL(aclrtRandomNumAsync);
  if (taskInfo == nullptr) {
    return real(taskInfo, stream, reserve);
  }
  std::optional<Launch> launch;
  std::string unrepeatable;
  entry.observe([&](Process& process) {
    RandomTaskReader reader(process, *taskInfo, stream);
    launch.emplace(process, "random", real.name, std::move(reader.operation), stream);
    launch->line()["generator"] = std::move(reader.generator);
    unrepeatable = reserve != nullptr ? "reserve was not null" : reader.unrepeatable;
  });
  const aclError status = real(taskInfo, stream, reserve);
  entry.observe([&](Process&) {
    if (status != ACL_SUCCESS && !unrepeatable.empty()) {
      launch->line()["unrepeatable"] = unrepeatable;
    }
    launch->finish(status);
  });
  return status;
}

}  // namespace aclshim::recorder
