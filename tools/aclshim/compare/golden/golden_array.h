// One golden array, held against the recorded tensors that fit it.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/compare/golden/run_index.h"
#include "tools/aclshim/readers/containers/named_arrays.h"

namespace aclshim {

// A recorded tensor of the right size, and the types that the two are read as.
struct Candidate {
  const Contents* contents = nullptr;
  Dtype golden_type = Dtype::kUint8;
  Dtype recorded_type = Dtype::kUint8;
};

// An input may differ by its conversion to another type, and a result by all that computed it.
enum class Closeness { kAsInput, kAsResult };

// Each recorded tensor is sampled once, however many golden arrays it fits.
using SampleCache = std::map<std::pair<const Contents*, Dtype>, std::vector<double>>;

class GoldenArray {
 public:
  GoldenArray(Item item, std::string name, const Comparison& comparison, SampleCache& samples);

  const std::string& name() const { return name_; }
  std::string description() const;
  bool is_raw() const { return item_.kind == Item::Kind::kRaw && !dtype_; }

  // In the order of the calls.
  std::vector<Candidate> candidates(const RunIndex& index);

  // The result, if they agree. Most that do not are rejected after a few values.
  std::optional<TensorResult> match(const Candidate& candidate, Closeness closeness);
  // With hints and charts. `use` is the candidate's.
  TensorResult judge(const Candidate& candidate, const TensorUse& use);
  // By a sample: 0 if they are the same, and about 0.7 to 1 if they are unrelated.
  double distance(const Candidate& candidate);

  // It has no finite value but 0.
  bool is_blank(const Candidate& candidate) { return reading(candidate.golden_type).peak == 0; }
  // It has so few values that it may match by chance.
  bool says_little(const Candidate& candidate);

 private:
  struct Probe {
    uint64_t index;  // of a value, so a complex element has two
    double value;
  };

  // The array, read as one type.
  struct Reading {
    std::vector<double> sample;
    std::vector<Probe> probes;  // where candidates that passed the sample are likely to fail
    Scale scale;
    double peak = 0;
    bool is_constant = true;
  };

  ArrayFile open(Dtype dtype) const;
  Reading& reading(Dtype dtype);
  const std::vector<double>& sample_of(const Candidate& candidate);
  const Tolerance& tolerance(const Candidate& candidate, Closeness closeness);
  ArrayPair pair_with(const Candidate& candidate, TensorResult& result) const;

  Item item_;
  std::string name_;
  const Comparison& comparison_;
  SampleCache& samples_;
  std::optional<Dtype> given_dtype_;  // by --dtype
  std::optional<Dtype> dtype_;        // unless it is raw, and none was given
  std::optional<Shape> shape_;
  uint64_t bytes_ = 0;
  std::map<Dtype, Reading> readings_;
  std::map<std::tuple<Closeness, Dtype, uint64_t>, Tolerance> tolerances_;
};

}  // namespace aclshim
