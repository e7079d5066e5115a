// Spans of a captured model that can be replaced.

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/grouping.h"

namespace acl_shim::api {

void aclmdlRICaptureTaskGrpBegin(aclrtStream stream) { model::begin_group(current_stream(stream)); }

void aclmdlRICaptureTaskGrpEnd(aclrtStream stream, aclrtTaskGrp* handle) {
  not_null(handle, "handle");
  *handle = model::end_group(*current_stream(stream));
}

void aclmdlRICaptureTaskUpdateBegin(aclrtStream stream, aclrtTaskGrp handle) {
  model::begin_update(current_stream(stream), handle);
}

void aclmdlRICaptureTaskUpdateEnd(aclrtStream stream) {
  model::end_update(*current_stream(stream));
}

}  // namespace acl_shim::api
