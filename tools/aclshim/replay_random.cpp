#include "tools/aclshim/replay_random.h"

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "tools/aclshim/failure.h"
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

const format::Distribution& distribution_named(const std::string& name) {
  for (const format::Distribution& distribution : format::kDistributions) {
    if (name == distribution.name) {
      return distribution;
    }
  }
  throw ReplayRefusal("this version of acl-shim lacks the distribution");
}

}  // namespace

void replay_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& generator, const ReplayTensors& tensors) {
  const format::Distribution& distribution = distribution_named(arguments.at("distribution"));
  const format::View* result = tensors.find("result");
  if (result == nullptr) {
    fail("a random task has no output named result");
  }
  aclrtRandomNumTaskInfo task{};
  task.randomNumFuncParaInfo.funcType = distribution.id;
  for (std::size_t i = 0; i < 2 && distribution.parameters[i] != nullptr; ++i) {
    const format::Scalar value = format::scalar_from_json(arguments.at(distribution.parameters[i]));
    task.dataType = value.type->id;
    format::distribution_parameter(task, i) =
        immediate_parameter(value.bytes.data(), value.type->stored_bytes());
  }

  std::array<std::byte, format::kCounterBytes> count_so_far{};
  format::bytes_from_hex(generator.at("counter"), count_so_far);
  const DeviceMemory counter = allocate_on(device, count_so_far.size());
  upload_to(device, counter.get(), count_so_far);

  // A count that was in device memory may exceed what its allocation had room for.
  const bool is_mask = distribution.id == ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK;
  const std::uint64_t room =
      static_cast<std::uint64_t>(result->element_count()) * (is_mask ? 8 : 1);
  task.randomNum = immediate_word(std::min(arguments.at("count").get<std::uint64_t>(), room));
  task.randomSeed = immediate_word(generator.at("seed"));
  task.randomCounterAddr = counter.get();
  task.randomResultAddr = format::pointer_to(result->address);
  device.require_accepted(
      ACL_SHIM_LOADED(device, aclrtRandomNumAsync)(&task, device.stream(), nullptr));
  device.synchronise();
}

}  // namespace aclshim
