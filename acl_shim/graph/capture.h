#pragma once

#include "acl_shim/graph/model.h"

// Models that are made by capturing streams.
namespace acl_shim::model {

void begin_capture(const std::shared_ptr<Stream>& stream, aclmdlRICaptureMode mode);
void begin_branch_capture(const std::shared_ptr<Stream>& stream, aclmdlRI branch,
                          aclmdlRICaptureMode mode);
aclmdlRI end_capture(const Stream& stream);

struct CaptureInfo {
  aclmdlRICaptureStatus status = ACL_MODEL_RI_CAPTURE_STATUS_NONE;
  aclmdlRI model = nullptr;
};

CaptureInfo capture_info(const Stream& stream);
void require_not_capturing(const Stream& stream);

void capture_record(const Lock& lock, Attachment at, Event& event);
// A live stream that waits for an event of an open capture joins that capture.
void capture_wait(const Lock& lock, const std::shared_ptr<Stream>& stream, const Event& event);

// For a capturing stream that is destroyed by force. Releases the lock.
void abandon_capture(Lock& lock, Attachment at);

}  // namespace acl_shim::model
