#include <cerrno>
#include <cstdio>
#include <cstring>
#include <nlohmann/json.hpp>
#include <span>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/commands.h"
#include "tools/aclshim/export/source.h"

namespace aclshim {
namespace {

constexpr char kSupportHeader[] =
#include "support.h.inc"
    ;
constexpr char kProjectFile[] =
#include "CMakeLists.txt.inc"
    ;
constexpr char kReadme[] =
#include "README.md.inc"
    ;

struct ExportOptions {
  std::string recording;
  int64_t call = 0;
  std::string folder;
  bool is_doubted = false;
};

constexpr const char* kDoubt[] = {
    "The recorded results are the doubted ones. So exit status 0 means that",
    "the device repeats the fault, and a right device gives 1.",
};

// Writes only files that are new, and takes them away again unless keep() is called.
class NewFolder {
 public:
  explicit NewFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (exists(folder_) && !(is_directory(folder_) && std::filesystem::is_empty(folder_))) {
      fail("{} is not an empty folder, and export never overwrites", folder_.string());
    }
    if (create_directories(folder_)) {
      made_.push_back(folder_);
    }
  }
  NewFolder(const NewFolder&) = delete;
  NewFolder& operator=(const NewFolder&) = delete;
  ~NewFolder() {
    for (; !made_.empty(); made_.pop_back()) {
      std::remove(made_.back().c_str());
    }
  }

  void write(const std::string& name, std::span<const std::byte> bytes) {
    const std::filesystem::path path = folder_ / name;
    std::FILE* file = std::fopen(path.c_str(), "wx");
    if (file == nullptr) {
      fail("{}: {}", path.string(), std::strerror(errno));
    }
    made_.push_back(path);
    const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
    if (std::fclose(file) != 0 || !written) {
      fail("{}: {}", path.string(), std::strerror(errno));
    }
  }
  void write(const std::string& name, std::string_view text) {
    write(name, as_bytes(std::span(text)));
  }
  void keep() { made_.clear(); }

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> made_;
};

RecordedCall find_call(Recording& recording, int64_t number) {
  while (std::optional<RecordedCall> call = recording.next()) {
    if (call->number == number) {
      return std::move(*call);
    }
  }
  fail("{} has no call {}{}", recording.directory().string(), number,
       recording.cut_short() ? ", and is cut short: " + *recording.cut_short() : "");
}

void require_exportable(const Recording& recording, const RecordedCall& call) {
  switch (call.kind) {
    case CallKind::kOperator:
    case CallKind::kRandom: break;
    case CallKind::kCopy: fail("it is a copy; export the call that wrote the data");
    case CallKind::kUnknown: fail("the recorder does not know this operator's arguments");
    case CallKind::kWait: fail("it is a wait; export the call whose work failed");
    case CallKind::kKernel: fail("it is an Ascend C kernel, whose code is not in the recording");
    case CallKind::kOffline: fail("it executes an offline model, which is not in the recording");
    case CallKind::kAclop:
      fail("it is a call of aclop or aclblas; only aclnn operators and random tasks are exported");
    case CallKind::kMedia:
      fail(
          "it is a call of DVPP; only aclnn operators and random tasks are exported. To run it "
          "again, record it with --calls, and replay that");
    case CallKind::kModel:
      fail("it runs a whole model; record with capture off to export its calls");
  }
  if (call.captured) {
    fail("it is part of a model, and has no data; record with capture off");
  }
  if (call.fields->contains("unrepeatable")) {
    fail("it was refused, and cannot be tried again: {}", call.fields->value("unrepeatable", ""));
  }
  if (call.missing && call.failure == 0) {
    fail("the recording lacks its data: {}", *call.missing);
  }
  if (call.status != 0 && recording.version() == 1) {
    fail("it was refused, and format 1 does not describe such a call's tensors; record it again");
  }
}

// Each line is indented and has no line break of its own, so Markdown shows it as plain text.
std::string readme_for(const Recording& recording, const RecordedCall& call, bool is_doubted) {
  std::string facts;
  const auto add = [&](const char* label, const std::string& text) {
    if (!text.empty()) {
      facts += fmt::format("    {:<13}{}\n", label, printable(text));
    }
  };
  add("Call", fmt::format("{}, {}", call.number, call.name));
  add("Recorded on", recording.header().value("device", ""));
  add("Caller", call.caller);
  add("Error", call.fields->value("error", ""));
  if (is_doubted) {
    add("Warning", kDoubt[0]);
    add("", kDoubt[1]);
  }
  return fmt::format(kReadme, fmt::arg("facts", facts));
}

void export_call(const ExportOptions& options) {
  Recording recording(options.recording);
  const RecordedCall call = find_call(recording, options.call);
  try {
    require_exportable(recording, call);
    const ExportedSource source = write_source(recording, call);
    NewFolder folder(options.folder);
    const std::string warning =
        options.is_doubted ? fmt::format("// {}\n// {}\n", kDoubt[0], kDoubt[1]) : "";
    folder.write("main.cpp", warning + source.text);
    folder.write("support.h", kSupportHeader);
    folder.write("CMakeLists.txt", kProjectFile);
    folder.write("README.md", readme_for(recording, call, options.is_doubted));
    for (const DataFile& file : source.files) {
      folder.write(file.name, recording.open(file.tensor).read_all());
    }
    folder.keep();
  } catch (const std::exception& error) {
    fail("cannot export call {}, {:.80}: {}", call.number, call.name, error.what());
  }
  fmt::print("Exported call {}, {}, to {}. Its README.md says how to build and run it.\n",
             call.number, printable(call.name), printable(options.folder));
  if (options.is_doubted) {
    fmt::print("{} {}\n", kDoubt[0], kDoubt[1]);
  }
}

}  // namespace

void add_export_command(CLI::App& app) {
  const auto options = std::make_shared<ExportOptions>();
  CLI::App& command =
      *app.add_subcommand("export", "Write one recorded call as a C++ program, with its data");
  command.footer("Exit status: 0 it was written, 2 it could not be.");
  add_required(command, "recording", "RECORDING", options->recording,
               "What aclshim record or replay wrote");
  add_required(command, "--call", "N", options->call,
               "The call's number, as aclshim compare gives it");
  add_required(command, "-o,--output", "DIR", options->folder,
               "Where to write. It must be empty or absent");
  command.add_flag("--doubted", options->is_doubted,
                   "Say in the program that its recorded results are the ones in doubt");
  command.callback([options] { export_call(*options); });
}

}  // namespace aclshim
