#pragma once

#include "acl_shim/device/device.h"

namespace acl_shim {

// What a word of device memory holds once the queue's work has ended.
template <typename Word>
Word read_word(Queue& queue, const void* address) {
  Word word = 0;
  queue.submit(CopyTask{reinterpret_cast<std::byte*>(&word), static_cast<const std::byte*>(address),
                        sizeof word, MemoryKind::kPageable, MemoryKind::kDevice});
  queue.synchronize();
  return word;
}

}  // namespace acl_shim
