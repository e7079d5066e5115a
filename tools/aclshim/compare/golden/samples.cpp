#include "tools/aclshim/compare/golden/samples.h"

#include <algorithm>
#include <cstring>
#include <string_view>

#include "tools/aclshim/compare/measure/array_pair.h"
#include "tools/aclshim/compare/measure/distribution.h"

namespace aclshim {

uint64_t byte_size(const ArrayFile& array) { return array.count() * info(array.dtype()).width; }

ArrayFile viewed_as(const ArrayFile& array, Dtype dtype, const Shape& shape) {
  const auto read = [array](uint64_t offset, std::span<std::byte> bytes) {
    array.read_stored(offset / info(array.dtype()).width, bytes);
  };
  return {std::make_shared<ByteSource>(array.path().string(), byte_size(array), read),
          ArrayLayout{.dtype = dtype, .shape = shape}};
}

std::vector<uint64_t> sample_places(uint64_t count) {
  constexpr uint64_t kSampleSize = 32;
  std::vector<uint64_t> places(std::min(count, kSampleSize));
  for (uint64_t i = 0; i < places.size(); ++i) {
    // Even steps could all land in one column.
    const uint64_t first = i * count / places.size();
    places[i] = first + splitmix(i + 1) % ((i + 1) * count / places.size() - first);
  }
  return places;
}

std::vector<double> values_at(const ArrayFile& array, const std::vector<uint64_t>& places) {
  const DtypeInfo& type = info(array.dtype());
  std::vector<std::byte> bytes(places.size() * type.width);
  for (size_t i = 0; i < places.size(); ++i) {
    array.read_stored(places[i], std::span(bytes).subspan(i * type.width, type.width));
  }
  std::vector<double> values(places.size() * type.parts());
  decode_values(array.dtype(), bytes.data(), values);
  return values;
}

uint64_t unordered_checksum(const ArrayFile& array) {
  const size_t width = std::min(info(array.dtype()).width, sizeof(uint64_t));
  uint64_t sum = 0;
  any_block(array, 0, [&](std::string_view block) {
    for (size_t at = 0; at < block.size(); at += width) {
      uint64_t bits = 0;
      std::memcpy(&bits, &block[at], width);
      sum += splitmix(bits + 1);
    }
    return false;
  });
  return sum;
}

bool has_run_of(const ArrayFile& whole, const ArrayFile& part) {
  constexpr size_t kRunBytes = 32;
  const size_t width = info(part.dtype()).width;
  const size_t size = std::min<uint64_t>(kRunBytes, byte_size(part));
  std::string run;
  any_block(part, kRunBytes, [&](std::string_view block) {
    size_t at = 0;
    while (at + size < block.size() && block.substr(at, width) == block.substr(at + width, width)) {
      at += width;
    }
    run = block.substr(at, size);
    return at + size < block.size();
  });
  const bool is_blank = run.find_first_not_of('\0') == std::string::npos;
  return !is_blank && any_block(whole, kRunBytes, [&](std::string_view block) {
    return memmem(block.data(), block.size(), run.data(), run.size()) != nullptr;
  });
}

}  // namespace aclshim
