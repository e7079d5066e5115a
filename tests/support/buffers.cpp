#include "tests/support/buffers.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "tests/support/checks.h"

namespace acl_test {

void upload(void* device, const void* host, size_t bytes) {
  MUST(aclrtMemcpy(device, bytes, host, bytes, ACL_MEMCPY_HOST_TO_DEVICE));
}

void download(void* host, const void* device, size_t bytes) {
  MUST(aclrtMemcpy(host, bytes, device, bytes, ACL_MEMCPY_DEVICE_TO_HOST));
}

GuardedBuffer::GuardedBuffer(Place place, size_t bytes) : place_(place), bytes_(bytes) {
  const size_t total = bytes + 2 * kGuardBytes;
  void* base = nullptr;
  if (place == Place::kDevice) {
    MUST(aclrtMalloc(&base, total, ACL_MEM_MALLOC_HUGE_FIRST));
    MUST(aclrtMemset(base, total, kSentinel, total));
  } else {
    MUST(aclrtMallocHost(&base, total));
    std::memset(base, kSentinel, total);
  }
  base_ = static_cast<uint8_t*>(base);
}

GuardedBuffer::GuardedBuffer(GuardedBuffer&& other) noexcept
    : place_(other.place_), bytes_(other.bytes_), base_(std::exchange(other.base_, nullptr)) {}

GuardedBuffer& GuardedBuffer::operator=(GuardedBuffer&& other) noexcept {
  std::swap(place_, other.place_);
  std::swap(bytes_, other.bytes_);
  std::swap(base_, other.base_);
  return *this;
}

GuardedBuffer::~GuardedBuffer() {
  if (base_ == nullptr) {
    return;
  }
  try {
    EXPECT_TRUE(guards_intact()) << "something wrote outside a buffer of " << bytes_ << " bytes";
  } catch (const std::runtime_error& error) {
    ADD_FAILURE() << "cannot read a buffer's guards: " << error.what();
  }
  EXPECT_OK(place_ == Place::kDevice ? aclrtFree(base_) : aclrtFreeHost(base_));
}

void GuardedBuffer::fill(uint8_t byte) const { upload(std::vector<uint8_t>(bytes_, byte)); }

bool GuardedBuffer::untouched() const { return holds_sentinel(0, bytes_ + 2 * kGuardBytes); }

bool GuardedBuffer::guards_intact() const {
  return holds_sentinel(0, kGuardBytes) && holds_sentinel(kGuardBytes + bytes_, kGuardBytes);
}

void GuardedBuffer::write(const void* host, size_t bytes) const {
  if (bytes > bytes_) {
    throw std::length_error("the values do not fit in the buffer");
  }
  if (bytes == 0) {
    return;
  }
  if (place_ == Place::kDevice) {
    acl_test::upload(data(), host, bytes);
  } else {
    std::memcpy(data(), host, bytes);
  }
}

void GuardedBuffer::read(void* host, size_t offset, size_t bytes) const {
  if (bytes == 0) {
    return;
  }
  if (place_ == Place::kDevice) {
    acl_test::download(host, base_ + offset, bytes);
  } else {
    std::memcpy(host, base_ + offset, bytes);
  }
}

bool GuardedBuffer::holds_sentinel(size_t offset, size_t bytes) const {
  std::vector<uint8_t> copy(bytes);
  read(copy.data(), offset, bytes);
  return std::all_of(copy.begin(), copy.end(), [](uint8_t byte) { return byte == kSentinel; });
}

}  // namespace acl_test
