// The calls that make and destroy an operator's arguments and executors.

#include <cstring>
#include <span>
#include <stdexcept>
#include <utility>

#include "tools/recorder/wrappers/unknown_operators.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// More than any operator takes, and few enough for a .npy header.
constexpr std::uint64_t kMaxRecordedRank = 32;

using Description = std::optional<Descriptors::Descriptor>;

// `describe` gives nothing for what cannot be recorded, which makes the handle an unknown one.
template <typename Create, typename Describe>
auto* forward_create(Create create, Describe describe) {
  const Entry entry;
  auto* handle = create();
  if (handle != nullptr) {
    entry.observe([&](Process& process) {
      if (Description description = describe(process)) {
        process.descriptors.remember(handle, std::move(*description));
      }
    });
  }
  return handle;
}

// The handle is forgotten first: once it is destroyed, another thread may be given its address.
template <typename Function, typename Handle>
int forward_destroy(Real<Function> real, Handle* handle) {
  const Entry entry;
  entry.observe([&](Process& process) { process.descriptors.forget(handle); });
  return real(handle);
}

template <typename Function, typename T>
auto* forward_sequence(Real<Function> real, const T* values, std::uint64_t size) {
  const auto describe = [&](Process&) -> Description {
    const std::span<const T> given(values, values != nullptr ? size : 0);
    if constexpr (std::is_pointer_v<T>) {
      return Members(given.begin(), given.end());
    } else {
      Json array = Json::array();
      for (const T value : given) {
        array.push_back(std::is_floating_point_v<T> ? format::real_to_json(value) : Json(value));
      }
      return Descriptors::Descriptor(std::in_place_type<Json>, std::move(array));
    }
  };
  return forward_create([&] { return real(values, size); }, describe);
}

Description describe_tensor(Process& process, const int64_t* dims, uint64_t rank,
                            aclDataType data_type, const int64_t* stride, int64_t offset,
                            aclFormat format, const int64_t* storage_dims, uint64_t storage_rank,
                            void* data) {
  const ElementType* type = format::find_element_type(data_type);
  if (type == nullptr || rank > kMaxRecordedRank || (dims == nullptr && rank > 0)) {
    return std::nullopt;
  }
  try {
    auto view = format::View::contiguous(*type, {dims, dims + rank}, format::address_of(data));
    if (stride != nullptr) {
      view.strides.assign(stride, stride + rank);
    }
    if (storage_dims != nullptr && storage_rank <= kMaxRecordedRank) {
      view.storage_shape.assign(storage_dims, storage_dims + storage_rank);
    }
    view.offset = offset;
    view.format = format;
    view.stored_size();  // Throws if that overflows.
    process.tags.set_type(view.range(), *type);
    return view;
  } catch (const std::range_error&) {
    return std::nullopt;
  }
}

template <typename... Arguments>
aclTensor* forward_tensor(Real<decltype(aclCreateTensor)> real, Arguments... arguments) {
  const auto describe = [&](Process& process) {
    // Every operator needs a tensor first, so this is in time for a library that is loaded late.
    wrap_imported_operators();
    return describe_tensor(process, arguments...);
  };
  return forward_create([&] { return real(arguments...); }, describe);
}

template <typename Function, typename... Arguments>
aclnnStatus forward_init(Real<Function> real, aclTensor* tensor, Arguments... arguments) {
  const auto initialise = [&] { return real(tensor, arguments...); };
  return forward_then(initialise, [&](Process& process) {
    process.descriptors.check_address(tensor);
    process.descriptors.forget(tensor);
    if (Description description = describe_tensor(process, arguments...)) {
      process.descriptors.remember(tensor, std::move(*description));
    }
  });
}

}  // namespace

ACL_SHIM_WRAP(aclCreateTensor, forward_tensor)
ACL_SHIM_WRAP(aclCreateIntArray, forward_sequence)
ACL_SHIM_WRAP(aclCreateFloatArray, forward_sequence)
ACL_SHIM_WRAP(aclCreateBoolArray, forward_sequence)
ACL_SHIM_WRAP(aclCreateTensorList, forward_sequence)
ACL_SHIM_WRAP(aclCreateScalarList, forward_sequence)
ACL_SHIM_WRAP(aclDestroyTensor, forward_destroy)
ACL_SHIM_WRAP(aclDestroyScalar, forward_destroy)
ACL_SHIM_WRAP(aclDestroyIntArray, forward_destroy)
ACL_SHIM_WRAP(aclDestroyFloatArray, forward_destroy)
ACL_SHIM_WRAP(aclDestroyBoolArray, forward_destroy)
ACL_SHIM_WRAP(aclDestroyTensorList, forward_destroy)
ACL_SHIM_WRAP(aclDestroyScalarList, forward_destroy)
ACL_SHIM_WRAP(aclDestroyAclOpExecutor, forward_destroy)

// acl-shim lacks this one. It describes a tensor anew.
ACL_SHIM_WRAP_AS(aclInitTensor, forward_init, aclnnStatus,
                 (aclTensor * tensor, const int64_t* dims, uint64_t rank, aclDataType type,
                  const int64_t* stride, int64_t offset, aclFormat format,
                  const int64_t* storage_dims, uint64_t storage_rank, void* data),
                 (real, tensor, dims, rank, type, stride, offset, format, storage_dims,
                  storage_rank, data))

ACL_SHIM_INTERPOSE aclScalar* aclCreateScalar(void* value, aclDataType dataType) {
  const auto describe = [&](Process&) -> Description {
    format::Scalar scalar{format::find_element_type(dataType)};
    if (scalar.type == nullptr || value == nullptr) {
      return std::nullopt;
    }
    std::memcpy(scalar.bytes.data(), value, scalar.type->stored_bytes());
    return Descriptors::Descriptor(std::in_place_type<Json>, format::scalar_to_json(scalar));
  };
  return forward_create([&] { return ACL_SHIM_REAL(aclCreateScalar)(value, dataType); }, describe);
}

ACL_SHIM_AFTER(aclSetAclOpExecutorRepeatable, aclOpExecutor* executor) {
  process.descriptors.update<Executor>(executor, [](Executor& found) { found.repeatable = true; });
}

}  // namespace aclshim::recorder
