#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "acl_shim/ops/network.h"
#include "core/tasks/aipp_work.h"

namespace acl_shim::offline {

inline constexpr std::int64_t kMaxAippBatch = 1 << 16;

// Of the input that holds dynamic parameters.
std::size_t aipp_data_size(std::uint64_t batch);

AippParameters read_static_aipp(const nlohmann::json& json);

// Fills in the sizes that follow from the model's. Fails with `code`, naming the cause, unless
// `size` bytes then hold `shape`, which is [N, C, H, W].
AippParameters fit_aipp(AippParameters given, const ops::Dims& shape, std::size_t size,
                        aclError code);

// `parameters` are fixed ones, or the input that holds dynamic ones.
ops::Network::Id add_aipp(ops::Network& network, ops::Network::Id pictures,
                          const std::variant<AippParameters, ops::Network::Id>& parameters,
                          aclDataType type, const ops::Dims& shape);

}  // namespace acl_shim::offline
