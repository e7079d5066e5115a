#pragma once

namespace acl_test {

// Waits until the INT64 words[0] is not 0, and copies it to words[1].
void launch_poll(void* words, void* stream);

}  // namespace acl_test
