// What each built-in type of aclop computes.
#include <cmath>

#include "tests/offline/single_op_support.h"

namespace acl_test::offline {
namespace {

class BuiltIns : public AclTest {};

using Int32s = std::vector<int32_t>;
using Truths = std::vector<uint8_t>;

void expect_close(const Floats& found, const Floats& expected, const char* type) {
  ASSERT_EQ(found.size(), expected.size()) << type;
  for (size_t i = 0; i < found.size(); ++i) {
    EXPECT_NEAR(found[i], expected[i], 1e-5) << type << " at " << i;
  }
}

TEST_F(BuiltIns, OfOneElement) {
  const float x = 2.25;
  const std::pair<const char*, float> positive[] = {
      {"Ceil", 3},           {"Floor", 2},         {"Cos", std::cos(x)},
      {"Sin", std::sin(x)},  {"Erf", std::erf(x)}, {"Exp", std::exp(x)},
      {"Log", std::log(x)},  {"Neg", -x},          {"Reciprocal", 1 / x},
      {"Rsqrt", 1 / 1.5},    {"Sqrt", 1.5},        {"Sigmoid", 1 / (1 + std::exp(-x))},
      {"Tanh", std::tanh(x)}};
  for (const auto& [type, y] : positive) {
    expect_close(Op(type).in({1}, {x}).out({1}, 4).result(), {y}, type);
  }
  EXPECT_EQ(Op("Abs").in({2}, {-1, 2}).out({2}, 8).result(), (Floats{1, 2}));
  EXPECT_EQ(Op("Relu").in({2}, {-1, 2}).out({2}, 8).result(), (Floats{0, 2}));
  EXPECT_EQ(Op("Relu").in({0, 2}, {}).out({0, 2}, 0).result(), Floats{});
}

TEST_F(BuiltIns, OfElementsThatBroadcast) {
  const std::pair<const char*, Floats> numbers[] = {
      {"Add", {3, 4, 5}},     {"AddV2", {3, 4, 5}},  {"Sub", {-1, 0, 1}},
      {"Mul", {2, 4, 6}},     {"Pow", {1, 4, 9}},    {"RealDiv", {0.5, 1, 1.5}},
      {"Maximum", {2, 2, 3}}, {"Minimum", {1, 2, 2}}};
  for (const auto& [type, y] : numbers) {
    expect_close(Op(type).in({3}, {1, 2, 3}).in({}, {2}).out({3}, 12).result(), y, type);
  }
  const std::pair<const char*, Truths> truths[] = {
      {"Equal", {0, 1, 0}},     {"NotEqual", {1, 0, 1}}, {"Less", {1, 0, 0}},
      {"LessEqual", {1, 1, 0}}, {"Greater", {0, 0, 1}},  {"GreaterEqual", {0, 1, 1}}};
  for (const auto& [type, y] : truths) {
    EXPECT_EQ(Op(type).in({3}, {1, 2, 3}).in({}, {2}).out({3}, 3, ACL_BOOL).result<uint8_t>(), y)
        << type;
  }
  const std::string mask = bytes_of<uint8_t>({0, 1});
  const auto logical = [&](const char* type) {
    return Op(type)
        .in(ACL_BOOL, {2}, mask)
        .in(ACL_BOOL, {2, 1}, mask)
        .out({2, 2}, 4, ACL_BOOL)
        .result<uint8_t>();
  };
  EXPECT_EQ(logical("LogicalAnd"), (Truths{0, 0, 0, 1}));
  EXPECT_EQ(logical("LogicalOr"), (Truths{0, 1, 1, 1}));
  EXPECT_EQ(Op("LogicalNot").in(ACL_BOOL, {2}, mask).out({2}, 2, ACL_BOOL).result<uint8_t>(),
            (Truths{1, 0}));
  EXPECT_EQ(Op("SelectV2").in(ACL_BOOL, {2}, mask).in({2}, {1, 2}).in({}, {7}).out({2}, 8).result(),
            (Floats{7, 2}));
  const std::string whole = bytes_of<int32_t>({3, 9});
  EXPECT_EQ(Op("Pow")
                .in(ACL_INT32, {2}, whole)
                .in(ACL_INT32, {2}, whole)
                .out({2}, 8, ACL_INT32)
                .result<int32_t>(),
            (Int32s{27, 387420489}));
}

TEST_F(BuiltIns, AlongDimensions) {
  const Floats x{1, 5, 3, 4, 2, 9};
  const std::pair<const char*, Floats> rows[] = {
      {"ReduceSum", {9, 15}}, {"ReduceMean", {3, 5}}, {"ReduceMax", {5, 9}}, {"ReduceMin", {1, 2}}};
  for (const auto& [type, y] : rows) {
    expect_close(Op(type).in({2, 3}, x).constant({-1}).set("keep_dims", 1).out({2, 1}, 8).result(),
                 y, type);
  }
  EXPECT_FAILS(Op("ReduceSum").in({6}, x).constant({}).out({6}, 24).run(),
               ACL_ERROR_OP_INPUT_NOT_MATCH, "axes is empty");
  EXPECT_EQ(Op("ArgMaxV2").in({6}, x).constant({0}).out({1}, 4, ACL_INT32).result<int32_t>(),
            Int32s{5});
  EXPECT_EQ(Op("ArgMin").in({2, 3}, x).constant({0}).out({3}, 24, ACL_INT64).result<int64_t>(),
            (Sizes{0, 1, 0}));
  const Floats logs{0, std::log(3.F), 0, 0};
  expect_close(Op("SoftmaxV2").in({2, 2}, logs).out({2, 2}, 16).result(), {0.25, 0.75, 0.5, 0.5},
               "SoftmaxV2");
  expect_close(Op("LogSoftmaxV2").in({2, 2}, logs).list("axes", {0}).out({2, 2}, 16).result(),
               {std::log(0.5F), std::log(0.75F), std::log(0.5F), std::log(0.25F)}, "LogSoftmaxV2");
  EXPECT_EQ(Op("Transpose").in({2, 3}, x).constant({1, 0}).out({3, 2}, 24).result(),
            (Floats{1, 4, 5, 2, 3, 9}));
  EXPECT_EQ(Op("Slice").in({2, 3}, x).constant({0, 1}).constant({2, -1}).out({2, 2}, 16).result(),
            (Floats{5, 3, 2, 9}));
  EXPECT_FAILS(Op("Slice").in({6}, x).constant({5}).constant({2}).out({2}, 8).run(),
               ACL_ERROR_OP_INPUT_NOT_MATCH, "offsets is [5] and size is [2]");
}

TEST_F(BuiltIns, Products) {
  const Floats a{1, 2, 3, 4};
  const Floats b{5, 6, 7, 8};
  EXPECT_EQ(
      Op("MatMul").in({2, 2}, a).in({2, 2}, b).set("transpose_x1", 1).out({2, 2}, 16).result(),
      (Floats{26, 30, 38, 44}));
  EXPECT_EQ(Op("BatchMatMul")
                .in({2, 1, 2}, a)
                .in({2, 1, 2}, b)
                .set("adj_x2", 1)
                .out({2, 1, 1}, 8)
                .result(),
            (Floats{17, 53}));
  EXPECT_EQ(Op("GEMM")
                .in({2, 2}, a)
                .in({2, 2}, b)
                .in({2, 2}, a)
                .in({}, {2})
                .in({1}, {-1})
                .out({2, 2}, 16)
                .result(),
            (Floats{37, 42, 83, 96}));
}

TEST_F(BuiltIns, CastRoundsAndRefusesToTruncateAFloat) {
  Op op("Cast");
  op.in({2}, {1.5, 1.0009}).out({2}, 4, ACL_FLOAT16);
  const auto cast = [&](uint8_t truncate) {
    return aclopCast(op.inputs.descs[0], op.inputs.buffers[0], op.outputs.descs[0],
                     op.outputs.buffers[0], truncate, stream_);
  };
  ASSERT_OK(cast(0));
  EXPECT_EQ(op.output<uint16_t>(), (std::vector<uint16_t>{0x3e00, 0x3c01}));
  EXPECT_FAILS(cast(1), ACL_ERROR_FEATURE_UNSUPPORTED, "truncate");
  EXPECT_FAILS(op.set("dst_type", ACL_INT32).run(), ACL_ERROR_OP_OUTPUT_NOT_MATCH,
               "expected ACL_INT32");
  EXPECT_EQ(Op("Cast").in({1}, {-2.7}).set("truncate", 1).out({1}, 4, ACL_INT32).result<int32_t>(),
            Int32s{-2});
}

// An image or a filter, in one of the formats.
struct Planes {
  Planes(aclFormat layout, const Sizes& nchw)
      : format(layout),
        order(layout == ACL_FORMAT_NCHW   ? Sizes{0, 1, 2, 3}
              : layout == ACL_FORMAT_NHWC ? Sizes{0, 2, 3, 1}
                                          : Sizes{2, 3, 1, 0}),
        shape(arranged(nchw)),
        values(nchw[0] * nchw[1] * nchw[2] * nchw[3]) {
    for (size_t i = 0; i < values.size(); ++i) {
      values[i] = static_cast<float>(i * i % 11) - 5;
    }
  }
  Sizes arranged(const Sizes& nchw) const {
    return {nchw[order[0]], nchw[order[1]], nchw[order[2]], nchw[order[3]]};
  }
  float& at(const Sizes& nchw) {
    const Sizes i = arranged(nchw);
    return values.at(((i[0] * shape[1] + i[1]) * shape[2] + i[2]) * shape[3] + i[3]);
  }

  aclFormat format;
  Sizes order;
  Sizes shape;
  Floats values;
};

TEST_F(BuiltIns, Conv2DHonoursEachFormat) {
  const aclFormat cases[][3] = {{ACL_FORMAT_NHWC, ACL_FORMAT_NCHW, ACL_FORMAT_NHWC},
                                {ACL_FORMAT_NCHW, ACL_FORMAT_HWCN, ACL_FORMAT_NCHW},
                                {ACL_FORMAT_NHWC, ACL_FORMAT_NHWC, ACL_FORMAT_NCHW}};
  for (const auto& [of_x, of_filter, of_y] : cases) {
    const Sizes pads = of_x == of_y ? Sizes{1, 0, 0, 2} : Sizes{0, 0, 1, 1};
    Planes x(of_x, {1, 4, 5, 4});
    Planes filter(of_filter, {2, 2, 3, 2});
    Planes y(of_y, {1, 2, 2, 4});
    for (int64_t i = 0; i < 16; ++i) {
      const int64_t channel = i / 8;
      float& sum = y.at({0, channel, i / 4 % 2, i % 4}) = channel == 0 ? 10 : 20;
      for (int64_t k = 0; k < 12; ++k) {
        const int64_t row = i / 4 % 2 * 2 + k / 2 % 3 - pads[0];
        const int64_t column = i % 4 + k % 2 * 2 - pads[2];
        if (row >= 0 && row < 5 && column >= 0 && column < 4) {
          sum += x.at({0, 2 * channel + k / 6, row, column}) *
                 filter.at({channel, k / 6, k / 2 % 3, k % 2});
        }
      }
    }
    Op op("Conv2D");
    op.in(x.shape, x.values, of_x).in(filter.shape, filter.values, of_filter).in({2}, {10, 20});
    op.add(op.inputs, ACL_DT_UNDEFINED, {}, ACL_FORMAT_UNDEFINED, nullptr, 0);
    op.list("strides", x.arranged({1, 1, 2, 1})).list("dilations", x.arranged({1, 1, 1, 2}));
    op.list("pads", pads).set("groups", 2).out(y.shape, 64, ACL_FLOAT, of_y);
    expect_close(op.result(), y.values, "Conv2D");
    ASSERT_OK(
        aclopSetAttrString(op.attr, "data_format", of_x == ACL_FORMAT_NHWC ? "NCHW" : "NHWC"));
    EXPECT_FAILS(op.run(), ACL_ERROR_OP_ATTR_NOT_MATCH, "data_format");
    ASSERT_OK(aclSetTensorFormat(op.inputs.descs[0], ACL_FORMAT_ND));
    EXPECT_FAILS(op.run(), ACL_ERROR_FORMAT_NOT_MATCH, "x has the format 2");
  }
}

}  // namespace
}  // namespace acl_test::offline
