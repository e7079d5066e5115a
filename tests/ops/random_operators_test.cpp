// The random operators: their stable format, their distributions and their bad arguments.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "aclnnop/aclnn_bernoulli.h"
#include "aclnnop/aclnn_multinomial.h"
#include "aclnnop/aclnn_normal.h"
#include "aclnnop/aclnn_random.h"
#include "aclnnop/aclnn_randperm.h"
#include "aclnnop/aclnn_uniform.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using Draws = std::vector<int64_t>;

class RandomOperators : public OperatorTest {
 protected:
  static constexpr int64_t kSeed = 42;
  static constexpr int64_t kOffset = 7;

  // What `queue(tensor)` writes.
  template <typename T, typename Queue>
  std::vector<T> drawn(aclDataType type, const Shape& shape, Queue queue) const {
    const DeviceBuffer out(count_of(shape) * sizeof(T));
    MUST(queue(Tensor(out.data(), type, shape)));
    synchronize();
    return out.download<T>();
  }

  template <typename T>
  std::vector<T> uniform(int64_t count, int64_t offset = kOffset) const {
    return drawn<T>(sizeof(T) == 4 ? ACL_FLOAT : ACL_DOUBLE, {count}, [&](aclTensor* out) {
      return run_operator(aclnnInplaceUniformGetWorkspaceSize, aclnnInplaceUniform, stream_, out,
                          0.0, 1.0, kSeed, offset);
    });
  }

  template <typename T>
  std::vector<T> normal(int64_t count) const {
    return drawn<T>(sizeof(T) == 4 ? ACL_FLOAT : ACL_DOUBLE, {count}, [&](aclTensor* out) {
      return run_operator(aclnnInplaceNormalGetWorkspaceSize, aclnnInplaceNormal, stream_, out,
                          0.0F, 1.0F, kSeed, kOffset);
    });
  }

  Draws integers(int64_t count, int64_t from, int64_t to) const {
    return drawn<int64_t>(ACL_INT64, {count}, [&](aclTensor* out) {
      return run_operator(aclnnInplaceRandomGetWorkspaceSize, aclnnInplaceRandom, stream_, out,
                          from, to, kSeed, kOffset);
    });
  }

  Draws bernoulli(int64_t count, float chance) const {
    const DeviceBuffer prob(std::vector<float>{chance});
    return drawn<int64_t>(ACL_INT64, {count}, [&](aclTensor* out) {
      return run_operator(aclnnBernoulliTensorGetWorkspaceSize, aclnnBernoulliTensor, stream_, out,
                          Tensor(prob.data(), ACL_FLOAT, {}), kSeed, kOffset, out);
    });
  }

  Draws permutation(int64_t count) const {
    return drawn<int64_t>(ACL_INT64, {count}, [&](aclTensor* out) {
      return run_operator(aclnnRandpermGetWorkspaceSize, aclnnRandperm, stream_, count, kSeed,
                          kOffset, out);
    });
  }

  // Every row has the same weights.
  Draws samples(const std::vector<float>& weights, int64_t rows, int64_t count,
                bool replacement) const {
    const DeviceBuffer in(weights);
    const Tensor self(in.data(), ACL_FLOAT, {rows, std::ssize(weights)}, {0, 1});
    return drawn<int64_t>(ACL_INT64, {rows, count}, [&](aclTensor* out) {
      return run_operator(aclnnMultinomialGetWorkspaceSize, aclnnMultinomial, stream_, self, count,
                          replacement, kSeed, kOffset, out);
    });
  }
};

// A chi-square test, by the Wilson-Hilferty transform. A bin that has no chance must be empty.
testing::AssertionResult fits_chances(const Draws& bins, const Values& chances) {
  Values counts(chances.size());
  for (const int64_t bin : bins) {
    ++counts.at(bin);
  }
  double statistic = 0;
  double freedom = -1;
  for (size_t i = 0; i < chances.size(); ++i) {
    const double expected = chances[i] * static_cast<double>(bins.size());
    statistic += counts[i] == expected ? 0 : std::pow(counts[i] - expected, 2) / expected;
    freedom += chances[i] > 0 ? 1 : 0;
  }
  const double variance = 2 / (9 * freedom);
  const double deviate = (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
  return testing::AssertionResult(deviate < 4) << "counts " << testing::PrintToString(counts);
}

// Disjoint pairs of values, in a grid of 8 by 8 equally likely bins.
template <typename T, typename Cdf>
testing::AssertionResult pairs_follow(const std::vector<T>& values, Cdf cdf) {
  const auto bin = [&](size_t i) { return static_cast<int64_t>(8 * cdf(values[i])); };
  Draws bins;
  for (size_t i = 0; i + 1 < values.size(); i += 2) {
    bins.push_back(8 * bin(i) + bin(i + 1));
  }
  return fits_chances(bins, Values(64, 1.0 / 64));
}

// Users rely on these values: never change them.
TEST_F(RandomOperators, FormatVersion1IsStable) {
  EXPECT_EQ(uniform<float>(3), (std::vector{0x1.9fb9bcp-2F, 0x1.caa82p-1F, 0x1.b1fb28p-2F}));
  EXPECT_EQ(uniform<double>(3),
            (Values{0x1.caa82198cfdcdp-1, 0x1.55ce634db1fb2p-2, 0x1.803d865b9777ap-2}));
  const Values floats = {1.0651509, -0.8175247, -0.6584504};
  const Values doubles = {-1.0687250842518425, 1.83874455132616, 0.4454631828918953};
  for (size_t i = 0; i < floats.size(); ++i) {
    EXPECT_NEAR(normal<float>(3)[i], floats[i], 1e-5);
    EXPECT_NEAR(normal<double>(3)[i], doubles[i], 1e-13);
  }
  EXPECT_EQ(integers(4, -1000, 1000), (Draws{-333, -652, 648, 975}));
  EXPECT_EQ(bernoulli(12, 0.5), (Draws{1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 0}));
  EXPECT_EQ(permutation(8), (Draws{3, 1, 2, 6, 5, 0, 4, 7}));
  EXPECT_EQ(samples({1, 2, 3, 4, 5, 6}, 1, 6, true), (Draws{5, 3, 3, 2, 5, 5}));
  EXPECT_EQ(samples({1, 2, 3, 4, 5, 6}, 1, 6, false), (Draws{3, 2, 1, 5, 4, 0}));
}

TEST_F(RandomOperators, TheOffsetIsTheHighHalfOfTheRuntimesCounter) {
  constexpr int64_t kCount = 5003;
  const auto set = [](aclrtRandomParaInfo& parameter, auto value) {
    parameter.size = sizeof value;
    std::memcpy(parameter.valueOrAddr, &value, sizeof value);
  };
  const DeviceBuffer counter(Draws{0, kOffset});
  const DeviceBuffer result(kCount * sizeof(float));
  aclrtRandomNumTaskInfo info{};
  info.dataType = ACL_FLOAT;
  info.randomNumFuncParaInfo.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
  info.randomCounterAddr = counter.data<uint8_t>();
  info.randomResultAddr = result.data<uint8_t>();
  set(info.randomNumFuncParaInfo.paramInfo.uniformDisInfo.min, 0.0F);
  set(info.randomNumFuncParaInfo.paramInfo.uniformDisInfo.max, 1.0F);
  set(info.randomSeed, kSeed);
  set(info.randomNum, kCount);
  ASSERT_OK(aclrtRandomNumAsync(&info, stream_, nullptr));
  synchronize();
  EXPECT_EQ(uniform<float>(kCount), result.download<float>());
}

// Clients advance the offset by less than the number of values that they draw.
TEST_F(RandomOperators, NeighbouringOffsetsShareNoValues) {
  Values values = uniform<double>(1000, 0);
  for (const int64_t offset : {1, 4, 12}) {
    const Values more = uniform<double>(1000, offset);
    values.insert(values.end(), more.begin(), more.end());
  }
  std::sort(values.begin(), values.end());
  EXPECT_EQ(std::adjacent_find(values.begin(), values.end()), values.end());
}

TEST_F(RandomOperators, ValuesHaveTheirDistributions) {
  constexpr int64_t kCount = 20'001;
  const auto normal_cdf = [](double z) { return std::erfc(-z / std::sqrt(2.0)) / 2; };
  EXPECT_TRUE(pairs_follow(uniform<double>(kCount), [](double x) { return x; }));
  EXPECT_TRUE(pairs_follow(normal<double>(kCount), normal_cdf));
  EXPECT_TRUE(pairs_follow(normal<float>(kCount), normal_cdf));
  EXPECT_TRUE(pairs_follow(integers(kCount, INT64_MIN, INT64_MAX),
                           [](int64_t x) { return static_cast<double>(x) * 0x1p-64 + 0.5; }));
  EXPECT_TRUE(fits_chances(integers(kCount, 1, 4), {0, 1.0 / 3, 1.0 / 3, 1.0 / 3}));
  EXPECT_TRUE(fits_chances(bernoulli(kCount, 0.125), {0.875, 0.125}));
}

TEST_F(RandomOperators, APermutationHasEachNumberOnceAndAnywhere) {
  constexpr int64_t kCount = 4800;
  const Draws order = permutation(kCount);
  Draws sorted = order;
  std::sort(sorted.begin(), sorted.end());
  Draws cells;
  for (int64_t i = 0; i < kCount; ++i) {
    ASSERT_EQ(sorted[i], i);
    cells.push_back(8 * i / kCount * 8 + 8 * order[i] / kCount);
  }
  EXPECT_TRUE(fits_chances(cells, Values(64, 1.0 / 64)));
}

TEST_F(RandomOperators, SamplesWithReplacementFollowTheWeights) {
  EXPECT_TRUE(fits_chances(samples({0, 1, 0, 5, 2, 0}, 3, 3001, true), {0, .125, 0, .625, .25, 0}));
  std::vector<float> weights(9000);
  Values chances(weights.size());
  for (const size_t category : {0, 4095, 4096, 8998}) {
    weights[category] = 1e-30F;
    chances[category] = 0.25;
  }
  EXPECT_TRUE(fits_chances(samples(weights, 1, 2000, true), chances));
}

// The second sample follows the weights that the first one left.
TEST_F(RandomOperators, SamplesWithoutReplacementFollowTheWeights) {
  const std::vector<float> weights = {1, 0, 5, 2};
  const Draws taken = samples(weights, 600, 2, false);
  Draws pairs;
  for (size_t i = 0; i < taken.size(); i += 2) {
    pairs.push_back(4 * taken[i] + taken[i + 1]);
  }
  Values chances;
  for (const double first : weights) {
    for (const double second : weights) {
      chances.push_back(first == second ? 0 : first / 8 * second / (8 - first));
    }
  }
  EXPECT_TRUE(fits_chances(pairs, chances));
}

TEST_F(RandomOperators, BadWeightsFaultAndStillGiveCategories) {
  for (const float bad : {-1.0F, NAN, INFINITY, 0.0F}) {
    for (const bool replacement : {true, false}) {
      const DeviceBuffer in(std::vector<float>{1, 2, 3, bad == 0 ? 0.0F : 4.0F, bad, 0});
      const DeviceBuffer out(4 * sizeof(int64_t));
      ASSERT_OK(run_operator(aclnnMultinomialGetWorkspaceSize, aclnnMultinomial, stream_,
                             Tensor(in.data(), ACL_FLOAT, {2, 3}), 2, replacement, kSeed, kOffset,
                             Tensor(out.data(), ACL_INT64, {2, 2})));
      EXPECT_TRUE(failed(aclrtSynchronizeStream(stream_), "aclrtSynchronizeStream",
                         ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, {"aclnnMultinomial", "weight"}))
          << bad;
      EXPECT_EQ(aclrtSynchronizeDevice(), ACL_ERROR_RT_VECTOR_CORE_EXCEPTION);
      for (const int64_t category : out.download<int64_t>()) {
        EXPECT_TRUE(category >= 0 && category < 3) << category;
      }
    }
  }
}

TEST_F(RandomOperators, NameAParameterThatTheyRefuse) {
  const struct {
    const char* name;
    aclDataType type;
    std::map<std::string, Argument> changes;
    const char* text;
  } rows[] = {
      {"aclnnInplaceUniform", ACL_FLOAT, {{"to", -1.0}}, "to is -1"},
      {"aclnnInplaceUniform", ACL_FLOAT16, {{"from", -1e5}}, "from is -100000"},
      {"aclnnInplaceUniform", ACL_DOUBLE, {{"from", -1e308}, {"to", 1e308}}, "to is 1e+308"},
      {"aclnnInplaceNormal", ACL_FLOAT, {{"std", -1.0}}, "std is -1"},
      {"aclnnNormalFloatFloat", ACL_FLOAT, {{"mean", HUGE_VAL}}, "mean is inf"},
      {"aclnnInplaceRandom", ACL_INT32, {{"to", 0}}, "to is 0"},
      {"aclnnInplaceRandom", ACL_INT8, {{"to", 129}}, "to is 129"},
      {"aclnnInplaceRandom", ACL_BOOL, {{"to", 3}}, "to is 3"},
      {"aclnnInplaceRandom", ACL_UINT64, {{"from", -1}}, "from is -1"},
      {"aclnnInplaceRandom", ACL_BF16, {{"from", 1025}, {"to", 1032}}, "from is 1025"},
      {"aclnnRandperm", ACL_FLOAT16, {{"n", 2050}}, "n is 2050"},
      {"aclnnRandperm", ACL_INT8, {{"n", 129}}, "n is 129"},
      {"aclnnMultinomial", ACL_FLOAT, {{"numSamples", 0}}, "numSamples is 0"},
      {"aclnnMultinomial", ACL_FLOAT, {{"numSamples", 7}, {"replacement", 0}}, "numSamples is 7"},
  };
  for (const auto& row : rows) {
    Case spoiled = first_case_as(row.name, row.type);
    for (const auto& [parameter, argument] : row.changes) {
      spoiled.arguments[parameter] = argument;
    }
    EXPECT_FAILS(Call(spoiled).plan(), ACLNN_ERR_PARAM_INVALID, row.text, "expected");
  }
}

}  // namespace
}  // namespace acl_test::operators
