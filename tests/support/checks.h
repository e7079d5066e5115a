// Assertions on the result code of an ACL call, and on the error text that it leaves.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "acl/acl.h"

#define EXPECT_OK(call) EXPECT_TRUE(::acl_test::succeeded((call), #call))
#define ASSERT_OK(call) ASSERT_TRUE(::acl_test::succeeded((call), #call))

// The call returns `code`, and aclGetRecentErrMsg contains each of the words that follow. The
// message must also name the function, if `call` starts with the name of one.
#define EXPECT_FAILS(call, code, ...) \
  EXPECT_TRUE(::acl_test::failed((call), #call, (code), {__VA_ARGS__}))

// For set-up and helpers: a failure throws, which fails and ends the test.
#define MUST(call) ::acl_test::must((call), #call, __FILE__, __LINE__)

namespace acl_test {

inline constexpr int kInvalid = ACL_ERROR_RT_PARAM_INVALID;

testing::AssertionResult succeeded(int result, const char* call);
testing::AssertionResult failed(int result, const char* call, int code,
                                const std::vector<std::string>& words);
void must(int result, const char* call, const char* file, int line);

testing::AssertionResult contains(const std::string& text, const std::vector<std::string>& words);

}  // namespace acl_test
