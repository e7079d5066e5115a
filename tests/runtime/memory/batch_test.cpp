#include <array>

#include "tests/runtime/memory/memory_test.h"

namespace acl_test {
namespace {

constexpr aclrtMemLocation kHost = {0, ACL_MEM_LOCATION_TYPE_HOST};
constexpr aclrtMemLocation kDevice = {0, ACL_MEM_LOCATION_TYPE_DEVICE};

// Two uploads, then a download.
class ModelBatch : public ModelTest {
 protected:
  aclError copy(aclrtStream stream) {
    return stream == nullptr
               ? aclrtMemcpyBatch(to_.data(), room_.data(), from_.data(), sizes_.data(), count_,
                                  attributes_.data(), firsts_.data(), 2, &failed_)
               : aclrtMemcpyBatchAsync(to_.data(), room_.data(), from_.data(), sizes_.data(),
                                       count_, attributes_.data(), firsts_.data(), 2, &failed_,
                                       stream);
  }

  void expect_copied() const {
    EXPECT_EQ(device_.download<uint8_t>(), (Bytes{3, 4, 5, kSentinel, 1, 2}));
    EXPECT_EQ(downloaded_, 1);
    EXPECT_EQ(failed_, SIZE_MAX);
  }

  Bytes host_ = counting(5);
  DeviceBuffer device_{6};
  int64_t downloaded_ = 0;
  std::array<void*, 3> to_ = {device_.data<uint8_t>() + 4, device_.data(), &downloaded_};
  std::array<void*, 3> from_ = {host_.data(), &host_[2], one_.address()};
  std::array<size_t, 3> room_ = {2, 4, 8};
  std::array<size_t, 3> sizes_ = {2, 3, 8};
  std::array<aclrtMemcpyBatchAttr, 2> attributes_ = {{{kDevice, kHost, {}}, {kHost, kDevice, {}}}};
  std::array<size_t, 2> firsts_ = {0, 2};
  size_t count_ = 3;
  size_t failed_ = 0;
};

TEST_F(ModelBatch, RunsAtOnce) {
  ASSERT_OK(copy(nullptr));
  expect_copied();
}

TEST_F(ModelBatch, RunsOnAStream) {
  ASSERT_OK(copy(stream_));
  synchronize();
  expect_copied();
}

TEST_F(ModelBatch, RunsInAModel) {
  aclmdlRI model = capture([&](aclrtStream stream) {
    EXPECT_FAILS(copy(nullptr), ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT);
    MUST(copy(stream));
  });
  EXPECT_TRUE(device_.untouched());
  run(model);
  expect_copied();
}

TEST_F(ModelBatch, NamesItsFirstBadCopyAndMakesNone) {
  for (aclrtStream stream : {aclrtStream{}, stream_}) {
    sizes_[1] = 5;
    EXPECT_FAILS(copy(stream), kInvalid, "copy 1", "destMax");
    EXPECT_EQ(failed_, 1);
    sizes_[1] = 3;
    from_[2] = host_.data();
    EXPECT_FAILS(copy(stream), kInvalid, "copy 2", "not device memory");
    EXPECT_EQ(failed_, 2);
    from_[2] = one_.address();
  }
  synchronize();
  EXPECT_TRUE(device_.untouched());
}

TEST_F(ModelBatch, RefusesABadForm) {
  attributes_[0].dstLoc.id = 5;
  EXPECT_FAILS(copy(stream_), kInvalid, "dstLoc.id is 5");
  firsts_[1] = 3;
  EXPECT_FAILS(copy(stream_), kInvalid, "attrsIndexes[1] is 3");
  EXPECT_EQ(failed_, SIZE_MAX);
  count_ = (1 << 20) + 1;
  EXPECT_FAILS(copy(stream_), ACL_ERROR_RT_OVER_LIMIT, "1048576");
}

}  // namespace
}  // namespace acl_test
