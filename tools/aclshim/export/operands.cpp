#include "tools/aclshim/export/operands.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/compare/common/tensors.h"
#include "tools/aclshim/export/literals.h"

namespace aclshim {
namespace {

constexpr int64_t kGibibyte = int64_t{1} << 30;
constexpr int64_t kWidestSpan = 64 * kGibibyte;
constexpr int64_t kLargestStorage = 4 * kGibibyte;
constexpr int64_t kBufferAlignment = 256;

// What `aclshim compare` would allow this output.
Tolerance tolerance_of_output(const Recording& recording, const RecordedCall& call,
                              const RecordedTensor& output) {
  const ArrayFile recorded = recording.open(output);
  const auto index =
      std::ranges::find(call.outputs, output.name, &RecordedTensor::name) - call.outputs.begin();
  const double terms = term_size({"A", recording, call}, static_cast<size_t>(index));
  Progress progress("Exporting");
  TensorResult result;
  judge_elements(ArrayPair(recorded, recorded, progress),
                 TolerancePolicy({}).choose(recorded.dtype(), call.name, class_of(call), terms),
                 result);
  return result.applied_tolerance();
}

}  // namespace

ExportedOperands::ExportedOperands(const Recording& recording, const RecordedCall& call)
    : recording_(recording), call_(call) {
  for (size_t i = 0; i < call.inputs.size(); ++i) {
    add(call.inputs[i], call.fields->at("inputs").at(i), true);
  }
  for (size_t i = 0; i < call.outputs.size(); ++i) {
    add(call.outputs[i], call.fields->at("outputs").at(i), false);
  }
}

void ExportedOperands::add(const RecordedTensor& tensor, const nlohmann::json& fields,
                           bool is_input) {
  format::View view = format::view_from_json(format::Json(fields));
  const bool has_data = !tensor.file.empty();
  if (!has_data && call_.status == 0 && (is_input || call_.failure == 0)) {
    fail("the recording has no data for {}", tensor.name);
  }
  if (has_data) {
    const ArrayFile file = recording_.open(tensor);
    if (info(file.dtype()).name != view.type->stored_name || file.shape() != tensor.shape) {
      fail("{} is not what {} holds", tensor.name, tensor.file);
    }
  }
  if (fields.contains("given_shape")) {
    const auto given = fields.at("given_shape").get<std::vector<int64_t>>();
    if (!std::equal(view.shape.begin(), view.shape.end(), given.begin(), given.end(),
                    std::less_equal())) {
      fail("{} is larger than the room that it was given", tensor.name);
    }
    view = view.resized(given);
  }
  if (view.range().begin < 0 || view.range().end > kWidestSpan ||
      view.address < -(int64_t{1} << 56) || view.address > int64_t{1} << 56) {
    fail("{} lies outside a buffer of up to {} GiB", tensor.name, kWidestSpan / kGibibyte);
  }
  const Operand described{view, fields.at("buffer"), fields.value("null", false)};
  Operand& operand = operands_.try_emplace(tensor.name, described).first->second;
  // A tensor that is updated in place is listed twice, and its data must fit the one view.
  if (operand.view.type != view.type || operand.view.shape != view.shape ||
      (has_data && operand.is_null)) {
    fail("the recording contradicts itself about {}", tensor.name);
  }
  if (has_data) {
    (is_input ? operand.input : operand.output) = tensor;
  }
}

bool ExportedOperands::use(const std::string& name, const std::string& variable) {
  const auto found = operands_.find(name);
  if (found == operands_.end()) {
    return false;
  }
  found->second.variable = variable;
  used_.push_back(&found->second);
  return true;
}

const format::View* ExportedOperands::find(const std::string& name) const {
  const auto found = operands_.find(name);
  return found == operands_.end() ? nullptr : &found->second.view;
}

void ExportedOperands::require_all_used() const {
  for (const auto& [name, operand] : operands_) {
    if (operand.variable.empty()) {
      fail("it has no parameter \"{:.80}\"", name);
    }
  }
}

// ACL may read all of a view's storage, so that is allocated too, unless it is very large.
format::Range ExportedOperands::memory_of(const Operand& operand) {
  const format::View& view = operand.view;
  const format::Range range = view.range();
  const std::optional<uint64_t> stored =
      element_count(Shape(view.storage_shape.begin(), view.storage_shape.end()));
  if (range.size() == 0 || !stored || *stored * view.type->stored_bytes() > kLargestStorage) {
    return range;
  }
  const auto bytes = static_cast<int64_t>(*stored * view.type->bits + 7) / 8;
  if (view.address + bytes < range.begin || view.address > range.end) {
    return range;
  }
  return {std::min(range.begin, view.address), std::max(range.end, view.address + bytes)};
}

std::string ExportedOperands::set_up() const {
  std::map<uint64_t, format::Range> buffers;
  for (const Operand* operand : used_) {
    if (operand->is_null) {
      continue;
    }
    const format::Range range = memory_of(*operand);
    format::Range& buffer = buffers[operand->buffer];
    buffer = {std::min(buffer.begin, range.begin & -kBufferAlignment),
              std::max(buffer.end, range.end)};
  }
  std::string text;
  for (const auto& [number, range] : buffers) {
    text += fmt::format("  char* buffer{} = acl.buffer({}{});\n", number, range.size(),
                        call_.status != 0 ? ", 0" : "");
  }
  text += "\n  // Data, type, bits, shape, strides, offset, format and storage shape.\n";
  for (const Operand* operand : used_) {
    const format::View& view = operand->view;
    const int64_t place = view.address - buffers[operand->buffer].begin;
    std::string data = fmt::format("buffer{}", operand->buffer);
    if (place != 0) {
      data += fmt::format(" {} {}", place < 0 ? '-' : '+', std::abs(place));
    }
    text += fmt::format("  const auto {} = acl.tensor({{{}, {}, {}, {}, {}, {}, {}, {}}});\n",
                        operand->variable, operand->is_null ? "nullptr" : data,
                        type_enumerator(view.type->id), view.type->bits, sizes_literal(view.shape),
                        sizes_literal(view.strides), integer_literal(view.offset),
                        format_enumerator(view.format), sizes_literal(view.storage_shape));
  }
  for (const Operand* operand : used_) {
    if (operand->input) {
      text += fmt::format("  acl.load({0}, \"{0}.bin\");\n", operand->variable);
    }
  }
  return text;
}

std::string ExportedOperands::checks() const {
  std::string text;
  for (const Operand* operand : used_) {
    if (const std::optional<RecordedTensor>& output = operand->output) {
      const Tolerance tolerance = tolerance_of_output(recording_, call_, *output);
      text += fmt::format(
          "  agrees &= acl.check({0}, {{{1}}}, \"{0}.recorded.bin\", /*rtol=*/{2:g}, "
          "/*atol=*/{3:g});\n",
          operand->variable, fmt::join(output->shape, ", "), tolerance.rtol, tolerance.atol);
    }
  }
  if (text.empty()) {
    fail("the recording has no output for it");
  }
  return text;
}

std::vector<DataFile> ExportedOperands::files() const {
  std::vector<DataFile> files;
  for (const Operand* operand : used_) {
    if (operand->input) {
      files.push_back({operand->variable + ".bin", *operand->input});
    }
    if (operand->output && call_.status == 0 && call_.failure == 0) {
      files.push_back({operand->variable + ".recorded.bin", *operand->output});
    }
  }
  return files;
}

}  // namespace aclshim
