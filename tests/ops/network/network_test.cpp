// Networks that are built from operators' names alone.

#include "acl_shim/ops/network.h"

#include <deque>
#include <fstream>
#include <nlohmann/json.hpp>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/runtime/context/context.h"
#include "tests/ops/source_file.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

using acl_shim::ops::Dims;
using acl_shim::ops::Network;
using acl_shim::ops::scalar_of;
using Id = Network::Id;
using Ints = std::vector<int64_t>;
using Named = std::map<std::string_view, Network::Argument>;

class Networks : public AclTest {
 protected:
  // What make_network.py has stored, from PyTorch.
  std::vector<float> values_of(const std::string& name) const {
    return data_.at(name).at("values");
  }

  Id stored(const std::string& name) {
    const Ints shape = data_.at(name).at("shape");
    const Id id = net_.tensor(ACL_FLOAT, Dims(shape.data(), shape.data() + shape.size()));
    net_.bind(id, buffers_.emplace_back(values_of(name)).data());
    return id;
  }

  Id apply(const char* name, Named arguments) {
    const Id out = net_.tensor();
    arguments["out"] = out;
    net_.add(name, arguments);
    intermediate_bytes_ += net_[out].span_end;
    return out;
  }

  Id convolve(Id input, const std::string& layer, int64_t stride, int64_t padding, int64_t groups) {
    Named arguments = {{"input", input},           {"weight", stored(layer + ".weight")},
                       {"stride", Ints{stride}},   {"padding", Ints{padding}},
                       {"dilation", Ints{1}},      {"transposed", 0},
                       {"outputPadding", Ints{0}}, {"groups", groups},
                       {"cubeMathType", 0}};
    if (data_.contains(layer + ".bias")) {
      arguments["bias"] = stored(layer + ".bias");
    }
    return apply("aclnnConvolution", arguments);
  }

  Id relu(Id self) { return apply("aclnnRelu", {{"self", self}}); }

  Id logits_of(Id input) {
    Id x = apply("aclnnBatchNorm", {{"input", convolve(input, "conv1", 1, 1, 1)},
                                    {"weight", stored("bn.weight")},
                                    {"bias", stored("bn.bias")},
                                    {"runningMean", stored("bn.mean")},
                                    {"runningVar", stored("bn.var")},
                                    {"training", 0},
                                    {"momentum", 0.1},
                                    {"eps", 1e-5}});
    net_.add("aclnnInplaceRelu", {{"selfRef", x}});
    x = apply("aclnnMaxPool", {{"self", x},
                               {"kernelShape", Ints{2}},
                               {"strides", Ints{2}},
                               {"autoPad", 0},
                               {"pads", Ints{0}},
                               {"dilations", Ints{1}},
                               {"ceilMode", 0}});
    const Id block = convolve(relu(convolve(x, "depthwise", 1, 1, 6)), "pointwise", 1, 0, 1);
    x = relu(apply("aclnnAdd", {{"self", block}, {"other", x}, {"alpha", scalar_of(1)}}));
    x = relu(convolve(x, "conv2", 2, 1, 2));
    x = apply("aclnnAdaptiveAvgPool2d", {{"self", x}, {"outputSize", Ints{1}}});
    x = apply("aclnnFlatten", {{"self", x}, {"axis", 1}});
    return apply("aclnnAddmm", {{"self", stored("fc.bias")},
                                {"mat1", x},
                                {"mat2", stored("fc.weight")},
                                {"beta", scalar_of(1)},
                                {"alpha", scalar_of(1)},
                                {"cubeMathType", 0}});
  }

  const DeviceBuffer& result(Id id) {
    const DeviceBuffer& buffer = buffers_.emplace_back(static_cast<size_t>(net_[id].span_end));
    net_.bind(id, buffer.data());
    return buffer;
  }

  void expect_near(const DeviceBuffer& found, const std::string& name) const {
    const std::vector<float> expected = values_of(name);
    const std::vector<float> values = found.download<float>();
    ASSERT_EQ(values.size(), expected.size());
    for (size_t i = 0; i < values.size(); ++i) {
      EXPECT_NEAR(values[i], expected[i], 1e-5) << name << "[" << i << "]";
    }
  }

  void launch(aclrtStream stream, const DeviceBuffer& arena) {
    net_.launch(*acl_shim::current_stream(stream), arena.data<std::byte>());
  }

  template <typename Body>
  static std::string refusal_of(Body body) {
    try {
      body();
    } catch (const acl_shim::Error& error) {
      return error.what();
    }
    return "accepted";
  }

  const nlohmann::json data_ = nlohmann::json::parse(
      std::ifstream(operators::source_file("tests/ops/network/convnet.json")));
  Network net_;
  std::deque<DeviceBuffer> buffers_;
  int64_t intermediate_bytes_ = 0;
};

TEST_F(Networks, AConvolutionNetworkRunsAsOneGraphAndMatchesPyTorch) {
  const Id input = stored("input");
  const DeviceBuffer& pixels = buffers_.back();
  const Id scores = logits_of(input);
  const DeviceBuffer& probabilities = result(apply("aclnnSoftmax", {{"self", scores}, {"dim", 1}}));
  const DeviceBuffer& logits = result(scores);
  EXPECT_EQ(shape_of(net_[scores]), (Dims{2, 5}));

  const DeviceBuffer arena(net_.arena_size());
  aclmdlRI model = capture([&](aclrtStream stream) { launch(stream, arena); });
  for (const std::string run : {"", "2"}) {
    pixels.upload(values_of("input" + run));
    gpusim::reset_counters();
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    EXPECT_EQ(gpusim::counters().graph_launches, gpusim::active() ? 1U : 0U);
    EXPECT_EQ(gpusim::counters().stream_kernel_launches, 0U);
    expect_near(logits, "logits" + run);
    expect_near(probabilities, "probabilities" + run);
  }
  EXPECT_OK(aclmdlRIDestroy(model));
}

// The first layer needs the most: its result, with either its workspace or its batch norm's result.
TEST_F(Networks, AllOfTheConvolutionNetworkFitsInWhatItsFirstLayerNeeds) {
  const Id first = convolve(stored("input"), "conv1", 1, 1, 1);
  const size_t of_first_layer = std::max<size_t>(net_.arena_size(), 2 * net_[first].span_end);
  net_ = {};
  intermediate_bytes_ = 0;
  const DeviceBuffer& logits = result(logits_of(stored("input")));
  EXPECT_GT(intermediate_bytes_, 3 * 2 * 6 * 12 * 12 * sizeof(float));
  EXPECT_EQ(net_.arena_size(), of_first_layer);
  const DeviceBuffer arena(net_.arena_size());
  launch(stream_, arena);
  synchronize();
  expect_near(logits, "logits");
}

TEST_F(Networks, AChainTakesTwoTensorsAndOneMoreForEachThatIsKept) {
  const DeviceBuffer ones(std::vector<float>(1024, 1));
  const Id input = net_.tensor(ACL_FLOAT, Dims{1024});
  net_.bind(input, ones.data());
  const auto increment = [&](Id self) {
    return apply("aclnnAdds", {{"self", self}, {"other", scalar_of(1)}, {"alpha", scalar_of(1)}});
  };
  const Id first = increment(input);
  Id last = first;
  for (int step = 0; step < 20; ++step) {
    last = increment(last);
  }
  EXPECT_EQ(net_.arena_size(), 2 * ones.bytes());
  const DeviceBuffer& product = result(apply("aclnnMul", {{"self", first}, {"other", last}}));
  EXPECT_EQ(net_.arena_size(), 3 * ones.bytes());

  const DeviceBuffer arena(net_.arena_size());
  launch(stream_, arena);
  synchronize();
  EXPECT_EQ(product.download<float>(), std::vector<float>(1024, 2 * 22));

  const DeviceBuffer zeros(std::vector<float>(1024, 0));
  net_.bind(input, zeros.data());
  launch(stream_, arena);
  synchronize();
  EXPECT_EQ(product.download<float>(), std::vector<float>(1024, 1 * 21));
}

TEST_F(Networks, TakesListsWithNullMembersAndQueuesNothingIfOperandsOverlap) {
  const DeviceBuffer values(std::vector<float>{1, 2, 3, 4});
  const DeviceBuffer second(std::vector<int64_t>{1});
  const Id table = net_.tensor(ACL_FLOAT, Dims{2, 2});
  const Id index = net_.tensor(ACL_INT64, Dims{1});
  net_.bind(table, values.data());
  net_.bind(index, second.data());
  const DeviceBuffer& column = result(
      apply("aclnnIndex", {{"self", table}, {"indices", Network::List{std::nullopt, index}}}));
  launch(stream_, DeviceBuffer(1));
  synchronize();
  EXPECT_EQ(column.download<float>(), (std::vector<float>{2, 4}));

  column.fill();
  net_.add("aclnnMm", {{"self", table}, {"mat2", table}, {"out", table}, {"cubeMathType", 0}});
  EXPECT_TRUE(contains(refusal_of([&] { launch(stream_, DeviceBuffer(net_.arena_size() + 1)); }),
                       {"out overlaps self"}));
  synchronize();
  EXPECT_TRUE(column.untouched());
}

TEST_F(Networks, RefusesWhatItCannotRunAndStaysAsItWas) {
  const Id x = stored("fc.weight");
  const Id out = net_.tensor();
  const auto add = [&](const char* name, const Named& arguments) {
    return refusal_of([&] { net_.add(name, arguments); });
  };
  EXPECT_TRUE(contains(add("aclnnRelu7", {}), {"no operator \"aclnnRelu7\""}));
  EXPECT_TRUE(contains(add("aclnnRelu", {{"slef", x}}), {"no parameter \"slef\""}));
  EXPECT_TRUE(contains(add("aclnnRelu", {{"self", x}}), {"out is left out"}));
  EXPECT_TRUE(contains(add("aclnnRelu", {{"self", 1}, {"out", out}}), {"self", "another kind"}));
  EXPECT_TRUE(contains(add("aclnnRelu", {{"self", out}, {"out", x}}), {"self has no type"}));
  EXPECT_TRUE(
      contains(add("aclnnMm", {{"self", x}, {"mat2", x}, {"out", out}, {"cubeMathType", 0}}),
               {"equal inner dimensions"}));
  EXPECT_TRUE(
      contains(add("aclnnMm", {{"self", x}, {"mat2", x}, {"out", out}, {"cubeMathType", 256}}),
               {"cubeMathType is 256"}));
  EXPECT_TRUE(contains(add("aclnnNonzero", {{"self", x}, {"out", out}}), {"depends on the data"}));
  EXPECT_TRUE(contains(add("aclnnNormalFloatFloat",
                           {{"mean", 0.0}, {"std", 1.0}, {"seed", 0}, {"offset", 0}, {"out", out}}),
                       {"out has no shape"}));
  EXPECT_TRUE(net_[out].lacks_type && net_[out].lacks_shape);
  EXPECT_EQ(net_.arena_size(), 0U);

  const Id unbound = net_.tensor(ACL_FLOAT, Dims{2});
  relu(unbound);
  EXPECT_TRUE(contains(refusal_of([&] { net_.arena_size(); }), {"aclnnRelu reads self"}));
}

}  // namespace
}  // namespace acl_test
