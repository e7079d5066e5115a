#include "acl_shim/offline/dump.h"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <vector>

#include "acl_shim/offline/plain_execution.h"

namespace acl_shim::offline {
namespace {

// A name from a model may hold anything, and must stay one part of a path.
std::string file_name_of(const std::string& name) {
  constexpr std::size_t kMaxLength = 200;
  std::string safe = name.substr(name.size() - std::min(name.size(), kMaxLength));
  for (char& each : safe) {
    each = each == '/' || each == '.' || static_cast<unsigned char>(each) <= ' ' ? '_' : each;
  }
  return safe.empty() ? "_" : safe;
}

std::string npy_header(const ops::Tensor& tensor) {
  const bool is_unsigned = tensor.type == ACL_UINT8 || tensor.type == ACL_UINT16 ||
                           tensor.type == ACL_UINT32 || tensor.type == ACL_UINT64;
  const char kind = is_unsigned ? 'u' : "bifc"[static_cast<int>(ops::kind_of(tensor.type))];
  const std::size_t size = element_size(tensor.type);
  std::string text = concat("{'descr': '", size == 1 ? '|' : '<', kind, size,
                            "', 'fortran_order': False, 'shape': (");
  for (const std::int64_t extent : shape_of(tensor)) {
    text += concat(extent, ",");
  }
  text += ")}";
  // With the 10 bytes before it, the text ends on a multiple of 64.
  text.resize((text.size() + 10) / 64 * 64 + 53, ' ');
  text += '\n';
  return std::string("\x93NUMPY\1\0", 8) + static_cast<char>(text.size() % 256) +
         static_cast<char>(text.size() / 256) + text;
}

void write_layer(const std::filesystem::path& path, const ops::Tensor& tensor,
                 const std::byte* address, std::span<const MemoryAccess> memory, Stream& stream) {
  std::string bytes(tensor.span_end, '\0');
  if (!bytes.empty()) {
    const Task read = CopyTask{reinterpret_cast<std::byte*>(bytes.data()), address, bytes.size(),
                               MemoryKind::kPageable, MemoryKind::kDevice};
    stream.submit({&read, 1}, memory);
  }
  std::ofstream file(path, std::ios::binary);
  file << npy_header(tensor) << bytes;
  file.close();
  if (!file) {
    fail(ACL_ERROR_WRITE_FILE, "the dump ", path, " cannot be written: ", std::strerror(errno));
  }
}

}  // namespace

void run_with_dump(const DumpedExecution& execution, const Instance& instance, std::byte* work,
                   std::span<const MemoryAccess> memory, Stream& stream) {
  const std::filesystem::path folder =
      execution.settings.folder / concat(stream.context().device_id) /
      file_name_of(execution.model_name) / concat(execution.model_id) / concat(execution.number);
  std::error_code error;
  if (std::filesystem::create_directories(folder, error); error) {
    fail(ACL_ERROR_WRITE_FILE, "the dump's folder ", folder, " cannot be made: ", error.message());
  }
  const ops::Network& network = instance.network;
  std::size_t next = 0;
  const auto run_until = [&](std::size_t end) {
    for (; next < end; ++next) {
      const std::span<const Task> tasks = network.tasks_of(next);
      execute_plainly({tasks.begin(), tasks.end()}, memory, execution.model_id, stream);
    }
  };
  std::map<std::string, int> uses;
  for (const Instance::Layer& layer : instance.layers) {
    run_until(layer.operator_count);
    if (execution.settings.covers(execution.model_name, layer.node)) {
      const std::string name = concat(file_name_of(layer.node), ".", layer.index);
      const int earlier = uses[name]++;
      write_layer(folder / (earlier > 0 ? concat(name, ".", earlier, ".npy") : name + ".npy"),
                  network[layer.tensor], network.address_of(layer.tensor, work), memory, stream);
    }
  }
  run_until(network.operator_count());
}

}  // namespace acl_shim::offline
