#include "tools/recorder/state/operation.h"

#include <algorithm>

namespace aclshim::recorder {
namespace {

Range row_of(const format::View& rows, std::int64_t index) {
  const Address begin = rows.address + index * rows.strides[0];
  return {begin, begin + rows.shape[1]};
}

void apply_copy(const Operand& from, const Operand& to, MemoryTags& tags, Certainty certainty,
                bool follow_host) {
  if (to.on_host && !follow_host) {
    return;
  }
  for (std::int64_t i = 0; i < to.view->shape[0]; ++i) {
    if (from.on_host && !follow_host) {
      tags.overwritten(row_of(*to.view, i), certainty);
    } else {
      tags.copied(row_of(*from.view, i), row_of(*to.view, i).begin, certainty);
    }
  }
}

void pad_around_outputs(const Operation& operation, MemoryTags& tags, Certainty certainty) {
  for (const Operand& whole : operation.memory) {
    if (whole.use == format::Use::kWritten && operation.has_known_outputs()) {
      tags.pad_where_blank(whole.view->range());
    } else if (whole.use == format::Use::kWritten) {
      tags.overwritten(whole.view->range(), certainty);
    }
  }
  for (const Range gap : operation.padding) {
    tags.pad(gap);
  }
}

}  // namespace

bool Operation::has_known_outputs() const {
  return missing.empty() && std::ranges::count(operands, format::Use::kWritten, &Operand::use) > 0;
}

Range Rows::row(std::size_t index) const {
  return range_at(first + static_cast<Address>(index * pitch), width);
}

Range Rows::range() const {
  return width == 0 || height == 0 ? Range{} : Range{first, row(height - 1).end};
}

format::View Rows::view(bool join_rows) const {
  const auto count = [](std::size_t size) { return static_cast<std::int64_t>(size); };
  if (join_rows || height == 1) {
    return format::View::contiguous(format::byte_type(), {1, count(width * height)}, first);
  }
  auto rows = format::View::contiguous(format::byte_type(), {count(height), count(width)}, first);
  rows.strides[0] = count(pitch);
  return rows;
}

Step Step::unrecordable(const std::string& what) {
  return {.kind = StepKind::kUnrecordable, .operation = {.missing = "it holds " + what}};
}

Step Step::write(const void* word, std::uint64_t value) {
  return {
      .kind = StepKind::kFill,
      .fields = {{"step", "write"}, {"value", value}},
      .operation = {.operands = {word_operand("word", format::Use::kWritten, ACL_UINT64, word)}}};
}

Operand word_operand(const char* name, format::Use use, aclDataType type, const void* word) {
  return {
      name, use,
      format::View::contiguous(*format::find_element_type(type), {1}, format::address_of(word))};
}

void apply_operation(const Operation& operation, MemoryTags& tags, Certainty certainty) {
  const bool random =
      operation.numeric_class == "random" ||
      std::ranges::any_of(operation.operands, [&](const Operand& operand) {
        return operand.use != format::Use::kWritten && tags.is_random(operand.view->range());
      });
  pad_around_outputs(operation, tags, certainty);
  for (const Operand& operand : operation.operands) {
    const format::View& view = *operand.view;
    if (operand.use == format::Use::kRead) {
      tags.suggest_type(view.range(), *view.type);
    } else if (!operation.memory.empty()) {
      for (const Range row : view.rows()) {
        tags.overwritten(row, certainty);
        tags.written(row, random, certainty);
      }
    } else {
      tags.set_type(view.range(), *view.type);
      tags.written(view.range(), random, view.fills_range() ? certainty : Certainty::kPossible);
    }
  }
}

void apply_step(const Step& step, MemoryTags& tags, Certainty certainty, bool follow_host) {
  const std::vector<Operand>& operands = step.operation.operands;
  if (step.kind == StepKind::kOperation) {
    apply_operation(step.operation, tags, certainty);
  } else if (step.kind == StepKind::kCopy) {
    apply_copy(operands[0], operands[1], tags, certainty, follow_host);
  } else if (step.kind == StepKind::kFill) {
    tags.overwritten(operands[0].view->range(), certainty);
  }
}

}  // namespace aclshim::recorder
