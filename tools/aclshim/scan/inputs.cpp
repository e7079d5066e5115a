#include "tools/aclshim/scan/inputs.h"

#include <sys/stat.h>

#include <cerrno>
#include <cstring>
#include <deque>

#include "tools/aclshim/cann_libraries.h"
#include "tools/aclshim/failure.h"
#include "tools/aclshim/scan/binaries.h"
#include "tools/aclshim/scan/characters.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

bool is_toolkit_folder(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(folder / "include/acl/acl.h", ignored) &&
         fs::exists(folder / "lib64/libascendcl.so", ignored);
}

bool is_api_library(const fs::path& path) {
  if (const CannLibrary* library = cann_library_named(path.native())) {
    return !library->has_common_name || lies_beside_acl(path.native());
  }
  return path.filename().string().starts_with("libacl_shim_");
}

std::optional<Input::Type> type_of_file(const fs::path& path) {
  const std::string extension = lower_case(path.extension());
  if (is_one_of(extension, {".c", ".cc", ".cpp", ".cxx", ".c++", ".cu", ".cce", ".asc"})) {
    return Input::Type::kSource;
  }
  if (is_one_of(extension, {".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inc", ".inl", ".ipp",
                            ".tpp", ".tcc", ".def"})) {
    return is_api_header(path) ? Input::Type::kApiHeader : Input::Type::kHeader;
  }
  if (extension == ".py") {
    return Input::Type::kPython;
  }
  if (support_for(Kind::kFile, extension)) {
    return Input::Type::kModel;
  }
  return is_binary(path) ? std::optional(Input::Type::kBinary) : std::nullopt;
}

class Walk {
 public:
  explicit Walk(Report& report) : report_(report) {}

  std::vector<Input> from(const std::vector<fs::path>& paths) {
    for (const fs::path& path : paths) {
      visit(path, true);
    }
    while (!pending_.empty() || !pending_links_.empty()) {
      std::deque<fs::path>& queue = pending_.empty() ? pending_links_ : pending_;
      const fs::path path = std::move(queue.front());
      queue.pop_front();
      try_reading(path, false, report_, [&] { visit(path, false); });
    }
    return std::move(inputs_);
  }

 private:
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
    if (is_toolkit_folder(folder)) {
      report_.add_skipped({folder}, "an install of acl-shim or CANN");
      return;
    }
    std::error_code error;
    std::set<fs::path> children;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error)) {
      children.insert(child->path());
    }
    if (error) {
      fail("{}: {}", folder.string(), error.message());
    }
    for (const fs::path& child : children) {
      if (!is_one_of(child.filename().native(), {".git", ".hg", ".svn"})) {
        (fs::is_symlink(child, error) ? pending_links_ : pending_).push_back(child);
      }
    }
  }

  void visit_file(const fs::path& path, bool named) {
    const std::optional<Input::Type> type = type_of_file(path);
    if (type == Input::Type::kBinary && !named && is_api_library(path)) {
      report_.add_skipped({path}, "a library of acl-shim or CANN");
    } else if (type) {
      inputs_.push_back({path, *type, named});
    } else if (named) {
      fail("{}: not a C, C++ or Python source, an ELF file, an archive or a model", path.string());
    }
  }

  Report& report_;
  std::vector<Input> inputs_;
  std::set<std::pair<dev_t, ino_t>> seen_;
  std::deque<fs::path> pending_;
  std::deque<fs::path> pending_links_;  // They come last, so that a file keeps its real name.
};

}  // namespace

std::vector<Input> find_inputs(const std::vector<fs::path>& paths, Report& report) {
  return Walk(report).from(paths);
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
    report.add_gap({path}, fmt::format("not read: {}", reason));
    return false;
  }
}

}  // namespace aclshim::scan
