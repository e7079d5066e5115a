// Mutates a .npy file, containers, a manifest, a log and a file of tolerances, and compares each.
// Usage: compare_fuzz CASES [SEED]
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>

#include "tests/tools/compare/fuzz_containers.h"
#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/compare.h"
#include "tools/aclshim/compare/report/writers.h"

namespace {

using namespace aclshim;
using namespace std::string_literals;
namespace fs = std::filesystem;

constexpr std::string_view kManifest =
    R"({"format":"aclshim-recording","version":1,"source":"record","filters":{}})"
    "\n"
    R"({"call":1,"kind":"operator","class":"matmul","name":"aclnnMm","status":0,)"
    R"("arguments":{"alpha":{"dtype":"float32","value":1.5},"dims":[0,1]},)"
    R"("inputs":[{"name":"self","dtype":"float32","shape":[2,3,8],"file":"x.npy"}],)"
    R"("outputs":[{"name":"out","dtype":"float32","shape":[2,3,8],"file":"x.npy"}]})"
    "\n"
    R"({"call":2,"kind":"random","name":"aclrtRandomNumAsync","captured":false,"outputs":)"
    R"([{"name":"result","dtype":"float32","shape":[2,3,8],"file":"x.npy","random":true}]})"
    "\n"
    R"({"end":"complete","calls":2})"
    "\n";

constexpr std::string_view kLog =
    "2024-05-01-12:34:56.789.123 \x1b[32m[INFO]\x1b[0m buffer at 0x12c0c0013000\r\n"
    "结果 [ 1.250e-03, -inf, nan, .5, 7. ] v8.0.1 \x1b]0;title\a\n"
    "Wed May  1 12:34:56 2024 step 18446744073709551615\n";

constexpr std::string_view kTolerances =
    R"({"x.npy": {"rtol": 1e-3, "float32": {"atol": 0.5}}, /* why */ "aclnnMm": {"atol": 0}})";

const std::vector<std::string> kTokens{
    "0",        "1",         "-1",       "48",       "4294967296", "18446744073709551615",
    "1e999",    "1e-4999",   "null",     "true",     "True",       "False",
    "[]",       "{}",        "()",       "[",        "{",          "\"",
    "'",        ",",         "\n",       "\r",       "\0"s,        "\x1b",
    "\xFF\xFE", "\xFE\xFF",  "\xC2\x9B", "../",      "\\u0000",    "\\ud800",
    "<",        "</script>", "f2",       "f8",       "c8",         "i8",
    "V2",       "O",         "0x",       "nan",      "copy",       "unknown",
    "replay",   "missing",   "end",      "bfloat16", "value",      "captured"};

std::string npy_file(const std::string& header, const std::string& data) {
  const auto size = static_cast<uint16_t>(header.size());
  return "\x93NUMPY\x01\x00"s + static_cast<char>(size) + static_cast<char>(size >> 8) + header +
         data;
}

void write_file(const fs::path& path, std::string_view content) {
  fs::remove(path);  // Truncating a file makes some file systems flush it.
  std::ofstream(path, std::ios::binary) << content;
}

class Fuzzer {
 public:
  Fuzzer(fs::path folder, uint64_t seed) : folder_(std::move(folder)), random_(seed) {
    fs::create_directory(folder_ / "good");
    fs::create_directory(folder_ / "bad");
    write_file(folder_ / "good/x.npy", npy_file(kNpyHeader, random_data()));
    write_file(folder_ / "bad/x.npy", npy_file(kNpyHeader, random_data()));
    write_file(folder_ / "good/manifest.jsonl", kManifest);
    write_file(folder_ / "good.log", kLog);
  }

  void run_case(uint64_t number) {
    // A container has many arrays, so it takes longer and comes less often.
    switch (number % 16 < 12 ? number % 4 : 4) {
      case 0: {
        const std::string file =
            npy_file(below(4) == 0 ? kNpyHeader : mutated(kNpyHeader), random_data());
        write_file(folder_ / "bad.npy", below(4) == 0 ? mutated(file) : file);
        return check_both_ways("npy", "good/x.npy", "bad.npy");
      }
      case 1:
        write_file(folder_ / "bad/manifest.jsonl", mutated(kManifest));
        return check_both_ways("manifest", "good", "bad");
      case 2:
        write_file(folder_ / "bad.log", mutated(kLog));
        return check_both_ways("log", "good.log", "bad.log");
      case 3:
        write_file(folder_ / "bad.json", mutated(kTolerances));
        ++verdicts_["tolerances"][checked_verdict("good/x.npy", "bad/x.npy", folder_ / "bad.json")];
        return;
      default: return check_container(kContainerSamples.at(number % 4));
    }
  }

  // A run whose files were all refused, or all accepted, would have tested little.
  void summarise() const {
    for (const auto& [parser, counts] : verdicts_) {
      fmt::print("{}:", parser);
      for (const auto& [verdict, count] : counts) {
        fmt::print(" {} {}", count, name_of(verdict));
      }
      fmt::print("\n");
      // An archive's CRC turns changed data into an error.
      const Verdict read = parser.ends_with(".npz") ? Verdict::kAgree : Verdict::kDiffer;
      if (!counts.contains(Verdict::kError) || !counts.contains(read)) {
        fail("the {} cases did not both get past the parser and fail in it", parser);
      }
    }
  }

 private:
  static constexpr const char* kNpyHeader =
      "{'descr': '<f4', 'fortran_order': True, 'shape': (2, 3, 8), }\n";

  size_t below(size_t limit) { return random_() % limit; }

  std::string random_data() {
    std::string data(sizeof(float) * 2 * 3 * 8, '\0');
    std::generate(data.begin(), data.end(), [&] { return static_cast<char>(random_()); });
    return data;
  }

  std::string mutated(std::string_view original) {
    constexpr const char* kPunctuation = "\"',:()[]{}<> \n";
    std::string text(original);
    for (size_t edits = 1 + below(3); edits > 0 && !text.empty(); --edits) {
      const size_t at = below(text.size());
      const std::string& token = kTokens[below(kTokens.size())];
      switch (below(10)) {
        case 0: text[at] = static_cast<char>(random_()); break;
        case 1: text.erase(at, 1 + below(12)); break;
        case 2: text.insert(at, token); break;
        case 3: text.insert(at, text.substr(below(text.size()), below(60))); break;
        case 4: text.resize(at); break;
        default: {
          // Replacing a whole word keeps the syntax, and so reaches the code behind the parser.
          const size_t start = text.find_last_of(kPunctuation, at) + 1;
          text.replace(start, text.find_first_of(kPunctuation, start) - start, token);
        }
      }
    }
    return text;
  }

  void check_container(const char* sample) {
    const fs::path good = fs::path(SAMPLES) / sample;
    const std::string bad = "bad" + good.extension().string();
    write_file(folder_ / bad, mutated_container(good, random_));
    // A view may rightly stand for a gigabyte, which would take the time of many cases.
    if (read_container_in_part(folder_ / bad).value_or(0) < 100'000) {
      check_both_ways(sample, good.c_str(), bad.c_str());
    }
  }

  void check_both_ways(const char* parser, const char* good, const char* bad) {
    ++verdicts_[parser][below(2) == 0 ? checked_verdict(good, bad) : checked_verdict(bad, good)];
    if (checked_verdict(bad, bad) == Verdict::kDiffer) {
      fail("{} differs from itself", bad);
    }
  }

  Verdict checked_verdict(const char* a, const char* b, const fs::path& tolerances = {}) const {
    CompareOptions options;
    options.a = folder_ / a;
    options.b = folder_ / b;
    options.tolerance_file = tolerances;
    options.with_charts = true;
    const Report report = compare(options);

    std::ostringstream json;
    std::ostringstream text;
    std::ostringstream page;
    write_json(report, json);
    write_summary(report, {.every_entry = true}, text);
    write_junit(report, text);
    write_html(report, page);
    if (!nlohmann::json::accept(json.str())) {
      fail("the JSON report is malformed");
    }
    if (text.str().find_first_of("\0\a\b\r\x1b\xFF"s) != std::string::npos) {
      fail("a control character reached a report");
    }
    const std::string html = page.str();
    if (html.compare(html.find('<', html.find("{\"summary\"")), 17, "</script>\n<script") != 0) {
      fail("markup reached the page's data");
    }
    return report.verdict();
  }

  fs::path folder_;
  std::mt19937_64 random_;
  std::map<std::string, std::map<Verdict, uint64_t>> verdicts_;
};

}  // namespace

int main(int argc, char** argv) {
  std::string folder;
  try {
    if (argc < 2) {
      fail("usage: compare_fuzz CASES [SEED]");
    }
    folder = fs::temp_directory_path() / "compare-fuzz-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
      fail("cannot make a folder");
    }
    Fuzzer fuzzer(folder, argc > 2 ? std::stoull(argv[2]) : 1);
    for (uint64_t number = 0, cases = std::stoull(argv[1]); number < cases; ++number) {
      fuzzer.run_case(number);
    }
    fuzzer.summarise();
    fs::remove_all(folder);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nThe last case's files are in %s\n", error.what(), folder.c_str());
    return 1;
  }
}
