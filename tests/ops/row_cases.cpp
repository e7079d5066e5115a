#include "tests/ops/row_cases.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

constexpr double kNormEpsilon = 1e-3;

struct Normalised {
  Values values;
  Values mean;
  Values rstd;
};

Normalised normalise_rows(const Values& x, size_t length, bool subtracts_mean) {
  Normalised result{x, {}, {}};
  const auto count = static_cast<long double>(length);
  for (size_t first = 0; first < x.size(); first += length) {
    double* row = &result.values[first];
    const long double mean = subtracts_mean ? std::accumulate(row, row + length, 0.0L) / count : 0;
    long double squares = 0;
    for (size_t i = 0; i < length; ++i) {
      squares += (row[i] - mean) * (row[i] - mean);
    }
    const long double rstd = 1 / std::sqrt(squares / count + kNormEpsilon);
    for (size_t i = 0; i < length; ++i) {
      row[i] = static_cast<double>((row[i] - mean) * rstd);
    }
    result.mean.push_back(static_cast<double>(mean));
    result.rstd.push_back(static_cast<double>(rstd));
  }
  return result;
}

// Each weight and bias serves `run` adjacent elements.
Values scale_and_shift(Values values, const Values& weight, const Values& bias, size_t run = 1) {
  for (size_t i = 0; i < values.size(); ++i) {
    const size_t channel = i / run % weight.size();
    values[i] = values[i] * weight[channel] + (bias.empty() ? 0 : bias[channel]);
  }
  return values;
}

Operand statistic_of(aclDataType type, const Values& values) {
  return output_of(type == ACL_DOUBLE ? ACL_DOUBLE : ACL_FLOAT, {std::ssize(values), 1}, values);
}

Case rms_norm_of(const Operand& x) {
  const Operand gamma = random_input(x.type, {x.shape[1]});
  const Normalised norm = normalise_rows(x.values, x.shape[1], false);
  return {"aclnnRmsNorm",
          x.type,
          {{"x", x},
           {"gamma", gamma},
           {"epsilon", kNormEpsilon},
           {"y", output_of(x.type, x.shape, scale_and_shift(norm.values, gamma.values, {}))},
           {"rstdOut", statistic_of(x.type, norm.rstd)}},
          {0.0},
          {{"y", "x"}}};
}

}  // namespace

Case softmax_case(aclDataType type, int64_t rows, int64_t length) {
  Operand x = random_input(type, {rows, length});
  // As a mask leaves them: whole threads' shares of the row are -inf.
  std::fill_n(x.values.begin(), length / 2, -INFINITY);
  Values y(x.values.size());
  for (int64_t first = 0; first < rows * length; first += length) {
    long double total = 0;
    for (int64_t i = first; i < first + length; ++i) {
      total += y[i] = std::exp(x.values[i]);
    }
    for (int64_t i = first; i < first + length; ++i) {
      y[i] = static_cast<double>(y[i] / total);
    }
  }
  const double largest = *std::max_element(y.begin(), y.end());
  return {"aclnnSoftmax",
          type,
          {{"self", x}, {"dim", -1}, {"out", output_of(type, x.shape, y)}},
          {largest},
          {{"out", "self"}}};
}

Case rms_norm_case(aclDataType type, int64_t rows, int64_t length) {
  return rms_norm_of(random_input(type, {rows, length}));
}

Case add_rms_norm_case(aclDataType type, int64_t rows, int64_t length) {
  const Operand x1 = random_input(type, {rows, length});
  const Operand x2 = random_input(type, {rows, length});
  Operand sum = x1;
  std::transform(x1.values.begin(), x1.values.end(), x2.values.begin(), sum.values.begin(),
                 std::plus());
  Case call = rms_norm_of(sum);
  call.name = "aclnnAddRmsNorm";
  call.arguments.erase("x");
  call.arguments.insert({{"x1", x1}, {"x2", x2}, {"xOut", output_of(type, sum.shape, sum.values)}});
  call.aliases = {{"y", "x2"}, {"xOut", "x1"}};
  return call;
}

Case plain_layer_norm_case(aclDataType type, int64_t rows, int64_t length) {
  const Operand x = random_input(type, {rows, length}, -2, 6);
  const Normalised norm = normalise_rows(x.values, length, true);
  // The error in the mean grows with the row's values, and is multiplied by rstd.
  const double scale = 6 * *std::max_element(norm.rstd.begin(), norm.rstd.end());
  return {"aclnnLayerNorm",
          type,
          {{"input", x},
           {"normalizedShape", Shape{length}},
           {"eps", kNormEpsilon},
           {"out", output_of(type, x.shape, norm.values)}},
          {scale},
          {{"out", "input"}}};
}

Case layer_norm_case(aclDataType type, int64_t rows, int64_t length) {
  Case call = plain_layer_norm_case(type, rows, length);
  const Operand weight = random_input(type, {length}, -2, 2);
  const Operand bias = random_input(type, {length}, -2, 2);
  const Normalised norm = normalise_rows(call.operand("input").values, length, true);
  call.operand("out").expected = scale_and_shift(norm.values, weight.values, bias.values);
  call.arguments.insert({{"weight", weight},
                         {"bias", bias},
                         {"meanOut", statistic_of(type, norm.mean)},
                         {"rstdOut", statistic_of(type, norm.rstd)}});
  return call;
}

Case softmax_backward_case(aclDataType type, int64_t rows, int64_t length) {
  // Every sum is exact, so only the last product rounds.
  const Operand gradient = random_input(type, {rows, length}, -2, 2);
  const Operand y = random_input(type, {rows, length}, 0, 1);
  Values dots(rows);
  Values out(y.values.size());
  for (int64_t i = 0; i < rows * length; ++i) {
    dots[i / length] += gradient.values[i] * y.values[i];
  }
  for (int64_t i = 0; i < rows * length; ++i) {
    out[i] = (gradient.values[i] - dots[i / length]) * y.values[i];
  }
  return {"aclnnSoftmaxBackward",
          type,
          {{"gradOutput", gradient},
           {"output", y},
           {"dim", int64_t{1}},
           {"out", output_of(type, y.shape, out)}},
          {0.0},
          {{"out", "output"}}};
}

Case layer_norm_backward_case(aclDataType type, int64_t rows, int64_t length) {
  const Operand gradient = random_input(type, {rows, length}, -2, 2, 0.5);
  const Operand x = random_input(type, {rows, length}, -2, 2, 0.5);
  const Operand weight = random_input(type, {length}, -2, 2, 0.5);
  const Operand mean = random_input(type, {rows, 1}, -1, 1, 0.5);
  const Operand rstd = random_input(type, {rows, 1}, 0.5, 1, 0.5);
  Values of_input(x.values.size());
  Values of_weight(length);
  Values of_bias(length);
  for (int64_t row = 0; row < rows; ++row) {
    const double* given = &gradient.values[row * length];
    const auto normalised = [&](int64_t i) {
      return (x.values[row * length + i] - mean.values[row]) * rstd.values[row];
    };
    double slope = 0;
    double shift = 0;
    for (int64_t i = 0; i < length; ++i) {
      of_weight[i] += given[i] * normalised(i);
      of_bias[i] += given[i];
      slope += given[i] * weight.values[i] * normalised(i);
      shift += given[i] * weight.values[i];
    }
    for (int64_t i = 0; i < length; ++i) {
      const double shared = (normalised(i) * slope + shift) / static_cast<double>(length);
      of_input[row * length + i] = (given[i] * weight.values[i] - shared) * rstd.values[row];
    }
  }
  return {"aclnnLayerNormBackward",
          type,
          {{"gradOut", gradient},
           {"input", x},
           {"normalizedShape", Shape{length}},
           {"mean", mean},
           {"rstd", rstd},
           {"weight", weight},
           {"outputMask", Shape{1, 1, 1}},
           {"gradInput", output_of(type, x.shape, of_input)},
           {"gradWeight", output_of(type, {length}, of_weight)},
           {"gradBias", output_of(type, {length}, of_bias)}},
          {8.0}};
}

Case group_norm_case(aclDataType type, const Shape& shape, int64_t groups) {
  const Operand x = random_input(type, shape, -2, 6);
  const Operand gamma = random_input(type, {shape[1]}, -2, 2);
  const Operand beta = random_input(type, {shape[1]}, -2, 2);
  const Normalised norm = normalise_rows(x.values, shape[1] / groups * shape[2], true);
  const Values y = scale_and_shift(norm.values, gamma.values, beta.values, shape[2]);
  return {"aclnnGroupNorm",
          type,
          {{"self", x},
           {"gamma", gamma},
           {"beta", beta},
           {"N", shape[0]},
           {"C", shape[1]},
           {"HxW", shape[2]},
           {"group", groups},
           {"eps", kNormEpsilon},
           {"out", output_of(type, shape, y)},
           {"meanOut", statistic_of(type, norm.mean)},
           {"rstdOut", statistic_of(type, norm.rstd)}},
          {4.0},
          {{"out", "self"}}};
}

Case sum_case(aclDataType type, const Shape& shape) {
  const Operand x = random_input(type, shape);
  Values sums(shape[0] * shape[2]);
  for (int64_t i = 0; i < count_of(shape); ++i) {
    sums[i / (shape[1] * shape[2]) * shape[2] + i % shape[2]] += x.values[i];
  }
  return {"aclnnReduceSum",
          type,
          {{"self", x},
           {"dims", Shape{1}},
           {"dtype", int64_t{type}},
           {"out", output_of(type, {shape[0], shape[2]}, sums)}}};
}

}  // namespace acl_test::operators
