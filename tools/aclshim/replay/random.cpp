#include "tools/aclshim/replay/random.h"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/random_task.h"

namespace aclshim {
namespace {

aclrtRandomParaInfo immediate_parameter(const void* value, std::size_t size) {
  aclrtRandomParaInfo parameter{};
  parameter.size = static_cast<std::uint8_t>(std::min(size, sizeof parameter.valueOrAddr));
  std::memcpy(parameter.valueOrAddr, value, parameter.size);
  return parameter;
}

aclrtRandomParaInfo immediate_word(std::uint64_t word) {
  return immediate_parameter(&word, sizeof word);
}

aclrtRandomParaInfo parameter_at(const format::View& view) {
  aclrtRandomParaInfo parameter = immediate_word(view.range().begin);
  parameter.isAddr = 1;
  return parameter;
}

}  // namespace

void launch_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& seed, const NamedViews& tensors, aclrtStream stream) {
  const auto tensor = [&](const char* name) -> const format::View& {
    if (!tensors.contains(name)) {
      fail("a random task has no tensor named {}", name);
    }
    return tensors.at(name);
  };
  const auto* distribution = find_distribution(&format::Distribution::name,
                                               arguments.at("distribution").get<std::string>());
  if (distribution == nullptr) {
    throw ReplayRefusal("this version of acl-shim lacks the distribution");
  }
  const format::ElementType* type =
      format::find_element_type(arguments.at("dtype").get<std::string>());
  if (type == nullptr) {
    fail("a random task's dtype is not known");
  }
  aclrtRandomNumTaskInfo task{};
  task.dataType = type->id;
  task.randomNumFuncParaInfo.funcType = distribution->id;
  for (std::size_t i = 0; i < 2 && distribution->parameters[i] != nullptr; ++i) {
    const char* name = distribution->parameters[i];
    aclrtRandomParaInfo& parameter = format::distribution_parameter(task, i);
    if (arguments.at(name).is_null()) {
      parameter = parameter_at(tensor(name));
    } else {
      const format::Scalar value = format::scalar_from_json(arguments.at(name));
      parameter = immediate_parameter(value.bytes.data(), value.type->stored_bytes());
    }
  }

  // A count that was in device memory may exceed what its allocation had room for.
  const format::View& result = tensor("result");
  const bool is_mask = distribution->id == ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK;
  const std::uint64_t room = static_cast<std::uint64_t>(result.element_count()) * (is_mask ? 8 : 1);
  const format::Json& count = arguments.at("count");
  task.randomNum = count.is_null() ? parameter_at(tensor("count"))
                                   : immediate_word(std::min(count.get<std::uint64_t>(), room));
  task.randomSeed = seed.is_null() ? parameter_at(tensor("seed")) : immediate_word(seed);
  task.randomCounterAddr = format::pointer_to(tensor("counter").address);
  task.randomResultAddr = format::pointer_to(result.address);
  device.require_accepted(ACL_SHIM_LOADED(device, aclrtRandomNumAsync)(&task, stream, nullptr));
}

void replay_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& generator, NamedViews tensors) {
  std::array<std::byte, format::kCounterBytes> count_so_far{};
  format::bytes_from_hex(generator.at("counter"), count_so_far);
  const DeviceMemory counter = device.allocate(count_so_far.size());
  device.upload(counter.get(), count_so_far);
  tensors["counter"].address = format::address_of(counter.get());
  launch_random(device, arguments, generator.at("seed"), tensors, device.stream());
  device.synchronise();
}

}  // namespace aclshim
