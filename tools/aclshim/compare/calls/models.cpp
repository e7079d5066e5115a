#include "tools/aclshim/compare/calls/models.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace aclshim {

void CapturedModels::follow(const RecordedCall& call) {
  if (call.status != 0) {
    return;
  }
  if (call.captured) {
    first_unseen_call_.try_emplace(call.model, call.number);
  } else if (call.kind == CallKind::kModel && call.model != 0) {
    first_unseen_call_.erase(call.model);
    for (const nlohmann::json& inner : call.fields->value("inner_models", nlohmann::json())) {
      if (inner.is_number_integer() && inner != 0) {
        first_unseen_call_.erase(inner.get<int64_t>());
      }
    }
  }
}

std::vector<std::string> CapturedModels::gaps() const {
  std::vector<std::string> gaps;
  gaps.reserve(first_unseen_call_.size());
  for (const auto& [model, call] : first_unseen_call_) {
    gaps.push_back(fmt::format(
        "call {} went into a model, {}", call,
        model == 0
            ? "and a recording of version 1 cannot show which data a model wrote. Record the "
              "program again"
            : "and no execution of that model follows it"));
  }
  return gaps;
}

bool computes_nothing(const RecordedCall& execution) {
  return execution.kind == CallKind::kModel &&
         execution.fields->value("operators", nlohmann::json()) == nlohmann::json::array();
}

bool is_drawn_in_model(const RecordedCall& execution, size_t index) {
  return execution.fields->at("outputs").at(index).value("drawn", nlohmann::json()) == true;
}

}  // namespace aclshim
