#pragma once

#include <utility>
#include <vector>

#include "benchmarks/harness.h"
#include "benchmarks/peers.h"

namespace acl_bench {

void register_elementwise();
void register_ascend_c();
void register_rows();
void register_matmul();
void register_attention();
void register_random();
void register_images();
void register_models();
void register_free_time();
void register_host_time();

// A native peer that rotates through `runs`; it is left out if there is no such peer.
inline void add_peer(std::vector<Contender>& contenders, const char* name,
                     std::vector<peers::Work> runs, double work = 1) {
  if constexpr (peers::kBuilt) {
    if (runs.front()) {
      auto sample = [runs = std::move(runs)] {
        return peers::time_on_device([&](int run) { runs[run % runs.size()](); }, kRunsPerSample);
      };
      contenders.push_back({name, std::move(sample), work});
    }
  }
}

}  // namespace acl_bench
