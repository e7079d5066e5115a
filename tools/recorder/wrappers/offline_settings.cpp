// The calls that load an offline model, and set its gears, shapes and AIPP. They have no lines:
// each execution shows what they did.

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <filesystem>

#include "tools/recorder/format/aipp_setters.h"
#include "tools/recorder/wrappers/model_ports.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

void note_model_file(Process& process, const char* path, std::uint32_t model_id) {
  std::error_code error;
  Json file = {{"path", std::filesystem::absolute(path, error).string()}};
  const std::size_t size = std::filesystem::file_size(path, error);
  if (const int descriptor = error ? -1 : open(path, O_RDONLY | O_CLOEXEC); descriptor >= 0) {
    void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (bytes != MAP_FAILED) {
      file["hash"] = format::content_hash({static_cast<const std::byte*>(bytes), size});
      munmap(bytes, size);
    }
  }
  process.offline.files.put(model_id, std::move(file));
}

void note_model_bytes(Process& process, const void* model, std::size_t size,
                      std::uint32_t model_id) {
  Json file = Json::object();
  try {
    file["hash"] = process.tags.bytes_from(format::address_of(model)) > 0
                       ? hash_on_device(process, range_at(model, size))
                       : format::content_hash({static_cast<const std::byte*>(model), size});
  } catch (const Unreadable&) {
    // A replay then knows the model by its id.
  }
  process.offline.files.put(model_id, std::move(file));
}

void lend_to_model(Process& process, const void* memory, std::size_t size) {
  if (memory != nullptr) {
    process.shadow.abandon(range_at(memory, size));
  }
}

// `read` gives the index of the input that ACL has written, and fills in the setting.
template <typename Read>
void note_setting(Process& process, std::uint32_t model_id, const aclmdlDataset* dataset,
                  Read read) {
  try {
    const ModelPorts ports(model_id);
    InputSetting setting{model_id, {}};
    const std::size_t index = read(ports, setting);
    const std::vector<Range> memory = memory_in(dataset);
    if (index < memory.size()) {
      process.shadow.forget(memory[index]);
      setting.hash = hash_on_device(process, memory[index]);
      process.offline.settings.put(format::pointer_to(memory[index].begin), std::move(setting));
    }
  } catch (const Unreadable&) {
    // The execution finds no setting for what the input holds, and says so.
  }
}

Json gear_arguments(std::uint64_t batch) { return {{"batch", batch}}; }
Json gear_arguments(std::uint64_t height, std::uint64_t width) {
  return {{"image", Json::array({height, width})}};
}
Json gear_arguments(const aclmdlIODims* dims) {
  return {{"dims", Extents(dims->dims, dims->dims + dims->dimCount)}};
}

template <typename Function, typename... Values>
aclError forward_gear(Real<Function> real, std::uint32_t model_id, aclmdlDataset* dataset,
                      std::size_t index, Values... values) {
  const Entry entry;
  std::unique_lock<std::mutex> lock;
  entry.observe([&](Process& process) { lock = std::unique_lock(process.offline.gear_mutex); });
  const aclError status = real(model_id, dataset, index, values...);
  if (status == ACL_SUCCESS) {
    entry.observe([&](Process& process) {
      note_setting(process, model_id, dataset, [&](const ModelPorts& ports, InputSetting& setting) {
        setting.arguments = gear_arguments(values...);
        setting.output_shapes = ports.current_output_shapes();
        return index;
      });
    });
  }
  return status;
}

template <typename T>
Json aipp_value(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    return format::real_to_json(value);
  } else {
    return static_cast<std::int64_t>(value);
  }
}

template <bool kIsForOnePicture, typename Function, typename... Values>
aclError forward_aipp_setter(Real<Function> real, aclmdlAIPP* aipp, Values... values) {
  const auto set = [&] { return real(aipp, values...); };
  return forward_then(set, [&](Process& process) {
    const Json list = Json::array({aipp_value(values)...});
    const std::string name =
        std::string(real.name).substr(std::string_view("aclmdlSetAIPP").size());
    process.offline.aipp.update(aipp, [&](Json& calls) {
      calls[kIsForOnePicture ? name_at(name.c_str(), list.back()) : name] = list;
    });
  });
}

}  // namespace

ACL_SHIM_AFTER(aclmdlLoadFromFile, const char* path, uint32_t* id) {
  note_model_file(process, path, *id);
}

ACL_SHIM_AFTER(aclmdlLoadFromMem, const void* model, size_t size, uint32_t* id) {
  note_model_bytes(process, model, size, *id);
}

ACL_SHIM_AFTER(aclmdlLoadFromFileWithMem, const char* path, uint32_t* id, void* work,
               size_t work_size, void* weights, size_t weights_size) {
  note_model_file(process, path, *id);
  lend_to_model(process, work, work_size);
  lend_to_model(process, weights, weights_size);
}

ACL_SHIM_AFTER(aclmdlLoadFromMemWithMem, const void* model, size_t size, uint32_t* id, void* work,
               size_t work_size, void* weights, size_t weights_size) {
  note_model_bytes(process, model, size, *id);
  lend_to_model(process, work, work_size);
  lend_to_model(process, weights, weights_size);
}

ACL_SHIM_WRAP(aclmdlSetDynamicBatchSize, forward_gear)
ACL_SHIM_WRAP(aclmdlSetDynamicHWSize, forward_gear)
ACL_SHIM_WRAP(aclmdlSetInputDynamicDims, forward_gear)

ACL_SHIM_AFTER(aclmdlSetDatasetTensorDesc, aclmdlDataset* dataset, aclTensorDesc* desc,
               size_t index) {
  const Extents shape = describe_tensor_desc(process, desc).shape;
  process.offline.input_shapes.update(dataset, [&](auto& shapes) { shapes[index] = shape; });
}

ACL_SHIM_INTERPOSE aclmdlAIPP* aclmdlCreateAIPP(uint64_t batchSize) {
  return forward_and_observe([&] { return ACL_SHIM_REAL(aclmdlCreateAIPP)(batchSize); },
                             [&](Process& process, const aclmdlAIPP* aipp) {
                               process.offline.aipp.put(aipp, {{"batch", batchSize}});
                             });
}

#define ACL_SHIM_WRAP_AIPP_SETTER(name, is_for_one_picture) \
  ACL_SHIM_WRAP(aclmdlSetAIPP##name, forward_aipp_setter<is_for_one_picture>)
ACL_SHIM_AIPP_SETTERS(ACL_SHIM_WRAP_AIPP_SETTER)

ACL_SHIM_AFTER(aclmdlSetInputAIPP, uint32_t id, aclmdlDataset* dataset, size_t index,
               const aclmdlAIPP* aipp) {
  note_setting(process, id, dataset, [&](const ModelPorts& /*ports*/, InputSetting& setting) {
    setting.arguments = process.offline.aipp.find(aipp).value_or(Json());
    return index;
  });
}

ACL_SHIM_AFTER(aclmdlSetAIPPByInputIndex, uint32_t id, aclmdlDataset* dataset, size_t index,
               const aclmdlAIPP* aipp) {
  note_setting(process, id, dataset, [&](const ModelPorts& ports, InputSetting& setting) {
    setting.arguments = process.offline.aipp.find(aipp).value_or(Json());
    return index < ports.inputs.size() ? ports.inputs[index].parameters.value_or(SIZE_MAX)
                                       : SIZE_MAX;
  });
}

ACL_SHIM_AFTER(aclmdlUnload, uint32_t id) { process.offline.files.erase(id); }
ACL_SHIM_WRAP(aclmdlDestroyDataset, forward_forgetting<&OfflineState::input_shapes>)
ACL_SHIM_WRAP(aclmdlDestroyAIPP, forward_forgetting<&OfflineState::aipp>)

}  // namespace aclshim::recorder
