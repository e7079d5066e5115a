// The operators whose result has a size that depends on the data, or is a list.

#include <algorithm>

#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_neg.h"
#include "aclnnop/aclnn_split_with_size.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"
#include "tests/support/models.h"

namespace acl_test::operators {
namespace {

using Selections = OperatorTest;

// Any byte but 0 selects.
Operand sparse_mask(const Shape& shape) {
  Operand mask = random_input(ACL_UINT8, shape, 0, 255);
  std::replace_if(
      mask.values.begin(), mask.values.end(), [](double byte) { return byte > 130; }, 0);
  return mask;
}

Case masked_select_case(aclDataType type, const Operand& mask, int64_t room) {
  const Operand self = random_input(type, mask.shape, 1, 100, 1);
  Operand out = output_of(type, {room}, {});
  for (size_t i = 0; i < mask.values.size(); ++i) {
    if (mask.values[i] != 0) {
      out.expected->push_back(self.values[i]);
    }
  }
  out.rows_used = std::min(std::ssize(*out.expected), room);
  out.expected->resize(room);
  return {"aclnnMaskedSelect", type, {{"self", self}, {"mask", mask}, {"out", out}}};
}

TEST_F(Selections, KeepTheirOrderAcrossWordsOfFlags) {
  for (const int64_t length : {63, 64, 65, 2100}) {
    for (const Layout layout : {Layout::kDense, Layout::kOffset, Layout::kGapped}) {
      const aclDataType type = layout == Layout::kDense ? ACL_FLOAT : ACL_INT8;
      EXPECT_TRUE(passes(masked_select_case(type, sparse_mask({length}), length + 300), layout));
    }
  }
}

TEST_F(Selections, CountFlagsInSeveralBlocks) {
  const int64_t length = 64 * 4096 + 70;
  EXPECT_TRUE(passes(masked_select_case(ACL_UINT8, sparse_mask({length}), length * 3 / 5)));
}

TEST_F(Selections, GiveCoordinatesInRowMajorOrder) {
  const Operand self = sparse_mask({7, 11, 13});
  Operand out = output_of(ACL_INT64, {count_of(self.shape), 3}, {});
  for (int64_t i = 0; i < count_of(self.shape); ++i) {
    for (const int64_t coordinate : {i / 13 / 11, i / 13 % 11, i % 13}) {
      out.expected->insert(out.expected->end(), self.values[i] != 0 ? 1 : 0,
                           static_cast<double>(coordinate));
    }
  }
  out.rows_used = std::ssize(*out.expected) / 3;
  out.expected->resize(count_of(out.shape), -1);
  for (const Layout layout : {Layout::kDense, Layout::kTransposed}) {
    EXPECT_TRUE(passes({"aclnnNonzero", self.type, {{"self", self}, {"out", out}}}, layout));
  }
}

TEST_F(Selections, FailTheNextSynchroniseIfOutIsTooSmall) {
  const Operand mask{ACL_BOOL, {4}, {1, 0, 1, 1}};
  EXPECT_TRUE(passes(masked_select_case(ACL_FLOAT, mask, 3)));
  for (const int64_t room : {0, 2}) {
    Call call(masked_select_case(ACL_FLOAT, mask, room));
    call.prepare();
    ASSERT_OK(call.launch(stream_));
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), 507035, "mask", "count");
    EXPECT_FAILS(aclrtSynchronizeDevice(), 507035, "index");
    EXPECT_TRUE(call.has_expected_shapes(true));
    EXPECT_TRUE(call.gave_expected_results());
  }
}

TEST_F(Selections, FailTheNextSynchroniseIfAListDoesNotFitTheOtherTensors) {
  const auto list = [](const Values& values) {
    return Operand{ACL_INT64, {std::ssize(values)}, values};
  };
  const struct {
    const char* name;
    const char* parameter;
    Operand operand;
  } rows[] = {
      {"aclnnBincount", "self", list({3, 0, 4, 1})},
      {"aclnnBincount", "self", list({3, 0, -1, 1})},
      {"aclnnEmbeddingBag", "indices", list({2, 0, 4, 3, 1})},
      {"aclnnEmbeddingBag", "offsets", list({1, 3, 3})},
      {"aclnnEmbeddingBag", "offsets", list({0, 9, 3})},
      {"aclnnEmbeddingBag", "offsets", list({0, -9, 3})},
      {"aclnnInplaceMaskedScatter", "mask", {ACL_BOOL, {2, 3}, {1, 1, 1, 0, 0, 1}}},
      {"aclnnRepeatInterleaveWithDim", "repeats", list({2, 0, 0})},
      {"aclnnRepeatInterleaveWithDim", "repeats", list({2, 2, 1})},
      {"aclnnRepeatInterleaveWithDim", "repeats", list({4, -2, 1})},
      {"aclnnTake", "index", {ACL_INT64, {2, 2}, {0, 1, -7, 5}}},
  };
  for (const auto& row : rows) {
    Case spoiled = cases_of(row.name).front();
    spoiled.operand(row.parameter) = row.operand;
    Call call(spoiled);
    SCOPED_TRACE(call.description());
    call.prepare();
    ASSERT_OK(call.launch(stream_));
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), 507035, "index");
    EXPECT_FAILS(aclrtSynchronizeDevice(), 507035, "index");
    EXPECT_TRUE(call.wrote_only_outputs());
  }
}

TEST_F(Selections, RefuseToPackIntoAnOutputWithGaps) {
  Case spoiled = cases_of("aclnnUniqueDim").front();
  spoiled.operand("valueOut").strides = Shape{5, 1};
  EXPECT_FAILS(Call(spoiled).plan(), 161002, "valueOut has strides", "dense");
}

TEST_F(Selections, ResizeOutAtEachLaunchForTheOperatorsThatFollow) {
  const DeviceBuffer values(std::vector<float>{1, 2, 3, 4});
  DeviceBuffer flags(4);
  const DeviceBuffer kept(4 * sizeof(float));
  const DeviceBuffer negated(std::vector<float>(4));
  std::optional<Tensor> out(std::in_place, kept.data(), ACL_FLOAT, Shape{4});
  uint64_t bytes = 0;
  aclOpExecutor* executor = nullptr;
  ASSERT_OK(aclnnMaskedSelectGetWorkspaceSize(Tensor(values.data(), ACL_FLOAT, {4}),
                                              Tensor(flags.data(), ACL_BOOL, {4}), *out, &bytes,
                                              &executor));
  ASSERT_OK(aclSetAclOpExecutorRepeatable(executor));
  const DeviceBuffer workspace(bytes);
  const auto select_and_negate = [&](const std::vector<uint8_t>& mask, int64_t count) {
    flags.upload(mask);
    MUST(aclnnMaskedSelect(workspace.data(), bytes, executor, stream_));
    MUST(run_operator(aclnnNegGetWorkspaceSize, aclnnNeg, stream_, *out,
                      Tensor(negated.data(), ACL_FLOAT, {count})));
    synchronize();
    return negated.download<float>();
  };
  EXPECT_EQ(select_and_negate({0, 0, 1, 0}, 1), (std::vector<float>{-3, 0, 0, 0}));
  EXPECT_EQ(select_and_negate({1, 1, 0, 1}, 3), (std::vector<float>{-1, -2, -4, 0}));
  out.reset();
  EXPECT_OK(aclnnMaskedSelect(workspace.data(), bytes, executor, stream_));
  EXPECT_OK(aclDestroyAclOpExecutor(executor));
  synchronize();
}

TEST_F(Selections, ResizeTheDescriptorThatWasLastGivenForOut) {
  const DeviceBuffer values(std::vector<float>{1, 2, 3, 4});
  DeviceBuffer flags(4);
  const DeviceBuffer kept(4 * sizeof(float));
  const Tensor first(nullptr, ACL_FLOAT, {4});
  const Tensor second(nullptr, ACL_FLOAT, {4});
  uint64_t bytes = 0;
  aclOpExecutor* executor = nullptr;
  ASSERT_OK(aclnnMaskedSelectGetWorkspaceSize(Tensor(values.data(), ACL_FLOAT, {4}),
                                              Tensor(flags.data(), ACL_BOOL, {4}), first, &bytes,
                                              &executor));
  ASSERT_OK(aclSetAclOpExecutorRepeatable(executor));
  const DeviceBuffer workspace(bytes);
  const auto rows_after = [&](const Tensor& out, const std::vector<uint8_t>& mask) {
    flags.upload(mask);
    MUST(AclSetTensorAddr(executor, 2, out, kept.data()));
    MUST(aclnnMaskedSelect(workspace.data(), bytes, executor, stream_));
    Shape rows;
    for (const Tensor* each : {&first, &second}) {
      int64_t* shape = nullptr;
      uint64_t rank = 0;
      MUST(aclGetViewShape(*each, &shape, &rank));
      rows.push_back(shape[0]);
      delete[] shape;
    }
    return rows;
  };
  EXPECT_EQ(rows_after(second, {0, 0, 1, 0}), (Shape{4, 1}));
  EXPECT_EQ(rows_after(first, {1, 0, 1, 0}), (Shape{2, 1}));
  EXPECT_EQ(rows_after(second, {1, 1, 1, 0}), (Shape{2, 3}));
  EXPECT_OK(aclDestroyAclOpExecutor(executor));
  synchronize();
}

class RecordedSelections : public OperatorTest {
 protected:
  // The refusal records nothing, and the stream takes the operator after it.
  void record(aclrtStream stream) {
    EXPECT_TRUE(failed(selection_.launch(stream), "phase two", ACL_ERROR_RT_STREAM_CAPTURED,
                       {"aclnnMaskedSelect", "the size of out depends on the data"}));
    EXPECT_OK(next_.launch(stream));
  }

  void expect_only_the_next_operator(aclmdlRI model) {
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    EXPECT_TRUE(selection_.wrote_nothing());
    EXPECT_TRUE(selection_.has_expected_shapes(false));
    EXPECT_TRUE(next_.gave_expected_results());
  }

  RecordedSelections() {
    selection_.prepare();
    next_.prepare();
  }

  Call selection_{cases_of("aclnnMaskedSelect").front()};
  Call next_{cases_of("aclnnNeg").front()};
};

TEST_F(RecordedSelections, AreRefusedUnderCapture) {
  expect_only_the_next_operator(capture([&](aclrtStream stream) { record(stream); }));
}

TEST_F(RecordedSelections, AreRefusedInABuiltModel) {
  aclmdlRI model = begin_build();
  aclrtStream stream = bind_stream(model, ACL_MODEL_STREAM_FLAG_HEAD);
  record(stream);
  MUST(aclmdlRIEndTask(model, stream));
  MUST(aclmdlRIBuildEnd(model, nullptr));
  expect_only_the_next_operator(model);
}

TEST_F(RecordedSelections, AreRefusedInATaskGroupAndItsUpdate) {
  aclrtTaskGrp group = nullptr;
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclmdlRICaptureTaskGrpBegin(stream));
    record(stream);
    MUST(aclmdlRICaptureTaskGrpEnd(stream, &group));
  });
  next_.prepare();
  MUST(aclmdlRICaptureTaskUpdateBegin(stream_, group));
  record(stream_);
  MUST(aclmdlRICaptureTaskUpdateEnd(stream_));
  expect_only_the_next_operator(model);
}

TEST_F(OperatorTest, RefusesPartsOfASplitThatOverlap) {
  const DeviceBuffer memory(64 * sizeof(float));
  const auto plan_with_parts_at = [&](const Shape& offsets) {
    const Shape sizes = {2, 2, 2};
    const int64_t stride = 3;
    std::vector<aclTensor*> parts;
    for (const int64_t offset : offsets) {
      parts.push_back(aclCreateTensor(sizes.data(), 1, ACL_FLOAT, &stride, offset, ACL_FORMAT_ND,
                                      nullptr, 0, memory.data()));
    }
    aclTensorList* list = aclCreateTensorList(parts.data(), parts.size());
    aclIntArray* array = aclCreateIntArray(sizes.data(), sizes.size());
    const aclnnStatus status =
        run_operator(aclnnSplitWithSizeGetWorkspaceSize, aclnnSplitWithSize, stream_,
                     Tensor(memory.data<float>() + 32, ACL_FLOAT, {6}), array, 0, list);
    MUST(aclDestroyIntArray(array));
    MUST(aclDestroyTensorList(list));
    return status;
  };
  EXPECT_OK(plan_with_parts_at({2, 0, 1}));
  synchronize();
  EXPECT_FAILS(plan_with_parts_at({3, 1, 0}), 161002, "out[2] overlaps out[0]");
}

}  // namespace
}  // namespace acl_test::operators
