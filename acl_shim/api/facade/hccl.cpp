// The one call of HCCL that torch_npu makes at each start.

#include <cstdint>

// Setting 0 asks for repeatable collectives, or not. There are none here, so either value holds.
extern "C" __attribute__((visibility("default"))) int HcclSetConfig(int config,
                                                                    std::int32_t value) {
  constexpr int kBadParameter = 1;  // Assumed.
  return config == 0 && (value == 0 || value == 1) ? 0 : kBadParameter;
}
