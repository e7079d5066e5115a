#include "tools/aclshim/compare/golden/process_end.h"

#include <fmt/format.h>

#include <algorithm>

namespace aclshim {

std::optional<std::string> why_end_is_unchecked(const ProcessEnd& end, const ContentsSet& matched) {
  if (end.is_filtered) {
    return "the recording has filters, so it may lack the program's last result";
  }
  if (end.last_work == nullptr) {
    return std::nullopt;
  }
  const auto is_checked = [&](const TensorUse* use) {
    return use->role != Role::kInput && matched.contains(use->contents);
  };
  // Where the sizes differ, a match of one vouches for the part that they share.
  const auto vouches = [&](const TensorUse* checked, const TensorUse* other) {
    const bool is_copy = checked->role == Role::kReadBack;
    return is_checked(checked) && checked->contents->bytes() != other->contents->bytes() &&
           shows_part_of(*(is_copy ? checked : other)->contents, *(is_copy ? other : checked));
  };
  const auto any_checked = [&](const auto& uses, const auto& others) {
    return std::ranges::any_of(uses, is_checked) ||
           std::ranges::any_of(uses, [&](const TensorUse* use) {
             return std::ranges::any_of(others, [&](auto* other) { return vouches(other, use); });
           });
  };
  // A model's outputs include what it computes on the way.
  const std::vector<const TensorUse*>& written = end.last_work->tensors;
  if (end.last_work->kind == CallKind::kModel && end.read_backs.empty() && !written.empty() &&
      !is_checked(written.back())) {
    return "no golden array matches " + describe(*written.back());
  }
  if (!any_checked(written, end.read_backs)) {
    return fmt::format("no golden array matches a result of {}, the last that computes",
                       end.last_work->title());
  }
  if (!end.read_backs.empty() && !any_checked(end.read_backs, written)) {
    return "no golden array matches " + describe(*end.read_backs.back());
  }
  return std::nullopt;
}

}  // namespace aclshim
