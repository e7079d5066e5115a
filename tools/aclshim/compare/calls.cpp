#include "tools/aclshim/compare/calls.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "tools/aclshim/compare/tensors.h"
#include "tools/aclshim/failure.h"

namespace aclshim {
namespace {

std::string text_field(const RecordedCall& call, const char* key) {
  const auto found = call.fields->find(key);
  return found != call.fields->end() && found->is_string() ? found->get<std::string>() : "";
}

// An argument that is a number, or a scalar that holds one.
std::optional<double> number_argument(const RecordedCall& call, const char* name) {
  const nlohmann::json& arguments = call.fields->at("arguments");
  if (!arguments.contains(name)) {
    return std::nullopt;
  }
  const nlohmann::json& given = arguments[name];
  const nlohmann::json& value = given.contains("value") ? given["value"] : given;
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

std::optional<ValueRange> range_of_draw(const RecordedCall& call) {
  const auto dtype = call.outputs.empty() ? std::nullopt : dtype_named(call.outputs[0].dtype);
  if (call.kind != CallKind::kRandom || !dtype) {
    return std::nullopt;
  }
  const auto with_rounding = [&](double least, double greatest) {
    const double epsilon = info(*dtype).epsilon;
    return ValueRange{least - epsilon * std::abs(least), greatest + epsilon * std::abs(greatest)};
  };
  const std::optional<double> least = number_argument(call, "min");
  const std::optional<double> greatest = number_argument(call, "max");
  if (least && greatest && *least <= *greatest) {
    return with_rounding(*least, *greatest);
  }
  const std::optional<double> mean = number_argument(call, "mean");
  const std::optional<double> deviation = number_argument(call, "stddev");
  if (mean && deviation) {
    const double reach = 9 * std::abs(*deviation);  // One value in 4e18 lies further out.
    return with_rounding(*mean - reach, *mean + reach);
  }
  return std::nullopt;
}

// Unrelated values also pass a tolerance, if they are all smaller than its atol.
bool elements_correspond(const TensorResult& result) {
  return result.status == Status::kAgree && result.errors &&
         result.errors->norm_of_difference <= result.errors->norm_a / 10;
}

std::string argument_text(const nlohmann::json& arguments, const std::string& name) {
  if (!arguments.contains(name)) {
    return "absent";
  }
  const nlohmann::json& value = arguments[name];
  const bool is_scalar = value.contains("value") && value.contains("dtype");
  return fmt::format(
      "{:.200}", is_scalar ? value["value"].dump() + " as " + value["dtype"].dump() : value.dump());
}

void judge_arguments(const RecordedCall& a, const RecordedCall& b, Entry& entry) {
  const nlohmann::json& of_a = a.fields->at("arguments");
  const nlohmann::json& of_b = b.fields->at("arguments");
  if (of_a == of_b) {
    return;
  }
  nlohmann::json of_either = of_a;
  of_either.update(of_b);
  for (const auto& item : of_either.items()) {
    const std::string& name = item.key();
    if (!of_a.contains(name) || !of_b.contains(name) || of_a[name] != of_b[name]) {
      entry.remark(Status::kDiffer,
                   fmt::format("the argument {} is {} in A, and {} in B", name,
                               argument_text(of_a, name), argument_text(of_b, name)));
    }
  }
}

// Returns whether both calls ran in the same way, and left their data.
bool judge_outcomes(const RecordedCall& a, const RecordedCall& b, Entry& entry) {
  bool comparable = true;
  const auto remark_if = [&](bool found, Status status, std::string note) {
    if (found) {
      entry.remark(status, std::move(note));
      comparable = false;
    }
  };
  const std::string lost_a = text_field(a, "missing");
  const std::string lost_b = text_field(b, "missing");
  remark_if(!lost_a.empty(), Status::kMissing, "A has no data: " + lost_a);
  remark_if(!lost_b.empty(), Status::kMissing, "B has no data: " + lost_b);
  remark_if(a.status != b.status, Status::kDiffer,
            fmt::format("it returned {} in A, and {} in B", a.status, b.status));
  for (const RecordedCall* call : {&a, &b}) {
    if (std::string reason = text_field(*call, "error"); !reason.empty()) {
      entry.notes.push_back(std::move(reason));
    }
  }
  remark_if(a.captured != b.captured, Status::kDiffer,
            fmt::format("it is part of a model only in {}", a.captured ? "A" : "B"));
  remark_if(a.kind != b.kind, Status::kMissing, "the two recorders do not know it as one kind");
  return comparable;
}

bool have_same_tensors(const std::vector<RecordedTensor>& a, const std::vector<RecordedTensor>& b,
                       const char* role, Entry& entry) {
  const auto list = [](const std::vector<RecordedTensor>& tensors) {
    std::vector<std::string> each;
    each.reserve(tensors.size());
    for (const RecordedTensor& tensor : tensors) {
      each.push_back(fmt::format("{} {} {}", tensor.name, tensor.dtype, shape_text(tensor.shape)));
    }
    return fmt::format("({})", fmt::join(each, "; "));
  };
  const bool same = list(a) == list(b) && a.size() == b.size();
  if (!same) {
    entry.remark(Status::kDiffer,
                 fmt::format("the {} are {} in A, and {} in B", role, list(a), list(b)));
  }
  return same;
}

}  // namespace

OperatorClass class_of(const RecordedCall& call) {
  const std::string name = text_field(call, "class");
  if (name == "matmul") {
    const double math = number_argument(call, "cubeMathType").value_or(0);
    return math >= 1 && math <= 3 ? OperatorClass::kRoundedMatmul : OperatorClass::kMatmul;
  }
  return name == "reduction" ? OperatorClass::kReduction : OperatorClass::kPlain;
}

std::optional<std::string> why_no_data(const RecordedCall& call) {
  if (call.status != 0) {
    return fmt::format("refused, with status {}", call.status);
  }
  if (call.kind == CallKind::kUnknown) {
    return "unknown to the recorder";
  }
  if (call.captured) {
    return "part of a model, whose results are compared where the program reads them back";
  }
  return std::nullopt;
}

void CallJudge::judge(const RecordedCall& a, const RecordedCall& b, Entry& entry) {
  const bool draws = a.kind == CallKind::kRandom || text_field(a, "class") == "random";
  const bool earlier_draws_correspond = draws_correspond_.value_or(true);
  if (draws && a.status == 0) {
    draws_correspond_ = false;  // until its output shows otherwise
  }
  if (!judge_outcomes(a, b, entry)) {
    return;
  }
  judge_arguments(a, b, entry);
  if (!have_same_tensors(a.inputs, b.inputs, "inputs", entry) ||
      !have_same_tensors(a.outputs, b.outputs, "outputs", entry)) {
    return;
  }
  CallState call;
  call.producer = {a.name, class_of(a), a.kind == CallKind::kCopy};
  call.range = range_of_draw(a);
  call.draws = draws;
  if (const std::optional<std::string> reason = why_no_data(a)) {
    entry.remark(Status::kSkipped, *reason);
    carry_through_model(a, call.producer);
    return;
  }
  if (a.outputs.empty() && a.inputs.empty()) {
    entry.remark(Status::kMissing, "no tensor was recorded");
  }
  judge_inputs(a, b, call, entry);
  judge_outputs(a, b, call, entry);
  if (draws && sees_every_draw_ && earlier_draws_correspond) {
    draws_correspond_ =
        std::all_of(entry.tensors.begin(), entry.tensors.end(), elements_correspond);
  }
}

void CallJudge::judge_inputs(const RecordedCall& a, const RecordedCall& b, CallState& call,
                             Entry& entry) {
  for (size_t i = 0; i < a.inputs.size(); ++i) {
    if (identical_files_.contains({a.inputs[i].file, b.inputs[i].file})) {
      continue;
    }
    TensorResult input = judge_tensor(a.inputs[i], b.inputs[i], true, call);
    if (!input.identical()) {
      call.inputs_correspond &= input.errors && input.status == Status::kAgree;
      call.of_inputs = widened(call.of_inputs, input.tolerance);
    }
    if (is_failure(input.status)) {
      entry.add(std::move(input));
    }
  }
  call.of_inputs.source = "as for its inputs, which are inexact";
  if (entry.inputs_differ()) {
    entry.notes.emplace_back("its inputs already differ; a replay tests the call by itself");
  }
}

void CallJudge::judge_outputs(const RecordedCall& a, const RecordedCall& b, CallState& call,
                              Entry& entry) {
  for (size_t i = 0; i < a.outputs.size(); ++i) {
    TensorResult output = judge_tensor(a.outputs[i], b.outputs[i], false, call);
    if (output.errors && !output.identical() && info(output.dtype.value()).is_float() &&
        !call.producer.is_copy) {
      carried_by_files_[{a.outputs[i].file, b.outputs[i].file}] =
          carry(output.tolerance, output.dtype.value(), a);
    }
    if (entry.inputs_differ()) {
      output.hints.clear();  // The cause lies before this call.
    }
    entry.add(std::move(output));
  }
}

// What a model computed cannot be seen, so it may be as inexact as it is allowed to be.
void CallJudge::carry_through_model(const RecordedCall& call, const Producer& producer) {
  Tolerance of_inputs;
  for (const RecordedTensor& input : call.inputs) {
    if (const auto dtype = dtype_named(input.dtype)) {
      of_inputs = widened(of_inputs, carried_by_type_[*dtype]);
    }
  }
  for (const RecordedTensor& output : call.outputs) {
    if (const auto dtype = dtype_named(output.dtype); dtype && info(*dtype).is_float()) {
      const Tolerance own =
          comparison_.tolerances.choose(*dtype, call.name, producer.operator_class);
      carry(widened(own, of_inputs), *dtype, call);
    }
  }
}

Tolerance CallJudge::carry(Tolerance tolerance, Dtype dtype, const RecordedCall& from) {
  tolerance.source = fmt::format("carried from call {}, {}", from.number, from.name);
  carried_by_type_[dtype] = widened(carried_by_type_[dtype], tolerance);
  return tolerance;
}

TensorResult CallJudge::judge_tensor(const RecordedTensor& a, const RecordedTensor& b,
                                     bool is_input, const CallState& call) {
  TensorResult result;
  result.name = a.name;
  result.is_input = is_input;
  result.dtype = dtype_named(a.dtype);
  result.shape = a.shape;
  if (a.file.empty() || b.file.empty()) {
    if (element_count(a.shape) != 0) {
      result.remark(Status::kMissing, fmt::format("{} has no data", a.file.empty() ? "A" : "B"));
    }
    return result;
  }
  try {
    const ArrayFile array_a = a_.open(a);
    const ArrayFile array_b = b_.open(b);
    if (const auto pair = pair_up(array_a, array_b, comparison_.progress, result)) {
      const bool is_drawn = call.draws && !is_input;
      const bool is_random = is_drawn || (a.random && b.random);
      // Given the same random inputs, an operator must give the same answer.
      const bool is_computed = !is_input && !is_drawn && !call.producer.is_copy;
      const bool is_determined =
          draws_correspond_.value_or(false) || (is_computed && call.inputs_correspond);
      judge_values(*pair, {a.file, b.file}, call, result);
      if (is_random && !is_determined && !elements_correspond(result)) {
        result.status = Status::kAgree;
        result.errors.reset();
        result.tolerance = {};
      }
      explain_mismatches(*pair, is_input ? std::nullopt : std::optional(call.producer),
                         comparison_.options, result);
      if (is_random) {
        judge_distribution(*pair, {is_drawn, is_drawn ? call.range : std::nullopt}, result);
      }
    }
  } catch (const Failure& failure) {
    result.remark(Status::kUnreadable, failure.what());
  }
  if (result.identical()) {
    identical_files_.emplace(a.file, b.file);
  }
  return result;
}

void CallJudge::judge_values(const ArrayPair& pair, const FilePair& files, const CallState& call,
                             TensorResult& result) {
  TolerancePolicy& policy = comparison_.tolerances;
  const Producer& producer = call.producer;
  const bool is_float = info(pair.dtype()).is_float();
  Tolerance tolerance = result.is_input
                            ? policy.choose(pair.dtype())
                            : policy.choose(pair.dtype(), producer.name, producer.operator_class);
  if (is_float && !result.is_input) {
    tolerance = widened(tolerance, call.of_inputs);
  }
  judge_elements(pair, tolerance, result);
  const bool is_passed_on = result.is_input || producer.is_copy;
  if (result.status != Status::kDiffer || !is_float || !is_passed_on) {
    return;
  }
  const auto origin = carried_by_files_.find(files);
  const Tolerance& carried =
      origin != carried_by_files_.end() ? origin->second : carried_by_type_[pair.dtype()];
  if (!tolerance.covers(carried)) {
    judge_elements(pair, widened(tolerance, carried), result);
    passes_by_carrying_ += result.status == Status::kAgree ? 1 : 0;
  }
}

}  // namespace aclshim
