#include "tools/aclshim/scan/c_sources.h"

#include <unordered_set>

#include "tools/aclshim/scan/expansion.h"
#include "tools/aclshim/scan/kernel_names.h"
#include "tools/aclshim/scan/mentions.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

// Reads each file twice, for its macros and then for its uses, so that only macros stay in memory.
class SourceScan {
 public:
  SourceScan(Evidence& evidence, Report& report)
      : evidence_(evidence), report_(report), finder_(file_names_, macros_, evidence, report) {}

  void add(const Input& input) {
    add_include_paths_of(input.path);
    if (input.type == Input::Type::kApiHeader) {
      report_.add_skipped({input.path.parent_path()}, "holds copies of ACL's headers");
    } else {
      add_file(input, true);
    }
  }

  void run() {
    // The list grows as included headers are found.
    for (uint32_t index = 0; index < files_.size(); ++index) {
      const Input input = files_[index].input;
      const bool readable =
          try_reading(input.path, input.named, report_, [&] { collect_macros(index); });
      files_[index].readable = readable;
    }
    macros_.find_macros_that_lead_to_api();
    for (uint32_t index = 0; index < files_.size(); ++index) {
      if (const File& file = files_[index]; file.readable) {
        try_reading(file.input.path, file.input.named, report_, [&] { collect_uses(index); });
      }
    }
    kernel_names_.add_uses_to(report_);
    for (const Macro* macro : macros_.unused_name_builders()) {
      if (files_[macro->name.file].requested) {
        report_.add_gap({file_names_[macro->name.file], macro->name.line},
                        macro->name.text + " builds an ACL name, and no use of it was found");
      }
    }
  }

 private:
  struct File {
    Input input;
    bool requested;  // Otherwise it is only included, and is read for what it defines.
    bool readable = false;
  };

  void add_file(const Input& input, bool requested) {
    std::error_code ignored;
    if (real_paths_.insert(fs::canonical(input.path, ignored)).second || requested) {
      files_.push_back({input, requested});
      file_names_.push_back(input.path);
    }
  }

  // Any folder may be on the search path, so a/b/c.h is also b/c.h and c.h.
  void add_include_paths_of(const fs::path& file) {
    const std::string path = "/" + file.string();
    for (size_t slash = 0; slash != std::string::npos; slash = path.find('/', slash + 1)) {
      own_include_paths_.insert(path.substr(slash + 1));
    }
  }

  void follow(const Include& include, const fs::path& includer) {
    for (const char* base : {".", ".."}) {
      const fs::path path = (includer.parent_path() / base / include.path).lexically_normal();
      if (std::error_code ignored; fs::is_regular_file(path, ignored)) {
        own_include_paths_.insert(include.path);
        if (!is_api_header(path)) {
          add_file({path, Input::Type::kHeader, false}, false);
        }
        return;
      }
    }
  }

  ParsedSource parse(uint32_t index) const {
    return parse_directives(tokenise(read_source_text(files_[index].input.path), index));
  }

  void collect_macros(uint32_t index) {
    const Input input = files_[index].input;
    ParsedSource source = parse(index);
    for (MacroChange& change : source.changes) {
      if (change.undefines) {
        continue;
      }
      if (starts_like_api(change.macro.name.text)) {
        evidence_.add_own_name(change.macro.name.text);
      }
      macros_.add(std::move(change.macro), input.type == Input::Type::kHeader);
    }
    for (const Include& include : source.includes) {
      if (include.quoted) {
        follow(include, input.path);
      }
    }
  }

  void collect_uses(uint32_t index) {
    const File& file = files_[index];
    const ParsedSource source = parse(index);
    macros_.enter_file(index, file.input.type == Input::Type::kHeader);
    const ExpandedSource expanded = expand_macros(source, macros_);
    finder_.find_own_names(expanded.code);
    kernel_names_.read(expanded.code, file.requested);
    if (!file.requested) {
      return;
    }
    ++report_.sources;
    finder_.find_uses(expanded.code);
    for (const MacroChange& change : source.changes) {
      finder_.find_uses(change.macro);
    }
    for (const ExpandedSource::Problem& problem : expanded.problems) {
      report_.add_gap({file_names_[index], problem.line}, problem.text);
    }
    for (const Include& include : source.includes) {
      if (!include.optional && !own_include_paths_.contains(include.path)) {
        report_.add(Kind::kHeader, include.path, {file_names_[index], include.line});
      }
    }
  }

  Evidence& evidence_;
  Report& report_;
  std::vector<File> files_;
  std::vector<std::string> file_names_;
  std::unordered_set<std::string> real_paths_;
  std::unordered_set<std::string> own_include_paths_;
  MacroTable macros_;
  MentionFinder finder_;
  KernelNames kernel_names_{file_names_};
};

}  // namespace

void scan_c_sources(const std::vector<Input>& inputs, Evidence& evidence, Report& report) {
  SourceScan scan(evidence, report);
  for (const Input& input : inputs) {
    if (input.type == Input::Type::kSource || input.type == Input::Type::kHeader ||
        input.type == Input::Type::kApiHeader) {
      scan.add(input);
    }
  }
  scan.run();
}

}  // namespace aclshim::scan
