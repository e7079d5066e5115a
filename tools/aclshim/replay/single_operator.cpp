#include "tools/aclshim/replay/single_operator.h"

#include <algorithm>

#include "acl/acl_op_compiler.h"
#include "acl/ops/acl_cblas.h"
#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

using format::Json;

template <typename T>
T attribute_as(const Json& value) {
  if constexpr (std::is_same_v<T, const char*>) {
    return value.get_ref<const std::string&>().c_str();
  } else if constexpr (std::is_same_v<T, float>) {
    return static_cast<float>(format::real_from_json(value));
  } else if constexpr (std::is_same_v<T, std::uint8_t>) {
    return value.get<bool>();
  } else {
    return value.get<T>();
  }
}

template <typename T>
std::vector<T> attribute_list(const Json& values) {
  std::vector<T> list;
  for (const Json& value : values.get_ref<const Json::array_t&>()) {
    list.push_back(attribute_as<T>(value));
  }
  return list;
}

// A type may be none of the enumeration's values, so it is passed as an integer.
aclError set_attribute(const ReplayDevice& device, aclopAttr* attr, const char* name,
                       const std::string& type, const Json& value) {
  const auto set = [&]<typename T>(const std::string& suffix, T /*example*/) {
    if (!type.starts_with("list_")) {
      return device.function<aclError(aclopAttr*, const char*, T)>("aclopSetAttr" + suffix)(
          attr, name, attribute_as<T>(value));
    }
    const std::vector<T> list = attribute_list<T>(value);
    return device.function<aclError(aclopAttr*, const char*, int, const T*)>(
        "aclopSetAttrList" + suffix)(attr, name, static_cast<int>(list.size()), list.data());
  };
  const std::string_view element = std::string_view(type).substr(type.starts_with("list_") ? 5 : 0);
  if (element == "list_int") {
    std::vector<std::vector<std::int64_t>> lists;
    std::vector<const std::int64_t*> starts;
    std::vector<int> lengths;
    for (const Json& each : value) {
      starts.push_back(lists.emplace_back(attribute_list<std::int64_t>(each)).data());
      lengths.push_back(static_cast<int>(each.size()));
    }
    return ACL_SHIM_LOADED(device, aclopSetAttrListListInt)(
        attr, name, static_cast<int>(lists.size()), lengths.data(), starts.data());
  }
  return element == "bool"        ? set("Bool", std::uint8_t{})
         : element == "int"       ? set("Int", std::int64_t{})
         : element == "float"     ? set("Float", float{})
         : element == "data_type" ? set("DataType", std::int32_t{})
         : element == "string"    ? set("String", "")
                               : throw ReplayRefusal("an attribute has the unknown type " + type);
}

// The inputs or the outputs of an operator.
class OperatorTensors {
 public:
  OperatorTensors(const ReplayDevice& device, const Json& arguments, const ReplayTensors& tensors,
                  const std::string& side)
      : device_(device) {
    const NamedViews views = tensors.views();
    const std::size_t total = arguments.at(side + "s");
    for (std::size_t i = 0; i < total; ++i) {
      const std::string name = fmt::format("{}[{}]", side, i);
      const Json place = arguments.value(name, Json("device"));
      if (place.is_null()) {
        add_desc(ACL_DT_UNDEFINED, {}, ACL_FORMAT_UNDEFINED);
        add_buffer(nullptr, 0);
      } else if (!views.contains(name)) {
        fail("it lacks the tensor {}", name);
      } else {
        add(name, views.at(name), place.get<std::string>(), tensors);
      }
    }
  }

  int count() const { return static_cast<int>(descs.size()); }

  std::vector<const aclTensorDesc*> descs;
  std::vector<aclDataBuffer*> buffers;

 private:
  void add(const std::string& name, const format::View& view, const std::string& place,
           const ReplayTensors& tensors) {
    aclTensorDesc* desc = add_desc(view.type->id, view.shape, view.format);
    if (const std::string label = tensors.label_of(name); !label.empty()) {
      ACL_SHIM_LOADED(device_, aclSetTensorDescName)(desc, label.c_str());
    }
    if (place == "device") {
      add_buffer(format::pointer_to(view.address), view.range().size());
      return;
    }
    const std::span<const std::byte> elements = tensors.elements_of(name);
    if (elements.size() != view.range().size()) {
      throw ReplayRefusal(name + " is in the host's memory, and is not a plain input");
    }
    void* data = const_cast<std::byte*>(elements.data());
    const bool is_constant = place == "constant";
    device_.require_prepared(
        (is_constant ? ACL_SHIM_LOADED(device_, aclSetTensorConst)(desc, data, elements.size())
                     : ACL_SHIM_LOADED(device_, aclSetTensorPlaceMent)(desc, ACL_MEMTYPE_HOST)) ==
        ACL_SUCCESS);
    add_buffer(is_constant ? nullptr : data, is_constant ? 0 : elements.size());
  }

  aclTensorDesc* add_desc(aclDataType type, const std::vector<std::int64_t>& shape, int layout) {
    aclTensorDesc* desc =
        device_.function<aclTensorDesc*(aclDataType, int, const std::int64_t*, int)>(
            "aclCreateTensorDesc")(type, static_cast<int>(shape.size()), shape.data(), layout);
    device_.require_prepared(desc != nullptr);
    owned_.emplace_back(desc, ACL_SHIM_LOADED(device_, aclDestroyTensorDesc));
    descs.push_back(desc);
    return desc;
  }

  void add_buffer(void* data, std::size_t size) {
    buffers.push_back(ACL_SHIM_LOADED(device_, aclCreateDataBuffer)(data, size));
    owned_.emplace_back(buffers.back(), ACL_SHIM_LOADED(device_, aclDestroyDataBuffer));
  }

  const ReplayDevice& device_;
  std::vector<std::shared_ptr<void>> owned_;
};

void replay_aclop(const ReplayDevice& device, const Json& arguments, const ReplayTensors& tensors,
                  Precision precision) {
  const std::string type = arguments.at("type");
  const std::shared_ptr<aclopAttr> attr(ACL_SHIM_LOADED(device, aclopCreateAttr)(),
                                        ACL_SHIM_LOADED(device, aclopDestroyAttr));
  bool names_a_type = type == "Cast";
  constexpr std::string_view kPrefix = "attr.";
  for (const auto& item : arguments.items()) {
    if (item.key().starts_with(kPrefix)) {
      const std::string kind = item.value().at("type");
      names_a_type = names_a_type || kind.ends_with("data_type");
      device.require_prepared(set_attribute(device, attr.get(), &item.key()[kPrefix.size()], kind,
                                            item.value().at("value")) == ACL_SUCCESS);
    }
  }
  if (names_a_type && precision == Precision::kFloat64) {
    throw ReplayRefusal("it names a type, so it cannot run in float64");
  }
  const OperatorTensors inputs(device, arguments, tensors, "input");
  const OperatorTensors outputs(device, arguments, tensors, "output");
  device.require_accepted(ACL_SHIM_LOADED(device, aclopCompileAndExecute)(
      type.c_str(), inputs.count(), inputs.descs.data(), inputs.buffers.data(), outputs.count(),
      outputs.descs.data(), outputs.buffers.data(), attr.get(), ACL_ENGINE_SYS, ACL_COMPILE_SYS,
      nullptr, device.stream()));
  device.synchronise();
}

void replay_blas(const ReplayDevice& device, const Json& arguments, const NamedViews& views) {
  for (const char* name : {"alpha", "left", "right", "beta", "result"}) {
    if (!views.contains(name)) {
      fail("it lacks the tensor {}", name);
    }
  }
  const auto number = [&](const char* name) { return arguments.at(name).get<int>(); };
  const auto trans = [&](const char* name) { return static_cast<aclTransType>(number(name) & 3); };
  const auto data = [&](const char* name) { return format::pointer_to(views.at(name).address); };
  const auto type = [&](const char* name) { return views.at(name).type->id; };
  const aclComputeType compute =
      number("type") == 0 ? ACL_COMPUTE_HIGH_PRECISION : ACL_COMPUTE_LOW_PRECISION;
  device.require_accepted(arguments.at("blas") == "gemm"
                              ? ACL_SHIM_LOADED(device, aclblasGemmEx)(
                                    trans("transA"), trans("transB"), trans("transC"), number("m"),
                                    number("n"), number("k"), data("alpha"), data("left"),
                                    number("lda"), type("left"), data("right"), number("ldb"),
                                    type("right"), data("beta"), data("result"), number("ldc"),
                                    type("result"), compute, device.stream())
                              : ACL_SHIM_LOADED(device, aclblasGemvEx)(
                                    trans("transA"), number("m"), number("n"), data("alpha"),
                                    data("left"), number("lda"), type("left"), data("right"),
                                    number("incx"), type("right"), data("beta"), data("result"),
                                    number("incy"), type("result"), compute, device.stream()));
  device.synchronise();
}

}  // namespace

void replay_single_operator(const ReplayDevice& device, const Json& arguments,
                            const ReplayTensors& tensors, Precision precision) {
  if (arguments.contains("blas")) {
    replay_blas(device, arguments, tensors.views());
  } else {
    replay_aclop(device, arguments, tensors, precision);
  }
}

}  // namespace aclshim
