#pragma once

#include <algorithm>
#include <cstdio>
#include <functional>
#include <random>
#include <string>
#include <vector>

// It needs <cstdio> first.
#include <jpeglib.h>

#include "acl/ops/acl_dvpp.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test {

using Bytes = std::vector<uint8_t>;

inline constexpr auto kNv12 = PIXEL_FORMAT_YUV_SEMIPLANAR_420;
inline constexpr int kBadPicture = ACL_ERROR_RT_AICPU_EXCEPTION;

inline Bytes noise(size_t size, unsigned seed = 1) {
  Bytes bytes(size);
  std::generate(bytes.begin(), bytes.end(), std::minstd_rand(seed));
  return bytes;
}

inline Bytes inserted(Bytes file, size_t at, const Bytes& more) {
  file.insert(file.begin() + static_cast<ptrdiff_t>(at), more.begin(), more.end());
  return file;
}

inline Bytes first_of(Bytes file, size_t count) {
  file.resize(count);
  return file;
}

// A JPEG of noise. It is 4:2:0, unless `adjust` changes that.
Bytes make_jpeg(uint32_t width, uint32_t height,
                const std::function<void(jpeg_compress_struct&)>& adjust = {},
                J_COLOR_SPACE source = JCS_RGB);

// A descriptor with only its data, size and format set.
struct Output {
  explicit Output(uint32_t size, acldvppPixelFormat format = kNv12) : buffer(size) {
    MUST(acldvppSetPicDescData(desc, buffer.data()));
    MUST(acldvppSetPicDescSize(desc, size));
    MUST(acldvppSetPicDescFormat(desc, format));
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() { acldvppDestroyPicDesc(desc); }

  // Width, height and their strides.
  using Shape = std::vector<uint32_t>;
  Shape shape() const {
    return {acldvppGetPicDescWidth(desc), acldvppGetPicDescHeight(desc),
            acldvppGetPicDescWidthStride(desc), acldvppGetPicDescHeightStride(desc)};
  }
  void set_shape(const Shape& to) const {
    MUST(acldvppSetPicDescWidth(desc, to[0]));
    MUST(acldvppSetPicDescHeight(desc, to[1]));
    MUST(acldvppSetPicDescWidthStride(desc, to[2]));
    MUST(acldvppSetPicDescHeightStride(desc, to[3]));
  }
  Bytes bytes() const { return buffer.download<uint8_t>(); }

  DeviceBuffer buffer;
  acldvppPicDesc* desc = acldvppCreatePicDesc();
};

class CodecTest : public AclTest {
 protected:
  using Decoder = decltype(&acldvppJpegDecodeAsync);

  CodecTest() { MUST(acldvppCreateChannel(channel_)); }
  ~CodecTest() override {
    acldvppDestroyChannel(channel_);
    acldvppDestroyChannelDesc(channel_);
  }

  aclError queue(const DeviceBuffer& file, const Output& output, aclrtStream stream) const {
    return decoder_(channel_, file.data(), file.bytes(), output.desc, stream);
  }

  // Gives the result of the synchronise.
  aclError decode(const Bytes& file, const Output& output) const {
    const DeviceBuffer on_device(file);
    MUST(queue(on_device, output, stream_));
    return aclrtSynchronizeStream(stream_);
  }

  // Damages the files at random. Each result is an error with its cause or a picture, and stays
  // inside its buffer. Gives how many were refused.
  int count_refused_mutants(const std::vector<Bytes>& files, acldvppPixelFormat format, int count,
                            const std::function<void(Bytes&)>& mend = {}) const {
    std::mt19937 random(7);
    const Output output(1 << 16, format);
    int refused = 0;
    for (int round = 0; round < count; ++round) {
      Bytes file = files[round % files.size()];
      for (unsigned edits = 1 + random() % 4; edits > 0; --edits) {
        const size_t at = random() % (random() % 2 == 0 ? file.size() : file.size() / 4 + 1);
        switch (random() % 8) {
          case 0: file.resize(at + 1); break;
          case 1: file = inserted(file, at, noise(random() % 40, random())); break;
          case 2: file[at] = 0xFF; break;
          default: file[at] ^= 1U << random() % 8;
        }
      }
      if (mend) {
        mend(file);
      }
      const aclError result = decode(file, output);
      if (result != ACL_SUCCESS) {
        EXPECT_FAILS(result, kBadPicture, "DecodeAsync: ") << "round " << round;
        ++refused;
      }
      EXPECT_EQ(acldvppGetPicDescRetCode(output.desc), result) << "round " << round;
    }
    EXPECT_OK(decode(files[0], output));
    return refused;
  }

  acldvppChannelDesc* channel_ = acldvppCreateChannelDesc();
  Decoder decoder_ = acldvppJpegDecodeAsync;
};

}  // namespace acl_test
