// Two files include this with a kDigit of their own, so each of these names has two definitions.
// None is inlined, as a large function would not be.
#pragma once

#include "kernel_operator.h"
#include "tests/ascendc/kernels.h"

#define OUT_OF_LINE __attribute__((noinline))

namespace namesakes {

class Kernel {
 public:
  __aicore__ OUT_OF_LINE Kernel() : digit_(kDigit) {}
  __aicore__ OUT_OF_LINE int64_t member() const { return digit_ * kDigit; }

 private:
  int64_t digit_;
};

template <typename T>
__aicore__ OUT_OF_LINE T from_template(T factor) {
  return factor * kDigit;
}

__aicore__ inline int64_t from_table(int64_t index) {
  static const int64_t table[] = {0, kDigit, 0};
  return table[index];
}

__aicore__ inline int64_t from_static() {
  static int64_t value = kDigit;
  return *static_cast<volatile int64_t*>(&value);
}

template <typename T>
__global__ __aicore__ OUT_OF_LINE void write_digits(__gm__ T* words, T one) {
  words[0] = kDigit;
  words[1] = Kernel().member();
  words[2] = from_template(one);
  words[3] = from_table(one);
  words[4] = from_static();
}

// Host code, which has one of these in a program.
inline int& launch_count() {
  static int count = 0;
  return count;
}

}  // namespace namesakes
