// Stands in front of the C++ compiler for each source of an ascendc_library(). It makes one object,
// with the kernels compiled for the CPU device, and nvcc's code for them as data.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <initializer_list>
#include <iomanip>
#include <sstream>
#include <utility>

#include "ascendc/compiler/command_line.h"
#include "ascendc/compiler/gpu_code.h"
#include "ascendc/compiler/isolate.h"
#include "ascendc/compiler/messages.h"
#include "ascendc/compiler/rewrite.h"
#include "ascendc/compiler/temporary_directory.h"
#include "ascendc/compiler/tokens.h"

namespace ascendc {
namespace {

Words all_of(std::initializer_list<Words> parts) {
  Words words;
  for (const Words& part : parts) {
    words.insert(words.end(), part.begin(), part.end());
  }
  return words;
}

bool report(const Outcome& outcome) {
  std::fputs((outcome.succeeded ? outcome.messages : explained(outcome.messages)).c_str(), stderr);
  return outcome.succeeded;
}

class Compilation {
 public:
  explicit Compilation(const CommandLine& line) : line_(line) {}

  bool run() {
    if (line_.source.empty()) {
      return report(temporary_.run(line_.host_command));
    }
    if (!report(host_compiler(
            all_of({line_.dependency_options,
                    preprocessor_options(),
                    {"-E", "-x", "c++", line_.source, "-o", temporary_.path("source.ii")}})))) {
      return false;
    }
    const Rewritten host = rewrite(temporary_.read("source.ii"), Side::kHost);
    const bool has_gpu_code = host.defines_kernels && !line_.nvcc.empty();
    const Outcome gpu = has_gpu_code ? compile_for_gpu() : Outcome{true, ""};
    const std::string code = has_gpu_code && gpu.succeeded ? temporary_.read("code.fatbin") : "";
    // A fault that both compilers find is shown once, in the words of the user's own.
    const std::string input = temporary_.write("host.ii", host.text + define_gpu_code(code));
    const std::string output = gpu.succeeded ? line_.object : temporary_.path("unused.o");
    // isolate_kernels() needs machine code, in sections that it can tell apart.
    const Words layout = host.defines_kernels
                             ? Words{"-ffunction-sections", "-fdata-sections", "-fno-lto"}
                             : Words{};
    if (!report(
            host_compiler(all_of({layout, {"-x", "c++-cpp-output", "-c", input, "-o", output}}))) ||
        !report(gpu)) {
      return false;
    }
    if (host.defines_kernels) {
      std::string object = read_file(output);
      // A failure must leave nothing that a build tool would take to be up to date.
      if (std::filesystem::is_regular_file(output)) {
        std::filesystem::remove(output);
      }
      write_file(output, isolate_kernels(std::move(object)));
    }
    return true;
  }

 private:
  Words preprocessor_options() const {
    return all_of({{"-include", "ascendc/launch.h"}, line_.preprocessor_options});
  }

  Outcome host_compiler(const Words& task) const {
    // The user's own -O and -std come later, and win. A kernel rounds as it does on a GPU, puns
    // types as an Ascend's compiler lets it, is known by its typeid, and stops by an exception.
    return temporary_.run(all_of({{line_.host_command[0], "-O2", "-std=gnu++17"},
                                  line_.other_options,
                                  {"-ffp-contract=off", "-fwrapv", "-fno-strict-aliasing", "-frtti",
                                   "-fexceptions", "-Wno-unknown-pragmas"},
                                  task}));
  }

  Outcome nvcc(const Words& task) const {
    return temporary_.run(
        all_of({{line_.nvcc, "-ccbin", line_.host_command[0], "-allow-unsupported-compiler", "-w",
                 "-std=c++" + line_.standard, "--extended-lambda", "--expt-relaxed-constexpr", "-x",
                 "cu", "-arch=compute_75"},
                task}));
  }

  // nvcc splits its options at commas and hands them to a shell, so the user's go in a file, and
  // so does the path of the source.
  Outcome compile_for_gpu() const {
    std::ostringstream options;
    for (const std::string& option : all_of({{"-include", "cuda_runtime.h"},
                                             preprocessor_options(),
                                             {"-include", line_.source}})) {
      options << std::quoted(option) << '\n';
    }
    const std::string options_file = temporary_.write("options", options.str());
    Outcome preprocessed =
        nvcc({"-E", "-Xcompiler", "@" + options_file, temporary_.write("empty.cu", ""), "-o",
              temporary_.path("source.cup")});
    if (!preprocessed.succeeded) {
      return preprocessed;
    }
    // nvcc lets a kernel read the value of the host's constant, but not index it or refer to it.
    // Only those that it then misses are moved, as most of the host's cannot be.
    for (Names constants;;) {
      Outcome outcome = make_fat_binary(constants);
      const std::size_t known = constants.size();
      constants.merge(missed_on_gpu(outcome.messages));
      if (outcome.succeeded || constants.size() == known) {
        return outcome;
      }
    }
  }

  Outcome make_fat_binary(const Names& constants) const {
    const std::string input = temporary_.write(
        "gpu.cu", rewrite(temporary_.read("source.cup"), Side::kGpu, constants).text);
    std::string targets = "-code=compute_75";
    for (const std::string& gpu : line_.gpus) {
      targets += ",sm_" + gpu;
    }
    // The input has cuda_runtime.h already.
    return nvcc({"-fatbin", targets, "--no-compress", "--fmad=false", "-D__CUDA_RUNTIME_H__", input,
                 "-o", temporary_.path("code.fatbin")});
  }

  const CommandLine& line_;
  const TemporaryDirectory temporary_;
};

}  // namespace
}  // namespace ascendc

int main(int argc, char** argv) {
  try {
    const ascendc::CommandLine line({argv + 1, argv + argc});
    return ascendc::Compilation(line).run() ? 0 : 1;
  } catch (const ascendc::SourceError& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ascendc-compile: %s\n", error.what());
  }
  return 1;
}
