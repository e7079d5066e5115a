#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "tools/aclshim/compare/report/json_values.h"
#include "tools/aclshim/compare/report/wording.h"
#include "tools/aclshim/compare/report/writers.h"

namespace aclshim {
namespace {

// The build joins the files of page/ into this string.
constexpr std::string_view kPage =
#include "page.html.inc"
    ;
constexpr std::string_view kPageDataMark = "<!-- data -->";

nlohmann::json charts_for_page(const ErrorCharts& charts) {
  return {{"leastDecade", ErrorCharts::kLeastDecade},
          {"within", charts.within_tolerance},
          {"mismatches", charts.mismatches},
          {"rows", charts.rows},
          {"columns", charts.columns},
          {"rowsPerCell", charts.rows_per_cell},
          {"columnsPerCell", charts.columns_per_cell},
          {"cellsAcross", charts.cells_across},
          {"wrapped", charts.wrapped},
          {"cells", charts.cells}};
}

std::string base64_of(const std::vector<uint8_t>& bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const size_t at = bit / 8;
    const int pair = bytes[at] << 8 | (at + 1 < bytes.size() ? bytes[at + 1] : 0);
    text += kDigits[pair >> (10 - bit % 8) & 63];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

nlohmann::json preview_for_page(const PicturePreview& preview) {
  return {{"fullWidth", preview.full_width},
          {"fullHeight", preview.full_height},
          {"step", preview.step},
          {"width", preview.width},
          {"height", preview.height},
          {"a", base64_of(preview.rgb[0])},
          {"b", base64_of(preview.rgb[1])},
          {"difference", base64_of(preview.difference)}};
}

nlohmann::json fact_for_page(const Fact& fact) {
  return nlohmann::json::array({fact.label, fact.text});
}

nlohmann::json tensor_for_page(const TensorResult& tensor) {
  nlohmann::json object;
  object["title"] = tensor_title(tensor);
  object["facts"] = json_list(tensor_facts(tensor), fact_for_page);
  if (tensor.charts) {
    object["charts"] = charts_for_page(*tensor.charts);
  }
  if (tensor.preview) {
    object["preview"] = preview_for_page(*tensor.preview);
  }
  if (const DistributionTest* test = tensor.distribution.get()) {
    nlohmann::json& values = object["values"];
    values["from"] = std::min(test->a.least, test->b.least);
    values["to"] = std::max(test->a.greatest, test->b.greatest);
    values["a"] = test->a.histogram;
    values["b"] = test->b.histogram;
  }
  return object;
}

nlohmann::json entry_for_page(const Entry& entry, InputKind kind) {
  nlohmann::json object;
  std::optional<int64_t> mismatches;
  std::optional<double> absolute;
  std::optional<double> cosine;
  Method method = Method::kDirect;
  object["tensors"] = nlohmann::json::array();
  for (const TensorResult& tensor : entry.tensors) {
    if (is_worth_showing(tensor, entry)) {
      object["tensors"].push_back(tensor_for_page(tensor));
    }
    method = std::max(method, tensor.method);
    if (const std::optional<Errors>& errors = tensor.errors; errors && !tensor.is_input) {
      mismatches = mismatches.value_or(0) + static_cast<int64_t>(errors->mismatches.count);
      absolute = std::max(absolute.value_or(0), errors->worst_absolute.value_or(Element{}).error);
      if (errors->cosine) {
        cosine = std::min(cosine.value_or(1), *errors->cosine);
      }
    }
  }
  object["number"] = json_or_null(entry.in_a ? entry.in_a : entry.in_b);
  object["name"] = printable(entry.name);
  object["title"] = entry_title(entry, kind);
  object["status"] = name_of(entry.status);
  object["notes"] = json_texts(entry.notes);
  object["ratio"] = json_or_null(entry.error_ratio);
  object["mismatches"] = json_or_null(mismatches);
  object["absolute"] = json_or_null(absolute);
  object["cosine"] = json_or_null(cosine);
  constexpr std::array kMethods{"", "own inputs", "traced", "random", "decoded"};
  object["method"] = kMethods.at(static_cast<size_t>(method));
  object["facts"] = json_list(entry_facts(entry), fact_for_page);
  return object;
}

// With no "<" in it, no text can end the script element that holds the data.
void write_script_data(const nlohmann::json& value, std::ostream& out) {
  const std::string text = value.dump();
  std::string_view rest = text;
  for (size_t at = 0; (at = rest.find('<')) != std::string_view::npos; rest.remove_prefix(at + 1)) {
    out << rest.substr(0, at) << "\\u003c";
  }
  out << rest;
}

}  // namespace

void write_html(const Report& report, std::ostream& out) {
  nlohmann::json summary;
  summary["verdict"] = name_of(report.verdict());
  summary["headline"] = headline(report);
  summary["totals"] = totals(report);
  summary["noun"] = entry_noun(report.kind);
  summary["a"] = side_title(report, 0);
  summary["b"] = side_title(report, 1);
  summary["labelA"] = report.kind == InputKind::kRecordings ? "A" : "A, the reference";
  summary["problems"] = json_texts(report.problems());
  summary["remarks"] = remarks(report);
  if (report.previews > Report::kMostPreviews) {
    summary["remarks"].push_back(fmt::format("Of {} pictures that differ, the first {} are shown.",
                                             report.previews, Report::kMostPreviews));
  }

  const size_t mark = kPage.find(kPageDataMark);
  out << kPage.substr(0, mark) << "{\"summary\":";
  write_script_data(summary, out);
  out << ",\"entries\":[";
  for (const Entry& entry : report.entries) {
    out << (&entry == report.entries.data() ? "\n" : ",\n");
    write_script_data(entry_for_page(entry, report.kind), out);
  }
  out << "]}" << kPage.substr(mark + kPageDataMark.size());
}

}  // namespace aclshim
