// Files that are truncated, corrupt, foreign or lying, and a stored file of each version.

#include <cstdlib>
#include <random>

#include "tests/offline/offline_support.h"
#include "tests/ops/source_file.h"
#include "tests/support/host.h"

namespace acl_test::offline {
namespace {

using OfflineLoader = AclTest;

aclError try_load(const std::string& file, uint32_t* model = nullptr) {
  uint32_t ignored = 0;
  return aclmdlLoadFromMem(file.data(), file.size(), model != nullptr ? model : &ignored);
}

TEST_F(OfflineLoader, RefusesEachTruncationAndEachChangedByte) {
  const std::string file = model_file(dense_description({"2"}), dense_weights());
  for (size_t at = 0; at < file.size(); ++at) {
    EXPECT_FAILS(try_load(file.substr(0, at)), ACL_ERROR_MODEL_SIZE_INVALID, "truncated");
    std::string changed = file;
    changed[at] ^= 0x10;
    EXPECT_NE(try_load(changed), ACL_SUCCESS) << at;
    EXPECT_TRUE(contains(aclGetRecentErrMsg(), {at < 8 ? "not made by" : "corrupt"})) << at;
  }
}

TEST_F(OfflineLoader, SaysToConvertAnAscendsModelAgain) {
  const TemporaryFile file("IMOD" + std::string(300, '\0'));
  uint32_t model = 0;
  EXPECT_FAILS(aclmdlLoadFromFile(file.path(), &model), ACL_ERROR_PARSE_MODEL, file.path(),
               "Huawei's atc", "convert its source model");
  EXPECT_FAILS(aclmdlLoadFromFile("/", &model), ACL_ERROR_INVALID_FILE, "not a regular file");
}

TEST_F(OfflineLoader, NamesWhatAFileLiesAbout) {
  const std::vector<std::array<std::string, 3>> lies = {
      {R"("offset": 0)", R"("offset": 256)", "weights[0]"},
      {"[2, 2], \"offset", "[2, 4611686018427387904], \"offset", "overflows"},
      {R"("self": 2, "out": 5)", R"("self": 2, "out": 1)", "a weight"},
      {R"("self": 2, "out": 5)", R"("self": 8, "out": 5)", "a tensor is 8"},
      {R"("mat2": 1)", R"("mat2": 2)", "node \"/fc/MatMul\""},
      {"aclnnRelu", "aclnnLater", "aclnnLater"},
      {R"("inputs": [[2, 2]])", R"("inputs": [[200, 2]])", "[200, 2]"},
      {R"("type": 0, "format": 2)", R"("type": 11, "format": 2)", "add:0:y"},
      {R"("dense")", std::string(100000, '['), "deeper"}};
  for (const auto& [from, to, cause] : lies) {
    const std::string file =
        model_file(replaced(dense_description({"2"}), from, to), dense_weights());
    EXPECT_FAILS(try_load(file), ACL_ERROR_PARSE_MODEL, cause);
  }
}

TEST_F(OfflineLoader, RefusesUnwrittenTensorsAndWorkWithoutBound) {
  const auto with_steps = [](const std::string& steps) {
    return model_file(R"({"inputs": [{"name": "x", "type": 0, "format": 2, "shape": [1, 1]}],
      "outputs": [{"name": "y", "type": 0, "format": 2, "shape": [1, 1]}], "weights": [],
      "programs": [{"inputs": [[1, 1]], "outputs": [1], "steps": [{"step": "input", "index": 0},
      {"step": "tensor", "type": 0, "shape": [1, 1]}, {"step": "tensor"}, )" +
                      steps + "]}]}");
  };
  const auto call = [](const std::string& name, const std::string& arguments) {
    return R"({"step": "call", "name": "aclnn)" + name + R"(", "arguments": {)" + arguments + "}}";
  };
  const std::vector<std::array<std::string, 2>> lies = {
      {call("Relu", R"("self": 0, "out": 2)"), "no operator writes the output"},
      {call("Relu", R"("self": 1, "out": 1)"), "aclnnRelu reads self"},
      {call("InplaceCopy", R"("selfRef": 1, "src": 1)"), "aclnnInplaceCopy reads src"},
      {call("BatchNorm", R"("input": 0, "training": 0, "momentum": 0, "eps": 1, "out": 1)"),
       "runningMean"},
      {R"({"step": "expand", "of": 0, "shape": [268435456, 268435456]}, {"step": "tensor"},)" +
           call("TriangularSolve", R"("b": 3, "a": 3, "upper": 1, "transpose": 0,
                                      "unitriangular": 0, "xOut": 2, "mOut": 4)"),
       "2^40 elements"}};
  for (const auto& [steps, cause] : lies) {
    EXPECT_FAILS(try_load(with_steps(steps)), ACL_ERROR_PARSE_MODEL, cause);
  }
  EXPECT_FAILS(try_load(model_file(replaced(dense_description({"-1"}), "aclnnRelu", "aclnnLater"),
                                   dense_weights())),
               ACL_ERROR_PARSE_MODEL, "aclnnLater");
}

// Swaps a few numbers or words for others, which keeps most descriptions valid JSON.
std::string mutated(std::string text, std::mt19937& random) {
  static const std::vector<std::string> numbers = {"0",
                                                   "1",
                                                   "2",
                                                   "3",
                                                   "4",
                                                   "5",
                                                   "8",
                                                   "9",
                                                   "-1",
                                                   "-2",
                                                   "255",
                                                   "256",
                                                   "65536",
                                                   "2147483647",
                                                   "4294967296",
                                                   "9223372036854775807",
                                                   "-9223372036854775808",
                                                   "18446744073709551615",
                                                   "0.5",
                                                   "1e308",
                                                   "null",
                                                   "[]",
                                                   "[0]",
                                                   "[1, 1]",
                                                   "{}",
                                                   R"({"at": 2})",
                                                   R"({"at": 4})",
                                                   R"("nan")"};
  static const std::vector<std::string> words = {
      "input",        "weight",      "tensor",   "narrow",   "expand",
      "reshape",      "permute",     "aipp",     "of",       "shape",
      "out",          "self",        "size",     "element",  "floordiv",
      "ceil",         "dims",        "image",    "aclnnSum", "aclnnInplaceRelu",
      "aclnnNonzero", "aclnnMatmul", "aclnnExp", "range"};
  for (int left = 1 + static_cast<int>(random() % 3); left > 0; --left) {
    const bool is_number = random() % 4 != 0;
    const char* letters = is_number ? "-.0123456789" : "abcdefghijklmnopqrstuvwxyzAMR";
    const size_t inside = text.find_first_of(letters, random() % text.size());
    if (inside != std::string::npos) {
      const size_t first = text.find_last_not_of(letters, inside) + 1;
      const auto& choices = is_number ? numbers : words;
      text.replace(first, text.find_first_not_of(letters, inside) - first,
                   choices[random() % (random() % 2 == 0 ? 8 : choices.size())]);
    }
  }
  return text;
}

// Runs it on small guarded buffers of the sizes that it states. Gives whether that succeeded.
bool run_as_described(uint32_t model) {
  aclmdlDesc* desc = describe(model);
  const auto bounded = [](size_t size) { return size == 0 || size > 4096 ? 64 : size; };
  Dataset in;
  Dataset out;
  for (size_t i = 0; i < aclmdlGetNumInputs(desc); ++i) {
    in.add(bounded(aclmdlGetInputSizeByIndex(desc, i)))[i].fill(0);
  }
  for (size_t i = 0; i < aclmdlGetNumOutputs(desc); ++i) {
    out.add(bounded(aclmdlGetOutputSizeByIndex(desc, i)));
  }
  aclmdlSetDynamicBatchSize(model, in, 1, 2);
  const aclError code = aclmdlExecute(model, in, out);
  EXPECT_NE(code, ACL_ERROR_RT_INTERNAL_ERROR) << aclGetRecentErrMsg();
  return code == ACL_SUCCESS;
}

// ACL_TEST_MODEL_FILES makes it longer. It finds most under the address sanitizer.
TEST_F(OfflineLoader, SurvivesMutatedDescriptions) {
  const char* wanted = std::getenv("ACL_TEST_MODEL_FILES");
  const int count = wanted != nullptr ? std::stoi(wanted) : on_cpu() ? 4000 : 600;
  const std::vector<std::string> seeds = {
      dense_description({"1", "2"}, "batch"), dense_description({"2"}), slicing_description(),
      aipp_description(R"({"dynamic": false, "format": 1, "source": [4, 2], "crop": [2, 0, 1, 2],
                           "padding": [1, 0, 0, 0]})",
                       12)};
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  int ran = 0;
  for (int i = 0; i < count; ++i) {
    const std::string description = mutated(seeds[i % seeds.size()], random);
    SCOPED_TRACE(description);
    const std::string file = model_file(description, dense_weights());
    size_t work_size = 0;
    size_t weight_size = 0;
    const aclError code =
        aclmdlQuerySizeFromMem(file.data(), file.size(), &work_size, &weight_size);
    ASSERT_TRUE(code == ACL_SUCCESS || code == ACL_ERROR_PARSE_MODEL) << aclGetRecentErrMsg();
    if (code == ACL_SUCCESS && work_size < (1U << 20)) {
      uint32_t model = 0;
      ASSERT_OK(try_load(file, &model));
      ran += run_as_described(model) ? 1 : 0;
      ASSERT_OK(aclmdlUnload(model));
    }
  }
  EXPECT_GT(ran, count / 50);
}

// format1.om is what atc made of a convolution, a ReLU, a pool and a Gemm, with two batch gears and
// static AIPP. The results are those of ONNX's reference evaluator. Never make the file again.
TEST_F(OfflineLoader, RunsAStoredModelOfVersion1) {
  uint32_t model = 0;
  ASSERT_OK(aclmdlLoadFromFile(operators::source_file("tests/offline/format1.om").c_str(), &model));
  std::vector<uint8_t> pictures(size_t{2} * 4 * 4 * 3);
  for (size_t i = 0; i < pictures.size(); ++i) {
    pictures[i] = static_cast<uint8_t>(i * 37);
  }
  Dataset in;
  Dataset out;
  ASSERT_OK(aclmdlSetDynamicBatchSize(model, in.add(pictures).add(4), 1, 2));
  ASSERT_OK(aclmdlExecute(model, in, out.add(24)));
  const Floats expected = {-0.2151423F, -2.0027251F, 2.5851123F,
                           -0.3446142F, -0.1205408F, 2.6008315F};
  const Floats found = out.floats();
  for (size_t i = 0; i < expected.size(); ++i) {
    EXPECT_NEAR(found[i], expected[i], 1e-5) << i;
  }
}

}  // namespace
}  // namespace acl_test::offline
