#include "tools/recorder/work.h"

#include <algorithm>

namespace aclshim::recorder {
namespace {

Range row_of(const format::View& rows, std::int64_t index) {
  const Address begin = rows.address + index * rows.strides[0];
  return {begin, begin + rows.shape[1]};
}

void apply_copy(const Operand& from, const Operand& to, Contents& contents, Certainty certainty,
                bool follow_host) {
  if (to.on_host && !follow_host) {
    return;
  }
  for (std::int64_t i = 0; i < to.view->shape[0]; ++i) {
    if (from.on_host && !follow_host) {
      contents.overwritten(row_of(*to.view, i), certainty);
    } else {
      contents.copied(row_of(*from.view, i), row_of(*to.view, i).begin, certainty);
    }
  }
}

}  // namespace

Step Step::obstacle(const std::string& what) {
  return {.kind = StepKind::kObstacle, .work = {.missing = "it holds " + what}};
}

Step Step::write(const void* word, std::uint64_t value) {
  return {.kind = StepKind::kFill,
          .fields = {{"step", "write"}, {"value", value}},
          .work = {.operands = {word_operand("word", format::Use::kWritten, ACL_UINT64, word)}}};
}

Operand word_operand(const char* name, format::Use use, aclDataType type, const void* word) {
  return {
      name, use,
      format::View::contiguous(*format::find_element_type(type), {1}, format::address_of(word))};
}

void apply_work(const Work& work, Contents& contents, Certainty certainty) {
  const bool random =
      work.numeric_class == "random" ||
      std::ranges::any_of(work.operands, [&](const Operand& operand) {
        return operand.use != format::Use::kWritten && contents.is_random(operand.view->range());
      });
  for (const Operand& operand : work.operands) {
    const format::View& view = *operand.view;
    if (operand.use == format::Use::kRead) {
      contents.suggest_type(view.range(), *view.type);
    } else {
      contents.set_type(view.range(), *view.type);
      contents.written(view.range(), random, view.fills_range() ? certainty : Certainty::kPossible);
    }
  }
}

void apply_step(const Step& step, Contents& contents, Certainty certainty, bool follow_host) {
  const std::vector<Operand>& operands = step.work.operands;
  if (step.kind == StepKind::kWork) {
    apply_work(step.work, contents, certainty);
  } else if (step.kind == StepKind::kCopy) {
    apply_copy(operands[0], operands[1], contents, certainty, follow_host);
  } else if (step.kind == StepKind::kFill) {
    contents.overwritten(operands[0].view->range(), certainty);
  }
}

}  // namespace aclshim::recorder
