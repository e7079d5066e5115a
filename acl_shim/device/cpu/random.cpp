#include <Random123/philox.h>

#include <cstdint>

#include "acl_shim/device/cpu/kernels.h"
#include "acl_shim/device/cpu/workers.h"
#include "core/random/generator.h"

namespace acl_shim::cpu {
namespace {

// Enough work to be worth handing to another thread.
constexpr std::int64_t kValuesPerGrain = 1 << 15;

struct Random123Philox {
  static ACL_SHIM_HOST_DEVICE random::Block block(random::Counter counter, std::uint64_t seed) {
    const auto low = [](std::uint64_t pair) { return static_cast<std::uint32_t>(pair); };
    const auto high = [](std::uint64_t pair) { return static_cast<std::uint32_t>(pair >> 32); };
    const auto words = r123::Philox4x32_R<10>()(
        {{low(counter.low), high(counter.low), low(counter.high), high(counter.high)}},
        {{low(seed), high(seed)}});
    return {{words[0], words[1], words[2], words[3]}};
  }
};

}  // namespace

template <>
void run(const RandomTask& task) {
  random::visit_distribution(task, [&](auto tag) {
    using Generator = random::Generator<typename decltype(tag)::Type, Random123Philox>;
    const Generator shared(task);
    parallel_for(static_cast<std::int64_t>(shared.packet_count()),
                 kValuesPerGrain / Generator::kValuesPerPacket,
                 [&shared](std::int64_t begin, std::int64_t end) {
                   // The results cannot alias a local copy, so it stays in registers.
                   const Generator generator = shared;
                   for (std::int64_t packet = begin; packet < end; ++packet) {
                     generator.write_packet(packet);
                   }
                 });
    random::advance_counter(task, Generator::kValuesPerBlock);
  });
}

}  // namespace acl_shim::cpu
