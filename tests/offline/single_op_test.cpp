// How aclop finds, checks and queues an operator.
#include <cmath>
#include <fstream>
#include <thread>

#include "tests/offline/single_op_support.h"
#include "tests/support/gate.h"
#include "tests/support/host.h"

namespace acl_test::offline {
namespace {

class SingleOperators : public AclTest {};

std::string tensor_text(const std::string& shape, const std::string& more = "") {
  return R"({"name": "t", "type": 0, "format": 2, "shape": )" + shape + more + "}";
}

std::string operator_file(const std::string& type, const std::string& inputs,
                          const std::string& output, const std::string& attributes = "") {
  return model_file(R"({"weights": [], "inputs": [)" + inputs + R"(], "outputs": [)" + output +
                    R"(], "operator": {"type": ")" + type + R"(", "attributes": [)" + attributes +
                    "]}}");
}

std::string subtraction_file(const std::string& subtrahend = "") {
  return operator_file(
      "Sub", tensor_text("[-1]", R"(, "range": [[1, 3]])") + ", " + tensor_text("[]", subtrahend),
      tensor_text("[-1]"));
}

TEST_F(SingleOperators, RunOnlyIfLoadedAndSayWhatDiffers) {
  const auto softmax = [](int64_t rows, aclDataType type, int64_t axis) {
    Op op("SoftmaxV2");
    op.in({rows, 2}, Floats(2 * rows)).list("axes", {axis}).out({rows, 2}, 8 * rows, type);
    const aclError code = op.execute();
    EXPECT_TRUE(code == ACL_SUCCESS ? op.output() == Floats(8, 0.25)
                                    : op.memory.back().untouched());
    return code;
  };
  EXPECT_FAILS(softmax(4, ACL_FLOAT, 0), ACL_ERROR_OP_TYPE_NOT_MATCH, "no SoftmaxV2",
               "aclopCompile");
  const TemporaryFile other("not a model");
  const auto folder = std::filesystem::path(other.path()).parent_path();
  std::filesystem::create_directory(folder / "inner");
  std::ofstream(folder / "inner/0.om")
      << operator_file("SoftmaxV2", tensor_text("[4, 2]"), tensor_text("[4, 2]"),
                       R"({"name": "axes", "type": "list_int", "value": [0]})");
  std::ofstream(folder / "network.om") << model_file(dense_description({"1"}), dense_weights());
  std::ofstream(folder / "foreign.om") << "IMOD, and then what Huawei's atc would write";
  EXPECT_FAILS(aclopSetModelDir((folder / "none").c_str()), ACL_ERROR_INVALID_FILE, "none");
  ASSERT_OK(aclopSetModelDir(folder.c_str()));
  EXPECT_FAILS(aclopSetModelDir(folder.c_str()), ACL_ERROR_REPEAT_INITIALIZE, "one call");
  EXPECT_OK(softmax(4, ACL_FLOAT, 0));
  EXPECT_FAILS(softmax(3, ACL_FLOAT, 0), ACL_ERROR_OP_INPUT_NOT_MATCH, "[3, 2]", "nearest",
               "[4, 2]", "1 of its .om files", "foreign.om", "Huawei's atc");
  EXPECT_FAILS(softmax(4, ACL_INT32, 0), ACL_ERROR_OP_OUTPUT_NOT_MATCH, "ACL_INT32");
  EXPECT_FAILS(softmax(4, ACL_FLOAT, 1), ACL_ERROR_OP_ATTR_NOT_MATCH, "{axes = [1]}",
               "{axes = [0]}");
  EXPECT_FAILS(Op("AddCustom").execute(), ACL_ERROR_OP_TYPE_NOT_MATCH, "AddCustom", "custom");
  EXPECT_FAILS(Op("AddCustom").compile(), ACL_ERROR_OP_NOT_FOUND, "AddCustom");
}

TEST_F(SingleOperators, OfVaryingShapeKeepToTheirRangeAndUpdateTheOutput) {
  const std::string file = subtraction_file();
  ASSERT_OK(aclopLoad(file.data(), file.size()));
  for (const int64_t estimate : {-1, 3}) {
    Op op("Sub");
    ASSERT_OK(op.in({2}, {5, 7}).in({}, {1}).out({estimate}, 8).execute());
    EXPECT_EQ(op.output(), (Floats{4, 6}));
    EXPECT_EQ(op.output_shape(), Sizes{2});
  }
  EXPECT_FAILS(Op("Sub").in({4}, Floats(4)).in({}, {1}).out({4}, 16).execute(),
               ACL_ERROR_OP_INPUT_NOT_MATCH, "within [[1, 3]]");
  EXPECT_FAILS(Op("Sub").in({-1}, {1}).in({}, {1}).out({1}, 4).execute(), ACL_ERROR_INVALID_PARAM,
               "[-1]");

  Op general("Neg");
  int64_t range[][2] = {{2, -1}};
  ASSERT_OK(aclSetTensorShapeRange(general.in({-1}, {}).out({-2}, 0).inputs.descs[0], 1, range));
  ASSERT_OK(general.compile());
  Op neg("Neg");
  ASSERT_OK(neg.in({3}, {1, 2, 3}).out({3}, 12).execute());
  EXPECT_EQ(neg.output(), (Floats{-1, -2, -3}));
  Op single("Neg");
  EXPECT_FAILS(single.in({1}, {1}).out({1}, 4).execute(), ACL_ERROR_OP_INPUT_NOT_MATCH, "[2, -1]");
  ASSERT_OK(aclopSetCompileFlag(ACL_OP_COMPILE_FUZZ));
  ASSERT_OK(neg.compile());
  ASSERT_OK(single.execute());
  EXPECT_EQ(single.output(), Floats{-1});
}

TEST_F(SingleOperators, FilesAreModelsToo) {
  const uint32_t sub = load(subtraction_file(R"(, "value": [1.5])").substr(40));
  Dataset difference;
  ASSERT_OK(aclmdlExecute(sub, Dataset().add(Floats{5, 7}).shaped({2}), difference.add(8)));
  EXPECT_EQ(difference.floats(), (Floats{3.5, 5.5}));
  const std::string axis = replaced(tensor_text("[1]"), ": 0", ": 9");
  const uint32_t sum =
      load(operator_file("ReduceSum", tensor_text("[2, 2]") + ", " + axis, tensor_text("[2]"))
               .substr(40));
  for (const int64_t dim : {0, 1}) {
    Dataset sums;
    ASSERT_OK(aclmdlExecute(sum, Dataset().add(Floats{1, 2, 3, 4}).add(Sizes{dim}), sums.add(8)));
    EXPECT_EQ(sums.floats(), (dim == 0 ? Floats{4, 6} : Floats{3, 7}));
  }
}

TEST_F(SingleOperators, FilesThatLieAreRefused) {
  const std::string two = tensor_text("[2]");
  const std::pair<std::string, const char*> cases[] = {
      {operator_file("AddDsl", two, two), "AddDsl"},
      {operator_file("Add", two, two), "[x1, x2]"},
      {operator_file("Neg", two, ""), "0 outputs"},
      {operator_file("Neg", two, tensor_text("[3]")), "[3]"},
      {operator_file("Neg", tensor_text("[2]", R"(, "value": [1])"), two), "constant of 4 bytes"},
      {operator_file("Neg", two, two, R"({"name": "n", "type": "int", "value": 1})"), "\"n\""}};
  for (const auto& [file, word] : cases) {
    size_t size = 0;
    EXPECT_FAILS(aclopLoad(file.data(), file.size()), ACL_ERROR_PARSE_MODEL, word);
    EXPECT_FAILS(aclmdlQuerySizeFromMem(file.data(), file.size(), &size, &size),
                 ACL_ERROR_PARSE_MODEL, word);
  }
  const std::string network = model_file(dense_description({"1"}), dense_weights());
  EXPECT_FAILS(aclopLoad(network.data(), network.size()), ACL_ERROR_PARSE_MODEL, "whole network");
}

TEST_F(SingleOperators, ConstantsAreCopiedAndHostInputsAreReadInTheCall) {
  const std::string file = subtraction_file(R"(, "value": [1.5])");
  ASSERT_OK(aclopLoad(file.data(), file.size()));
  float value = 2;
  Op op("Sub");
  op.in({2}, {5, 7}).add(op.inputs, ACL_FLOAT, {}, ACL_FORMAT_ND, &value, 4).out({2}, 8);
  EXPECT_FAILS(op.run(), ACL_ERROR_INVALID_PARAM, "inputs[1]", "not device memory");
  ASSERT_OK(aclSetTensorPlaceMent(op.inputs.descs[1], ACL_MEMTYPE_HOST));
  aclmdlRI model = capture([&](aclrtStream stream) { MUST(op.execute(stream)); });
  value = 3;
  ASSERT_OK(aclSetTensorConst(op.inputs.descs[1], &value, 4));
  EXPECT_FAILS(op.execute(), ACL_ERROR_OP_INPUT_NOT_MATCH, "constant [3]", "constant [1.5]");
  value = 4;
  EXPECT_EQ(op.result(), (Floats{2, 4}));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_EQ(op.output(), (Floats{3, 5}));
  EXPECT_FAILS(aclSetTensorConst(op.inputs.descs[1], op.memory[0].data(), 4),
               ACL_ERROR_INVALID_PARAM, "host memory");
}

TEST_F(SingleOperators, HandlesReadDecidingValuesInStreamOrder) {
  Op op("Slice");
  op.in({4}, {1, 2, 3, 4}).in(ACL_INT64, {1}, bytes_of<int64_t>({0})).constant({2}).out({2}, 8);
  aclopHandle* handle = nullptr;
  const auto create = [&] {
    return aclopCreateHandle("Slice", 3, op.inputs.descs.data(), 1, op.outputs.descs.data(),
                             nullptr, &handle);
  };
  const auto execute = [&](int count) {
    return aclopExecWithHandle(handle, count, op.inputs.buffers.data(), 1,
                               op.outputs.buffers.data(), stream_);
  };
  EXPECT_FAILS(create(), ACL_ERROR_OP_TYPE_NOT_MATCH, "Slice");
  ASSERT_OK(op.compile());
  ASSERT_OK(create());
  for (const int offset : {1, 2}) {
    ASSERT_OK(aclrtMemsetAsync(op.memory[1].data(), 1, offset, 1, stream_));
    ASSERT_OK(execute(3));
    EXPECT_EQ(op.output(), (offset == 1 ? Floats{2, 3} : Floats{3, 4}));
  }
  EXPECT_FAILS(execute(2), ACL_ERROR_OP_INPUT_NOT_MATCH, "numInputs is 2");
  begin_capture(stream_);
  EXPECT_FAILS(execute(3), ACL_ERROR_RT_STREAM_CAPTURED, "inputs[1]", "aclSetTensorConst");
  end_capture(stream_);
  aclopDestroyHandle(handle);
  EXPECT_NE(execute(3), ACL_SUCCESS);
}

TEST_F(SingleOperators, InferShapeReadsValuesAndRunsNothing) {
  Op op("Transpose");
  op.in({2, 3, 4}, {})
      .in(ACL_INT32, {3}, bytes_of<int32_t>({2, 0, 1}))
      .out({}, 4, ACL_DT_UNDEFINED);
  ASSERT_OK(aclopInferShape(op.type, 2, op.inputs.descs.data(), op.inputs.buffers.data(), 1,
                            op.outputs.descs.data(), nullptr));
  EXPECT_EQ(op.output_shape(), (Sizes{4, 2, 3}));
  EXPECT_EQ(aclGetTensorDescType(op.outputs.descs[0]), ACL_FLOAT);
}

TEST_F(SingleOperators, RefuseWhatTheyWouldHaveToIgnore) {
  const Floats x{1, 2};
  EXPECT_FAILS(Op("Exp").in({2}, x).set("base", 2).out({2}, 8).run(), ACL_ERROR_OP_ATTR_NOT_MATCH,
               "\"base\"");
  EXPECT_FAILS(Op("SoftmaxV2").in({2}, x).set("axes", 0).out({2}, 8).run(),
               ACL_ERROR_OP_ATTR_NOT_MATCH, "axes is 0");
  EXPECT_FAILS(Op("Neg").in({2}, x, ACL_FORMAT_FRACTAL_NZ).out({2}, 8).run(),
               ACL_ERROR_FORMAT_NOT_MATCH, "29");
  EXPECT_FAILS(Op("Neg").in({2}, x).out({1, 2}, 8).run(), ACL_ERROR_OP_OUTPUT_NOT_MATCH, "[1, 2]");
  EXPECT_FAILS(Op("Neg").in({3}, x).out({3}, 12).run(), ACL_ERROR_INVALID_PARAM,
               "inputs[0] has 8 bytes", "12");
  EXPECT_FAILS(Op("Neg").in({2}, x).out({2}, 7).run(), ACL_ERROR_INVALID_PARAM,
               "outputs[0] has 7 bytes");
  EXPECT_FAILS(Op("Neg").in(Sizes(9, 1), x).out({1}, 4).run(), ACL_ERROR_OP_INPUT_NOT_MATCH,
               "9 dimensions");
  Op op("Neg");
  op.in({1, 1, 1, 2}, x, ACL_FORMAT_NCHW).out({1, 1, 1, 2}, 8, ACL_FLOAT, ACL_FORMAT_NHWC);
  EXPECT_FAILS(op.run(), ACL_ERROR_FORMAT_NOT_MATCH, "converts no format");
  ASSERT_OK(aclSetTensorFormat(op.inputs.descs[0], ACL_FORMAT_NHWC));
  EXPECT_FAILS(op.run(), ACL_ERROR_FORMAT_NOT_MATCH, "origin");
  EXPECT_TRUE(op.memory.back().untouched());
}

TEST_F(SingleOperators, KeepEveryKindOfAttribute) {
  Op op("Neg");
  ASSERT_OK(op.in({1}, {1}).out({1}, 4).compile());
  const uint8_t truths[] = {0, 7};
  const float reals[] = {0.5, NAN};
  const char* texts[] = {"p", "q"};
  const aclDataType types[] = {ACL_INT8};
  const int64_t row[] = {4, 5};
  const int64_t* rows[] = {row, nullptr};
  const int lengths[] = {2, 0};
  EXPECT_OK(aclopSetAttrBool(op.set("a", 5).attr, "a", 9));
  EXPECT_OK(aclopSetAttrFloat(op.attr, "b", 1.5));
  EXPECT_OK(aclopSetAttrDataType(op.attr, "c", ACL_INT32));
  EXPECT_OK(aclopSetAttrListBool(op.attr, "d", 2, truths));
  EXPECT_OK(aclopSetAttrListFloat(op.attr, "e", 2, reals));
  EXPECT_OK(aclopSetAttrListString(op.attr, "f", 2, texts));
  EXPECT_OK(aclopSetAttrListDataType(op.attr, "g", 1, types));
  EXPECT_OK(aclopSetAttrListListInt(op.attr, "h", 2, lengths, rows));
  EXPECT_FAILS(aclopSetAttrListInt(op.attr, "a", -1, row), ACL_ERROR_INVALID_PARAM,
               "numValues is -1");
  EXPECT_FAILS(op.execute(), ACL_ERROR_OP_ATTR_NOT_MATCH,
               R"({a = 1, b = 1.50000, c = 3, d = [0, 1], e = [0.500000, nan], f = ["p", "q"], )",
               "g = [2], h = [[4, 5], []]}");
}

TEST_F(SingleOperators, CompileOptionsAreKept) {
  ASSERT_OK(aclSetCompileopt(ACL_OP_JIT_COMPILE, "disable"));
  char value[8];
  EXPECT_EQ(aclGetCompileoptSize(ACL_OP_JIT_COMPILE), 8);
  EXPECT_FAILS(aclGetCompileopt(ACL_OP_JIT_COMPILE, value, 7), ACL_ERROR_INVALID_PARAM,
               "length is 7");
  ASSERT_OK(aclGetCompileopt(ACL_OP_JIT_COMPILE, value, 8));
  EXPECT_STREQ(value, "disable");
}

TEST_F(SingleOperators, MayOverwriteTheirInputs) {
  for (const char* type : {"Mul", "MatMul", "Transpose"}) {
    Op op(type);
    op.in({2, 2}, {1, 2, 3, 4});
    void* x = op.memory[0].data();
    *type == 'T' ? op.constant({1, 0}) : op.add(op.inputs, ACL_FLOAT, {2, 2}, ACL_FORMAT_ND, x, 16);
    EXPECT_EQ(op.add(op.outputs, ACL_FLOAT, {2, 2}, ACL_FORMAT_ND, x, 16).result(),
              (*type == 'T'     ? Floats{1, 3, 2, 4}
               : type[1] == 'u' ? Floats{1, 4, 9, 16}
                                : Floats{7, 10, 15, 22}));
  }
}

// It has scratch memory, and gives a * a + 1.
void describe_square(Op& op, float a) {
  op.in({1, 1}, {a}).in({1, 1}, {a}).in({1, 1}, {1}).in({}, {1}).in({}, {1}).out({1, 1}, 4);
}

TEST_F(SingleOperators, DoNotWaitForTheirStream) {
  Op held("GEMM");
  Op free("GEMM");
  describe_square(held, 2);
  describe_square(free, 3);
  EXPECT_EQ(free.result(), Floats{10});
  const Gate gate(stream_);
  ASSERT_OK(held.execute(stream_));
  EXPECT_TRUE(held.memory.back().untouched());
  gate.open();
  EXPECT_EQ(held.output(), Floats{5});
}

TEST_F(SingleOperators, ShareAPlanBetweenThreadsWhileOthersPushItOut) {
  ASSERT_OK(aclopSetMaxOpQueueNum(1));
  std::jthread threads[3];
  for (int thread = 0; thread < 3; ++thread) {
    threads[thread] = std::jthread([thread] {
      MUST(aclrtSetDevice(0));
      aclrtStream stream = new_stream();
      for (int round = 0; round < 8; ++round) {
        const auto a = static_cast<float>(10 * thread + round);
        Op op("GEMM");
        describe_square(op, a);
        EXPECT_OK(op.set("transpose_a", round / 4).run(stream));
        EXPECT_EQ(op.output(), Floats{a * a + 1});
      }
    });
  }
}

}  // namespace
}  // namespace acl_test::offline
