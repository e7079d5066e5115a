// The program's own memory, once it is registered.
#include <array>

#include "tests/runtime/memory/memory_test.h"

namespace acl_test {
namespace {

// Static, so that it outlives a registration that a failed test leaves behind.
alignas(4096) std::array<int64_t, 1024> words;

class Registered : public ModelTest {
 protected:
  Registered() { words.fill(0); }
};

using ModelRegistered = Registered;

TEST_F(Registered, MemoryIsReadWhenItsCopyRuns) {
  ASSERT_OK(aclrtHostRegisterV2(words.data(), sizeof words, ACL_HOST_REG_PINNED));
  EXPECT_EQ(attributes_of(&words[100]).location.type, ACL_MEM_LOCATION_TYPE_HOST);
  const Word word;
  {
    const Gate gate(stream_);
    copy_word(word.address(), &words[100], ACL_MEMCPY_HOST_TO_DEVICE, stream_);
    words[100] = 8;
  }
  EXPECT_EQ(word.get(), 8);
  ASSERT_OK(aclrtHostUnregister(words.data()));
  EXPECT_EQ(attributes_of(&words[100]).location.type, ACL_MEM_LOCATION_TYPE_UNREGISTERED);
}

TEST_F(Registered, OnlyMappedMemoryServesOperators) {
  ASSERT_OK(aclrtHostRegisterV2(words.data(), sizeof words, ACL_HOST_REG_PINNED));
  EXPECT_THROW(add_words(words.data(), words.data(), one_.address(), 5, stream_),
               std::runtime_error);
  ASSERT_OK(aclrtHostUnregister(words.data()));

  void* mapped = nullptr;
  ASSERT_OK(aclrtHostRegister(words.data(), sizeof words, ACL_HOST_REGISTER_MAPPED, &mapped));
  add_words(mapped, mapped, one_.address(), 5, stream_);
  // It waits for the work that uses the memory.
  ASSERT_OK(aclrtHostUnregister(words.data()));
  EXPECT_EQ(words[0], 5);
  EXPECT_THROW(add_words(mapped, mapped, one_.address(), 5, stream_), std::runtime_error);
}

TEST_F(Registered, PinnedMemoryCanBeMappedAndFreeingItUndoesThat) {
  void* pinned = nullptr;
  void* mapped = nullptr;
  ASSERT_OK(aclrtMallocHostWithCfg(&pinned, 4096, nullptr));
  ASSERT_OK(aclrtHostRegister(pinned, 4096, ACL_HOST_REGISTER_MAPPED, &mapped));
  add_words(mapped, one_.address(), one_.address(), 2, stream_);
  synchronize();
  EXPECT_EQ(*static_cast<int64_t*>(pinned), 3);
  ASSERT_OK(aclrtFreeHost(pinned));
  EXPECT_FAILS(aclrtHostUnregister(pinned), kInvalid);
}

// A copy may start in a registered range and end outside it, as it is all the program's memory.
TEST_F(Registered, ACopyMayCoverMoreThanWhatIsRegistered) {
  words.front() = 3;
  words.back() = 4;
  for (int64_t* half : {words.data(), &words[512]}) {
    const DeviceBuffer device(sizeof words);
    ASSERT_OK(aclrtHostRegisterV2(half, sizeof words / 2, ACL_HOST_REG_PINNED));
    ASSERT_OK(aclrtMemcpyAsync(device.data(), sizeof words, words.data(), sizeof words,
                               ACL_MEMCPY_HOST_TO_DEVICE, stream_));
    synchronize();
    EXPECT_EQ(device.download<int64_t>(), std::vector<int64_t>(words.begin(), words.end()));
    ASSERT_OK(aclrtHostUnregister(half));
  }
}

TEST_F(ModelRegistered, AModelStillCopiesMemoryThatIsPartlyRegisteredLater) {
  const DeviceBuffer device(sizeof words);
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclrtMemcpyAsync(device.data(), sizeof words, words.data(), sizeof words,
                          ACL_MEMCPY_HOST_TO_DEVICE, stream));
  });
  ASSERT_OK(aclrtHostRegisterV2(words.data(), 8, ACL_HOST_REG_PINNED));
  words.back() = 4;
  run(model);
  EXPECT_EQ(device.download<int64_t>().back(), 4);
}

TEST_F(ModelRegistered, AModelIsRefusedOnceItsMemoryIsUnregistered) {
  void* mapped = nullptr;
  ASSERT_OK(aclrtHostRegister(words.data(), sizeof words, ACL_HOST_REGISTER_MAPPED, &mapped));
  words[0] = 6;
  const StreamWork use = [&](aclrtStream stream) { digits_.append_word(mapped, stream); };
  aclmdlRI plain = capture(use);
  aclmdlRI outer = capture([&](aclrtStream stream) { MUST(aclmdlRIExecuteAsync(plain, stream)); });
  add_conditional(stream_, new_condition(begin_capture(stream_), 1), kIf, {use});
  aclmdlRI branching = end_capture(stream_);
  aclrtTaskGrp group = nullptr;
  aclmdlRI grouped = capture([&](aclrtStream stream) {
    MUST(aclmdlRICaptureTaskGrpBegin(stream));
    use(stream);
    MUST(aclmdlRICaptureTaskGrpEnd(stream, &group));
  });
  const auto models = {plain, outer, branching, grouped};
  for (aclmdlRI model : models) {
    EXPECT_EQ(run(model), 6);
  }

  ASSERT_OK(aclrtHostUnregister(words.data()));
  for (aclmdlRI model : models) {
    EXPECT_FAILS(aclmdlRIExecuteAsync(model, stream_), kInvalid, "unregistered");
  }
  ASSERT_OK(aclmdlRICaptureTaskUpdateBegin(stream_, group));
  digits_.append(2, stream_);
  ASSERT_OK(aclmdlRICaptureTaskUpdateEnd(stream_));
  EXPECT_EQ(run(grouped), 2);
}

TEST_F(Registered, RefusesOverlapsAndWhatIsNotHostMemory) {
  constexpr uint32_t kPinned = ACL_HOST_REG_PINNED;
  EXPECT_FAILS(aclrtHostRegisterV2(words.data(), 0, kPinned), kInvalid, "size is 0");
  EXPECT_FAILS(aclrtHostRegisterV2(words.data(), 64, 0), kInvalid, "flag is 0");
  EXPECT_FAILS(aclrtHostRegisterV2(words.data(), size_t{1} << 60, kPinned), kInvalid);
  EXPECT_FAILS(aclrtHostRegisterV2(one_.address(), 8, kPinned), kInvalid, "device memory");
  ASSERT_OK(aclrtHostRegisterV2(&words[512], 4096, kPinned));
  EXPECT_FAILS(aclrtHostRegisterV2(words.data(), 4097, kPinned), kInvalid, "overlap");
  EXPECT_FAILS(aclrtHostUnregister(&words[513]), kInvalid, "start");
  EXPECT_FAILS(aclrtFreeHost(&words[512]), kInvalid);
  ASSERT_OK(aclrtHostUnregister(&words[512]));
  EXPECT_FAILS(aclrtHostUnregister(&words[512]), kInvalid, "already unregistered");
}

TEST_F(Registered, ACopyWithConditionWaitsOnlyForPageableMemory) {
  const PinnedBuffer pinned(8);
  {
    const Gate gate(stream_);
    ASSERT_OK(aclrtMemcpyAsyncWithCondition(pinned.data(), 8, one_.address(), 8,
                                            ACL_MEMCPY_DEVICE_TO_HOST, stream_));
    EXPECT_FALSE(is_idle(stream_));
  }
  words[0] = 9;
  ASSERT_OK(aclrtMemcpyAsyncWithCondition(zero_.address(), 8, words.data(), 8,
                                          ACL_MEMCPY_HOST_TO_DEVICE, stream_));
  EXPECT_EQ(zero_.get(), 9);
  EXPECT_EQ(*pinned.data<int64_t>(), 1);
}

}  // namespace
}  // namespace acl_test
