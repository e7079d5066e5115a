#include "tests/ops/elementwise/harness.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <utility>

#include "tests/support/buffers.h"

namespace acl_test {
namespace {

using reference::type_of;

// The storages of an operation, on the host and on the device: output, condition, self, other.
class Storages {
 public:
  using Generator = std::function<std::vector<uint8_t>(aclDataType, size_t)>;

  Storages(const Operation& operation, const Generator& generate) {
    const View condition = operation.condition.value_or(View(ACL_BOOL, {}));
    const std::array views = {&operation.out, &condition, &operation.self, &operation.other};
    const std::array shares = {true, operation.shares_condition, operation.shares_self,
                               operation.shares_other};
    std::array<size_t, 4> sizes{};
    for (size_t i = 0; i < views.size(); ++i) {
      owner_[i] = shares[i] ? 0 : i;
      sizes[owner_[i]] = std::max(sizes[owner_[i]], views[i]->storage_bytes());
    }
    for (size_t i = 0; i < views.size(); ++i) {
      host_.push_back(generate(views[i]->type, sizes[i]));
      device_.emplace_back(host_.back());
    }
  }

  const std::vector<uint8_t>& host(size_t i) const { return host_[owner_[i]]; }
  void* device(size_t i) const { return device_[owner_[i]].data(); }
  std::vector<uint8_t> download_output() const { return device_[0].download<uint8_t>(); }

 private:
  std::array<size_t, 4> owner_{};
  std::vector<std::vector<uint8_t>> host_;
  std::vector<DeviceBuffer> device_;
};

testing::AssertionResult failure(const Operation& operation) {
  auto result = testing::AssertionFailure();
  if (operation.condition) {
    result << "SWhere\n  condition " << *operation.condition;
  } else {
    result << "Add\n  alpha " << type_of(operation.alpha.type).name << " "
           << operation.alpha.value.real;
  }
  return result << "\n  self " << operation.self << "\n  other " << operation.other << "\n  out "
                << operation.out << "\n";
}

std::string element_text(aclDataType type, const uint8_t* element) {
  const reference::Value value = reference::decode(type, element);
  return testing::PrintToString(std::pair(value.real, value.imag)) + " " +
         testing::PrintToString(std::vector<int>(element, element + type_of(type).size));
}

}  // namespace

View::View(aclDataType element_type, const Shape& dense_shape)
    : type(element_type), shape(dense_shape), strides(contiguous_strides(dense_shape)) {}

View View::transpose(size_t a, size_t b) const {
  View view = *this;
  std::swap(view.shape[a], view.shape[b]);
  std::swap(view.strides[a], view.strides[b]);
  return view;
}

View View::slice(size_t dim, int64_t start, int64_t length, int64_t step) const {
  View view = *this;
  view.offset += start * strides[dim];
  view.shape[dim] = length;
  view.strides[dim] *= step;
  return view;
}

View View::flip(size_t dim) const { return slice(dim, shape[dim] - 1, shape[dim], -1); }

View View::expand(size_t dim, int64_t extent) const { return slice(dim, 0, extent, 0); }

int64_t View::count() const {
  return std::accumulate(shape.begin(), shape.end(), int64_t{1}, std::multiplies<>());
}

size_t View::storage_bytes() const {
  int64_t last = offset;
  for (size_t dim = 0; dim < shape.size(); ++dim) {
    last += std::max<int64_t>(strides[dim] * (shape[dim] - 1), 0);
  }
  return (last + 1) * type_of(type).size;
}

size_t View::locate(int64_t index, const Shape& broadcast_shape) const {
  int64_t element = offset;
  for (size_t back = 1; back <= shape.size(); ++back) {
    const size_t dim = shape.size() - back;
    const int64_t extent = broadcast_shape[broadcast_shape.size() - back];
    element += shape[dim] == 1 ? 0 : index % extent * strides[dim];
    index /= extent;
  }
  return element * type_of(type).size;
}

std::ostream& operator<<(std::ostream& stream, const View& view) {
  return stream << type_of(view.type).name << " " << testing::PrintToString(view.shape)
                << " strides " << testing::PrintToString(view.strides) << " offset " << view.offset;
}

reference::Element expected_element(const Operation& operation, aclDataType type,
                                    const uint8_t* condition, const uint8_t* self,
                                    const uint8_t* other) {
  const aclDataType out = operation.out.type;
  const auto promote = [&](aclDataType from, const uint8_t* element) {
    return reference::cast(type, from, reference::decode(from, element));
  };
  const reference::Value a = promote(operation.self.type, self);
  const reference::Value b = promote(operation.other.type, other);
  if (!operation.condition) {
    const reference::Value sum = reference::add(type, a, b, operation.alpha.value);
    return reference::encode(out, reference::cast(out, type, sum));
  }
  if (operation.self.type == out && operation.other.type == out) {
    reference::Element copy{};
    std::copy_n(*condition != 0 ? self : other, type_of(out).size, copy.begin());
    return copy;
  }
  return reference::encode(out, reference::cast(out, type, *condition != 0 ? a : b));
}

std::vector<uint8_t> ElementwiseTest::generate(aclDataType type, size_t bytes) {
  const size_t size = type_of(type).size;
  std::vector<uint8_t> storage;
  for (int64_t i = 0; storage.size() < bytes; ++i) {
    const reference::Element element = i < reference::kSpecialCount
                                           ? reference::special_element(type, i)
                                           : reference::random_element(type, random_);
    storage.insert(storage.end(), element.begin(), element.begin() + size);
  }
  return storage;
}

aclnnStatus ElementwiseTest::queue(const Operation& operation, void* condition, void* self,
                                   void* other, void* out) const {
  if (operation.condition) {
    return run_operator(aclnnSWhereGetWorkspaceSize, aclnnSWhere, stream_,
                        operation.condition->over(condition), operation.self.over(self),
                        operation.other.over(other), operation.out.over(out));
  }
  const Alpha& alpha = operation.alpha;
  return run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, operation.self.over(self),
                      operation.other.over(other),
                      Scalar(reference::encode(alpha.type, alpha.value), alpha.type),
                      operation.out.over(out));
}

testing::AssertionResult ElementwiseTest::matches_reference(const Operation& operation) {
  const aclDataType promoted =
      operation.promoted.value_or(reference::promoted(operation.self.type, operation.other.type));
  const Storages storages(operation,
                          [&](aclDataType type, size_t bytes) { return generate(type, bytes); });
  if (queue(operation, storages.device(1), storages.device(2), storages.device(3),
            storages.device(0)) != ACLNN_SUCCESS) {
    return failure(operation) << aclGetRecentErrMsg();
  }
  synchronize();

  const View& out = operation.out;
  const size_t size = type_of(out.type).size;
  std::vector<uint8_t> expected = storages.host(0);
  for (int64_t i = 0, count = out.count(); i < count; ++i) {
    const size_t condition = operation.condition ? operation.condition->locate(i, out.shape) : 0;
    const reference::Element element =
        expected_element(operation, promoted, &storages.host(1)[condition],
                         &storages.host(2)[operation.self.locate(i, out.shape)],
                         &storages.host(3)[operation.other.locate(i, out.shape)]);
    std::copy_n(element.begin(), size, &expected[out.locate(i, out.shape)]);
  }

  const std::vector<uint8_t> actual = storages.download_output();
  if (actual == expected) {
    return testing::AssertionSuccess();
  }
  const size_t wrong =
      (std::mismatch(actual.begin(), actual.end(), expected.begin()).first - actual.begin()) / size;
  return failure(operation) << "element " << wrong << " of the output's storage is "
                            << element_text(out.type, &actual[wrong * size]) << "; expected "
                            << element_text(out.type, &expected[wrong * size]);
}

testing::AssertionResult ElementwiseTest::is_refused(const Operation& operation,
                                                     const std::vector<std::string>& words) {
  const Storages storages(operation,
                          [&](aclDataType type, size_t bytes) { return generate(type, bytes); });
  const aclnnStatus status = queue(operation, storages.device(1), storages.device(2),
                                   storages.device(3), storages.device(0));
  const auto refused = failed(
      status, operation.condition ? "aclnnSWhereGetWorkspaceSize()" : "aclnnAddGetWorkspaceSize()",
      ACLNN_ERR_PARAM_INVALID, words);
  synchronize();
  if (!refused) {
    return failure(operation) << refused.message();
  }
  if (storages.download_output() != storages.host(0)) {
    return failure(operation) << "the output was written";
  }
  return testing::AssertionSuccess();
}

}  // namespace acl_test
