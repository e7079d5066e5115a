#pragma once

#include "acl_shim/api/dvpp/picture_desc.h"
#include "acl_shim/runtime/streams/stream.h"

// A JPEG or PNG decode fills its descriptor when it runs, but other calls copy a descriptor when
// they are made. This keeps such a call from working with the shape of another picture.
namespace acl_shim::api {

// The lock of `desc` guards what is not const.
struct QueuedDecode {
  const acldvppPicDesc* const desc;
  const void* const data;
  const PictureShape stated;  // At the call.
  const bool is_in_model;     // Then it may run any number of times.
  bool has_run = false;
  // What later calls have relied on, with 0 for the rest.
  PictureShape taken{};
};

// Fills the descriptor. Fails if a later call has taken the picture for one of another shape.
void finish_decode(QueuedDecode& decode, const media::Picture& decoded);

// The picture as the stream's next work will find it. Waits for the stream if a decode has yet to
// give the shape.
media::Picture picture_for(Stream& stream, const acldvppPicDesc* handle, const char* name);

}  // namespace acl_shim::api
