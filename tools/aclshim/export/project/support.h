// Device memory, arguments and comparison for main.cpp. This file is the same for every call.
#ifndef REPRO_SUPPORT_H
#define REPRO_SUPPORT_H

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "aclnn/acl_meta.h"

namespace repro {

using Sizes = std::vector<int64_t>;
using Bytes = std::vector<uint8_t>;

inline const char* last_message() {
  const char* message = aclGetRecentErrMsg();
  return message != nullptr ? message : "";
}

inline void require(bool done, const std::string& what) {
  if (!done) {
    std::fprintf(stderr, "Could not %s. %s\n", what.c_str(), last_message());
    std::exit(2);
  }
}

inline int64_t count_of(const Sizes& shape) {
  int64_t count = 1;
  for (const int64_t size : shape) {
    count *= size;
  }
  return count;
}

inline std::string text_of(const Sizes& sizes) {
  std::string text;
  for (const int64_t size : sizes) {
    text += (text.empty() ? "" : ", ") + std::to_string(size);
  }
  return "[" + text + "]";
}

inline Sizes index_of(int64_t position, const Sizes& shape) {
  Sizes index(shape.size());
  for (size_t d = shape.size(); d-- > 0; position /= shape[d]) {
    index[d] = position % shape[d];
  }
  return index;
}

// What aclCreateTensor takes, and the size of an element.
struct Tensor {
  void* data;
  aclDataType type;
  int bits;
  Sizes shape;
  Sizes strides;
  int64_t offset;
  aclFormat format;
  Sizes storage_shape;
  aclTensor* handle = nullptr;
};

// Copies a tensor's elements, which are in C order, to the device or from it. An element of fewer
// than 8 bits has a byte to itself on the host.
inline void transfer(const Tensor& tensor, Bytes& elements, bool to_device) {
  const int64_t count = count_of(tensor.shape);
  if (count == 0) {
    return;
  }
  int64_t lowest = tensor.offset;
  int64_t highest = tensor.offset;
  for (size_t d = 0; d < tensor.shape.size(); ++d) {
    (tensor.strides[d] < 0 ? lowest : highest) += (tensor.shape[d] - 1) * tensor.strides[d];
  }
  const int64_t start = lowest * tensor.bits >> 3;
  void* memory = static_cast<char*>(tensor.data) + start;
  Bytes image((((highest + 1) * tensor.bits + 7) >> 3) - start);
  const size_t size = image.size();
  require(aclrtMemcpy(image.data(), size, memory, size, ACL_MEMCPY_DEVICE_TO_HOST) == 0,
          "download");
  const int width = tensor.bits / 8;
  for (int64_t i = 0; i < count; ++i) {
    int64_t place = tensor.offset;
    for (int64_t d = static_cast<int64_t>(tensor.shape.size()), rest = i; d-- > 0;) {
      place += rest % tensor.shape[d] * tensor.strides[d];
      rest /= tensor.shape[d];
    }
    const int64_t bit = place * tensor.bits - start * 8;
    uint8_t& stored = image[bit / 8];
    if (width > 0) {
      uint8_t& element = elements[i * width];
      std::memcpy(to_device ? &stored : &element, to_device ? &element : &stored, width);
    } else if (const int mask = (1 << tensor.bits) - 1, shift = bit % 8; to_device) {
      stored = (stored & ~(mask << shift)) | (elements[i] & mask) << shift;
    } else {
      const int value = stored >> shift & mask;
      elements[i] = tensor.type == ACL_INT4 ? (value ^ 8) - 8 : value;
    }
  }
  if (to_device) {
    require(aclrtMemcpy(memory, size, image.data(), size, ACL_MEMCPY_HOST_TO_DEVICE) == 0,
            "upload");
  }
}

template <typename T>
T load_as(const Bytes& bytes, int64_t i) {
  T value;
  std::memcpy(&value, &bytes[i * sizeof value], sizeof value);
  return value;
}

// A complex number is two values. Types that are not named here are compared by their bits.
inline long double value_at(aclDataType type, const Bytes& bytes, int64_t i) {
  switch (type) {
    case ACL_BOOL: return bytes[i] != 0;
    case ACL_INT4:
    case ACL_INT8: return load_as<int8_t>(bytes, i);
    case ACL_INT16: return load_as<int16_t>(bytes, i);
    case ACL_INT32: return load_as<int32_t>(bytes, i);
    case ACL_INT64: return load_as<int64_t>(bytes, i);
    case ACL_UINT16: return load_as<uint16_t>(bytes, i);
    case ACL_COMPLEX32:
    case ACL_UINT32: return load_as<uint32_t>(bytes, i);
    case ACL_UINT64: return load_as<uint64_t>(bytes, i);
    case ACL_FLOAT16: return aclFloat16ToFloat(load_as<aclFloat16>(bytes, i));
    case ACL_COMPLEX64:
    case ACL_FLOAT: return load_as<float>(bytes, i);
    case ACL_COMPLEX128:
    case ACL_DOUBLE: return load_as<double>(bytes, i);
    case ACL_BF16: {
      const uint32_t bits = uint32_t{load_as<uint16_t>(bytes, i)} << 16;
      float value;
      std::memcpy(&value, &bits, sizeof value);
      return value;
    }
    default: return bytes[i];
  }
}

// A value agrees if |here - recorded| <= atol + rtol * |recorded|. NaN agrees with NaN.
inline bool compare(const char* name, aclDataType type, Sizes shape, const Bytes& recorded,
                    const Bytes& here, double rtol, double atol) {
  if (type == ACL_COMPLEX64 || type == ACL_COMPLEX128) {
    shape.push_back(2);
  }
  const long long count = count_of(shape);
  long long mismatches = 0;
  long long worst = 0;
  long double worst_error = 0;
  for (long long i = 0; i < count; ++i) {
    const long double a = value_at(type, recorded, i);
    const long double b = value_at(type, here, i);
    const bool finite = std::isfinite(a) && std::isfinite(b);
    const long double error = finite ? std::fabs(b - a) : HUGE_VALL;
    if (finite ? error > atol + rtol * std::fabs(a) : a != b && !(std::isnan(a) && std::isnan(b))) {
      ++mismatches;
      worst = error > worst_error ? i : worst;
      worst_error = std::max(error, worst_error);
    }
  }
  std::printf("%s %s: %lld of %lld values mismatch, at rtol %g and atol %g\n", name,
              mismatches == 0 ? "agrees" : "differs", mismatches, count, rtol, atol);
  if (mismatches > 0) {
    const int digits = type == ACL_FLOAT || type == ACL_FLOAT16 || type == ACL_BF16 ? 9 : 20;
    std::printf("  worst at %s: recorded %.*Lg, here %.*Lg\n",
                text_of(index_of(worst, shape)).c_str(), digits, value_at(type, recorded, worst),
                digits, value_at(type, here, worst));
  }
  return mismatches == 0;
}

inline bool status_is(int recorded, int here) {
  if (recorded != 0 || here != 0) {
    std::printf("The status is %d here, and was %d in the recording. %s\n", here, recorded,
                here != 0 ? last_message() : "");
  }
  return here == recorded;
}

// Sets a parameter of a random task. Older versions of CANN lack its type, so that is not named.
template <typename Parameter, typename T>
void set_immediate(Parameter& parameter, T value) {
  parameter.size = sizeof value;
  std::memcpy(parameter.valueOrAddr, &value, sizeof value);
}

// Device 0 and a stream. It owns all that it makes.
class Session {
 public:
  Session(const char* source, int argc, char** argv) : folder_(source) {
    folder_.erase(folder_.rfind('/') + 1);
    if (argc > 1) {
      folder_ = std::string(argv[1]) + "/";
    }
    require(aclInit(nullptr) == 0 && aclrtSetDevice(0) == 0 && aclrtCreateStream(&stream) == 0,
            "start device 0");
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() {
    for (const auto& each : owned_) {
      each.second();
    }
    aclrtDestroyStream(stream);
    aclrtResetDevice(0);
    aclFinalize();
  }

  char* allocate(size_t size) {
    void* memory = nullptr;
    if (size > 0) {
      require(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST) == 0, "allocate");
      own(memory, aclrtFree, "allocate");
    }
    return static_cast<char*>(memory);
  }

  // All ones are NaN or -1, so an output that is not written cannot pass for a result.
  char* buffer(size_t size, uint8_t fill = 0xff) {
    char* memory = allocate(size);
    require(size == 0 || aclrtMemset(memory, size, fill, size) == 0, "fill a buffer");
    return memory;
  }

  char* upload(const Bytes& bytes) {
    const size_t size = bytes.size();
    char* memory = allocate(size);
    require(aclrtMemcpy(memory, size, bytes.data(), size, ACL_MEMCPY_HOST_TO_DEVICE) == 0,
            "upload");
    return memory;
  }

  template <typename Parameter, typename T>
  void set_in_memory(Parameter& parameter, T value) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(&value);
    set_immediate(parameter, upload(Bytes(bytes, bytes + sizeof value)));
    parameter.isAddr = 1;
  }

  Tensor tensor(Tensor t) {
    t.handle =
        own(aclCreateTensor(t.shape.data(), t.shape.size(), t.type, t.strides.data(), t.offset,
                            t.format, t.storage_shape.data(), t.storage_shape.size(), t.data),
            aclDestroyTensor, "make a tensor");
    return t;
  }

  // A list destroys its members.
  aclTensorList* list(const std::vector<const aclTensor*>& members) {
    for (const aclTensor* member : members) {
      owned_.erase(member);
    }
    return own(aclCreateTensorList(members.data(), members.size()), aclDestroyTensorList,
               "make a list");
  }

  template <typename T>
  aclScalar* scalar(aclDataType type, T value) {
    return own(aclCreateScalar(&value, type), aclDestroyScalar, "make a scalar");
  }

  aclScalarList* scalars(const std::vector<const aclScalar*>& members) {
    for (const aclScalar* member : members) {
      owned_.erase(member);
    }
    return own(aclCreateScalarList(members.data(), members.size()), aclDestroyScalarList,
               "make a list");
  }

  aclIntArray* integers(const Sizes& values) {
    return own(aclCreateIntArray(values.data(), values.size()), aclDestroyIntArray,
               "make an array");
  }

  aclBoolArray* flags(std::initializer_list<bool> values) {
    return own(aclCreateBoolArray(values.begin(), values.size()), aclDestroyBoolArray,
               "make an array");
  }

  void load(const Tensor& tensor, const char* file) const {
    Bytes elements = read(file, tensor);
    transfer(tensor, elements, true);
  }

  // Some operators cut their output down to a size that depends on the data.
  bool check(Tensor tensor, const Sizes& shape, const char* file, double rtol, double atol) const {
    int64_t* sizes = nullptr;
    uint64_t rank = 0;
    require(aclGetViewShape(tensor.handle, &sizes, &rank) == 0, "get a shape");
    // A result that is cut along a later dimension than the first lies densely.
    if (rank > 1 &&
        Sizes(sizes + 1, sizes + rank) != Sizes(tensor.shape.begin() + 1, tensor.shape.end())) {
      for (int64_t d = static_cast<int64_t>(rank), stride = 1; d-- > 0; stride *= sizes[d]) {
        tensor.strides[d] = stride;
      }
    }
    tensor.shape.assign(sizes, sizes + rank);
    delete[] sizes;
    if (tensor.shape != shape) {
      std::printf("%s differs: the shape is %s here, and was %s in the recording\n", file,
                  text_of(tensor.shape).c_str(), text_of(shape).c_str());
      return false;
    }
    const Bytes recorded = read(file, tensor);
    Bytes here(recorded.size());
    transfer(tensor, here, false);
    return compare(file, tensor.type, shape, recorded, here, rtol, atol);
  }

  aclrtStream stream = nullptr;

 private:
  template <typename Handle, typename Destroy>
  Handle* own(Handle* handle, Destroy destroy, const char* what) {
    require(handle != nullptr, what);
    owned_[handle] = [=] { destroy(handle); };
    return handle;
  }

  Bytes read(const char* file, const Tensor& tensor) const {
    Bytes bytes(count_of(tensor.shape) * ((tensor.bits + 7) / 8));
    std::ifstream in(folder_ + file, std::ios::binary);
    in.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    require(in && in.peek() == EOF,
            "read exactly " + std::to_string(bytes.size()) + " bytes from " + folder_ + file);
    return bytes;
  }

  std::string folder_;
  std::map<const void*, std::function<void()>> owned_;
};

}  // namespace repro

#endif
