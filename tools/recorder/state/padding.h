// Says in few words which bytes of a tensor are the padding of a picture.
#pragma once

#include <vector>

#include "tools/recorder/format/values.h"
#include "tools/recorder/state/memory_tags.h"

namespace aclshim::recorder {

// Adds the member `padding`, if the tensor has any. `rows` are its bytes, in order.
void describe_padding(format::Json& tensor, const MemoryTags& tags, const std::vector<Range>& rows);
void describe_padding(format::Json& tensor, const MemoryTags& tags, const format::View& view);

}  // namespace aclshim::recorder
