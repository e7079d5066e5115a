#include "acl_shim/device/cuda/kernel_output.h"

#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/memory.h"
#include "ascendc/include/ascendc/format.h"

namespace acl_shim::cuda {
namespace {

struct OutputReader {
  ascendc::OutputChannel channel;
  std::uint64_t lost = 0;  // As far as it has been reported.
};

struct OutputReaders {
  std::mutex mutex;
  std::map<int, OutputReader> by_gpu;
};

constinit std::atomic<bool> kernels_print = false;

void print_record(ascendc::OutputKind kind, const std::vector<std::uint64_t>& words) {
  std::size_t next = 0;
  const auto take_text = [&] {
    const auto* text = reinterpret_cast<const char*>(&words.at(next));
    next += strnlen(text, (words.size() - next) * sizeof words[0]) / sizeof words[0] + 1;
    return text;
  };
  const char* format = take_text();
  if (kind == ascendc::OutputKind::kDump) {
    const std::size_t first = next + 2;
    ascendc::write_dump(format, words.at(next), words.at(next + 1), words.size() - first,
                        [&](std::uint64_t index) { return words.at(first + index); });
    return;
  }
  std::string text;
  ascendc::append_printed(text, format, [&](ascendc::Conversion::Kind conversion) {
    const std::uint64_t word = words.at(next++);
    return conversion == ascendc::Conversion::kText && word != 0
               ? reinterpret_cast<std::uintptr_t>(take_text())
               : word;
  });
  ascendc::write_printed(text);
}

void print_records(OutputReader& reader) {
  ascendc::Output& output = *reader.channel.output;
  const std::uint64_t written = std::atomic_ref(output.written).load();
  std::vector<std::uint64_t> words;
  while (output.read < written) {
    const std::uint64_t header = output.words[output.read % ascendc::kOutputWords];
    const std::uint64_t end = output.read + (header >> ascendc::kOutputSizeShift);
    words.clear();
    for (std::uint64_t at = output.read + 1; at < end; ++at) {
      words.push_back(output.words[at % ascendc::kOutputWords]);
    }
    std::atomic_ref(output.read).store(end);
    print_record(static_cast<ascendc::OutputKind>(header & 0xff), words);
  }
  if (const std::uint64_t lost = std::atomic_ref(output.lost).load(); lost != reader.lost) {
    notice("kernel output was cut: ", lost - reader.lost,
           " printf calls or DumpTensor lines are missing, because a GPU holds only ",
           sizeof output.words >> 20, " MiB between waits; print less in one launch or model");
    reader.lost = lost;
  }
}

}  // namespace

ascendc::OutputChannel output_channel(const Gpu& gpu) {
  auto& readers = immortal<OutputReaders>();
  {
    const std::lock_guard lock(readers.mutex);
    if (const auto found = readers.by_gpu.find(gpu.ordinal); found != readers.by_gpu.end()) {
      return found->second.channel;
    }
  }
  const char* purpose = "the output of Ascend C kernels";
  Buffer ring = make_buffer(sizeof(ascendc::Output), MemoryKind::kPinned, purpose);
  std::memset(ring.get(), 0, offsetof(ascendc::Output, words));
  Buffer word = make_zeroed_buffer(sizeof(std::uint32_t), purpose);

  const ascendc::OutputChannel channel{reinterpret_cast<ascendc::Output*>(ring.release()),
                                       reinterpret_cast<std::uint32_t*>(word.release())};
  const std::lock_guard lock(readers.mutex);
  readers.by_gpu[gpu.ordinal].channel = channel;
  kernels_print = true;
  return channel;
}

void warn_of_cuda_printf(const CustomKernel& kernel) {
  struct FatBinaryHeader {
    std::uint32_t magic;
    std::uint16_t version;
    std::uint16_t header_bytes;
    std::uint64_t body_bytes;
  } header{};
  const auto* bytes = static_cast<const char*>(kernel.code.gpu_code->fat_binary);
  std::memcpy(&header, bytes, sizeof header);
  const std::string_view body(bytes + header.header_bytes, header.body_bytes);
  if (body.find(") vprintf") != std::string_view::npos) {
    notice("the file of kernel ", kernel.name,
           " calls CUDA's printf, whose output may be late, cut or wrong; rebuild it with this "
           "release of acl-shim, and call printf by name from __aicore__ functions");
  }
}

void flush_kernel_output() {
  if (!kernels_print) {
    return;
  }
  auto& readers = immortal<OutputReaders>();
  const std::lock_guard lock(readers.mutex);
  for (auto& [ordinal, reader] : readers.by_gpu) {
    print_records(reader);
  }
}

// A program's static destructors run after CUDA has shut down, and then no
// work is left.
bool is_finished(cudaError_t status, const char* call) {
  if (status != cudaErrorCudartUnloading) {
    flush_kernel_output();
  }
  if (status != cudaErrorNotReady && status != cudaErrorCudartUnloading) {
    check(status, call);
  }
  return status != cudaErrorNotReady;
}

}  // namespace acl_shim::cuda
