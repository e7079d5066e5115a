// Runs one vector call or copy inside a kernel, on three local buffers that the test fills and
// reads.
#pragma once

#include <cstdint>

#include "acl/acl_base.h"

// clang-format off
#define ACL_TEST_FLOAT_CALLS_OF_ONE(X) X(Sign) X(Reciprocal) X(Sqrt) X(Rsqrt) X(Exp) X(Ln) X(Log) \
  X(Log2) X(Log10) X(Sin) X(Cos) X(Tan) X(Tanh) X(Erf) X(Sigmoid) X(Silu) X(Gelu) X(Floor) X(Ceil) \
  X(Trunc) X(Round)
#define ACL_TEST_CALLS_OF_ONE(X) X(Abs) X(Relu)
#define ACL_TEST_FLOAT_CALLS_OF_TWO(X) X(Div) X(Power) X(MulAddDst) X(FusedMulAdd)
#define ACL_TEST_INTEGER_CALLS_OF_TWO(X) X(And) X(Or)
#define ACL_TEST_CALLS_OF_TWO(X) X(Add) X(Sub) X(Mul) X(Max) X(Min) X(AddRelu) X(SubRelu)
#define ACL_TEST_FLOAT_CALLS_OF_SCALAR(X) X(Divs) X(Axpy) X(LeakyRelu)
#define ACL_TEST_INTEGER_CALLS_OF_SCALAR(X) X(ShiftLeft) X(ShiftRight)
#define ACL_TEST_CALLS_OF_SCALAR(X) X(Adds) X(Subs) X(Muls) X(Maxs) X(Mins)
#define ACL_TEST_OTHER_CALLS(X) X(Not) X(PowerOfScalar) X(SwiGLU) X(Duplicate) X(CreateVecIndex) \
  X(ArithProgression) X(AbsOfAll) X(AbsWithWorkBuffer) X(AddToShiftedSelf) X(Compare) \
  X(CompareScalar) X(Select) X(SelectScalar) X(Gather) X(GatherMask) X(ReduceSum) X(ReduceMax) \
  X(ReduceMin) X(CumSumOfRows) X(CumSumOfColumns)
#define ACL_TEST_CALLS(X) ACL_TEST_FLOAT_CALLS_OF_ONE(X) ACL_TEST_CALLS_OF_ONE(X) \
  ACL_TEST_FLOAT_CALLS_OF_TWO(X) ACL_TEST_INTEGER_CALLS_OF_TWO(X) ACL_TEST_CALLS_OF_TWO(X) \
  ACL_TEST_FLOAT_CALLS_OF_SCALAR(X) ACL_TEST_INTEGER_CALLS_OF_SCALAR(X) \
  ACL_TEST_CALLS_OF_SCALAR(X) ACL_TEST_OTHER_CALLS(X)
// clang-format on

namespace acl_test {

inline constexpr int kOperandBytes = 8192;

enum class VectorCall {
#define ACL_TEST_ENUMERATOR(name) k##name,
  ACL_TEST_CALLS(ACL_TEST_ENUMERATOR)
#undef ACL_TEST_ENUMERATOR
};

struct CallOptions {
  int count = 0;
  float scalar = 0;
  int mode = 0;
  int extra[4] = {};
};

// `memory` is a, b and out, of kOperandBytes each. The type is a float, INT16, UINT16 or INT32.
void launch_call(VectorCall call, aclDataType type, void* memory, CallOptions options,
                 void* stream);

// From a to out, or within a if extra[0] is set. False if the pair of types is not built.
bool launch_cast(aclDataType to, aclDataType from, void* memory, CallOptions options, void* stream);

enum class CopyForm { kCount, kBlocks, kPad, kOldPad };
enum class CopyWay { kIn, kOut, kLocal };

// The fields of DataCopyParams and its kin. With kCount, `length` is the count.
struct CopyOptions {
  CopyForm form;
  CopyWay way;
  int global_offset;
  int rows, length, from_stride, to_stride;
  bool pads = false;
  int left = 0, right = 0;
};

inline constexpr std::uint16_t kPadding = 0x7777;

// Of 16-bit elements, between `global` and a local buffer, which starts and ends as `local`. A
// local copy goes from the second half of that buffer to the first.
void launch_copy(void* global, void* local, CopyOptions options, void* stream);

}  // namespace acl_test
