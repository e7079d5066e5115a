#include "acl_shim/offline/single_op/library.h"

#include <deque>
#include <filesystem>
#include <set>

#include "acl_shim/base/list_text.h"
#include "acl_shim/base/process.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/offline/built_ins/built_ins.h"
#include "acl_shim/offline/description.h"
#include "acl_shim/offline/single_op/plans.h"

namespace acl_shim::offline::single_op {
namespace {

constexpr std::size_t kMaxExecuted = 20'000;
constexpr int kMaxFolderDepth = 4;

struct Contents {
  std::set<Operation> kept;
  std::set<Operation> executed;
  std::deque<std::set<Operation>::const_iterator> executed_order;
  std::optional<std::string> folder;
  std::vector<std::string> unreadable;  // Why each such file of the folder was skipped.
  bool is_fuzzy = false;
};

struct Library : Contents {
  Library() { model::at_shutdown(clear); }

  static void clear(DeviceFilter device) {
    if (!device) {
      static_cast<Contents&>(*Locked<Library>()) = {};
    }
  }

  std::mutex mutex;
};

std::optional<Operation> read_operation(const ModelFile& file) {
  const Description model(file);
  if (!model.operation) {
    return std::nullopt;
  }
  try {
    check_operation(*model.operation);
  } catch (const Error& error) {
    fail(ACL_ERROR_PARSE_MODEL, file.label(), ": ", error.what());
  }
  return *model.operation;
}

void require_no_folder(const Library& library) {
  if (library.folder) {
    fail(ACL_ERROR_REPEAT_INITIALIZE, "the folder is already \"", *library.folder,
         "\"; expected one call in a process. aclopLoad adds more operators");
  }
}

std::set<std::string> model_files_in(const char* path) {
  namespace fs = std::filesystem;
  std::set<std::string> files;
  std::error_code error;
  fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    if (entry.depth() == kMaxFolderDepth) {
      entry.disable_recursion_pending();
    }
    if (std::error_code unknown;
        entry->path().extension() == ".om" && !entry->is_directory(unknown)) {
      files.insert(entry->path());
    }
  }
  if (error) {
    fail(ACL_ERROR_INVALID_FILE, "modelDir \"", path, "\" cannot be read: ", error.message(),
         "; expected the folder that atc --singleop wrote");
  }
  return files;
}

Operation as_compiled(const Operation& operation, bool is_fuzzy) {
  Operation compiled = without_data(operation);
  for (auto* operands : {&compiled.inputs, &compiled.outputs}) {
    for (Operand& operand : *operands) {
      if (is_fuzzy && !operand.is_absent()) {
        operand = {operand.type, operand.format, {kAnyRank}};
      }
    }
  }
  return compiled;
}

bool serves(const Operand& offered, const Operand& wanted) {
  return offered.type == wanted.type && offered.format == wanted.format &&
         offered.admits(wanted.shape) &&
         (!offered.value || offered.value == wanted.value || (wanted.is_on_host && !wanted.value));
}

// The codes rise with how much agrees.
aclError first_difference(const Operation& offered, const Operation& wanted) {
  return !std::ranges::equal(offered.inputs, wanted.inputs, serves) ? ACL_ERROR_OP_INPUT_NOT_MATCH
         : !std::ranges::equal(offered.outputs, wanted.outputs, serves)
             ? ACL_ERROR_OP_OUTPUT_NOT_MATCH
         : offered.attributes != wanted.attributes ? ACL_ERROR_OP_ATTR_NOT_MATCH
                                                   : ACL_SUCCESS;
}

std::string part_text(const Operation& operation, aclError difference) {
  return difference == ACL_ERROR_OP_INPUT_NOT_MATCH ? "the inputs " + text_of(operation.inputs)
         : difference == ACL_ERROR_OP_OUTPUT_NOT_MATCH
             ? "the outputs " + text_of(operation.outputs)
             : "the attributes " + text_of(operation.attributes);
}

}  // namespace

void load_operation(const ModelFile& file) {
  std::optional<Operation> operation = read_operation(file);
  if (!operation) {
    fail(ACL_ERROR_PARSE_MODEL, file.label(),
         " is a whole network, for aclmdlLoadFromMem; expected a file from atc --singleop");
  }
  Locked<Library>()->kept.insert(std::move(*operation));
}

void load_folder(const char* path) {
  require_no_folder(*Locked<Library>());
  std::set<Operation> found;
  std::vector<std::string> unreadable;
  for (const std::string& file : model_files_in(path)) {
    try {
      if (std::optional<Operation> operation = read_operation({file.c_str(), "the file"})) {
        found.insert(std::move(*operation));
      }
    } catch (const Error& error) {
      unreadable.emplace_back(error.what());
    }
  }
  const Locked<Library> library;
  require_no_folder(*library);
  library->folder = path;
  library->kept.merge(found);
  library->unreadable = std::move(unreadable);
}

void compile(const Operation& operation) {
  check_operation(operation);
  const Locked<Library> library;
  library->kept.insert(as_compiled(operation, library->is_fuzzy));
}

void note_executed(const Operation& operation) {
  const Locked<Library> library;
  if (const auto [at, is_new] = library->executed.insert(as_compiled(operation, library->is_fuzzy));
      is_new) {
    library->executed_order.push_back(at);
  }
  if (library->executed_order.size() > kMaxExecuted) {
    library->executed.erase(library->executed_order.front());
    library->executed_order.pop_front();
  }
}

void set_fuzzy(bool is_fuzzy) { Locked<Library>()->is_fuzzy = is_fuzzy; }

std::vector<Operand> match(const Operation& wanted) {
  find_built_in(wanted.type, ACL_ERROR_OP_TYPE_NOT_MATCH);
  const Locked<Library> library;
  if (library->kept.contains(wanted) || library->executed.contains(wanted)) {
    return wanted.outputs;
  }
  aclError code = ACL_ERROR_OP_TYPE_NOT_MATCH;
  const Operation* nearest = nullptr;
  for (const auto* all : {&library->kept, &library->executed}) {
    for (auto each = all->lower_bound({wanted.type});
         each != all->end() && each->type == wanted.type; ++each) {
      const aclError difference = first_difference(*each, wanted);
      if (difference == ACL_SUCCESS) {
        return each->outputs;
      }
      if (difference > code) {
        code = difference;
        nearest = &*each;
      }
    }
  }
  const auto& unreadable = library->unreadable;
  fail(code, "no ", wanted.type, " has been loaded or compiled",
       nearest != nullptr
           ? concat(" with ", part_text(wanted, code), "; the nearest has ",
                    part_text(*nearest, code))
           : "; call aclopSetModelDir on the output of atc --singleop, or aclopCompile",
       unreadable.empty() ? ""
                          : concat(". aclopSetModelDir could not load ", unreadable.size(),
                                   " of its .om files: ", unreadable.front()));
}

}  // namespace acl_shim::offline::single_op
