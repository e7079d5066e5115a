// A descriptor that is used again before its decode has run.
#include <array>

#include "tests/media/codecs/codec_test.h"
#include "tests/support/gate.h"

namespace acl_test {
namespace {

class DecodedDescriptor : public CodecTest {
 protected:
  DecodedDescriptor() { scaled_.set_shape({32, 32, 32, 32}); }
  ~DecodedDescriptor() override { acldvppDestroyResizeConfig(config_); }

  aclError scale(const Output& picture, aclrtStream stream) const {
    return acldvppVpcResizeAsync(channel_, picture.desc, scaled_.desc, config_, stream);
  }

  Bytes scaled_after_a_synchronise(const Bytes& file) {
    const Output own(128 * 96);
    MUST(decode(file, own));
    MUST(scale(own, stream_));
    synchronize();
    Bytes bytes = scaled_.bytes();
    scaled_.buffer.fill();
    return bytes;
  }

  const Bytes square_ = first_of(make_jpeg(64, 64), 8192);
  const Bytes wide_ = first_of(make_jpeg(90, 50), 8192);
  const DeviceBuffer square_file_{square_};
  const DeviceBuffer wide_file_{wide_};
  const Output picture_{128 * 96};
  Output scaled_{32 * 48};
  acldvppResizeConfig* config_ = acldvppCreateResizeConfig();
};

TEST_F(DecodedDescriptor, TheNextCallGetsTheShapeOfTheQueuedPicture) {
  const std::array expected = {scaled_after_a_synchronise(square_),
                               scaled_after_a_synchronise(wide_)};
  const DeviceBuffer input(square_);
  aclmdlRI model = capture([&](aclrtStream stream) { MUST(queue(input, picture_, stream)); });
  for (int round = 0; round < 20; ++round) {
    input.upload(round % 2 == 0 ? square_ : wide_);
    MUST(round < 10 ? aclmdlRIExecuteAsync(model, stream_) : queue(input, picture_, stream_));
    ASSERT_OK(scale(picture_, stream_));
    synchronize();
    ASSERT_EQ(scaled_.bytes(), expected.at(round % 2)) << round;
  }
}

TEST_F(DecodedDescriptor, AStatedShapeNeedsNoWaitAndIsChecked) {
  const Bytes expected = scaled_after_a_synchronise(wide_);
  picture_.set_shape({90, 50, 128, 64});
  for (const DeviceBuffer* file : {&wide_file_, &square_file_}) {
    const Gate gate(stream_);
    MUST(queue(*file, picture_, stream_));
    ASSERT_OK(scale(picture_, stream_));
    gate.open();
    if (file == &wide_file_) {
      synchronize();
      EXPECT_EQ(scaled_.bytes(), expected);
    } else {
      EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadPicture, "width of 64", "with 90");
      EXPECT_FAILS(aclrtSynchronizeDevice(), kBadPicture, "width of 64");
    }
  }
}

TEST_F(DecodedDescriptor, AModelRefusesAPictureThatItsResizeWasNotCapturedFor) {
  const Bytes expected = scaled_after_a_synchronise(square_);
  const DeviceBuffer input(square_);
  MUST(decode(square_, picture_));
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(queue(input, picture_, stream));
    MUST(scale(picture_, stream));
  });
  MUST(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
  EXPECT_EQ(scaled_.bytes(), expected);
  input.upload(wide_);
  MUST(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kBadPicture, "width of 90", "with 64");
}

TEST_F(DecodedDescriptor, WhatTheProgramSetsAfterTheCallStays) {
  const Gate gate(stream_);
  MUST(queue(square_file_, picture_, stream_));
  picture_.set_shape({90, 50, 256, 0});
  gate.open();
  synchronize();
  EXPECT_EQ(picture_.shape(), (Output::Shape{90, 50, 256, 64}));
}

}  // namespace
}  // namespace acl_test
