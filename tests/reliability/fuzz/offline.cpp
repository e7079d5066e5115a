#include "tests/reliability/fuzz/offline.h"

#include <cstring>
#include <filesystem>
#include <fstream>

#include "acl/acl.h"
#include "tests/offline/model_writer.h"
#include "tests/reliability/fuzz/values.h"

namespace acl_test::fuzz {
namespace {

constexpr size_t kHeaderSize = 40;

std::string port(const std::string& shape, const std::string& rest = R"("type": 0)") {
  return R"({"name": "fuzz", "format": 2, "shape": )" + shape + ", " + rest + "}";
}

// x * (x + w), with a program for each of `shapes`.
std::string network(const std::string& shape, const std::vector<std::string>& shapes,
                    const std::string& gears = "") {
  std::string programs;
  for (const std::string& each : shapes) {
    programs += (programs.empty() ? "" : ", ") + (R"({"inputs": [)" + each) + R"(], "outputs": [4],
      "steps": [{"step": "input", "index": 0}, {"step": "weight", "index": 0}, {"step": "tensor"},
      {"step": "call", "name": "aclnnAdd", "arguments": {"self": 0, "other": 1, "alpha": 1, "out": 2}},
      {"step": "tensor"},
      {"step": "call", "name": "aclnnMul", "arguments": {"self": 0, "other": 2, "out": 4}}]})";
  }
  return model_file("{" + gears + R"("inputs": [)" + port(shape) + R"(], "outputs": [)" +
                        port(shape) +
                        R"(], "weights": [{"type": 0, "shape": [], "offset": 0}], "programs": [)" +
                        programs + "]}",
                    bytes_of<float>({1}));
}

std::string picture(const std::string& aipp) {
  return model_file(R"({"inputs": [)" + port("[1, 2, 2, 3]", R"("type": 4, "aipp": )" + aipp) +
                    R"(], "outputs": [)" + port("[1, 3, 2, 2]") + R"(], "weights": [],
    "programs": [{"inputs": [[48]], "outputs": [0],
                  "steps": [{"step": "aipp", "index": 0, "type": 0, "shape": [1, 3, 2, 2]}]}]})");
}

const std::vector<std::pair<std::string, std::string>>& model_files() {
  const auto gears = [](const std::string& kind, const std::string& values) {
    return R"("gears": {"kind": ")" + kind + R"(", "values": )" + values + "}, ";
  };
  static const std::vector<std::pair<std::string, std::string>> all = {
      {"fixed.om", network("[4, 2]", {"[4, 2]"})},
      {"range.om", network("[-1, 2]", {"[-1, 2]"})},
      {"batch.om", network("[-1, 2]", {"[1, 2]", "[2, 2]"}, gears("batch", "[[1], [2]]"))},
      {"image.om", network("[-1, -1]", {"[1, 2]", "[2, 2]"}, gears("image", "[[1, 2], [2, 2]]"))},
      {"dims.om", network("[-1, 2]", {"[1, 2]", "[2, 2]"}, gears("dims", "[[1], [2]]"))},
      {"static.om", picture(R"({"dynamic": false, "format": 3, "source": [2, 2]})")},
      {"dynamic.om", picture(R"({"dynamic": true})")},
      {"add.om", model_file(R"({"weights": [], "operator": {"type": "Add", "attributes": []},
         "inputs": [)" + port("[4, 2]") +
                            ", " + port("[4, 2]") + R"(], "outputs": [)" + port("[4, 2]") + "]}")}};
  return all;
}

const auto& any_model(Draft& draft) { return model_files()[draft.random() % model_files().size()]; }

}  // namespace

void write_model_files(const std::string& directory) {
  for (const auto& [name, bytes] : model_files()) {
    std::ofstream(std::filesystem::path(directory) / name, std::ios::binary) << bytes;
  }
}

Bits model_path(Draft& draft) { return path(any_model(draft).first)(draft); }

Bits model_bytes(Draft& draft) {
  const std::string& file = any_model(draft).second;
  char* copy = draft.scratch<char>(file.size());
  file.copy(copy, file.size());
  if (draft.wild) {
    copy[draft.one_in(2) ? draft.random() % 16 : kHeaderSize + draft.random() % 200] ^= 1;
  }
  return draft.wild && draft.one_in(4) ? 0 : bits_of(copy);
}

Bits model_size(Draft& draft) {
  uint64_t sizes[2] = {};
  if (const auto* header = static_cast<const char*>(pointer_of(draft.arguments.back()))) {
    std::memcpy(sizes, header + 16, sizeof sizes);
  }
  const Bits size = kHeaderSize + sizes[0] + sizes[1];
  return draft.wild ? draft.one_of({draft.random() % size, huge_size(draft)}) : size;
}

Bits gear_dims(Draft& draft) {
  auto* dims = draft.scratch<aclmdlIODims>();
  dims->dimCount = draft.wild && draft.one_in(2) ? wild_number(draft) : 2;
  dims->dims[0] = static_cast<int64_t>(number({1, 2})(draft));
  dims->dims[1] = 2;
  return draft.wild && draft.one_in(4) ? 0 : bits_of(dims);
}

}  // namespace acl_test::fuzz
