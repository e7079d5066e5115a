// The recorder's state, and the rules that every wrapper follows.
#pragma once

#include <exception>

#include "tools/recorder/state/descriptors.h"
#include "tools/recorder/state/device.h"
#include "tools/recorder/state/media.h"
#include "tools/recorder/state/memory_tags.h"
#include "tools/recorder/state/models.h"
#include "tools/recorder/state/offline.h"
#include "tools/recorder/state/session.h"
#include "tools/recorder/state/shadow_memory.h"

namespace aclshim::recorder {

// Never destroyed, as programs call ACL from static destructors. A forked child gets a new one.
struct Process {
  explicit Process(const format::Settings& settings)
      : session(settings), device(settings.wait_seconds) {}

  Session session;
  Device device;
  Descriptors descriptors;
  MemoryTags tags;
  MemoryTags pinned;  // The host's memory that a kernel can reach.
  ShadowMemory shadow;
  Models models;
  OfflineState offline;
  MediaState media;
};

// Lives for as long as a wrapper runs. What ACL calls meanwhile is not the program's call.
class Entry {
 public:
  Entry();
  ~Entry();
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;

  // Calls observer(Process&), if this is the program's own call and it is being recorded. A failure
  // ends the recording, and the program goes on.
  template <typename Observer>
  void observe(Observer observer) const {
    if (process_ != nullptr && !process_->session.has_stopped()) {
      try {
        observer(*process_);
      } catch (const std::exception& error) {
        process_->session.stop(error);
      }
    }
  }

  // Whether it is the program's own call, even if the recording has stopped.
  bool is_programs() const { return process_ != nullptr; }

 private:
  Process* process_;
};

// Lives while ACL runs a callback, whose calls are the program's even inside another call.
class ProgramCallback {
 public:
  ProgramCallback();
  ~ProgramCallback();
  ProgramCallback(const ProgramCallback&) = delete;
  ProgramCallback& operator=(const ProgramCallback&) = delete;

 private:
  int outer_depth_;
};

}  // namespace aclshim::recorder
