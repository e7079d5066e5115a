// A stored sample of format version 1. Users rely on these values: never change them.
#include <cmath>

#include "tests/ops/random/fixture.h"

namespace acl_test::random {
namespace {

struct Sample {
  Request request;
  Numbers values;
  Number tolerance = 0;
};

TEST_F(RandomTest, FormatVersion1IsStable) {
  const Sample samples[] = {
      {{kUniform, ACL_FLOAT, 0, 1},
       {0x1.6ef60cp-2, 0x1.a1e13p-2, 0x1.72067p-4, 0x1.735ba8p-3, 0x1.1894a4p-1, 0x1.132c58p-3}},
      {{kUniform, ACL_FLOAT16, -1, 3},
       {0x1.bbcp-2, 0x1.43cp-1, -0x1.47p-1, -0x1.198p-2, 0x1.31p+0, -0x1.d9cp-2}},
      {{kUniform, ACL_BF16, -1, 3},
       {0x1.bap-2, 0x1.42p-1, -0x1.48p-1, -0x1.1ap-2, 0x1.3p+0, -0x1.dap-2}},
      {{kUniform, ACL_INT32, -1000, 1000}, {-184, -638, -732, -2, -208}},
      {{kUniform, ACL_UINT32, 0, UINT32_MAX}, {1752714372, 778794422, 577080267}},
      {{kUniform, ACL_INT64, INT64_MIN, INT64_MAX}, {-5878475459374585942, -16948216231922216}},
      {{kUniform, ACL_UINT64, 0, UINT64_MAX}, {3344896577480189866U, 9206423820622853592U}},
      {{kMask, ACL_FLOAT, 0.25}, {1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}},
      {{kNormal, ACL_FLOAT, 0, 1},
       {-1.2002896, 0.7821359, 0.9170726, 1.9918251, 0.7286060, 0.8197927},
       1e-5},
      {{kTruncated, ACL_FLOAT, 0, 1},
       {-0.3456440, -0.2217153, -1.2319819, -0.8566221, 0.1151191, -1.0321600},
       1e-5},
  };
  for (const Sample& sample : samples) {
    Request request = sample.request.with_count(sample.values.size());
    request.seed = 42;
    set_counter(7);
    const Numbers values = draw(request);
    for (size_t i = 0; i < values.size(); ++i) {
      EXPECT_LE(std::fabs(values[i] - sample.values[i]), sample.tolerance)
          << request << ": value " << i << " is " << values[i];
    }
  }
}

}  // namespace
}  // namespace acl_test::random
