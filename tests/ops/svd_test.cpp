// Matrices whose singular vectors are not unique, and so are judged by their properties.

#include <algorithm>
#include <cmath>
#include <functional>

#include "aclnnop/aclnn_svd.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"
#include "tests/support/tensors.h"

namespace acl_test::operators {
namespace {

using Element = std::function<double(int64_t, int64_t)>;

// Of the elements of a matrix. A NaN wins.
double greatest_size(int64_t rows, int64_t columns, const Element& element) {
  double greatest = 0;
  for (int64_t i = 0; i < rows * columns && !std::isnan(greatest); ++i) {
    greatest = std::max(std::abs(element(i / columns, i % columns)), greatest);
  }
  return greatest;
}

template <typename T>
double departure_from_orthogonal(const std::vector<T>& q, int64_t size) {
  return greatest_size(size, size, [&](int64_t i, int64_t j) {
    double sum = i == j ? -1 : 0;
    for (int64_t k = 0; k < size; ++k) {
      sum += double{q[k * size + i]} * q[k * size + j];
    }
    return sum;
  });
}

class Svd : public OperatorTest {
 protected:
  template <typename T>
  void expect_factors_of(int64_t m, int64_t n, const Element& element) const {
    constexpr aclDataType kType = sizeof(T) == 4 ? ACL_FLOAT : ACL_DOUBLE;
    const int64_t k = std::min(m, n);
    std::vector<T> a(m * n);
    for (int64_t i = 0; i < m * n; ++i) {
      a[i] = static_cast<T>(element(i / n, i % n));
    }
    const DeviceBuffer given(a);
    const DeviceBuffer values(k * sizeof(T));
    const DeviceBuffer left(m * m * sizeof(T));
    const DeviceBuffer right(n * n * sizeof(T));
    MUST(run_operator(aclnnSvdGetWorkspaceSize, aclnnSvd, stream_,
                      Tensor(given.data(), kType, {m, n}), true, true,
                      Tensor(values.data(), kType, {k}), Tensor(left.data(), kType, {m, m}),
                      Tensor(right.data(), kType, {n, n})));
    synchronize();
    const auto s = values.download<T>();
    const auto u = left.download<T>();
    const auto v = right.download<T>();
    const double allowed = (8 + 2 * std::sqrt(std::max(m, n))) * std::numeric_limits<T>::epsilon();
    EXPECT_TRUE(std::is_sorted(s.rbegin(), s.rend()));
    EXPECT_GE(s.back(), 0);
    EXPECT_LE(departure_from_orthogonal(u, m), allowed);
    EXPECT_LE(departure_from_orthogonal(v, n), allowed);
    const double residual = greatest_size(m, n, [&](int64_t i, int64_t j) {
      double rest = a[i * n + j];
      for (int64_t each = 0; each < k; ++each) {
        rest -= double{u[i * m + each]} * s[each] * v[j * n + each];
      }
      return rest;
    });
    EXPECT_LE(residual, allowed * s[0]);
  }
};

TEST_F(Svd, FactorsMatricesOfLowRankOrWithEqualValues) {
  const Element matrices[] = {
      [](int64_t, int64_t) { return 0.0; }, [](int64_t, int64_t) { return 1.0; },
      [](int64_t i, int64_t j) { return i == j + 1 ? -2.0 : 0.0; },
      [](int64_t i, int64_t j) { return static_cast<double>(i % 3 * j - j % 2 * i); },
      [](int64_t i, int64_t j) { return 1 / static_cast<double>(i + j + 1); }};
  for (const Element& matrix : matrices) {
    SCOPED_TRACE(&matrix - matrices);
    expect_factors_of<float>(4, 7, matrix);
    expect_factors_of<double>(9, 9, matrix);
  }
  expect_factors_of<float>(37, 34, matrices[1]);
  expect_factors_of<double>(35, 36, matrices[4]);
}

TEST_F(Svd, FactorsAMatrixWhoseColumnsGrow) {
  const Values values = random_input(ACL_DOUBLE, {12, 12}).values;
  expect_factors_of<double>(12, 12, [&](int64_t i, int64_t j) {
    return std::ldexp(values[i * 12 + j], static_cast<int>(4 * j));
  });
}

TEST_F(Svd, TakesElementsWhoseSquaresAreOutOfRange) {
  const Values values = random_input(ACL_DOUBLE, {5, 4}).values;
  const auto times = [&](double scale) {
    return [&values, scale](int64_t i, int64_t j) { return scale * values[i * 4 + j]; };
  };
  expect_factors_of<float>(5, 4, times(1e30));
  expect_factors_of<float>(5, 4, times(1e-30));
  expect_factors_of<double>(5, 4, times(1e300));
  expect_factors_of<double>(5, 4, times(1e-290));
}

}  // namespace
}  // namespace acl_test::operators
