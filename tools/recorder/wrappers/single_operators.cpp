// Records the calls of aclop.

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "acl/acl_op_compiler.h"
#include "tools/recorder/wrappers/launch.h"
#include "tools/recorder/wrappers/model_ports.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

using Descs = std::span<const aclTensorDesc* const>;
using DataBuffers = std::span<const aclDataBuffer* const>;

template <typename T>
std::span<const T* const> listed(const T* const* items, int count) {
  const bool is_sound = items != nullptr && count > 0 && std::cmp_less(count, format::kLongestList);
  return {items, is_sound ? static_cast<std::size_t>(count) : 0};
}

// There is no table of CANN's types, so this goes by their names.
std::string_view class_of_type(const std::string& type) {
  const auto has_one_of = [&](std::initializer_list<const char*> words) {
    return std::ranges::any_of(
        words, [&](const char* word) { return type.find(word) != std::string::npos; });
  };
  if (has_one_of({"MatMul", "Conv2D", "Conv3D", "GEMM", "FullyConnection", "RNN", "GRU"})) {
    return "matmul";
  }
  return has_one_of({"Softmax", "ReduceSum", "ReduceMean", "Norm", "AvgPool", "Cumsum"})
             ? "reduction"
             : "plain";
}

std::vector<TensorDescription> describe_all(const Process& process, Descs descs) {
  std::vector<TensorDescription> tensors;
  for (const aclTensorDesc* desc : descs) {
    tensors.push_back(describe_tensor_desc(process, desc));
  }
  return tensors;
}

SingleOperator describe_operator(const Process& process, const char* type, Descs inputs,
                                 Descs outputs, const aclopAttr* attr) {
  SingleOperator op{{{"type", type != nullptr ? type : ""}},
                    describe_all(process, inputs),
                    describe_all(process, outputs)};
  op.arguments.update(process.offline.attributes.find(attr).value_or(Json::object()));
  return op;
}

SingleOperator describe_cast(const Process& process, const aclTensorDesc* from,
                             const aclTensorDesc* to, bool truncate) {
  SingleOperator op = describe_operator(process, "Cast", {&from, 1}, {&to, 1}, nullptr);
  op.arguments["attr.truncate"] = {{"type", "bool"}, {"value", truncate}};
  op.arguments["attr.dst_type"] = {{"type", "int"},
                                   {"value", static_cast<int>(op.outputs[0].type)}};
  return op;
}

std::optional<format::View> view_of(const TensorDescription& tensor, Range memory) {
  auto view = view_within(memory, format::find_element_type(tensor.type), tensor.shape);
  if (view) {
    view->format = tensor.format;
  }
  return view;
}

void add_tensors(const std::vector<TensorDescription>& tensors, DataBuffers buffers, bool is_input,
                 Operation& operation) {
  operation.arguments[is_input ? "inputs" : "outputs"] = tensors.size();
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    const TensorDescription& tensor = tensors[i];
    const std::string name = name_at(is_input ? "input" : "output", i);
    if (tensor.type == ACL_DT_UNDEFINED) {
      operation.arguments[name] = nullptr;
      continue;
    }
    const bool is_constant = is_input && tensor.constant;
    const bool on_host = is_constant || tensor.on_host;
    if (on_host) {
      operation.arguments[name] = is_constant ? "constant" : "host";
    }
    const Range memory = is_constant ? range_at(tensor.constant->data(), tensor.constant->size())
                                     : memory_in(i < buffers.size() ? buffers[i] : nullptr);
    std::optional<format::View> view = view_of(tensor, memory);
    if (!view && is_input) {
      operation.missing = name + " has no known type and shape, or a buffer that is too short";
    } else if (!view) {
      view = format::View::filling(memory, format::byte_type());
    }
    operation.operands.push_back({.name = name,
                                  .use = is_input ? format::Use::kRead : format::Use::kWritten,
                                  .view = view,
                                  .on_host = on_host,
                                  .label = tensor.name});
  }
}

// `updated` are the outputs' descriptors, into which the call may write their shapes.
template <typename Forward, typename Describe>
aclError record_operator(const char* function, Forward forward, Describe describe,
                         DataBuffers inputs, DataBuffers outputs, Descs updated,
                         aclrtStream stream) {
  const Entry entry;
  SingleOperator op;
  std::optional<Launch> launch;
  entry.observe([&](Process& process) {
    op = describe(process);
    Operation operation{.arguments = op.arguments, .missing = op.missing};
    add_tensors(op.inputs, inputs, true, operation);
    add_tensors(op.outputs, outputs, false, operation);
    launch.emplace(process, "aclop", function, std::move(operation), stream);
    launch->line()["class"] = class_of_type(op.arguments.value("type", ""));
  });
  const aclError status = forward();
  entry.observe([&](Process& process) {
    for (std::size_t i = 0; status == ACL_SUCCESS && i < op.outputs.size(); ++i) {
      if (op.outputs[i].type == ACL_DT_UNDEFINED) {
        continue;
      }
      const auto view =
          view_of(i < updated.size() ? describe_tensor_desc(process, updated[i]) : op.outputs[i],
                  memory_in(i < outputs.size() ? outputs[i] : nullptr));
      if (view) {
        launch->reshape(name_at("output", i), *view);
      } else {
        launch->give_up(name_at("output", i) + " has no known type and shape");
      }
    }
    launch->finish(status);
  });
  return status;
}

template <typename Function, typename InputDescs, typename Inputs, typename OutputDescs,
          typename Outputs, typename Attr, typename... Rest>
aclError forward_single(Real<Function> real, const char* type, int input_count,
                        InputDescs input_descs, Inputs inputs, int output_count,
                        OutputDescs output_descs, Outputs outputs, Attr attr, Rest... rest) {
  const Descs results = listed<aclTensorDesc>(output_descs, output_count);
  return record_operator(
      real.name,
      [&] {
        return real(type, input_count, input_descs, inputs, output_count, output_descs, outputs,
                    attr, rest...);
      },
      [&](Process& process) {
        return describe_operator(process, type, listed<aclTensorDesc>(input_descs, input_count),
                                 results, attr);
      },
      listed<aclDataBuffer>(inputs, input_count), listed<aclDataBuffer>(outputs, output_count),
      results, std::get<sizeof...(rest) - 1>(std::tuple(rest...)));
}

Json attribute_value(std::uint8_t value) { return value != 0; }
Json attribute_value(std::int64_t value) { return value; }
Json attribute_value(aclDataType value) { return static_cast<int>(value); }
Json attribute_value(float value) { return format::real_to_json(value); }
Json attribute_value(const char* value) { return value; }

template <typename T>
Json attribute_value(int count, const T* values) {
  Json list = Json::array();
  for (int i = 0; i < count; ++i) {
    list.push_back(attribute_value(values[i]));
  }
  return list;
}

Json attribute_value(int count, const int* lengths, const std::int64_t* const* lists) {
  Json list = Json::array();
  for (int i = 0; i < count; ++i) {
    list.push_back(attribute_value(lengths[i], lists[i]));
  }
  return list;
}

auto forward_attribute(const char* type) {
  return [type](auto real, aclopAttr* attr, const char* name, auto... values) {
    const auto set = [&] { return real(attr, name, values...); };
    return forward_then(set, [&](Process& process) {
      process.offline.attributes.update(attr, [&](Json& all) {
        all[std::string("attr.") + name] = {{"type", type}, {"value", attribute_value(values...)}};
      });
    });
  };
}

}  // namespace

ACL_SHIM_WRAP(aclopSetAttrBool, forward_attribute("bool"))
ACL_SHIM_WRAP(aclopSetAttrInt, forward_attribute("int"))
ACL_SHIM_WRAP(aclopSetAttrFloat, forward_attribute("float"))
ACL_SHIM_WRAP(aclopSetAttrString, forward_attribute("string"))
ACL_SHIM_WRAP(aclopSetAttrDataType, forward_attribute("data_type"))
ACL_SHIM_WRAP(aclopSetAttrListBool, forward_attribute("list_bool"))
ACL_SHIM_WRAP(aclopSetAttrListInt, forward_attribute("list_int"))
ACL_SHIM_WRAP(aclopSetAttrListFloat, forward_attribute("list_float"))
ACL_SHIM_WRAP(aclopSetAttrListString, forward_attribute("list_string"))
ACL_SHIM_WRAP(aclopSetAttrListDataType, forward_attribute("list_data_type"))
ACL_SHIM_WRAP(aclopSetAttrListListInt, forward_attribute("list_list_int"))

ACL_SHIM_WRAP(aclopDestroyAttr, forward_forgetting<&OfflineState::attributes>)
ACL_SHIM_WRAP(aclopDestroyHandle, forward_forgetting<&OfflineState::handles>)
ACL_SHIM_WRAP(aclDestroyTensorDesc, forward_forgetting<&OfflineState::tensors>)

ACL_SHIM_AFTER(aclSetTensorConst, aclTensorDesc* desc, void* data, size_t length) {
  const auto* bytes = static_cast<const std::byte*>(data);
  auto constant = std::make_shared<std::vector<std::byte>>(bytes, bytes + length);
  process.offline.tensors.update(desc, [&](TensorDescription& own) { own.constant = constant; });
}

ACL_SHIM_AFTER(aclSetTensorPlaceMent, aclTensorDesc* desc, aclMemType place) {
  process.offline.tensors.update(
      desc, [&](TensorDescription& own) { own.on_host = place != ACL_MEMTYPE_DEVICE; });
}

ACL_SHIM_AFTER(aclopCreateHandle, const char* type, int input_count,
               const aclTensorDesc* const inputs[], int output_count,
               const aclTensorDesc* const outputs[], const aclopAttr* attr, aclopHandle** handle) {
  process.offline.handles.put(*handle, describe_operator(process, type, listed(inputs, input_count),
                                                         listed(outputs, output_count), attr));
}

ACL_SHIM_AFTER(aclopCreateHandleForCast, aclTensorDesc* from, aclTensorDesc* to, uint8_t truncate,
               aclopHandle** handle) {
  process.offline.handles.put(*handle, describe_cast(process, from, to, truncate != 0));
}

ACL_SHIM_WRAP(aclopExecute, forward_single)
ACL_SHIM_WRAP(aclopExecuteV2, forward_single)
ACL_SHIM_WRAP(aclopCompileAndExecute, forward_single)
ACL_SHIM_WRAP(aclopCompileAndExecuteV2, forward_single)

ACL_SHIM_INTERPOSE aclError aclopCast(const aclTensorDesc* srcDesc, const aclDataBuffer* srcBuffer,
                                      const aclTensorDesc* dstDesc, aclDataBuffer* dstBuffer,
                                      uint8_t truncate, aclrtStream stream) {
  const auto real = ACL_SHIM_REAL(aclopCast);
  const aclDataBuffer* result = dstBuffer;
  return record_operator(
      real.name, [&] { return real(srcDesc, srcBuffer, dstDesc, dstBuffer, truncate, stream); },
      [&](Process& process) { return describe_cast(process, srcDesc, dstDesc, truncate != 0); },
      {&srcBuffer, 1}, {&result, 1}, {}, stream);
}

ACL_SHIM_INTERPOSE aclError aclopExecWithHandle(aclopHandle* handle, int numInputs,
                                                const aclDataBuffer* const inputs[], int numOutputs,
                                                aclDataBuffer* const outputs[],
                                                aclrtStream stream) {
  const auto real = ACL_SHIM_REAL(aclopExecWithHandle);
  return record_operator(
      real.name, [&] { return real(handle, numInputs, inputs, numOutputs, outputs, stream); },
      [&](Process& process) {
        return process.offline.handles.find(handle).value_or(
            SingleOperator{.missing = "the recorder did not see what its handle was made for"});
      },
      listed(inputs, numInputs), listed<aclDataBuffer>(outputs, numOutputs), {}, stream);
}

}  // namespace aclshim::recorder
