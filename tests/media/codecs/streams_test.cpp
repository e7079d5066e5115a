// JPEG and PNG work as a task of a stream or of a model.
#include <array>
#include <memory>
#include <utility>

#include "tests/media/codecs/codec_test.h"
#include "tests/support/gate.h"

namespace acl_test {
namespace {

constexpr uint32_t kPictureBytes = 128 * 96;
constexpr size_t kFileBytes = 8192;

class CodecStreams : public CodecTest {
 protected:
  Bytes decoded(const Bytes& file) const {
    const Output output(kPictureBytes);
    MUST(decode(file, output));
    return output.bytes();
  }

  static void copy(const DeviceBuffer& to, const DeviceBuffer& from, aclrtStream stream) {
    MUST(aclrtMemcpyAsync(to.data(), to.bytes(), from.data(), from.bytes(),
                          ACL_MEMCPY_DEVICE_TO_DEVICE, stream));
  }

  const Bytes file_ = first_of(make_jpeg(64, 64), kFileBytes);
  const Bytes other_file_ = first_of(make_jpeg(90, 50), kFileBytes);
};

TEST_F(CodecStreams, TheCallReturnsAtOnceAndTheWorkKeepsItsPlace) {
  const Bytes expected = decoded(file_);
  const DeviceBuffer source(file_);
  const DeviceBuffer result(kPictureBytes);
  Output output(kPictureBytes);
  void* input = nullptr;
  MUST(acldvppMalloc(&input, kFileBytes));
  const Gate gate(stream_);
  MUST(aclrtMemcpyAsync(input, kFileBytes, source.data(), kFileBytes, ACL_MEMCPY_DEVICE_TO_DEVICE,
                        stream_));
  ASSERT_OK(acldvppJpegDecodeAsync(channel_, input, kFileBytes, output.desc, stream_));
  copy(result, output.buffer, stream_);
  // The new descriptor takes the old one's slot, and the new buffer would take the input's.
  MUST(acldvppDestroyPicDesc(std::exchange(output.desc, nullptr)));
  output.desc = acldvppCreatePicDesc();
  MUST(acldvppFree(input));
  void* next = nullptr;
  MUST(acldvppMalloc(&next, kFileBytes));
  EXPECT_NE(next, input);

  const Output elsewhere(kPictureBytes);
  aclrtStream other = new_stream();
  ASSERT_OK(queue(source, elsewhere, other));
  ASSERT_OK(aclrtSynchronizeStream(other));
  EXPECT_EQ(elsewhere.bytes(), expected);
  EXPECT_TRUE(output.buffer.untouched());
  gate.open();
  synchronize();
  EXPECT_EQ(result.download<uint8_t>(), expected);
  EXPECT_EQ(output.shape(), Output::Shape(4));
}

TEST_F(CodecStreams, AModelReadsItsInputAtEachExecutionAndGoesOnAfterABadOne) {
  const DeviceBuffer source(file_);
  const DeviceBuffer input(kFileBytes);
  const DeviceBuffer second_input(file_);
  const DeviceBuffer result(kPictureBytes);
  const Output output(kPictureBytes);
  const Output second(kPictureBytes);
  aclmdlRI model = capture([&](aclrtStream stream) {
    copy(input, source, stream);
    MUST(queue(input, output, stream));
    copy(result, output.buffer, stream);
    MUST(queue(second_input, second, stream));
  });
  EXPECT_TRUE(output.buffer.untouched());
  source.upload(noise(kFileBytes));
  MUST(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadPicture, "acldvppJpegDecodeAsync",
               "Not a JPEG");
  EXPECT_EQ(acldvppGetPicDescRetCode(output.desc), kBadPicture);
  EXPECT_EQ(acldvppGetPicDescRetCode(second.desc), 0);
  EXPECT_EQ(second.bytes(), decoded(file_));
  for (const Bytes* file : {&file_, &other_file_}) {
    source.upload(*file);
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    EXPECT_EQ(result.download<uint8_t>(), decoded(*file));
    EXPECT_EQ(output.shape()[0], file == &file_ ? 64 : 90);
  }
}

TEST_F(CodecStreams, ACapturedEncodeKeepsItsCapacity) {
  const Output picture(kPictureBytes);
  picture.set_shape({128, 64, 128, 64});
  acldvppJpegeConfig* config = acldvppCreateJpegeConfig();
  const DeviceBuffer file(1 << 16);
  uint32_t size = file.bytes();
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(acldvppJpegEncodeAsync(channel_, picture.desc, file.data(), &size, config, stream));
  });
  MUST(acldvppDestroyJpegeConfig(config));
  MUST(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
  EXPECT_LT(size, 2000);
  EXPECT_EQ(decoded(first_of(file.download<uint8_t>(), size)), picture.bytes());
  picture.buffer.upload(noise(kPictureBytes));
  MUST(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
  EXPECT_GT(size, kPictureBytes);
}

TEST_F(CodecStreams, ManyStreamsShareAFewStagingBuffers) {
  const std::array inputs = {DeviceBuffer(file_), DeviceBuffer(other_file_)};
  const std::array expected = {decoded(file_), decoded(other_file_)};
  std::vector<std::unique_ptr<Output>> outputs;
  const std::array streams = {new_stream(), new_stream(), new_stream()};
  const uint64_t pinned_before = gpusim::counters().pinned_bytes;
  outputs.reserve(60);
  for (size_t index = 0; index < 60; ++index) {
    outputs.push_back(std::make_unique<Output>(kPictureBytes));
  }
  for (size_t index = 0; index < outputs.size(); ++index) {
    MUST(queue(inputs.at(index % 2), *outputs[index], streams.at(index % 3)));
  }
  MUST(aclrtSynchronizeDevice());
  for (size_t index = 0; index < outputs.size(); ++index) {
    EXPECT_EQ(outputs[index]->bytes(), expected.at(index % 2)) << index;
  }
  // One segment of the pool holds the two buffers of each stream.
  EXPECT_LE(gpusim::counters().pinned_bytes, pinned_before + (2 << 20));
}

TEST_F(CodecStreams, ALargeStagingBufferIsKeptForTheNextPicture) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU counts pinned memory";
  }
  const Output output(3 << 20);
  output.set_shape({0, 0, 2048, 1024});
  decoded(file_);
  const uint64_t pinned_before = gpusim::counters().pinned_bytes;
  for (const Bytes* file : {&file_, &other_file_}) {
    MUST(decode(*file, output));
    EXPECT_EQ(gpusim::counters().pinned_bytes, pinned_before + (4 << 20));
  }
}

}  // namespace
}  // namespace acl_test
