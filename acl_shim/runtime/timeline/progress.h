#pragma once

namespace acl_shim {

// How far one call has got with work that the host drives. Each is further from its end than the
// one before.
enum class Progress {
  kFinished,
  kWorking,
  kAwaitsDevice,
  kAwaitsCallback,  // Which is running, or will without the program's help.
  kStalled,         // It waits for a value, or for a thread of the program to take a callback.
};

}  // namespace acl_shim
