// The memory of launch_call(), as numbers. Its encodings are worked out from the formats'
// definitions.
#pragma once

#include <cstdint>
#include <vector>

#include "acl/acl_base.h"
#include "tests/ascendc/calls.h"
#include "tests/support/fixture.h"

namespace acl_test {

// It holds every value of every type.
using Number = long double;

enum class Rounding { kNone, kEven, kDown, kUp, kAway, kToZero, kOdd };

bool is_float_type(aclDataType type);
// The distance between the type's numbers at this one.
Number spacing_at(Number value, aclDataType type);
Number round_to_multiple(Number value, Number spacing, Rounding mode);
// Integers saturate.
Number round_to_type(Number value, aclDataType type, Rounding mode = Rounding::kEven);
bool same_number(Number a, Number b);

enum Operand { kA, kB, kOut };

class CallTest : public AclTest {
 protected:
  void set(Operand operand, aclDataType type, int index, Number value);
  Number get(Operand operand, aclDataType type, int index) const;
  // Seeded values from `low` to `high`.
  void fill(Operand operand, aclDataType type, Number low, Number high);

  // These copy the memory to the device and back.
  void run(VectorCall call, aclDataType type, CallOptions options);
  void run_cast(aclDataType to, aclDataType from, CallOptions options);

  // Whether the last run left that operand as it was, from this byte on.
  bool unchanged(Operand operand, int from_byte = 0) const;
  // As the memory was before the last run.
  Number before(Operand operand, aclDataType type, int index) const;

  std::vector<uint8_t> memory_ = std::vector<uint8_t>(3 * kOperandBytes, 0x3c);

 private:
  std::vector<uint8_t> before_;
};

}  // namespace acl_test
