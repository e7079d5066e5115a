#include "acl_shim/api/dvpp/queued_decode.h"

#include <algorithm>

namespace acl_shim::api {
namespace {

std::shared_ptr<QueuedDecode> unfinished_decode(const PictureDesc& desc) {
  auto decode = desc.decode.lock();
  return decode && !decode->has_run && decode->data == desc.data ? decode : nullptr;
}

bool shape_is_to_come(const PictureDesc& desc) {
  const auto decode = unfinished_decode(desc);
  return decode && (decode->is_in_model || std::ranges::count(desc.stated, 0U) > 0);
}

// What the program has set since the call is not the decoder's to change.
bool is_decoders_field(const QueuedDecode& decode, const PictureDesc& desc, std::size_t field) {
  return desc.data == decode.data && desc.stated[field] == decode.stated[field];
}

}  // namespace

void finish_decode(QueuedDecode& decode, const media::Picture& decoded) {
  const auto desc = pictures.lock_if_live(decode.desc);
  decode.has_run = !decode.is_in_model;
  for (std::size_t field = 0; desc && field < kShapeFields.size(); ++field) {
    if (is_decoders_field(decode, **desc, field)) {
      (**desc).*kShapeFields[field].member = decoded.*kShapeFields[field].member;
    }
  }
  for (std::size_t field = 0; field < kShapeFields.size(); ++field) {
    const std::uint32_t taken = decode.taken[field];
    const std::uint32_t value = decoded.*kShapeFields[field].member;
    // Programs round an odd width or height, up or down.
    if (taken != 0 && std::max(taken, value) - std::min(taken, value) > 1) {
      fail(ACL_ERROR_INVALID_PARAM, "the picture has a ", kShapeFields[field].name, " of ", value,
           ", but a later call has already used outputDesc with ", taken,
           "; set the picture's own, or synchronise before that call");
    }
  }
}

media::Picture picture_for(Stream& stream, const acldvppPicDesc* handle, const char* name) {
  const bool is_live = !stream.feeds_model;
  // The descriptor is not locked during the wait, since the decode needs it.
  if (const bool waits = is_live && shape_is_to_come(*pictures.lock(handle, name)); waits) {
    stream.mark_end()->wait();
  }
  const auto desc = pictures.lock(handle, name);
  // A model's later executions are nothing to a call that runs once.
  if (const auto decode = unfinished_decode(*desc); decode && !(is_live && decode->is_in_model)) {
    for (std::size_t field = 0; field < kShapeFields.size(); ++field) {
      if (is_decoders_field(*decode, *desc, field)) {
        decode->taken[field] = (*desc).*kShapeFields[field].member;
      }
    }
  }
  return static_cast<const media::Picture&>(*desc);
}

}  // namespace acl_shim::api
