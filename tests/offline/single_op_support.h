// A use of a single operator, with its descriptors, buffers and attributes.
#pragma once

#include <deque>

#include "acl/acl_op_compiler.h"
#include "tests/offline/offline_support.h"

namespace acl_test::offline {

class Op {
 public:
  explicit Op(const char* name) : type(name) {}
  Op(const Op&) = delete;
  Op& operator=(const Op&) = delete;
  ~Op() {
    for (const Side* side : {&inputs, &outputs}) {
      for (size_t i = 0; i < side->descs.size(); ++i) {
        aclDestroyTensorDesc(side->descs[i]);
        aclDestroyDataBuffer(side->buffers[i]);
      }
    }
    aclopDestroyAttr(attr);
  }

  // Each gives this.
  Op& in(const Sizes& shape, const Floats& values, aclFormat format = ACL_FORMAT_ND) {
    return in(ACL_FLOAT, shape, bytes_of(values), format);
  }
  Op& in(aclDataType of, const Sizes& shape, const std::string& bytes,
         aclFormat format = ACL_FORMAT_ND) {
    const DeviceBuffer& buffer = memory.emplace_back(std::vector(bytes.begin(), bytes.end()));
    return add(inputs, of, shape, format, buffer.data(), buffer.bytes());
  }
  Op& constant(const Sizes& values) {
    add(inputs, ACL_INT64, {std::ssize(values)}, ACL_FORMAT_ND, nullptr, 0);
    MUST(aclSetTensorConst(inputs.descs.back(), Sizes(values).data(), 8 * values.size()));
    return *this;
  }
  Op& out(const Sizes& shape, size_t bytes, aclDataType of = ACL_FLOAT,
          aclFormat format = ACL_FORMAT_ND) {
    return add(outputs, of, shape, format, memory.emplace_back(bytes).data(), bytes);
  }
  Op& set(const char* name, int64_t value) {
    MUST(aclopSetAttrInt(attr, name, value));
    return *this;
  }
  Op& list(const char* name, const Sizes& values) {
    MUST(aclopSetAttrListInt(attr, name, static_cast<int>(values.size()), values.data()));
    return *this;
  }

  aclError compile() {
    return aclopCompile(type, inputs.count(), inputs.descs.data(), outputs.count(),
                        outputs.descs.data(), attr, ACL_ENGINE_SYS, ACL_COMPILE_SYS, nullptr);
  }
  aclError execute(aclrtStream stream = nullptr) {
    return aclopExecuteV2(type, inputs.count(), inputs.descs.data(), inputs.buffers.data(),
                          outputs.count(), outputs.descs.data(), outputs.buffers.data(), attr,
                          stream);
  }
  aclError run(aclrtStream stream = nullptr) {
    return aclopCompileAndExecuteV2(type, inputs.count(), inputs.descs.data(),
                                    inputs.buffers.data(), outputs.count(), outputs.descs.data(),
                                    outputs.buffers.data(), attr, ACL_ENGINE_SYS, ACL_COMPILE_SYS,
                                    nullptr, stream);
  }

  template <typename T = float>
  std::vector<T> output() const {
    MUST(aclrtSynchronizeDevice());
    return memory.back().download<T>();
  }
  template <typename T = float>
  std::vector<T> result() {
    MUST(run());
    return output<T>();
  }
  Sizes output_shape() const {
    Sizes shape(aclGetTensorDescNumDims(outputs.descs[0]));
    for (size_t i = 0; i < shape.size(); ++i) {
      shape[i] = aclGetTensorDescDim(outputs.descs[0], i);
    }
    return shape;
  }

  struct Side {
    int count() const { return static_cast<int>(descs.size()); }

    std::vector<aclTensorDesc*> descs;
    std::vector<aclDataBuffer*> buffers;
  };

  Op& add(Side& side, aclDataType of, const Sizes& shape, aclFormat format, void* data,
          size_t bytes) {
    side.descs.push_back(
        aclCreateTensorDesc(of, static_cast<int>(shape.size()), shape.data(), format));
    side.buffers.push_back(aclCreateDataBuffer(data, bytes));
    return *this;
  }

  const char* type;
  Side inputs;
  Side outputs;
  aclopAttr* attr = aclopCreateAttr();
  std::deque<DeviceBuffer> memory;
};

}  // namespace acl_test::offline
