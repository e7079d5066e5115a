// Gathers and scatters at sizes that reach each of their paths, and with bad indices.

#include <algorithm>

#include "aclnnop/aclnn_index_put_impl.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

class Scatters : public OperatorTest {
 protected:
  // The results are still checked: a bad index gathers zero, and scatters nothing.
  void expect_fault(const Case& call) const {
    Call run(call);
    run.prepare();
    ASSERT_OK(run.launch(stream_));
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), 507035, "index") << run.description();
    EXPECT_FAILS(aclrtSynchronizeDevice(), 507035, "index");
    EXPECT_TRUE(run.gave_expected_results());
  }
};

enum ScatterMode : int64_t { kAssigns, kAdds, kMultiplies };

// What each mode leaves in a [rows, size, inner] table, where the index broadcasts to `src`.
Operand scattered(const Operand& table, const Operand& index, const Operand& src,
                  ScatterMode mode) {
  Values result = table.values;
  const int64_t inner = src.shape[2];
  for (int64_t i = 0; i < count_of(src.shape); ++i) {
    const int64_t row = i / inner / src.shape[1];
    const auto place =
        static_cast<int64_t>(element_at(index, {row, i / inner % src.shape[1], i % inner}));
    if (place >= 0 && place < table.shape[1]) {
      double& entry = result[(row * table.shape[1] + place) * inner + i % inner];
      const double value = src.values[i];
      entry = mode == kAssigns ? value : mode == kAdds ? entry + value : entry * value;
    }
  }
  return output_of(table.type, table.shape, result);
}

Case scatter_case(aclDataType type, const Operand& index, int64_t size, ScatterMode mode) {
  const Operand self = random_input(type, {index.shape[0], size, index.shape[2]});
  // Products of -1 and 1 are exact.
  const Operand src = mode == kMultiplies ? random_input(ACL_FLOAT, index.shape, -1, 1, 2)
                                          : random_input(type, index.shape);
  return {"aclnnScatter",
          type,
          {{"self", self},
           {"dim", 1},
           {"index", index},
           {"src", Operand{type, src.shape, src.values}},
           {"reduce", mode},
           {"out", scattered(self, index, src, mode)}}};
}

Case index_add_case(aclDataType type, const Operand& index, int64_t size, int64_t inner) {
  const int64_t length = index.shape[0];
  const Operand self = random_input(type, {2, size, inner});
  const Operand source = random_input(type, {2, length, inner});
  Operand doubled = source;
  std::for_each(doubled.values.begin(), doubled.values.end(), [](double& value) { value *= 2; });
  return {"aclnnIndexAdd",
          type,
          {{"self", self},
           {"dim", 1},
           {"index", index},
           {"source", source},
           {"alpha", Number{ACL_INT64, 2}},
           {"out", scattered(self, {index.type, {1, length, 1}, index.values}, doubled, kAdds)}}};
}

// The second window has pixels 2 and 3. Its term is 0, as a device may or may not add it.
TEST_F(Scatters, APoolsGradientReportsAnIndexOutsideItsWindow) {
  expect_fault({"aclnnAdaptiveMaxPool2dBackward",
                ACL_FLOAT,
                {{"gradOutput", Operand{ACL_FLOAT, {1, 1, 2}, {5, 0}}},
                 {"self", random_input(ACL_FLOAT, {1, 1, 4})},
                 {"indices", Operand{ACL_INT64, {1, 1, 2}, {1, 0}}},
                 {"gradInput", output_of(ACL_FLOAT, {1, 1, 4}, {0, 5, 0, 0})}}});
}

// Unsorted lists, sorted ones with no to two passes of partial results, and merged ones.
TEST_F(Scatters, CombineRepeatedIndicesInListsOfEveryLength) {
  constexpr std::array kTypes = {ACL_FLOAT, ACL_BF16, ACL_INT16, ACL_DOUBLE, ACL_INT64};
  const Shape shapes[] = {{40, 1, 3},   {9, 32, 2},   {3, 33, 2},
                          {2, 1024, 1}, {1, 1025, 2}, {1, 2300, 1}};
  size_t turn = 0;
  for (const Shape& shape : shapes) {
    for (const ScatterMode mode : {kAssigns, kAdds, kMultiplies}) {
      const int64_t size = turn % 2 == 0 ? 2 : 50;
      const Operand index = random_input(turn % 4 == 0 ? ACL_INT32 : ACL_INT64, shape, 0,
                                         static_cast<double>(size - 1));
      EXPECT_TRUE(passes(scatter_case(kTypes.at(turn % kTypes.size()), index, size, mode),
                         static_cast<Layout>(turn % kLayoutNames.size())));
      ++turn;
    }
  }
}

// The runs start before, at and after the places that have partial results.
TEST_F(Scatters, SumRunsThatStartAnywhere) {
  Operand index{ACL_INT64, {}};
  double place = 0;
  for (const size_t run : {31, 1, 33, 63, 896, 1025, 1100}) {
    index.values.insert(index.values.begin(), run, place++);
  }
  index.shape = {std::ssize(index.values)};
  EXPECT_TRUE(passes(index_add_case(ACL_FLOAT16, index, 8, 3)));
}

// It takes three passes of partial results.
TEST_F(Scatters, SumOneIndexThatFillsAList) {
  EXPECT_TRUE(passes(index_add_case(ACL_FLOAT, random_input(ACL_INT32, {33'000}, 1, 1), 3, 1)));
}

// As after index.expand(): one list serves all the columns.
TEST_F(Scatters, SortABroadcastIndexOnce) {
  const Operand list = random_input(ACL_INT64, {1, 100, 1}, 0, 6);
  Operand index{ACL_INT64, {1, 100, 64}};
  for (const double place : list.values) {
    index.values.insert(index.values.end(), 64, place);
  }
  index.strides = Shape{0, 1, 0};
  for (const ScatterMode mode : {kAssigns, kAdds}) {
    const Case call = scatter_case(ACL_FLOAT, index, 7, mode);
    EXPECT_TRUE(passes(call));
    Call planned(call);
    ASSERT_OK(planned.plan());
    EXPECT_LT(planned.workspace_bytes(), 4096);
  }
}

TEST_F(Scatters, ReadAndWriteRowsByTwoIndices) {
  constexpr int64_t kCount = 300;
  for (const int64_t inner : {1, 8}) {
    Operand table = random_input(ACL_FLOAT16, {9, 7, inner});
    const std::vector indices = {random_input(ACL_INT64, {kCount}, -9, 8),
                                 random_input(ACL_INT32, {kCount}, -7, 6)};
    const Operand values = random_input(table.type, {kCount, inner});
    Values taken;
    Values& written = table.expected.emplace(table.values);
    for (int64_t i = 0; i < kCount * inner; ++i) {
      const int64_t row = static_cast<int64_t>(indices[0].values[i / inner] + 9) % 9;
      const int64_t column = static_cast<int64_t>(indices[1].values[i / inner] + 7) % 7;
      taken.push_back(element_at(table, {row, column, i % inner}));
      written[(row * 7 + column) * inner + i % inner] = values.values[i];
    }
    for (const Layout layout : {Layout::kDense, Layout::kReversed}) {
      EXPECT_TRUE(passes({"aclnnIndex",
                          table.type,
                          {{"self", Operand{table.type, table.shape, table.values}},
                           {"indices", indices},
                           {"out", output_of(table.type, values.shape, taken)}}},
                         layout));
      EXPECT_TRUE(passes({"aclnnIndexPutImpl",
                          table.type,
                          {{"selfRef", table}, {"indices", indices}, {"values", values}}},
                         layout));
    }
  }
}

// The table is four bytes of an allocation whose other pages are never touched.
TEST_F(Scatters, ReachOffsetsPast32Bits) {
#ifdef __SANITIZE_THREAD__
  GTEST_SKIP() << "the thread sanitizer needs several bytes of its own for each byte";
#endif
  constexpr int64_t kPitch = int64_t{1} << 32;
  constexpr int64_t kCount = 40;
  void* memory = nullptr;
  if (aclrtMalloc(&memory, kPitch + 2, ACL_MEM_MALLOC_HUGE_FIRST) != ACL_SUCCESS) {
    GTEST_SKIP() << "needs 4 GiB of device memory";
  }
  auto* const table = static_cast<uint8_t*>(memory);
  write_device<uint16_t>(table, 0);
  write_device<uint16_t>(table + kPitch, 0);
  std::vector<int32_t> rows(kCount, 1);
  rows[7] = 0;
  const DeviceBuffer indices(rows);
  const DeviceBuffer one(std::vector<uint8_t>{1});
  const int64_t zero = 0;
  const aclTensor* members[] = {
      aclCreateTensor(&kCount, 1, ACL_INT32, nullptr, 0, ACL_FORMAT_ND, nullptr, 0, indices.data()),
      aclCreateTensor(&kCount, 1, ACL_INT32, &zero, 0, ACL_FORMAT_ND, nullptr, 0, indices.data())};
  aclTensorList* list = aclCreateTensorList(members, 2);
  EXPECT_OK(run_operator(aclnnIndexPutImplGetWorkspaceSize, aclnnIndexPutImpl, stream_,
                         Tensor(table, ACL_UINT8, {2, 2}, {kPitch, 1}), list,
                         Tensor(one.data(), ACL_UINT8, {}), true, false));
  synchronize();
  EXPECT_EQ(read_device<uint16_t>(table), 1 << 8);
  EXPECT_EQ(read_device<uint16_t>(table + kPitch), (kCount - 1) << 8);
  EXPECT_OK(aclDestroyTensorList(list));
  EXPECT_OK(aclrtFree(memory));
}

TEST_F(Scatters, SkipAndReportABadIndex) {
  for (const double bad : {-1.0, 5.0, 0x1p32, -0x1p63}) {
    for (const int64_t length : {3, 70}) {
      Operand index = random_input(ACL_INT64, {2, length, 1}, 0, 4);
      index.values[1] = bad;
      expect_fault(scatter_case(ACL_FLOAT, index, 5, kAssigns));
      index.values.resize(length);
      index.shape = {length};
      expect_fault(index_add_case(ACL_FLOAT, index, 5, 2));
    }
  }
}

TEST_F(Scatters, ReportABadIndexFromEveryOtherOperator) {
  const Operand table{ACL_FLOAT, {2, 2}, {1, 2, 3, 4}};
  const auto list = [](const Values& values) {
    return Operand{ACL_INT64, {std::ssize(values)}, values};
  };
  const auto mask = [](const Values& values) { return Operand{ACL_BOOL, {2, 2}, values}; };
  const auto expect_of_index = [&](const std::vector<Operand>& indices, const Values& taken) {
    const Operand out = output_of(ACL_FLOAT, {std::ssize(taken)}, taken);
    expect_fault({"aclnnIndex", ACL_FLOAT, {{"self", table}, {"indices", indices}, {"out", out}}});
  };
  // The second pair would reach an element, if only the sum of the offsets were checked.
  expect_of_index({list({1, 0, -3}), list({-1, 2, 0})}, {4, 0, 0});
  expect_of_index({mask({0, 1, 0, 0})}, {2, 0});
  expect_of_index({mask({0, 1, 1, 1})}, {2, 3});
  expect_fault({"aclnnEmbedding",
                ACL_FLOAT,
                {{"weight", table},
                 {"indices", list({-1, 1})},
                 {"out", output_of(ACL_FLOAT, {2, 2}, {0, 0, 3, 4})}}});
  expect_fault({"aclnnGather",
                ACL_FLOAT,
                {{"self", table},
                 {"dim", 1},
                 {"index", Operand{ACL_INT32, {2, 1}, {2, 1}}},
                 {"out", output_of(ACL_FLOAT, {2, 1}, {0, 4})}}});
  expect_fault({"aclnnOneHot",
                ACL_FLOAT,
                {{"self", list({2, 1})},
                 {"depth", 2},
                 {"onValue", Operand{ACL_FLOAT, {}, {7}}},
                 {"offValue", Operand{ACL_FLOAT, {}, {5}}},
                 {"axis", -1},
                 {"out", output_of(ACL_FLOAT, {2, 2}, {5, 5, 5, 7})}}});
  expect_fault({"aclnnIndexPutImpl",
                ACL_FLOAT,
                {{"selfRef", Operand{ACL_FLOAT, {2, 2}, table.values, Values{1, 2, 9, 9}}},
                 {"indices", std::vector{list({-3, -1})}},
                 {"values", Operand{ACL_FLOAT, {}, {9}}}}});
}

TEST_F(Scatters, RefuseIndicesThatDoNotFit) {
  const auto expect_refusal = [](const std::vector<Operand>& indices, const char* words) {
    Call call({"aclnnIndexPutImpl",
               ACL_FLOAT,
               {{"selfRef", Operand{ACL_FLOAT, {2, 3}}},
                {"indices", indices},
                {"values", Operand{ACL_FLOAT, {}}}}});
    EXPECT_FAILS(call.plan(), 161002, words, "expected");
  };
  const Operand two{ACL_INT64, {2}};
  expect_refusal({two, two, two}, "indices[2] reaches dimension 2");
  expect_refusal({two, {ACL_INT64, {3}}}, "indices[1] has shape [3]");
  expect_refusal({{ACL_BOOL, {3}}}, "indices[0] has shape [3]");
  expect_refusal({{ACL_BOOL, {2}}, {ACL_BOOL, {3}}}, "how many the mask selects");
  expect_refusal({{.is_null = true}}, "only omitted dimensions");
}

}  // namespace
}  // namespace acl_test::operators
