#include <algorithm>
#include <deque>
#include <unordered_map>

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/expansion.h"
#include "tools/aclshim/scan/include_search.h"
#include "tools/aclshim/scan/kernel_names.h"
#include "tools/aclshim/scan/mentions.h"
#include "tools/aclshim/scan/roles.h"
#include "tools/aclshim/scan/scan.h"
#include "tools/aclshim/scan/wrapper_headers.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

bool defines_main(TokenSpan code) {
  for (size_t i = 1; i + 1 < code.size(); ++i) {
    if (code[i].is("main") && code[i + 1].is("(") &&
        is_one_of(code[i - 1].text, {"int", "int32_t", "void", "auto"})) {
      return true;
    }
  }
  return false;
}

bool mentions_api(const ParsedSource& source) {
  return std::ranges::any_of(source.code,
                             [](const Token& token) {
                               return token.is("__aicore__") ||
                                      (token.is_name() && starts_like_api(token.text));
                             }) ||
         std::ranges::any_of(source.includes, [](const Include& include) {
           return is_shipped_header(include.path);
         });
}

bool is_program_header(const Include& include) {
  return include.quoted && !is_dependency_header(include.path);
}

// Reads each file twice, for its macros and then for its uses, so that only macros stay in memory.
class SourceScan {
 public:
  explicit SourceScan(Scan& scan)
      : encoding_(scan.encoding),
        graph_(scan.graph),
        evidence_(scan.evidence),
        report_(scan.report) {}

  void add(const Input& input) { search_.add_scanned_file(add_file(input), input.root); }

  void run() {
    // The list grows as included headers are found.
    for (size_t read = 0, linked = 0; linked < files_.size(); ++linked) {
      for (; read < files_.size(); ++read) {
        collect_macros(files_[read]);
      }
      follow_includes(files_[linked]);
    }
    graph_.label_files();
    read_wrapper_headers();
    for (const auto& [file, include] : unseen_) {
      // A library's folder with no sign of ACL, such as another back end, has headers of its own.
      const bool matters =
          graph_.program_of(file) || folders_with_api_.contains(graph_[file].folder);
      report_.add_unseen(Kind::kHeader, include->path, {graph_[file].name, include->line},
                         matters && is_program_header(*include));
    }
    macros_.find_macros_that_lead_to_api();
    for (const File& file : files_) {
      if (file.readable) {
        try_reading(file.input.path, file.input.named, report_, [&] { collect_uses(file.id); });
      }
    }
    wrappers_.add_gaps_to(report_);
    kernel_names_.add_uses_to(report_, [&](FileId file) {
      return files_[file - files_.front().id].readable ? parse(file) : ParsedSource();
    });
    for (const Macro* macro : macros_.unused_name_builders()) {
      report_.add_gap({graph_[macro->name.file].name, macro->name.line}, macro->name.text,
                      macro->name.text + " builds an ACL name, and no use of it was found; add " +
                          "the files that use it");
    }
  }

 private:
  struct File {
    Input input;
    FileId id;
    bool readable = false;
    std::vector<Include> includes;
  };

  FileId add_file(const Input& input) {
    const auto [known, is_new] = ids_.try_emplace(real_path(input.path), graph_.size());
    if (is_new) {
      files_.push_back(
          {input, graph_.add(input.path, input.type == Input::Type::kHeader), false, {}});
    }
    return known->second;
  }

  // What a file includes is built into it, so it is scanned wherever it lies.
  FileId add_included_file(const fs::path& found) {
    // After a link, ".." leads somewhere else than the text says.
    std::error_code ignored;
    const fs::path normal = found.lexically_normal();
    const fs::path path = fs::equivalent(normal, found, ignored) ? normal : found;
    const bool is_api = is_api_header(path);
    const FileId count = graph_.size();
    const FileId header =
        add_file({path, is_api ? Input::Type::kApiHeader : Input::Type::kHeader, false});
    if (header == count && !is_api) {
      for (const fs::path& source : sources_of_header(path)) {
        add_file({source.lexically_normal(), Input::Type::kSource, false});
      }
    }
    return header;
  }

  void follow_includes(const File& file) {
    for (const Include& include : file.includes) {
      const Place place{graph_[file.id].name, include.line};
      if (include.is_computed && is_dependency_header(include.path)) {
        continue;
      }
      if (include.is_computed) {
        report_.add_gap(place, include.path,
                        "the header is named by " + include.path + ", a macro that this file " +
                            "does not define; scan the built program");
        continue;
      }
      const std::vector<fs::path> found = search_.find(include, file.id);
      for (const fs::path& path : found) {
        const FileId header = add_included_file(path);
        graph_.add_include(file.id, header);
        if (looks_like_wrapper(include.path)) {
          wrapper_headers_.insert(header);
        }
      }
      if (found.empty() && !include.optional) {
        unseen_.emplace_back(file.id, &include);
      } else if (found.empty() && !is_shipped_header(include.path) &&
                 !is_unrelated(Kind::kHeader, include.path)) {
        report_.add_skipped(place, "the header " + include.path +
                                       " was not found, and __has_include makes it optional");
      }
    }
  }

  void read_wrapper_headers() {
    // The binaries come first in the graph. A built wrapper shows its own calls.
    for (FileId binary = 0; !files_.empty() && binary < files_.front().id; ++binary) {
      if (const std::string stem = library_stem(graph_[binary].name);
          stem.starts_with("lib") && looks_like_wrapper(stem.substr(3))) {
        return;
      }
    }
    for (const File& file : files_) {
      if (file.readable && wrapper_headers_.contains(file.id)) {
        try_reading(file.input.path, file.input.named, report_,
                    [&] { wrappers_.add_header(file.id, parse(file.id).code); });
      }
    }
  }

  ParsedSource parse(FileId file) {
    return parse_directives(
        tokenise(read_source_text(graph_[file].name, encoding_, report_), file));
  }

  void collect_macros(File& file) {
    if (file.input.type == Input::Type::kApiHeader) {
      report_.add_skipped({file.input.path.parent_path()}, "holds copies of ACL's headers");
      return;
    }
    ParsedSource source;
    file.readable =
        try_reading(file.input.path, file.input.named, report_, [&] { source = parse(file.id); });
    if (mentions_api(source)) {
      folders_with_api_.insert(graph_[file.id].folder);
    }
    if (defines_main(source.code)) {
      graph_.add_main(file.id);
    }
    for (const std::string& name : source.tested_names) {
      if (is_spelled_like_constant(name)) {
        evidence_.add_own_name(name, file.id);
      }
    }
    for (MacroChange& change : source.changes) {
      if (change.undefines || is_stub(change.macro.name, change.macro.body)) {
        continue;
      }
      if (const std::string& name = change.macro.name.text;
          starts_like_api(name) || is_spelled_like_constant(name)) {
        evidence_.add_own_name(name, file.id);
      }
      macros_.add(std::move(change.macro));
    }
    file.includes = std::move(source.includes);
  }

  void collect_uses(FileId file) {
    const ParsedSource source = parse(file);
    macros_.enter_file(file);
    const ExpandedSource expanded = expand_macros(source, macros_);
    ++report_.sources;
    find_mentions(expanded.code, source, graph_, file, macros_, evidence_, report_);
    wrappers_.add_definitions(file, expanded.code);
    kernel_names_.read(file, source);
    for (const ExpandedSource::Problem& problem : expanded.problems) {
      report_.add_gap({graph_[file].name, problem.line}, problem.macro,
                      problem.text + "; scan the built program");
    }
    if (source.first_undecoded_line != 0) {
      report_undecoded_code({graph_[file].name, source.first_undecoded_line}, encoding_, report_);
    }
  }

  const std::string& encoding_;
  FileGraph& graph_;
  Evidence& evidence_;
  Report& report_;
  std::deque<File> files_;  // Their numbers in the graph follow one another.
  std::unordered_map<std::string, FileId> ids_;
  std::vector<std::pair<FileId, const Include*>> unseen_;
  std::unordered_set<std::string> folders_with_api_;
  FileSet wrapper_headers_;
  WrapperHeaders wrappers_{graph_};
  IncludeSearch search_{graph_};
  MacroTable macros_{graph_};
  KernelNames kernel_names_{graph_};
};

}  // namespace

void scan_c_sources(const std::vector<Input>& inputs, Scan& scan) {
  SourceScan sources(scan);
  for (const Input& input : inputs) {
    if (input.type == Input::Type::kSource || input.type == Input::Type::kHeader ||
        input.type == Input::Type::kApiHeader) {
      sources.add(input);
    }
  }
  sources.run();
}

}  // namespace aclshim::scan
