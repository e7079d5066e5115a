#include "tests/offline/offline_support.h"

#include <algorithm>
#include <stdexcept>

namespace acl_test::offline {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  if (text.find(from) == std::string::npos) {
    throw std::logic_error("there is no " + from);
  }
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string dense_description(const std::vector<std::string>& rows, const std::string& gears) {
  const std::string program = R"({"inputs": [[ROWS, 2]], "outputs": [8], "steps": [
    {"step": "input", "index": 0}, {"step": "weight", "index": 0}, {"step": "tensor"},
    {"step": "call", "node": "/fc/MatMul", "name": "aclnnMm",
     "arguments": {"self": 0, "mat2": 1, "out": 2, "cubeMathType": 0}},
    {"step": "layer", "of": 2, "node": "/fc/MatMul", "index": 0}, {"step": "tensor", "type": 0},
    {"step": "call", "name": "aclnnRelu", "arguments": {"self": 2, "out": 5}},
    {"step": "layer", "of": 5, "node": "relu", "index": 0}, {"step": "tensor"},
    {"step": "call", "name": "aclnnAdd", "arguments": {"self": 5, "other": 0, "alpha": 1, "out": 8}}
  ]})";
  std::string programs;
  std::string values;
  for (const std::string& each : rows) {
    programs += (programs.empty() ? "" : ",") + replaced(program, "ROWS", each);
    values += (values.empty() ? "[" : ",[") + each + "]";
  }
  const std::string shape = "[" + (gears.empty() ? rows[0] : "-1") + ", 2]";
  return R"({"name": "dense", "inputs": [{"name": "x", "type": 0, "format": 0, "shape": )" + shape +
         R"(}], "outputs": [{"name": "add:0:y", "type": 0, "format": 2, "shape": )" + shape +
         R"(}], "weights": [{"type": 0, "shape": [2, 2], "offset": 0}],)" +
         (gears.empty() ? ""
                        : R"("gears": {"kind": ")" + gears + R"(", "values": [)" + values + "]},") +
         R"("programs": [)" + programs + "]}";
}

std::string dense_weights() { return bytes_of<float>({1, -2, 3, 4}); }

Floats dense_result(const Floats& x) {
  Floats y;
  for (size_t i = 0; i < x.size(); i += 2) {
    y.push_back(std::max(x[i] + 3 * x[i + 1], 0.0F) + x[i]);
    y.push_back(std::max(-2 * x[i] + 4 * x[i + 1], 0.0F) + x[i + 1]);
  }
  return y;
}

std::string slicing_description() {
  return R"({"inputs": [{"name": "x", "type": 0, "format": 2, "shape": [4, 2]},
                        {"name": "start", "type": 9, "format": 2, "shape": [1]}],
  "outputs": [{"name": "y", "type": 0, "format": 2, "shape": [-1]},
              {"name": "z", "type": 0, "format": 2, "shape": [2, 4, 2]}], "weights": [],
  "programs": [{"inputs": [[4, 2], [1]], "outputs": [11, 13], "steps": [
    {"step": "input", "index": 0}, {"step": "input", "index": 1},
    {"step": "number", "function": "element", "of": [1, 0]},
    {"step": "number", "function": "size", "of": [0, 0]},
    {"step": "number", "function": "sub", "of": [{"at": 3}, {"at": 2}]},
    {"step": "require", "node": "slice", "that": {"at": 4}, "message": "no row is left"},
    {"step": "narrow", "of": 0, "dim": 0, "start": 3, "length": {"at": 4}, "stride": -1},
    {"step": "permute", "of": 6, "dims": [1, 0]},
    {"step": "number", "function": "mul", "of": [{"at": 4}, 2]},
    {"step": "reshape", "of": 7, "shape": [{"at": 8}]},
    {"step": "number", "function": "sqrt", "of": [{"at": 3}]}, {"step": "tensor"},
    {"step": "call", "name": "aclnnMuls", "arguments": {"self": 9, "other": {"at": 10}, "out": 11}},
    {"step": "expand", "of": 0, "shape": [2, 4, 2]}]}]})";
}

std::string aipp_description(const std::string& aipp, int bytes) {
  return R"({"inputs": [{"name": "image", "type": 4, "format": 1, "shape": [1, 2, 2, 3], "aipp": )" +
         aipp + R"(}], "outputs": [{"name": "y", "type": 0, "format": 0, "shape": [1, 3, 2, 2]}],
    "weights": [], "programs": [{"inputs": [[)" +
         std::to_string(bytes) + R"(]], "outputs": [0],
    "steps": [{"step": "aipp", "index": 0, "type": 0, "shape": [1, 3, 2, 2]}]}]})";
}

uint32_t load(const std::string& description, const std::string& weights) {
  const std::string file = model_file(description, weights);
  uint32_t model = 0;
  MUST(aclmdlLoadFromMem(file.data(), file.size(), &model));
  return model;
}

aclmdlDesc* describe(uint32_t model) {
  static aclmdlDesc* const desc = aclmdlCreateDesc();
  MUST(aclmdlGetDesc(desc, model));
  return desc;
}

Dataset::~Dataset() {
  for (size_t i = 0; i < aclmdlGetDatasetNumBuffers(handle_); ++i) {
    EXPECT_OK(aclDestroyDataBuffer(aclmdlGetDatasetBuffer(handle_, i)));
  }
  EXPECT_OK(aclmdlDestroyDataset(handle_));
}

Dataset& Dataset::add(size_t bytes) { return add(buffers_.emplace_back(bytes).data(), bytes); }

Dataset& Dataset::add(void* address, size_t bytes) {
  MUST(aclmdlAddDatasetBuffer(handle_, aclCreateDataBuffer(address, bytes)));
  return *this;
}

Dataset& Dataset::shaped(const Sizes& shape) {
  aclTensorDesc* desc =
      aclCreateTensorDesc(ACL_FLOAT, static_cast<int>(shape.size()), shape.data(), ACL_FORMAT_NCHW);
  MUST(aclmdlSetDatasetTensorDesc(handle_, desc, 0));
  aclDestroyTensorDesc(desc);
  return *this;
}

Floats Dataset::floats(size_t count) const {
  Floats values = buffers_.front().download<float>();
  values.resize(std::min(count, values.size()));
  return values;
}

}  // namespace acl_test::offline
