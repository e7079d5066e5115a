#include "tools/aclshim/compare/calls/models.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/readers/recording/model_description.h"
#include "tools/recorder/format/operator_table.h"

namespace aclshim {
namespace {

using format::Json;
using format::Use;

const format::Operator& operator_named(const std::string& name) {
  const format::Operator* op = format::find_operator(name);
  if (op == nullptr) {
    fail("{} is not known", name);
  }
  return *op;
}

OperatorClass class_of_step(const Json& step) {
  if (step.at("step") != "operator") {
    return OperatorClass::kPlain;
  }
  return class_named(operator_named(step.at("name")).numeric_class,
                     step.at("arguments").value("cubeMathType", 0.0));
}

Use use_of(const Json& step, const Json& tensor) {
  std::string name = tensor.at("name");
  if (step.at("step") != "operator") {
    return name == "destination" || name == "result" ? Use::kWritten : Use::kRead;
  }
  name = name.substr(0, name.find_first_of("[."));  // One of a list has its number too.
  for (const format::Parameter& parameter : operator_named(step.at("name")).parameters) {
    if (name == parameter.name) {
      return parameter.use;
    }
  }
  return Use::kUpdated;
}

// The class of what each byte of a model's memory holds.
class Flow {
 public:
  explicit Flow(const ModelDescription& description) : may_loop_(description.may_loop()) {
    // A loop may carry a result back to an earlier step.
    constexpr int kMostPasses = 16;
    int passes = 0;
    do {
      if (++passes > kMostPasses) {
        fail("its loops are too deep to follow");
      }
      has_risen_ = false;
      follow(description.model(), !may_loop_);
    } while (may_loop_ && has_risen_);
  }

  OperatorClass class_in(const Json& tensor) {
    OperatorClass widest = OperatorClass::kPlain;
    for (auto [piece, end] = pieces_of(tensor); piece != end; ++piece) {
      widest = std::max(widest, piece->second);
    }
    return widest;
  }

 private:
  // A buffer and an address. Each piece reaches to the next.
  using Pieces = std::map<std::pair<uint64_t, format::Address>, OperatorClass>;

  std::pair<Pieces::iterator, Pieces::iterator> pieces_of(const Json& tensor) {
    const format::Range range = format::view_from_json(tensor).range();
    const auto split = [&](format::Address address) {
      const Pieces::key_type place{tensor.at("buffer").get<uint64_t>(), address};
      const auto next = pieces_.upper_bound(place);
      return pieces_.try_emplace(
          next, place, next == pieces_.begin() ? OperatorClass::kPlain : std::prev(next)->second);
    };
    return {split(range.begin), split(range.end)};
  }

  // Only a step that is sure to run replaces what memory held.
  void follow(const Json& model, bool is_sure) {
    for (const Json& step : model.at("steps")) {
      if (step.at("step") == "execute") {
        follow(step.at("model"), is_sure);
      } else if (step.at("step") == "condition") {
        for (const Json& branch : step.at("branches")) {
          follow(branch, false);
        }
      } else if (step.contains("tensors")) {
        follow_step(step, is_sure);
      }
    }
  }

  void follow_step(const Json& step, bool is_sure) {
    OperatorClass widest = class_of_step(step);
    for (const Json& tensor : step.at("tensors")) {
      if (use_of(step, tensor) != Use::kWritten) {
        widest = std::max(widest, class_in(tensor));
      }
    }
    for (const Json& tensor : step.at("tensors")) {
      if (use_of(step, tensor) == Use::kRead) {
        continue;
      }
      const bool replaces = is_sure && format::view_from_json(tensor).fills_range();
      for (auto [piece, end] = pieces_of(tensor); piece != end; ++piece) {
        has_risen_ = has_risen_ || widest > piece->second;
        piece->second = replaces ? widest : std::max(widest, piece->second);
      }
    }
  }

  Pieces pieces_;
  bool may_loop_;
  bool has_risen_ = false;
};

}  // namespace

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

std::vector<OperatorClass> classes_of_outputs(const Side& execution) {
  const RecordedCall& call = execution.call;
  std::vector<OperatorClass> classes;
  try {
    Flow flow(ModelDescription(execution.recording.description_of(call)));
    for (const nlohmann::json& output : call.fields->at("outputs")) {
      classes.push_back(flow.class_in(Json(output)));
    }
  } catch (const std::exception&) {
    // If the description is at fault, the reference fails on it too, and the report says why.
    classes.assign(call.outputs.size(), class_of(call));
  }
  return classes;
}

}  // namespace aclshim
