// Decodes a JPEG, scales its centre to a model's size, and prints the class that the model gives.
// Usage: classify_jpeg MODEL.om PICTURE.jpg LABELS.txt

#define ENABLE_DVPP_INTERFACE
#include <acl/ops/acl_dvpp.h>

#include "../common/classifier.h"

namespace {

// Memory for DVPP to read or write.
class Buffer {
 public:
  explicit Buffer(uint32_t size) { CHECK(acldvppMalloc(&data_, size)); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { CHECK(acldvppFree(data_)); }

  void* data() const { return data_; }

 private:
  void* data_ = nullptr;
};

// An NV12 picture: a plane of brightness, and then one of colour at half the size.
class Picture : public Buffer {
 public:
  explicit Picture(uint32_t size) : Buffer(size) {
    CHECK(acldvppSetPicDescData(description_, data()));
    CHECK(acldvppSetPicDescSize(description_, size));
    CHECK(acldvppSetPicDescFormat(description_, PIXEL_FORMAT_YUV_SEMIPLANAR_420));
  }
  // With no padding. So the width must be a multiple of 16, and the height even.
  Picture(uint32_t width, uint32_t height) : Picture(width * height * 3 / 2) {
    CHECK(acldvppSetPicDescWidth(description_, width));
    CHECK(acldvppSetPicDescHeight(description_, height));
    CHECK(acldvppSetPicDescWidthStride(description_, width));
    CHECK(acldvppSetPicDescHeightStride(description_, height));
  }
  ~Picture() { CHECK(acldvppDestroyPicDesc(description_)); }

  acldvppPicDesc* description() const { return description_; }

 private:
  acldvppPicDesc* description_ = acldvppCreatePicDesc();
};

// An area starts at an even pixel, and ends with an odd one.
acldvppRoiConfig* centre_square(const acldvppPicDesc* picture) {
  const uint32_t width = acldvppGetPicDescWidth(picture);
  const uint32_t height = acldvppGetPicDescHeight(picture);
  const uint32_t side = std::min({width, height, 4096U}) / 2 * 2;
  const uint32_t left = (width - side) / 4 * 2;
  const uint32_t top = (height - side) / 4 * 2;
  return acldvppCreateRoiConfig(left, left + side - 1, top, top + side - 1);
}

void decode_and_scale(const std::string& jpeg, const Picture& scaled, aclrtStream stream) {
  acldvppChannelDesc* channel = acldvppCreateChannelDesc();
  CHECK(acldvppCreateChannel(channel));

  // The prediction reads host memory, and the decoder reads device memory.
  const auto size = static_cast<uint32_t>(jpeg.size());
  uint32_t decoded_size = 0;
  CHECK(
      acldvppJpegPredictDecSize(jpeg.data(), size, PIXEL_FORMAT_YUV_SEMIPLANAR_420, &decoded_size));
  const Buffer encoded(size);
  CHECK(aclrtMemcpy(encoded.data(), size, jpeg.data(), size, ACL_MEMCPY_HOST_TO_DEVICE));

  // Decoding fills in the width, the height and the strides.
  const Picture decoded(decoded_size);
  CHECK(acldvppJpegDecodeAsync(channel, encoded.data(), size, decoded.description(), stream));
  CHECK(aclrtSynchronizeStream(stream));

  acldvppRoiConfig* centre = centre_square(decoded.description());
  CHECK(acldvppVpcCropAsync(channel, decoded.description(), scaled.description(), centre, stream));
  CHECK(aclrtSynchronizeStream(stream));

  CHECK(acldvppDestroyRoiConfig(centre));
  CHECK(acldvppDestroyChannel(channel));
  CHECK(acldvppDestroyChannelDesc(channel));
}

std::vector<float> classify(const std::string& model_path, const std::string& picture_path,
                            aclrtStream stream) {
  const example::Classifier model(model_path);
  const aclmdlIODims shape = model.input_shape();  // Batch, height, width and channels.
  if (shape.dimCount != 4 ||
      model.input_bytes() != static_cast<std::size_t>(shape.dims[1] * shape.dims[2] * 3 / 2)) {
    example::stop(model_path + " does not take one NV12 picture; convert it with aipp.cfg");
  }
  const Picture input(static_cast<uint32_t>(shape.dims[2]), static_cast<uint32_t>(shape.dims[1]));
  decode_and_scale(example::read_file(picture_path), input, stream);
  return model.scores_of(input.data());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    example::stop("Usage: classify_jpeg MODEL.om PICTURE.jpg LABELS.txt");
  }
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtStream stream = nullptr;
  CHECK(aclrtCreateStream(&stream));
  example::print_class(classify(argv[1], argv[2], stream), argv[3]);
  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
}
