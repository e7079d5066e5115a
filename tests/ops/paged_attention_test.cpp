// Attention over a cache of blocks, and of packed sequences.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "tests/ops/attention_reference.h"
#include "tests/ops/call.h"

namespace acl_test::operators {
namespace {

using PagedAttention = OperatorTest;

// Moves the keys and values into a cache, in reverse order of blocks. What no sequence has is NaN,
// and so is the last block.
Case with_pages(Case call, int64_t block_size) {
  const Shape lengths = std::get<Shape>(call.arguments["actualSeqLengthsKv"]);
  const int64_t pages = *std::max_element(lengths.begin(), lengths.end()) / block_size + 1;
  Operand table{ACL_INT32, {std::ssize(lengths), pages}, Values(lengths.size() * pages, -1)};
  const int64_t blocks = count_of(table.shape) + 1;
  for (const char* name : {"key", "value"}) {
    Operand& tokens = std::get<std::vector<Operand>>(call.arguments[name]).front();
    const int64_t size = tokens.shape[3];
    const int64_t width = tokens.shape[1] * size;
    Operand cache{tokens.type, {blocks, block_size, width}};
    cache.values.resize(count_of(cache.shape), NAN);
    for (int64_t sequence = 0; sequence < std::ssize(lengths); ++sequence) {
      for (int64_t token = 0; token < lengths[sequence]; ++token) {
        const int64_t page = sequence * pages + token / block_size;
        const int64_t block = blocks - 2 - page;
        table.values[page] = static_cast<double>(block);
        for (int64_t i = 0; i < width; ++i) {
          cache.values[(block * block_size + token % block_size) * width + i] =
              element_at(tokens, {sequence, i / size, token, i % size});
        }
      }
    }
    tokens = cache;
  }
  call.name = "aclnnFusedInferAttentionScoreV4";
  call.arguments.insert({{"blockTable", table}, {"blockSize", block_size}});
  return call;
}

// From BNSD to TND, for a call with pages.
Case with_packed_queries(Case call) {
  auto& lengths = std::get<Shape>(call.arguments["actualSeqLengths"]);
  for (const char* name : {"query", "attentionOut", "softmaxLse"}) {
    Operand& operand = call.operand(name);
    Values& values = operand.expected ? *operand.expected : operand.values;
    const Operand padded{operand.type, operand.shape, std::exchange(values, {})};
    const int64_t size = padded.shape[3];
    for (int64_t sequence = 0; sequence < std::ssize(lengths); ++sequence) {
      for (int64_t token = 0; token < lengths[sequence]; ++token) {
        for (int64_t i = 0; i < padded.shape[1] * size; ++i) {
          values.push_back(element_at(padded, {sequence, i / size, token, i % size}));
        }
      }
    }
    operand.shape = {std::reduce(lengths.begin(), lengths.end()), padded.shape[1], size};
  }
  std::partial_sum(lengths.begin(), lengths.end(), lengths.begin());
  call.arguments["inputLayout"] = "TND";
  return call;
}

TEST_F(PagedAttention, DecodesFromBlocksOfAnySize) {
  AttentionShape shape{.batch = 3, .heads = 4, .key_heads = 2, .keys = 300, .key_size = 16};
  shape.key_lengths = {300, 0, 77};
  for (const int64_t block_size : {1, 5, 16, 48, 128}) {
    shape.value_size = block_size < 48 ? 16 : 72;
    const aclDataType type = block_size % 2 == 0 ? ACL_FLOAT16 : ACL_BF16;
    EXPECT_TRUE(passes(with_pages(AttentionReference(type, shape).make_case(), block_size)));
  }
}

TEST_F(PagedAttention, DecodesManyLengthsInFewLaunchesAndWithNoCopy) {
  AttentionShape shape{.batch = 35, .keys = 40, .key_lengths = Shape(35)};
  std::iota(shape.key_lengths.begin(), shape.key_lengths.end(), 5);
  const Case paged = with_pages(AttentionReference(ACL_FLOAT16, shape).make_case(), 16);
  gpusim::reset_counters();
  EXPECT_TRUE(passes(paged));
  EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? 2U : 0U);
  Call call(paged);
  ASSERT_OK(call.plan());
  EXPECT_EQ(call.workspace_bytes(), 0);
}

TEST_F(PagedAttention, PrefillsPackedSequencesFromACache) {
  AttentionShape shape{.batch = 4, .heads = 2, .queries = 70, .keys = 150, .is_causal = true};
  shape.query_lengths = {70, 9, 9, 1};
  shape.key_lengths = {150, 9, 100, 33};
  EXPECT_TRUE(passes(
      with_packed_queries(with_pages(AttentionReference(ACL_FLOAT16, shape).make_case(), 32))));
}

// Each of these sequences is a task of its own, whose keys are split.
TEST_F(PagedAttention, SequencesShareTheWorkspaceForTheirSplits) {
  const auto case_of = [](const Shape& queries) {
    AttentionShape shape{.batch = std::ssize(queries), .queries = 3, .keys = 260};
    shape.query_lengths = queries;
    shape.key_lengths = Shape(queries.size(), shape.keys);
    return with_packed_queries(with_pages(AttentionReference(ACL_FLOAT16, shape).make_case(), 32));
  };
  const Case many = case_of({1, 3, 2, 3});
  Call one(case_of({3}));
  Call several(many);
  ASSERT_OK(one.plan());
  ASSERT_OK(several.plan());
  EXPECT_EQ(one.workspace_bytes() > 0, on_cuda());
  EXPECT_EQ(several.workspace_bytes(), one.workspace_bytes());
  EXPECT_TRUE(passes(many));
}

// The second sequence has one block, whose values are then zeros.
TEST_F(PagedAttention, ABadBlockNumberFailsTheNextSynchronise) {
  const AttentionShape shape{.batch = 2, .keys = 20, .key_lengths = {20, 7}};
  for (const int64_t block_size : {16, 11}) {
    for (const double bad : {-1, 5, INT32_MAX}) {
      Case paged = with_pages(AttentionReference(ACL_FLOAT16, shape).make_case(), block_size);
      paged.operand("blockTable").values[2] = bad;
      std::fill_n(paged.operand("attentionOut").expected->rbegin(), shape.value_size, 0);
      paged.operand("softmaxLse").expected->back() = std::log(7);
      Call call(paged);
      call.prepare();
      ASSERT_OK(call.launch(stream_));
      EXPECT_EQ(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
      EXPECT_EQ(aclrtSynchronizeDevice(), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
      EXPECT_TRUE(call.gave_expected_results());
    }
  }
}

TEST_F(PagedAttention, NamesWhatIsWrongWithPagesOrPackedLengths) {
  const AttentionShape shape{
      .batch = 2, .queries = 2, .keys = 5, .query_lengths = {2, 1}, .key_lengths = {5, 3}};
  const Case valid =
      with_packed_queries(with_pages(AttentionReference(ACL_FLOAT16, shape).make_case(), 4));
  const std::pair<const char*, Argument> changes[] = {{"actualSeqLengths", Shape{2, 1}},
                                                      {"actualSeqLengths", Shape{2, 4}},
                                                      {"actualSeqLengths", Shape{}},
                                                      {"actualSeqLengthsKv", Shape{9, 3}},
                                                      {"attenMask", Operand{ACL_BOOL, {2, 5}}},
                                                      {"blockSize", 8},
                                                      {"blockTable", Operand{ACL_INT32, {3, 2}}},
                                                      {"blockTable", Operand{ACL_INT64, {2, 2}}},
                                                      {"learnableSink", Operand{ACL_FLOAT16, {1}}},
                                                      {"queryRope", Operand{ACL_FLOAT16, {1}}}};
  for (const auto& [parameter, argument] : changes) {
    Case call = valid;
    call.arguments[parameter] = argument;
    EXPECT_FAILS(Call(call).plan(), 161002, parameter, "expected");
  }
}

TEST_F(PagedAttention, ABadSlotPositionOrKFaults) {
  const std::pair<const char*, const char*> rows[] = {{"aclnnScatterPaKvCache", "slotMapping"},
                                                      {"aclnnRopeWithSinCosCache", "positions"},
                                                      {"aclnnApplyTopKTopP", "k"}};
  for (const auto& [name, parameter] : rows) {
    Case bad = cases_of(name).front();
    std::get<Operand>(bad.arguments[parameter]).values[0] = *parameter == 'k' ? 0 : 4;
    Call call(bad);
    call.prepare();
    ASSERT_OK(call.launch(stream_));
    EXPECT_EQ(aclrtSynchronizeStream(stream_), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION) << name;
    EXPECT_EQ(aclrtSynchronizeDevice(), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
    EXPECT_TRUE(call.wrote_only_outputs());
  }
}

}  // namespace
}  // namespace acl_test::operators
