// Decompositions of several panels. Each matrix is made from the factors that it should give.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using LinearAlgebra = OperatorTest;

// Multiplies the rows from `first` on by I - 2 v v^T / (v^T v), where v is dense and small.
void reflect_rows(Values& matrix, int64_t columns, int64_t first, const Values& v) {
  const double squares = std::inner_product(v.begin(), v.end(), v.begin(), 0.0);
  for (int64_t column = 0; column < columns; ++column) {
    double dot = 0;
    for (size_t i = 0; i < v.size(); ++i) {
      dot += v[i] * matrix[(first + i) * columns + column];
    }
    for (size_t i = 0; i < v.size(); ++i) {
      matrix[(first + i) * columns + column] -= 2 * dot / squares * v[i];
    }
  }
}

// A = S (D + u w^T), where S shifts the rows round. Both results have a closed form.
struct KnownSquare {
  KnownSquare(int64_t size, int64_t shift) : matrix(size * size), inverse(size * size) {
    const Values u = random_input(ACL_DOUBLE, {size}, -0x1p-3, 0x1p-3, 0x1p-6).values;
    const Values w = random_input(ACL_DOUBLE, {size}, -0x1p-3, 0x1p-3, 0x1p-6).values;
    const auto d = [](int64_t i) { return i % 3 == 0 ? -2.0 : 1.0; };
    double lemma = 1;
    sign = shift * (size - 1) % 2 == 0 ? 1 : -1;
    for (int64_t i = 0; i < size; ++i) {
      lemma += w[i] * u[i] / d(i);
      sign *= std::copysign(1, d(i));
      log_size += std::log(std::abs(d(i)));
    }
    log_size += std::log(lemma);
    for (int64_t i = 0; i < size; ++i) {
      for (int64_t j = 0; j < size; ++j) {
        const int64_t row = (i + shift) % size;
        matrix[row * size + j] = (i == j ? d(i) : 0) + u[i] * w[j];
        inverse[j * size + row] = (i == j ? 1 / d(i) : 0) - u[j] * w[i] / (d(i) * d(j) * lemma);
      }
    }
  }

  Values matrix;
  Values inverse;
  double sign;
  double log_size = 0;
};

Values joined(Values first, const Values& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Case slogdet_case(const Operand& self, const Values& signs, const Values& logs) {
  const Shape batch = {self.shape[0]};
  return {"aclnnSlogdet",
          self.type,
          {{"self", self},
           {"signOut", output_of(self.type, batch, signs)},
           {"logOut", output_of(self.type, batch, logs)}},
          {1.0}};
}

TEST_F(LinearAlgebra, EliminatesAcrossPanels) {
  for (const int64_t size : {31, 32, 33, 64, 75}) {
    const aclDataType type = size % 2 == 0 ? ACL_DOUBLE : ACL_FLOAT;
    const KnownSquare a(size, 1);
    const KnownSquare b(size, size / 2 + 4);
    const Operand self{type, {2, size, size}, joined(a.matrix, b.matrix)};
    const Operand out = output_of(type, self.shape, joined(a.inverse, b.inverse));
    EXPECT_TRUE(passes({"aclnnInverse", type, {{"self", self}, {"out", out}}, {2.0}},
                       size < 64 ? Layout::kDense : Layout::kMixed));
    EXPECT_TRUE(passes(slogdet_case(self, {a.sign, b.sign}, {a.log_size, b.log_size})));
  }
}

TEST_F(LinearAlgebra, FindsPivotsAmongMoreRowsThanABlockHasThreads) {
  constexpr int64_t kSize = 530;
  const KnownSquare a(kSize, kSize - 5);
  EXPECT_TRUE(
      passes(slogdet_case({ACL_FLOAT, {1, kSize, kSize}, a.matrix}, {a.sign}, {a.log_size})));
}

TEST_F(LinearAlgebra, ASingularMatrixIsNoError) {
  KnownSquare a(40, 3);
  for (int64_t row = 0; row < 40; ++row) {
    a.matrix[row * 40 + 7] = 0;
  }
  EXPECT_TRUE(passes(slogdet_case({ACL_FLOAT, {1, 40, 40}, a.matrix}, {0}, {-HUGE_VAL})));
  const Operand self{ACL_FLOAT, {2, 2}, {1, 2, 2, 4}};
  const Operand out = output_of(ACL_FLOAT, {2, 2}, {-HUGE_VAL, HUGE_VAL, HUGE_VAL, -HUGE_VAL});
  EXPECT_TRUE(passes({"aclnnInverse", ACL_FLOAT, {{"self", self}, {"out", out}}}));
}

// Reflectors whose first element outweighs the rest are those that LAPACK would find.
Case qr_case(aclDataType type, int64_t rows, int64_t columns, int64_t mode, double scale = 1) {
  const int64_t inner = mode == 1 ? rows : std::min(rows, columns);
  Values r = random_input(type, {rows, columns}, -0x1p-4, 0x1p-4, 0x1p-6).values;
  for (int64_t i = 0; i < rows * columns; ++i) {
    const int64_t diagonal = i % columns - i / columns;
    r[i] = scale * (diagonal < 0 ? 0 : diagonal > 0 ? r[i] : i % 3 == 0 ? -2 : 2);
  }
  Values a = r;
  Values q(rows * inner);
  for (int64_t i = 0; i < inner; ++i) {
    q[i * inner + i] = 1;
  }
  for (int64_t first = std::min(rows - 1, columns) - 1; first >= 0; --first) {
    Values v = random_input(type, {rows - first}, -0.875, 1).values;
    v[0] = 2 * std::sqrt(v.size());
    v[1] = 1;
    reflect_rows(a, columns, first, v);
    reflect_rows(q, inner, first, v);
  }
  r.resize(inner * columns);
  return {"aclnnLinalgQr",
          type,
          {{"self", Operand{type, {rows, columns}, a}},
           {"mode", mode},
           {"q", mode == 2 ? output_of(type, {0}, {}) : output_of(type, {rows, inner}, q)},
           {"r", output_of(type, {inner, columns}, r)}},
          {4 * scale}};
}

TEST_F(LinearAlgebra, ReflectsAcrossPanels) {
  const std::array<int64_t, 3> calls[] = {{32, 32, 0}, {33, 33, 1}, {75, 40, 0}, {45, 34, 1},
                                          {35, 70, 0}, {70, 66, 2}, {600, 5, 0}};
  for (const auto& [rows, columns, mode] : calls) {
    EXPECT_TRUE(passes(qr_case(ACL_FLOAT, rows, columns, mode)));
    EXPECT_TRUE(passes(qr_case(ACL_DOUBLE, rows, columns, mode), Layout::kMixed));
  }
}

TEST_F(LinearAlgebra, NormsNeitherOverflowNorVanish) {
  for (const int exponent : {-90, 90}) {
    EXPECT_TRUE(passes(qr_case(ACL_FLOAT, 6, 4, 2, std::ldexp(1, exponent))));
    EXPECT_TRUE(passes(qr_case(ACL_DOUBLE, 6, 4, 2, std::ldexp(1, 9 * exponent))));
  }
}

TEST_F(LinearAlgebra, CrossesManyVectors) {
  constexpr int64_t kCount = 300;
  const Operand a = random_input(ACL_FLOAT, {3, kCount}, -1, 1, 0x1p-23);
  const Operand b = random_input(ACL_FLOAT, {3, 1});
  Values c(3 * kCount);
  const auto cross = [&](const Operand& other, Tolerance tolerance) {
    return Case{"aclnnLinalgCross",
                ACL_FLOAT,
                {{"self", a}, {"other", other}, {"out", output_of(ACL_FLOAT, a.shape, c)}},
                tolerance};
  };
  // With itself each gives exactly 0, which a fused multiply-add would spoil.
  EXPECT_TRUE(passes(cross(a, {})));
  for (int64_t i = 0; i < 3 * kCount; ++i) {
    const int64_t next = (i / kCount + 1) % 3;
    const int64_t last = (i / kCount + 2) % 3;
    c[i] = element_at(a, {next, i % kCount}) * b.values[last] -
           element_at(a, {last, i % kCount}) * b.values[next];
  }
  EXPECT_TRUE(passes(cross(b, {1.0})));
}

TEST_F(LinearAlgebra, NamesAShapeOrModeThatItDoesNotTake) {
  for (const char* name : {"aclnnInverse", "aclnnSlogdet", "aclnnLinalgCross"}) {
    Case call = cases_of(name).front();
    ++call.operand("self").shape.back();
    EXPECT_FAILS(Call(call).plan(), 161002, "self has shape", "expected");
  }
  EXPECT_FAILS(Call(qr_case(ACL_FLOAT, 2, 2, 3)).plan(), 161002, "mode is 3");
}

}  // namespace
}  // namespace acl_test::operators
