#include "core/positional/ctc.h"

#include <algorithm>

#include "acl_shim/ops/losses/terms.h"
#include "generated/ops/losses/planners.h"

namespace acl_shim::ops {
namespace {

// The checked inputs of a CTC loss or its gradient.
class CtcPlanner {
 public:
  CtcPlanner(OperatorPlan& plan, const Tensor& scores, const Tensor& targets, IntArray steps,
             IntArray labels, std::int64_t blank)
      : plan_(plan),
        scores_(scores),
        targets_(targets),
        steps_(steps),
        labels_(labels),
        blank_(blank) {
    check_type(scores, Types::kFloats);
    check_type(targets, Types::kIndices);
    check_rank(scores, 2, 3);
    check_rank(targets, 1, 2);
    if (scores.element_count == 0) {
      refuse(scores.name, " has shape ", text_of(shape_of(scores)),
             "; expected at least one element");
    }
    batch_ = scores.rank == 3 ? scores.shape[1] : 1;
    check_range("the number of classes of logProbs", extent_at(scores, 0), 1, INT32_MAX);
    check_range("blank", blank, 0, extent_at(scores, 0) - 1);
    longest_input_ = longest(steps, std::min<std::int64_t>(scores.shape[0], INT32_MAX));
    states_ = 2 * longest(labels, std::min<std::int64_t>(extent_at(targets, 0), INT32_MAX / 2)) + 1;
    std::int64_t total = 0;
    for (const std::int64_t length : labels) {
      total = checked_sum(total, length);
    }
    check_shape(targets, targets.rank == 2 ? Dims{batch_, targets.shape[1]} : Dims{total},
                ", to match targetLengths");
  }

  aclDataType type() const { return math::compute_class(scores_.type); }
  Dims loss_shape() const { return scores_.rank == 3 ? Dims{batch_} : Dims{}; }
  Dims least_paths_shape() const { return {batch_, scores_.shape[0], states_}; }

  // torch_npu pads the last dimension to a multiple of 8, for most chips.
  Dims paths_shape_of(const Tensor& paths) const {
    Dims shape = least_paths_shape();
    const std::int64_t padded = divide_up(states_, 8) * 8;
    shape[2] = !paths.lacks_shape && extent_at(paths, 0) == padded ? padded : states_;
    return shape;
  }

  // `paths` is dense, and holds one direction or both. Only the states that exist are written.
  CtcLattice append_losses(const Tensor& paths, const Tensor& losses) const {
    const std::int64_t width = extent_at(paths, 0);
    auto* samples = array_of<CtcSample>(batch_);
    auto* states = array_of<CtcState>(product({batch_, width}));
    append_samples(samples);
    const Indices indices{dense_input(plan_, targets_, targets_.type).data,
                          targets_.type == ACL_INT64, extent_at(scores_, 0), nullptr};
    plan_.append(PositionalTask{
        ACL_INT64, batch_ * width,
        CtcStates{indices, samples, states, width, static_cast<std::int32_t>(blank_)}});
    const CtcLattice lattice{
        samples,          states,      dense_input(plan_, scores_, type()).data,
        paths.data,       losses.data, batch_,
        scores_.shape[0], width,       indices.limit};
    for (std::int64_t done = 0; done < longest_input_; ++done) {
      plan_.append(
          PositionalTask{type(), paths.element_count / lattice.steps, CtcStep{lattice, done}});
    }
    plan_.append(PositionalTask{type(), batch_, CtcLosses{lattice}});
    return lattice;
  }

 private:
  std::int64_t longest(IntArray lengths, std::int64_t most) const {
    if (std::ssize(lengths) != batch_) {
      refuse(lengths.name, " has ", lengths.size(), " lengths; expected ", batch_,
             ", one for each sample");
    }
    for (const std::int64_t length : lengths) {
      if (length < 0 || length > most) {
        refuse(lengths.name, " holds ", length, "; expected lengths from 0 to ", most);
      }
    }
    return *std::max_element(lengths.begin(), lengths.end());
  }

  template <typename T>
  T* array_of(std::int64_t count) const {
    return math::elements<T>(scratch(plan_, ACL_UINT8, {count, sizeof(T)}).data);
  }

  void append_samples(CtcSample* samples) const {
    std::int64_t first_label = 0;
    for (std::int64_t first = 0; first < batch_; first += CtcSamples::kMaxCount) {
      const std::int64_t count = std::min<std::int64_t>(CtcSamples::kMaxCount, batch_ - first);
      CtcSamples work{};
      // Phase one has no workspace to point into.
      work.out = samples != nullptr ? samples + first : nullptr;
      for (std::int64_t i = 0; i < count; ++i) {
        work.samples[i] = {static_cast<std::int32_t>(steps_[first + i]),
                           static_cast<std::int32_t>(2 * labels_[first + i] + 1), first_label};
        first_label += targets_.rank == 2 ? targets_.shape[1] : labels_[first + i];
      }
      plan_.append(PositionalTask{ACL_INT64, count, work});
    }
  }

  OperatorPlan& plan_;
  const Tensor& scores_;
  const Tensor& targets_;
  IntArray steps_;
  IntArray labels_;
  std::int64_t blank_;
  std::int64_t batch_;
  std::int64_t longest_input_;
  std::int64_t states_;  // Of the longest target.
};

}  // namespace

// As in PyTorch, it is the caller that zeroes an infinite loss.
void plan_ctc_loss(OperatorPlan& plan, const Tensor& logProbs, const Tensor& targets,
                   IntArray inputLengths, IntArray targetLengths, int64_t blank,
                   bool /*zeroInfinity*/, const Tensor& negLogLikelihood, const Tensor& logAlpha) {
  const CtcPlanner ctc(plan, logProbs, targets, inputLengths, targetLengths, blank);
  const OutputType floats = one_of(Types::kFloats, logProbs.type);
  plan.output(negLogLikelihood, allowing_shape_1(ctc.loss_shape(), negLogLikelihood), floats);
  plan.output(logAlpha, ctc.paths_shape_of(logAlpha), floats);
  check_overlap(negLogLikelihood, {&logProbs, &targets});
  check_overlap(logAlpha, {&logProbs, &targets, &negLogLikelihood});
  const StagedOutput paths(plan, logAlpha, ctc.type());
  const StagedOutput losses(plan, negLogLikelihood, ctc.type());
  append_fill(plan, *paths, scalar_of(-HUGE_VAL));
  ctc.append_losses(*paths, *losses);
  paths.finish();
  losses.finish();
}

// The forward results may be rounded to 16 bits, which would leave nothing of their differences. So
// they are found again, in the launches that find the backward paths.
void plan_ctc_loss_backward(OperatorPlan& plan, const Tensor& gradOut, const Tensor& logProbs,
                            const Tensor& targets, IntArray inputLengths, IntArray targetLengths,
                            const Tensor& negLogLikelihood, const Tensor& logAlpha, int64_t blank,
                            bool zeroInfinity, const Tensor& out) {
  const CtcPlanner ctc(plan, logProbs, targets, inputLengths, targetLengths, blank);
  for (const Tensor* each : {&gradOut, &negLogLikelihood}) {
    check_type(*each, Types::kFloats);
    check_shape(*each, allowing_shape_1(ctc.loss_shape(), *each));
  }
  check_type(logAlpha, Types::kFloats);
  check_shape(logAlpha, ctc.paths_shape_of(logAlpha));
  plan.output(out, shape_of(logProbs), one_of(Types::kFloats, logProbs.type));
  check_overlap(out, {&gradOut, &logProbs, &targets, &negLogLikelihood, &logAlpha});
  const Tensor paths = scratch(plan, ctc.type(), Dims{2} + ctc.least_paths_shape());
  const CtcLattice lattice = ctc.append_losses(paths, scratch(plan, ctc.type(), ctc.loss_shape()));
  const StagedOutput result(plan, out, ctc.type());
  CtcGradient work{lattice, dense_input(plan, gradOut, ctc.type()).data, result->data, zeroInfinity,
                   false};
  plan.append(PositionalTask{ctc.type(), out.element_count, work});
  work.is_second_pass = true;
  plan.append(PositionalTask{ctc.type(), paths.element_count / 2, work});
  result.finish();
}

}  // namespace acl_shim::ops
