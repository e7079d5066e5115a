#include "tools/aclshim/compare/report/json_values.h"
#include "tools/aclshim/compare/report/wording.h"
#include "tools/aclshim/compare/report/writers.h"

namespace aclshim {
namespace {

constexpr int kJsonReportVersion = 1;

nlohmann::json element_json(const std::optional<Element>& element, const TensorResult& tensor) {
  if (!element) {
    return nullptr;
  }
  const auto value = [&](long double x) -> nlohmann::json {
    if (info(tensor.dtype.value()).is_float()) {
      return json_number(static_cast<double>(x));
    }
    return x < 0 ? nlohmann::json(static_cast<int64_t>(x))
                 : nlohmann::json(static_cast<uint64_t>(x));
  };
  return {{"index", unflatten(element->index, tensor.shape)},
          {"flat_index", element->index},
          {"a", value(element->a)},
          {"b", value(element->b)},
          {"error", json_number(element->error)}};
}

nlohmann::json errors_json(const Errors& errors, const TensorResult& tensor) {
  return {{"identical", errors.identical},
          {"mismatches", errors.mismatches.count},
          {"first_mismatch", element_json(errors.mismatches.first, tensor)},
          {"nan_mismatches", errors.nan_mismatches.count},
          {"first_nan_mismatch", element_json(errors.nan_mismatches.first, tensor)},
          {"infinity_mismatches", errors.infinity_mismatches.count},
          {"first_infinity_mismatch", element_json(errors.infinity_mismatches.first, tensor)},
          {"worst_absolute", element_json(errors.worst_absolute, tensor)},
          {"worst_relative", element_json(errors.worst_relative, tensor)},
          {"worst_ulps", element_json(errors.worst_ulps, tensor)},
          {"worst_ratio", element_json(errors.worst_ratio, tensor)},
          {"cosine", json_or_null(errors.cosine)}};
}

nlohmann::json sample_json(const SampleSummary& sample) {
  return {{"mean", json_number(sample.mean)},
          {"deviation", json_number(sample.deviation)},
          {"least", sample.least},
          {"greatest", sample.greatest},
          {"nans", sample.nans},
          {"infinities", sample.infinities}};
}

nlohmann::json distribution_json(const DistributionTest& test) {
  return {{"identical", test.identical},
          {"distance", test.distance},
          {"limit", json_number(test.distance_limit)},
          {"mean_shift", json_number(test.mean_shift)},
          {"mean_shift_limit", kMeanShiftLimit},
          {"a", sample_json(test.a)},
          {"b", sample_json(test.b)}};
}

nlohmann::json text_or_null(const std::string& text) {
  return text.empty() ? nlohmann::json() : nlohmann::json(printable(text));
}

const char* method_name(const TensorResult& tensor) {
  constexpr std::array kNames{"elementwise", "reference", "provenance", "distribution", "decoded"};
  return tensor.method == Method::kDirect && !tensor.errors
             ? "none"
             : kNames.at(static_cast<size_t>(tensor.method));
}

nlohmann::json reference_json(const ReferenceCheck& check) {
  nlohmann::json object;
  object["precision"] = check.in_float64 ? "float64" : "recorded";
  for (size_t side = 0; side < check.sides.size(); ++side) {
    const ReferenceCheck::OfSide& each = check.sides[side];
    object[side == 0 ? "a" : "b"] = {{"agrees", each.agrees},
                                     {"mismatches", each.mismatches},
                                     {"worst_absolute", json_number(each.worst_absolute)}};
  }
  return object;
}

nlohmann::json context_json(const CallContext& context) {
  nlohmann::json object;
  object["arguments"] = nlohmann::json::object();
  for (const auto& [name, value] : context.arguments) {
    object["arguments"][printable(name)] = printable(value);
  }
  object["inputs"] = nlohmann::json::array();
  for (const RecordedTensor& input : context.inputs) {
    object["inputs"].push_back({{"name", printable(input.name)},
                                {"dtype", printable(input.dtype)},
                                {"shape", input.shape}});
  }
  object["caller_a"] = text_or_null(context.callers[0]);
  object["caller_b"] = text_or_null(context.callers[1]);
  object["export"] = text_or_null(context.export_command);
  return object;
}

nlohmann::json tensor_json(const TensorResult& tensor) {
  nlohmann::json object;
  object["name"] = printable(tensor.name);
  object["role"] = tensor.is_input ? "input" : "output";
  object["dtype"] = tensor.dtype ? nlohmann::json(info(*tensor.dtype).name) : nlohmann::json();
  object["shape"] = tensor.shape;
  object["status"] = name_of(tensor.status);
  object["method"] = method_name(tensor);
  object["notes"] = json_texts(tensor.notes);
  object["hints"] = json_list(tensor.hints, [](const Hint& hint) {
    return nlohmann::json{{"cause", hint.cause}, {"text", hint.text}};
  });
  if (tensor.errors) {
    const Tolerance tolerance = tensor.applied_tolerance();
    object["tolerance"] = {{"rtol", tolerance.rtol},
                           {"atol", tolerance.atol},
                           {"source", printable(tolerance.source)}};
    object["accepted_by"] = tensor.errors->accepted_by;
    object["errors"] = errors_json(*tensor.errors, tensor);
    object["compared"] = tensor.labels;
  }
  if (tensor.reference) {
    object["reference"] = reference_json(*tensor.reference);
  }
  if (tensor.distribution) {
    object["distribution"] = distribution_json(*tensor.distribution);
  }
  return object;
}

nlohmann::json entry_json(const Entry& entry) {
  nlohmann::json object;
  object["a"] = json_or_null(entry.in_a);
  object["b"] = json_or_null(entry.in_b);
  object["name"] = printable(entry.name);
  if (!entry.process.empty()) {
    object["process"] = printable(entry.process);
  }
  object["status"] = name_of(entry.status);
  object["error_ratio"] = json_or_null(entry.error_ratio);
  object["notes"] = json_texts(entry.notes);
  if (const std::optional<RightSides> right = entry.right_sides()) {
    constexpr std::array kNames{"neither", "a", "b", "both"};
    object["right"] = kNames.at(((*right)[0] ? 1 : 0) + ((*right)[1] ? 2 : 0));
  }
  if (entry.context) {
    object["call"] = context_json(*entry.context);
  }
  object["tensors"] = json_list(entry.tensors, tensor_json);
  return object;
}

}  // namespace

// A member and an entry to a line, so that a long run is never held as one document.
void write_json(const Report& report, std::ostream& out) {
  const auto write_member = [&](const char* key, const nlohmann::json& value) {
    out << '"' << key << "\": " << value << ",\n";
  };
  nlohmann::json counts;
  for (const Status status : kStatuses) {
    counts[std::string(name_of(status))] = report.count(status);
  }
  const Entry* first = report.first_divergence();
  out << "{\n";
  write_member("format", "aclshim-comparison");
  write_member("version", kJsonReportVersion);
  write_member("verdict", name_of(report.verdict()));
  write_member("kind", name_of(report.kind));
  write_member("a", printable(report.a));
  write_member("b", printable(report.b));
  write_member("device_a", text_or_null(report.devices[0]));
  write_member("device_b", text_or_null(report.devices[1]));
  write_member("problems", json_texts(report.problems()));
  write_member("notes", remarks(report));
  write_member("counts", counts);
  write_member("values", report.values);
  write_member("first_divergence", first != nullptr ? entry_json(*first) : nlohmann::json());
  out << "\"entries\": [";
  for (const Entry& entry : report.entries) {
    out << (&entry == report.entries.data() ? "\n" : ",\n") << entry_json(entry);
  }
  out << "\n]}\n";
}

}  // namespace aclshim
