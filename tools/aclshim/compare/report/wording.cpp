#include "tools/aclshim/compare/report/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "tools/aclshim/base/text.h"

namespace aclshim {
namespace {

// With as many digits as tell it from its neighbours.
std::string value_text(long double value, const DtypeInfo& type) {
  if (std::isnan(value)) {
    return "nan";
  }
  if (!type.is_float()) {
    return value < 0 ? fmt::to_string(static_cast<int64_t>(value))
                     : fmt::to_string(static_cast<uint64_t>(value));
  }
  const auto narrow = static_cast<float>(value);
  return narrow == value && type.part != Dtype::kFloat64
             ? fmt::to_string(narrow)
             : fmt::to_string(static_cast<double>(value));
}

void add_error_facts(const TensorResult& tensor, const Errors& errors, std::vector<Fact>& facts) {
  const auto where = [&](const Element& element) {
    const DtypeInfo& type = info(tensor.dtype.value());
    return fmt::format("at {}: {} {}, {} {}", shape_text(unflatten(element.index, tensor.shape)),
                       tensor.labels[0], value_text(element.a, type), tensor.labels[1],
                       value_text(element.b, type));
  };
  const auto add_occurrences = [&](const char* label, const Occurrences& occurrences) {
    if (occurrences.first) {
      facts.push_back({label, fmt::format("{} of {}, first {}", occurrences.count, tensor.values,
                                          where(*occurrences.first))});
    }
  };
  const auto add_worst = [&](const char* label, const std::optional<Element>& worst) {
    if (worst) {
      facts.push_back({label, fmt::format("{:.4g} {}", worst->error, where(*worst))});
    }
  };
  if (errors.mismatches.count == 0) {
    facts.push_back({"mismatches", fmt::format("0 of {}{}", tensor.values,
                                               errors.identical ? ", bit for bit the same" : "")});
  }
  if (errors.identical) {
    return;
  }
  add_occurrences("mismatches", errors.mismatches);
  add_worst("worst absolute", errors.worst_absolute);
  add_worst("worst relative", errors.worst_relative);
  add_worst("worst in ULPs", errors.worst_ulps);
  add_occurrences("NaN differs", errors.nan_mismatches);
  add_occurrences("infinity differs", errors.infinity_mismatches);
  if (errors.cosine) {
    facts.push_back({"cosine similarity", fmt::format("{:.9f}", *errors.cosine)});
  }
  const Tolerance tolerance = tensor.applied_tolerance();
  facts.push_back({"tolerance", fmt::format("rtol {:g}, atol {:g} ({})", tolerance.rtol,
                                            tolerance.atol, tolerance.source)});
}

std::string sample_text(const SampleSummary& sample) {
  std::string text = fmt::format("mean {:.5g}, deviation {:.5g}, from {:.5g} to {:.5g}",
                                 sample.mean, sample.deviation, sample.least, sample.greatest);
  if (sample.nans + sample.infinities > 0) {
    text += fmt::format(", {} NaN, {} infinite", sample.nans, sample.infinities);
  }
  return text;
}

void add_reference_facts(const TensorResult& tensor, const ReferenceCheck& check,
                         std::vector<Fact>& facts) {
  facts.push_back({"reference", fmt::format("the CPU device in {}, on {} inputs",
                                            check.in_float64 ? "float64" : "the recorded types",
                                            tensor.method == Method::kReference ? "each side's own"
                                                                                : "the same")});
  for (size_t side = 0; side < check.sides.size(); ++side) {
    const ReferenceCheck::OfSide& each = check.sides[side];
    facts.push_back(
        {side == 0 ? "A against it" : "B against it",
         fmt::format("{}: {} mismatching, worst absolute {:.4g}",
                     each.agrees ? "agrees" : "differs", each.mismatches, each.worst_absolute)});
  }
}

void add_distribution_facts(const DistributionTest& test, std::vector<Fact>& facts) {
  facts.push_back({"A", sample_text(test.a)});
  facts.push_back({"B", sample_text(test.b)});
  facts.push_back({"KS distance",
                   fmt::format("{:.4g}; the limit is {:.4g}", test.distance, test.distance_limit)});
  facts.push_back({"shift of the mean", fmt::format("{:.3g} standard errors; the limit is {:.3g}",
                                                    test.mean_shift, kMeanShiftLimit)});
}

}  // namespace

const char* entry_noun(InputKind kind) {
  if (kind == InputKind::kGolden) {
    return "golden array";
  }
  return kind == InputKind::kRecordings ? "call" : kind == InputKind::kLogs ? "line" : "file";
}

std::string headline(const Report& report) {
  switch (report.verdict()) {
    case Verdict::kAgree: return fmt::format("The {} agree", name_of(report.kind));
    case Verdict::kDiffer: return fmt::format("The {} differ", name_of(report.kind));
    case Verdict::kIncomplete: return "Not a pass: not everything was checked";
    case Verdict::kError: break;
  }
  return "The comparison could not be finished";
}

std::string totals(const Report& report) {
  std::vector<std::string> parts;
  for (const Status status : kStatuses) {
    if (const uint64_t count = report.count(status)) {
      const bool is_verb = status == Status::kAgree || status == Status::kDiffer;
      parts.push_back(
          fmt::format("{} {}{}", count, name_of(status), is_verb && count == 1 ? "s" : ""));
    }
  }
  const uint64_t all = std::accumulate(report.counts.begin(), report.counts.end(), uint64_t{0});
  std::string unchecked;
  if (report.has_only_replays) {
    unchecked = " Copies and read-backs were not checked, as replays make none.";
  } else if (report.unchecked_readbacks > 0) {
    unchecked = fmt::format(" Not checked, as a replay makes no copies: {}.",
                            counted(report.unchecked_readbacks, "read-back"));
  }
  return fmt::format("{}{}{}. {} compared.{}", counted(all, entry_noun(report.kind)),
                     parts.empty() ? "" : ": ", fmt::join(parts, ", "),
                     counted(report.values, "value"), unchecked);
}

std::vector<std::string> remarks(const Report& report) {
  std::map<Method, uint64_t> methods;
  std::map<std::string, uint64_t> skipped;
  const auto count_skipped = [&](const Judged& each) {
    if (each.status == Status::kSkipped && !each.notes.empty()) {
      ++skipped[each.notes.back()];
    }
  };
  for (const Entry& entry : report.entries) {
    count_skipped(entry);
    for (const TensorResult& tensor : entry.tensors) {
      count_skipped(tensor);
      methods[tensor.method] += tensor.values > 0 ? 1 : 0;
    }
  }
  std::vector<std::string> all;
  for (const auto& [method, text] :
       {std::pair(Method::kDistribution, "Draws judged by what they promise, and by distribution"),
        std::pair(Method::kReference,
                  "Results judged against a reference on each side's own inputs"),
        std::pair(Method::kDecoded, "Streams that differ in bytes, judged by what they decode to"),
        std::pair(Method::kProvenance,
                  "Read-backs that differ, but hold results that were judged")}) {
    if (methods[method] > 0) {
      all.push_back(fmt::format("{}: {}.", text, methods[method]));
    }
  }
  for (const auto& [reason, count] : skipped) {
    all.push_back(fmt::format("Skipped {}: {}.", count, reason));
  }
  all.insert(all.end(), report.notes.begin(), report.notes.end());
  std::transform(all.begin(), all.end(), all.begin(), printable);
  return all;
}

std::string entry_title(const Entry& entry, InputKind kind) {
  if (kind == InputKind::kGolden || (!entry.in_a && !entry.in_b)) {
    return printable(entry.name);
  }
  std::string title = entry.process.empty() ? "" : entry.process + ", ";
  title += fmt::format("{} {}", entry_noun(kind), entry.in_a ? *entry.in_a : *entry.in_b);
  if (!entry.in_a || !entry.in_b) {
    title += entry.in_a ? " of A" : " of B";
  } else if (entry.in_a != entry.in_b) {
    title += fmt::format(" ({} in B)", *entry.in_b);
  }
  return printable(fmt::format("{}: {}", title, entry.name));
}

std::string side_title(const Report& report, size_t side) {
  const std::string& device = report.devices.at(side);
  return printable((side == 0 ? report.a : report.b) + (device.empty() ? "" : ", on " + device));
}

std::optional<std::string> who_is_right(const Entry& entry) {
  constexpr std::array kTexts{"neither side is right", "A is right, and B is wrong",
                              "B is right, and A is wrong",
                              "each side is within the tolerance of the reference"};
  const std::optional<RightSides> right = entry.right_sides();
  if (!right) {
    return std::nullopt;
  }
  return kTexts.at(((*right)[0] ? 1 : 0) + ((*right)[1] ? 2 : 0));
}

std::vector<Fact> entry_facts(const Entry& entry) {
  constexpr size_t kMostListed = 16;
  std::vector<Fact> facts;
  const auto add = [&](const char* label, const std::string& text) {
    if (!text.empty()) {
      facts.push_back({label, printable(text)});
    }
  };
  const auto add_list = [&](const char* label, const auto& items, auto text_of) {
    std::string text;
    for (size_t i = 0; i < std::min(items.size(), kMostListed); ++i) {
      text += (i == 0 ? "" : "; ") + text_of(items[i]);
    }
    add(label, items.size() > kMostListed
                   ? fmt::format("{}; and {} more", text, items.size() - kMostListed)
                   : text);
  };
  add("which side", who_is_right(entry).value_or(""));
  if (const CallContext* context = entry.context.get()) {
    add_list("arguments", context->arguments,
             [](const auto& each) { return each.first + " = " + each.second; });
    add_list("inputs", context->inputs, tensor_text);
    if (context->callers[0] == context->callers[1]) {
      add("caller", context->callers[0]);
    } else {
      add("caller in A", context->callers[0]);
      add("caller in B", context->callers[1]);
    }
    add("export", context->export_command);
  }
  return facts;
}

std::string tensor_title(const TensorResult& tensor) {
  const std::string type =
      fmt::format("{} {}", tensor.dtype ? info(*tensor.dtype).name : "", shape_text(tensor.shape));
  return tensor.name.empty() ? type
                             : fmt::format("{} {}, {}", tensor.is_input ? "input" : "output",
                                           printable(tensor.name), type);
}

std::vector<Fact> tensor_facts(const TensorResult& tensor) {
  std::vector<Fact> facts;
  if (tensor.errors) {
    add_error_facts(tensor, *tensor.errors, facts);
  }
  if (tensor.reference) {
    add_reference_facts(tensor, *tensor.reference, facts);
  }
  if (tensor.method == Method::kDistribution) {
    facts.push_back({"random", "judged by what it promises, and by distribution"});
  }
  if (tensor.distribution) {
    add_distribution_facts(*tensor.distribution, facts);
  }
  for (const std::string& note : tensor.notes) {
    facts.push_back({"note", note});
  }
  for (const Hint& hint : tensor.hints) {
    facts.push_back({"hint", hint.text});
  }
  for (Fact& fact : facts) {
    fact.text = printable(fact.text);
  }
  return facts;
}

bool is_worth_showing(const TensorResult& tensor, const Entry& entry) {
  constexpr size_t kFew = 4;
  return entry.tensors.size() <= kFew || !is_failure(entry.status) || is_failure(tensor.status);
}

std::string entry_details(const Entry& entry, bool every_tensor) {
  std::string lines;
  for (const std::string& note : entry.notes) {
    lines += fmt::format("  {}\n", printable(note));
  }
  for (const Fact& fact : entry_facts(entry)) {
    lines += fmt::format("  {:<20} {}\n", fact.label, fact.text);
  }
  for (const TensorResult& tensor : entry.tensors) {
    if (!every_tensor && !is_worth_showing(tensor, entry)) {
      continue;
    }
    lines += fmt::format("  {}\n", tensor_title(tensor));
    for (const Fact& fact : tensor_facts(tensor)) {
      lines += fmt::format("    {:<18} {}\n", fact.label, fact.text);
    }
  }
  return lines;
}

}  // namespace aclshim
