#include "tools/aclshim/compare/recordings/kernels.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace aclshim {
namespace {

// The memory of an output before the launch, or nothing if it was not recorded.
std::vector<std::byte> bytes_before(const Side& side, const RecordedTensor& output) {
  const auto input = std::ranges::find(side.call.inputs, output.name, &RecordedTensor::name);
  return input == side.call.inputs.end() || input->file.empty()
             ? std::vector<std::byte>()
             : side.recording.open(*input).read_all();
}

// B's output, with A's elements wherever they differ and neither launch changed them. Nothing, if
// there are none such.
std::optional<ArrayFile> without_untouched(const Sides& sides, size_t index) {
  const ArrayFile b = sides[1].output(index);
  const std::vector after_a = sides[0].output(index).read_all();
  const std::vector before_a = bytes_before(sides[0], sides[0].call.outputs[index]);
  const std::vector before_b = bytes_before(sides[1], sides[1].call.outputs[index]);
  std::vector after_b = b.read_all();
  const size_t size = after_b.size();
  if (after_a.size() != size || before_a.size() != size || before_b.size() != size) {
    return std::nullopt;
  }
  const size_t width = info(b.dtype()).width;
  bool found = false;
  for (size_t at = 0; at < size; at += width) {
    const auto same = [&](const std::vector<std::byte>& x, const std::vector<std::byte>& y) {
      return std::memcmp(&x[at], &y[at], width) == 0;
    };
    if (!same(after_a, after_b) && same(before_a, after_a) && same(before_b, after_b)) {
      std::copy_n(&after_a[at], width, &after_b[at]);
      found = true;
    }
  }
  return found ? std::optional(ArrayFile("B", b.dtype(), b.shape(), std::move(after_b)))
               : std::nullopt;
}

}  // namespace

void judge_kernel(const Sides& sides, OperandJudge& operands, const Comparison& comparison,
                  Entry& entry) {
  Producer producer = producer_of(sides[0].call);
  producer.operator_class = OperatorClass::kReduction;  // It may well add.
  std::vector<TensorResult> results;
  std::vector<size_t> inexact;
  std::optional<bool> inputs_are_identical;
  for (size_t i = 0; i < sides[0].call.outputs.size(); ++i) {
    TensorResult& result =
        results.emplace_back(compare_recorded(sides, false, i, producer, comparison));
    if (!result.errors || result.identical()) {
      continue;
    }
    const ArrayFile a = sides[0].output(i);
    std::optional<ArrayFile> b = without_untouched(sides, i);
    if (b) {
      result = compare_elements(a, *b, result.name, producer, comparison);
    }
    if (!b) {
      b = sides[1].output(i);
      inexact.push_back(i);
    } else if (!result.identical()) {
      // As a source, it would vouch for what it left alone.
      operands.note_unseen_work(fmt::format("the kernel of call {}", sides[0].call.number));
    }
    if (result.status != Status::kDiffer) {
      continue;
    }
    if (!inputs_are_identical) {
      inputs_are_identical = operands.judge_inputs(sides, entry);
    }
    if (*inputs_are_identical) {
      explain(a, *b, producer, comparison, result);
    } else {
      withdraw_difference(result, Status::kMissing,
                          "not judged: its results differ, its inputs are not identical, and a "
                          "kernel has no reference");
    }
  }
  for (const size_t index : inexact) {
    operands.add_result(sides, index);
  }
  for (TensorResult& result : results) {
    entry.add(std::move(result));
  }
}

}  // namespace aclshim
