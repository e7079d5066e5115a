#include "tools/aclshim/compare/golden/named_call.h"

#include <algorithm>
#include <charconv>

#include "tools/aclshim/base/failure.h"

namespace aclshim {

std::pair<std::string, NamedCall> parse_named_call(const std::string& text, const RunIndex& index) {
  const size_t start = text.rfind('=') + 1;
  const std::string place = text.substr(start, text.find(':', start) - start);
  const size_t digits = place.find('/') + 1;
  int64_t number = 0;
  const char* end = place.data() + place.size();
  if (const auto parsed = std::from_chars(place.data() + digits, end, number);
      parsed.ec != std::errc() || parsed.ptr != end) {
    fail("--call is '{}'; expected a form such as y.npy=7, y.npy=7:out or y.npy=process-2/7", text);
  }
  const NamedCall named{index.find(place.substr(0, std::max<size_t>(digits, 1) - 1), number),
                        text.substr(std::min(text.size(), start + place.size() + 1))};
  if (named.call == nullptr) {
    fail("--call {}: the recording has no such call", text);
  }
  if (std::ranges::none_of(named.call->tensors, [&](const TensorUse* use) {
        return use->role != Role::kInput && (named.output.empty() || use->name == named.output);
      })) {
    fail("--call {}: the recording has no such output of {}", text, named.call->title());
  }
  return {text.substr(0, std::max<size_t>(start, 1) - 1), named};
}

std::string option_for(const std::string& name, const IndexedCall& call) {
  return fmt::format("--call {}={}{}{}", name, call.process, call.process.empty() ? "" : "/",
                     call.number);
}

}  // namespace aclshim
