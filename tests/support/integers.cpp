#include "tests/support/integers.h"

#include "aclnnop/aclnn_add.h"
#include "tests/support/checks.h"
#include "tests/support/tensors.h"

namespace acl_test {

void add_words(void* out, void* self, void* other, int64_t alpha, aclrtStream stream) {
  const auto word = [](void* address) { return Tensor(address, ACL_INT64, {1}); };
  MUST(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream, word(self), word(other),
                    Scalar(alpha, ACL_INT64), word(out)));
}

void copy_word(void* to, const void* from, aclrtMemcpyKind kind, aclrtStream stream) {
  MUST(aclrtMemcpyAsync(to, sizeof(int64_t), from, sizeof(int64_t), kind, stream));
}

Digits::Digits() : digits_(std::vector<int64_t>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}) {}

void Digits::append(int digit, aclrtStream stream) const {
  append_word(digits_.data<int64_t>() + digit, stream);
}

void Digits::append_word(void* word, aclrtStream stream) const {
  add_words(address(), word, address(), 10, stream);
}

int64_t Digits::take() const {
  const int64_t value = get();
  value_.set(0);
  return value;
}

}  // namespace acl_test
