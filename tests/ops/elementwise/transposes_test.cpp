// Transposed operands whose lines are whole, aligned 16-byte packs.

#include <algorithm>
#include <cstdint>
#include <utility>

#include "tests/ops/elementwise/harness.h"

namespace acl_test {
namespace {

int64_t pack_size(aclDataType type) {
  return static_cast<int64_t>(16 / reference::type_of(type).size);
}

class ElementwiseTransposes : public ElementwiseTest {
 protected:
  // On the simulated GPU, the stores also show that the transposing kernel ran. They cannot for
  // COMPLEX128, whose every element is a pack.
  void check_in_packs(const Operation& operation) {
    gpusim::reset_counters();
    EXPECT_TRUE(matches_reference(operation));
    if (gpusim::active()) {
      EXPECT_EQ(gpusim::counters().global_stores[16],
                operation.out.count() / pack_size(operation.out.type))
          << operation.other;
    }
  }

  void check_both_in_packs(const View& self, const View& other, const View& out) {
    for (const Operation& operation : both(self, other, out)) {
      check_in_packs(operation);
    }
  }
};

TEST_F(ElementwiseTransposes, EveryType) {
  for (const reference::Type& type : reference::kTypes) {
    const View dense(type.id, {48, 32});
    check_both_in_packs(dense, transposed(type.id, 48, 32), dense);
  }
}

TEST_F(ElementwiseTransposes, AnyInputsMayBeTransposed) {
  for (const aclDataType type : kOneTypePerWidth) {
    for (int choice = 1; choice < 8; ++choice) {
      const auto view = [&](aclDataType element_type, int bit) {
        return (choice & bit) != 0 ? transposed(element_type, 32, 48)
                                   : View(element_type, {32, 48});
      };
      check_in_packs(where(view(ACL_BOOL, 1), view(type, 2), view(type, 4), {type, {32, 48}}));
    }
  }
}

TEST_F(ElementwiseTransposes, TilesEndAnywhere) {
  for (const aclDataType type : kOneTypePerWidth) {
    const int64_t pack = pack_size(type);
    const int64_t side = pack >= 8 ? 128 : 64;  // A whole number of tiles.
    for (const auto& [rows, columns] :
         {std::pair{side + pack, side - pack}, std::pair{side - pack, side + pack}}) {
      const View padded = View(type, {rows, columns + pack}).slice(1, 0, columns);
      check_both_in_packs(padded, transposed(type, rows, columns), padded);
    }
  }
}

TEST_F(ElementwiseTransposes, EveryTileShape) {
  for (const aclDataType type : kOneTypePerWidth) {
    const int64_t pack = pack_size(type);
    for (int64_t columns = std::max<int64_t>(pack, 4); columns <= 512; columns *= 2) {
      const int64_t rows = std::max<int64_t>(1024 * pack / columns, 4);
      const View dense(type, {rows, columns});
      const View other = transposed(type, rows, columns);
      check_in_packs(add(dense, other, dense));
      check_in_packs(
          where(rows >= 32 ? transposed(ACL_BOOL, rows, columns) : View(ACL_BOOL, dense.shape),
                other, dense, dense));
    }
  }
}

TEST_F(ElementwiseTransposes, BesideBroadcastOperands) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View dense(type, {48, 32});
    const View other = transposed(type, 48, 32);
    // The last one is stepped along the rows, so it is read down the columns, as a broadcast.
    for (const View& broadcast : {View(type, {32}), View(type, {48, 1}), View(type, {}),
                                  View(type, {96}).slice(0, 1, 32, 3)}) {
      check_both_in_packs(broadcast, other, dense);
      check_both_in_packs(other, broadcast, dense);
    }
  }
}

TEST_F(ElementwiseTransposes, BatchedSlicedAndFlipped) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View out(type, {2, 64, 2, 64});
    check_both_in_packs(out.flip(1), out.transpose(1, 3).flip(3).flip(0), out);
    const View stepped = View(type, {96, 80}).slice(0, 1, 32, 3).slice(1, 16, 48).transpose(0, 1);
    check_both_in_packs({type, {48, 32}}, stepped, {type, {48, 32}});
  }
}

TEST_F(ElementwiseTransposes, InPlace) {
  for (const aclDataType type : kOneTypePerWidth) {
    const View dense(type, {144, 48});
    for (Operation operation : both(dense, transposed(type, 144, 48), dense)) {
      operation.shares_self = true;
      check_in_packs(operation);
    }
  }
}

// Each of these misses one condition of the transposing kernel.
TEST_F(ElementwiseTransposes, NearMisses) {
  for (const aclDataType type : kOneTypePerWidth) {
    const auto check = [&](const View& other, const View& out) {
      for (const Operation& operation : both(out, other, out)) {
        EXPECT_TRUE(matches_reference(operation));
      }
    };
    const View dense(type, {48, 48});
    const View other = transposed(type, 48, 48);
    check(other.slice(0, 0, 47), dense.slice(0, 0, 47));
    check(other.slice(1, 0, 47), dense.slice(1, 0, 47));
    check(other.slice(0, 1, 32), dense.slice(0, 0, 32));
    check(other.slice(1, 0, 32), dense.slice(1, 1, 32));
    check(transposed(type, 49, 48).slice(0, 0, 48), dense);
    check(other.flip(0), dense);
    check(transposed(type, 96, 48).slice(0, 0, 48, 2), dense);
    check(transposed(type, 1024, 2), {type, {1024, 2}});
    check(transposed(type, 2, 1024), {type, {2, 1024}});
  }
}

}  // namespace
}  // namespace acl_test
