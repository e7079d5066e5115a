#include "tools/aclshim/scan/inputs.h"

#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <deque>

#include "tools/aclshim/base/cann_libraries.h"
#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/readers/byte_source.h"
#include "tools/aclshim/readers/elf_image.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

// A project may hold ACL's header and library too, or even a whole install beside its own code.
bool is_toolkit_folder(const fs::path& folder, const std::set<fs::path>& children) {
  const auto has = [&](const char* path) {
    std::error_code ignored;
    return fs::exists(folder / path, ignored);
  };
  return has("include/acl/acl.h") && has("lib64/libascendcl.so") &&
         (has("bin/aclshim") || has("bin/atc") || has("opp") || has("version.info") ||
          has("ascend_toolkit_install.info")) &&
         std::ranges::none_of(children, [](const fs::path& child) {
           return is_one_of(child.filename().native(), {"CMakeLists.txt", "Makefile", "src"}) ||
                  is_one_of(child.extension().native(), {".c", ".cc", ".cpp", ".cxx", ".py"});
         });
}

bool is_api_library(const fs::path& path) {
  if (const CannLibrary* library = cann_library_named(path.native())) {
    return !library->has_common_name || lies_beside_acl(path.native());
  }
  return path.filename().string().starts_with("libacl_shim_");
}

std::optional<Input::Type> type_by_contents(const fs::path& path) {
  constexpr size_t kLongestFirstLine = 128;
  std::string start(kLongestFirstLine, '\0');
  start.resize(InputFile(path).read_next(start));
  if (starts_like_binary(start)) {
    return Input::Type::kBinary;
  }
  const std::string_view line = std::string_view(start).substr(0, start.find_first_of("\r\n"));
  if (line.starts_with("#!") && contains_one_of(line, {"python"})) {
    return Input::Type::kPython;
  }
  const bool is_shell =
      line.starts_with("#!") && (line.ends_with("sh") || contains_one_of(line, {"sh "}));
  return is_shell ? std::optional(Input::Type::kScript) : std::nullopt;
}

std::optional<Input::Type> type_of_file(const fs::path& path) {
  // A template such as main.cpp.in becomes a file of that kind.
  const std::string extension =
      lower_case(path.extension() == ".in" ? path.stem().extension() : path.extension());
  if (is_one_of(extension, {".c", ".cc", ".cpp", ".cxx", ".c++", ".cppm", ".ixx", ".cu", ".hip",
                            ".mm", ".cce", ".asc"})) {
    return Input::Type::kSource;
  }
  if (is_one_of(extension, {".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inc", ".inl", ".ipp",
                            ".tpp", ".tcc", ".def"})) {
    return is_api_header(path) ? Input::Type::kApiHeader : Input::Type::kHeader;
  }
  if (extension == ".py") {
    return Input::Type::kPython;
  }
  if (is_one_of(extension, {".sh", ".bash", ".zsh", ".bat", ".mk", ".cmake"}) ||
      is_one_of(lower_case(path.filename()),
                {"cmakelists.txt", "makefile", "gnumakefile", "dockerfile"})) {
    return Input::Type::kScript;
  }
  if (is_one_of(extension, {".ipynb", ".pyx", ".rs", ".go", ".java", ".cs", ".jl"})) {
    return Input::Type::kOtherLanguage;
  }
  if (support_for(Kind::kFile, extension)) {
    return Input::Type::kModel;
  }
  return type_by_contents(path);
}

class Walk {
 public:
  explicit Walk(Report& report) : report_(report) {}

  std::vector<Input> from(const std::vector<fs::path>& paths) {
    for (const fs::path& path : paths) {
      visit(path, true);
      ++root_;
    }
    while (!pending_.empty() || !pending_links_.empty()) {
      Queue& queue = pending_.empty() ? pending_links_ : pending_;
      const fs::path path = std::move(queue.front().first);
      root_ = queue.front().second;
      queue.pop_front();
      try_reading(path, false, report_, [&] { visit(path, false); });
    }
    return std::move(inputs_);
  }

 private:
  using Queue = std::deque<std::pair<fs::path, size_t>>;  // With the root of each.

  void visit(const fs::path& path, bool named) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) {
      fail("{}: {}", path.string(), std::strerror(errno));
    }
    if (!seen_.emplace(status.st_dev, status.st_ino).second) {
      return;
    }
    if (S_ISDIR(status.st_mode)) {
      visit_folder(path);
    } else if (S_ISREG(status.st_mode)) {
      visit_file(path, named);
    } else if (named) {
      fail("{}: not a regular file or a folder", path.string());
    }
  }

  void visit_folder(const fs::path& folder) {
    std::error_code error;
    std::set<fs::path> children;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
      children.insert(child->path());
    }
    if (error) {
      fail("{}: {}", folder.string(), error.message());
    }
    if (is_toolkit_folder(folder, children)) {
      report_.add_skipped({folder}, "an install of acl-shim or CANN");
      return;
    }
    for (const fs::path& child : children) {
      if (!is_one_of(child.filename().native(), {".git", ".hg", ".svn"})) {
        (fs::is_symlink(child, error) ? pending_links_ : pending_).emplace_back(child, root_);
      }
    }
  }

  void visit_file(const fs::path& path, bool named) {
    const std::optional<Input::Type> type = type_of_file(path);
    if (type == Input::Type::kBinary && !named && is_api_library(path)) {
      report_.add_skipped({path}, "a library of acl-shim or CANN");
    } else if (type) {
      inputs_.push_back({path, *type, named, root_});
    } else if (named) {
      fail("{}: not a C, C++ or Python source, a script, an ELF file, an archive or a model",
           path.string());
    }
  }

  Report& report_;
  std::vector<Input> inputs_;
  std::set<std::pair<dev_t, ino_t>> seen_;
  size_t root_ = 0;
  Queue pending_;
  Queue pending_links_;  // They come last, so that a file keeps its real name.
};

}  // namespace

std::vector<Input> find_inputs(const std::vector<fs::path>& paths, Report& report) {
  return Walk(report).from(paths);
}

bool is_converted_model(const fs::path& path) {
  constexpr std::string_view kMagic = "ACLSHIMM";
  std::string start(kMagic.size(), '\0');
  InputFile(path).read_next(start);
  return start == kMagic;
}

// A program's own acl/ folder may hold anything, so there only the names that we ship count.
bool is_api_header(const fs::path& path) {
  const fs::path folder = path.parent_path();
  const fs::path tail = folder.filename() / path.filename();
  const bool in_subfolder = folder.parent_path().filename() == "acl";
  return tail.native().starts_with("aclnnop/aclnn_") ||
         ((in_subfolder || tail.native().starts_with("acl")) && is_shipped_header(tail.native()));
}

bool try_reading(const fs::path& path, bool named, Report& report,
                 const std::function<void()>& read) {
  try {
    read();
    return true;
  } catch (const Failure& failure) {
    if (named) {
      throw;
    }
    std::string_view reason = failure.what();
    if (const std::string prefix = path.string() + ": "; reason.starts_with(prefix)) {
      reason.remove_prefix(prefix.size());
    }
    report.add_gap({path}, "", fmt::format("not read: {}", reason));
    return false;
  }
}

}  // namespace aclshim::scan
