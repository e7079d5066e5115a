#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iomanip>
#include <limits>
#include <vector>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/error.h"
#include "acl_shim/graph/submit.h"
#include "core/random/parameters.h"
#include "core/types/data_type.h"

namespace acl_shim::api {
namespace {

constexpr aclError kInvalid = ACL_ERROR_RT_PARAM_INVALID;
constexpr std::uint64_t kMaxBytes = std::numeric_limits<std::int64_t>::max();

// The device memory that a task reads.
using Inputs = std::vector<MemoryAccess>;

bool is_real(aclDataType type) {
  return type == ACL_FLOAT || type == ACL_FLOAT16 || type == ACL_BF16;
}

bool is_integer(aclDataType type) {
  return type == ACL_INT32 || type == ACL_INT64 || type == ACL_UINT32 || type == ACL_UINT64;
}

Distribution to_distribution(const aclrtRandomNumFuncType& function) {
  // A C caller can store any number in an enum, which C++ must not load as one.
  int value = 0;
  std::memcpy(&value, &function, sizeof(value));
  switch (value) {
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK: return Distribution::kDropoutMask;
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS: return Distribution::kUniform;
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS: return Distribution::kNormal;
    case ACL_RT_RANDOM_NUM_FUNC_TYPE_TRUNCATED_NORMAL_DIS: return Distribution::kTruncatedNormal;
    default: fail(kInvalid, "funcType is ", value, "; expected an aclrtRandomNumFuncType, 0 to 3");
  }
}

void check_type(Distribution distribution, aclDataType type) {
  const bool takes_integers = distribution == Distribution::kUniform;
  if (!is_real(type) && !(takes_integers && is_integer(type))) {
    fail(kInvalid, "dataType is ", type_name(type), "; a ",
         kDistributionNames[static_cast<int>(distribution)], " task takes ACL_FLOAT, ACL_FLOAT16",
         takes_integers ? ", ACL_BF16, ACL_INT32, ACL_INT64, ACL_UINT32 or ACL_UINT64"
                        : " or ACL_BF16");
  }
}

// Reads only the bytes that hold the value: the rest of `info` is often uninitialised.
RandomParameter to_parameter(const aclrtRandomParaInfo& info, const char* name, std::size_t width,
                             Inputs& inputs) {
  RandomParameter parameter{};
  if (info.isAddr == 0) {
    if (info.size != width) {
      fail(kInvalid, name, ".size is ", +info.size, "; expected ", width, ", the value's width");
    }
    std::memcpy(&parameter.bits, info.valueOrAddr, width);
  } else if (info.isAddr == 1) {
    std::memcpy(&parameter.address, info.valueOrAddr, sizeof(info.valueOrAddr));
    if (parameter.address == nullptr) {
      fail(ACL_ERROR_INVALID_PARAM, name, ".isAddr is 1, but its address is null");
    }
    inputs.push_back({name, parameter.address, width, 1, Access::kRead});
  } else {
    fail(kInvalid, name, ".isAddr is ", +info.isAddr, "; expected 0 or 1");
  }
  return parameter;
}

template <typename Predicate>
void check_real(const RandomParameter& parameter, aclDataType type, const char* name,
                const char* expected, Predicate is_valid) {
  if (parameter.address != nullptr) {
    return;
  }
  const float value = random::read_real(parameter, type);
  if (!is_valid(value)) {
    fail(kInvalid, name, " is ", std::setprecision(9), value, "; expected ", expected);
  }
}

void check_finite(const RandomParameter& parameter, aclDataType type, const char* name) {
  check_real(parameter, type, name, "a finite number",
             [](float value) { return random::is_finite(value); });
}

template <typename T>
void check_order(T min, T max) {
  if (min > max) {
    fail(kInvalid, "min is ", std::setprecision(9), min, "; expected at most max, which is ", max);
  }
}

void check_range(const RandomTask& task) {
  const RandomParameter& min = task.first;
  const RandomParameter& max = task.second;
  if (is_real(task.type)) {
    check_finite(min, task.type, "min");
    check_finite(max, task.type, "max");
  }
  if (min.address != nullptr || max.address != nullptr) {
    return;
  }
  if (is_real(task.type)) {
    check_order(random::read_real(min, task.type), random::read_real(max, task.type));
  } else if (task.type == ACL_INT32) {
    check_order(static_cast<std::int32_t>(min.bits), static_cast<std::int32_t>(max.bits));
  } else if (task.type == ACL_INT64) {
    check_order(static_cast<std::int64_t>(min.bits), static_cast<std::int64_t>(max.bits));
  } else {
    check_order(min.bits, max.bits);
  }
}

void set_distribution_parameters(RandomTask& task, const aclrtRandomNumFuncParaInfo& function,
                                 Inputs& inputs) {
  const auto parameter = [&](const aclrtRandomParaInfo& info, const char* name) {
    return to_parameter(info, name, element_size(task.type), inputs);
  };
  const auto& info = function.paramInfo;
  switch (task.distribution) {
    case Distribution::kDropoutMask:
      task.first = parameter(info.dropoutBitmaskInfo.dropoutRation, "dropoutRation");
      check_real(task.first, task.type, "dropoutRation", "0 to 1",
                 [](float ratio) { return ratio >= 0 && ratio <= 1; });
      break;
    case Distribution::kUniform:
      task.first = parameter(info.uniformDisInfo.min, "min");
      task.second = parameter(info.uniformDisInfo.max, "max");
      check_range(task);
      break;
    case Distribution::kNormal:
    case Distribution::kTruncatedNormal:
      task.first = parameter(info.normalDisInfo.mean, "mean");
      task.second = parameter(info.normalDisInfo.stddev, "stddev");
      check_finite(task.first, task.type, "mean");
      check_real(task.second, task.type, "stddev", "a finite number that is not negative",
                 [](float stddev) { return random::is_finite(stddev) && stddev >= 0; });
      break;
  }
}

std::uintptr_t to_integer(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

// Cuts the `room` bytes that follow `result` short at the first input among them.
std::size_t room_before_inputs(const std::byte* result, std::size_t room, const Inputs& inputs) {
  for (const MemoryAccess& input : inputs) {
    if (to_integer(input.begin) >= to_integer(result)) {
      room = std::min(room, to_integer(input.begin) - to_integer(result));
    }
  }
  return room;
}

// Sets the task's capacity, and returns the memory that it may write.
MemoryAccess size_results(RandomTask& task, const Inputs& inputs) {
  const bool is_mask = task.distribution == Distribution::kDropoutMask;
  const std::size_t width = is_mask ? 1 : element_size(task.type);
  const std::size_t allocated = locate(task.result).device_bytes;
  std::uint64_t elements = 0;
  if (task.count.address == nullptr) {
    task.capacity = task.count.bits;
    elements = is_mask ? random::divide_up(task.capacity, 8) : task.capacity;
    if (elements > kMaxBytes / width) {
      fail(kInvalid, "randomNum is ", task.capacity, ", so its size in bytes overflows; expected ",
           "at most ", kMaxBytes / width);
    }
    // An address that no allocation holds is refused later, in better words.
    if (allocated != 0 && elements * width > allocated) {
      fail(kInvalid, "randomNum is ", task.capacity, ", which takes ", elements * width,
           " bytes; the allocation has ", allocated, " from randomResultAddr to its end");
    }
  } else {
    // Asking for one element, where there is room for none, gets the address refused.
    elements = std::max<std::size_t>(room_before_inputs(task.result, allocated, inputs) / width, 1);
    task.capacity = is_mask ? elements * 8 : elements;
  }
  return {"randomResultAddr", task.result, elements * width, width, Access::kWrite};
}

// Threads read the inputs while others write, so an overlap would be a race.
void check_disjoint(const MemoryAccess& results, const Inputs& inputs) {
  for (const MemoryAccess& input : inputs) {
    if (to_integer(input.begin) - to_integer(results.begin) < results.size ||
        to_integer(results.begin) - to_integer(input.begin) < input.size) {
      fail(kInvalid, input.name, " is at ", input.begin, ", which overlaps the ", results.size,
           " bytes of randomResultAddr at ", results.begin, "; expected separate memory");
    }
  }
}

}  // namespace

void aclrtRandomNumAsync(const aclrtRandomNumTaskInfo* taskInfo, aclrtStream stream,
                         void* reserve) {
  const aclrtRandomNumTaskInfo& info = *not_null(taskInfo, "taskInfo");
  if (reserve != nullptr) {
    fail(kInvalid, "reserve is ", reserve, "; expected null");
  }

  RandomTask task{};
  task.distribution = to_distribution(info.randomNumFuncParaInfo.funcType);
  task.type = info.dataType;
  check_type(task.distribution, task.type);
  task.result = static_cast<std::byte*>(info.randomResultAddr);
  task.counter = static_cast<std::byte*>(not_null(info.randomCounterAddr, "randomCounterAddr"));

  Inputs spans{{"randomCounterAddr", task.counter, kRandomCounterBytes, 1, Access::kReadWrite}};
  task.seed = to_parameter(info.randomSeed, "randomSeed", sizeof(std::uint64_t), spans);
  task.count = to_parameter(info.randomNum, "randomNum", sizeof(std::uint64_t), spans);
  set_distribution_parameters(task, info.randomNumFuncParaInfo, spans);

  const MemoryAccess results = size_results(task, spans);
  if (results.size == 0) {
    submit_kernels(*current_stream(stream), {}, spans, kInvalid);
    return;
  }
  not_null(task.result, "randomResultAddr");
  check_disjoint(results, spans);
  spans.push_back(results);
  const Task tasks[] = {task};
  submit_kernels(*current_stream(stream), tasks, spans, kInvalid);
}

}  // namespace acl_shim::api
