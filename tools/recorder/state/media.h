// What DVPP's handles hold, where ACL has no getter for it.
#pragma once

#include "tools/recorder/format/picture.h"
#include "tools/recorder/state/offline.h"

namespace aclshim::recorder {

// NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
struct ImageChannel {
  format::Json settings = format::Json::object();
  bool is_created = false;
};

struct MediaState {
  Table<const acldvppRoiConfig*, format::Area> areas;
  Table<const acldvppChannelDesc*, ImageChannel> channels;
};

}  // namespace aclshim::recorder
